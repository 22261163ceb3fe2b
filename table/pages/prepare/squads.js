// A scene's own combatants, by the squad, and their ids.

import { t } from "../browser/words.js";
import { work } from "./scene-draft.js";

/** @import {Card, Data} from "../types.js" */
/** @import {SceneDraft, Thing} from "./scene-draft.js" */

/** The combatants by their group, or by their own id. @param {SceneDraft} draft */
export function squads(draft) {
  /** @type {Map<string, Thing[]>} */
  const found = new Map();
  for (const each of draft.combatants)
    found.set(each.group ?? each.id, [...(found.get(each.group ?? each.id) ?? []), each]);
  return found;
}

/** @param {Thing} one */
export const squadName = ({ name, id, group }) => (group ? (name ?? group).replace(/ \d+$/, "") : (name ?? id));

/** Make a squad so many, all `like` that. Those who were in it keep their places. @param {SceneDraft} draft @param {string} stem @param {Data} like @param {number} count */
export function muster(draft, stem, like, count) {
  const old = squads(draft).get(stem) ?? [];
  const members = Array.from({ length: count }, (_, n) => ({
    ...like,
    ...(count > 1
      ? { id: `${stem}${n + 1}`, name: `${like.name} ${n + 1}`, group: stem }
      : { id: stem, group: undefined }),
    at: old[n]?.at ?? (n || old.length ? undefined : like.at),
    aboard: old[n]?.aboard,
    seat: old[n]?.seat,
    cover: old[n]?.cover ?? (n || old.length ? undefined : like.cover),
  }));
  const place = old[0] ? draft.combatants.indexOf(old[0]) : draft.combatants.length;
  draft.combatants = draft.combatants.filter((each) => !old.includes(each));
  draft.combatants.splice(place, 0, ...members);
  work.picked = [];
}

/** @param {SceneDraft} draft @param {string} stem @param {number} count */
export function resize(draft, stem, count) {
  const [first] = squads(draft).get(stem) ?? [];
  if (first) muster(draft, stem, { ...first, name: squadName(first) }, count);
}

/** Bring in a squad: on its own `side`, or else on that of the other foes. @param {SceneDraft} draft @param {Card[]} party @param {Data} join */
export function addFoes(draft, party, { id, count = 1, side, ...join }) {
  const name = String(join.name ?? id).slice(0, 90);
  side ??= draft.combatants.find((each) => each.side !== draft.side)?.side ?? t("foes");
  const like = { orders: { react: "defend" }, facing: null, ...join, name, side };
  muster(draft, freshId(name, idsIn(draft, party)), like, count);
}

/** An id for that name. With or without a number after either, none of `taken` is the same. @param {string} name @param {string[]} taken */
export function freshId(name, taken) {
  const letters = name.toLowerCase().replaceAll("ł", "l").normalize("NFKD").replace(/\p{M}/gu, "");
  const stem =
    letters
      .match(/[\p{L}\d]+/gu)
      ?.join("-")
      .slice(0, 60) || "x";
  const numbers = (/** @type {string} */ long, /** @type {string} */ short) =>
    long.startsWith(short) && /^\d*$/.test(long.slice(short.length));
  let id = stem;
  for (let n = 1; taken.some((other) => numbers(other, id) || numbers(id, other)); n++)
    id = `${stem}-${"b".repeat(Math.floor(n / 26))}${(10 + (n % 26)).toString(36)}`;
  return id;
}

/** @param {SceneDraft} draft @param {Card[]} party */
export const idsIn = (draft, party) =>
  [...party.map(({ join }) => join), ...draft.combatants].flatMap(({ id, group }) => (group ? [id, group] : [id]));

/** The number of a side's colour, as in the fight. @param {SceneDraft} draft @param {string} side */
export const sideOf = (draft, side) =>
  [...new Set([draft.side, ...draft.combatants.map((each) => each.side)])].indexOf(side);

/** @param {Data} join */
export const gearOf = (join) => Object.keys(join.sheet?.weapons ?? {}).join(", ");

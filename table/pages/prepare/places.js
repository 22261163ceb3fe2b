// Where everybody and everything stands in a scene that is being made.

import { between } from "../../../replays/drawing/ground-geometry.js";
import { rounded } from "../building/changes.js";
import { coverAmong } from "../server/cover.js";
import { comes } from "../server/kit.js";
import { followVehicles, reseat } from "./riders.js";
import { freshId, idsIn, squadName, squads } from "./squads.js";
import { camps, isOnWall, placesRound } from "./standing-room.js";

/** @import {Ground} from "../../../replays/drawing/ground-geometry.js" */
/** @import {Card, Member, Spot} from "../types.js" */
/** @import {SceneDraft, Thing} from "./scene-draft.js" */

/** @param {SceneDraft} draft @param {string} id @returns {Thing} */
export function placeOf(draft, id) {
  if (!Object.hasOwn(draft.places, id)) draft.places = { ...draft.places, [id]: {} };
  return draft.places[id] ?? {};
}

/** Give a spot to whatever has none: the party at the left, cover between, and foes at the right. @param {SceneDraft} draft @param {Member[]} party */
export function settle(draft, party) {
  makeWay(draft, party);
  // Whoever does not come gives up their seat.
  for (const [id, place] of Object.entries(draft.places))
    if (place.aboard && !party.some((member) => member.join.id === id && comes(member)))
      Object.assign(place, { aboard: undefined, seat: undefined, at: undefined });
  followVehicles(draft);
  const own = party.map(({ join }) => placeOf(draft, join.id));
  if (draft.ground?.walls?.length) amongWalls(draft, draft.ground, own);
  const taken = new Set([...own, ...draft.combatants, ...draft.terrain].map((each) => String(each.at)));
  /** @param {Thing[]} things @param {(n: number) => Spot} spot */
  const fill = (things, spot) => {
    let n = 0;
    for (const thing of things.filter((each) => !each.at)) {
      while (taken.has(String(spot(n)))) n++;
      thing.at = spot(n);
      taken.add(String(thing.at));
    }
  };
  fill(own, (n) => [0 - 2 * Math.floor(n / 5), 2 * (n % 5)]);
  fill(draft.terrain, (n) => [5 + 4 * Math.floor(n / 3), 1 + 3 * (n % 3)]);
  fill(draft.combatants, (n) => [14 + 2 * Math.floor(n / 5), 2 * (n % 5)]);
  // Cover that is only their spot's is not their own, so it goes when the feature does.
  const coverAt = coverAmong(draft.terrain);
  for (const one of [...own, ...draft.combatants]) if (one.cover === coverAt?.(one.at)) delete one.cover;
}

/** The places that have been found clear on each ground. @type {WeakMap<Ground, Set<string>>} */
const clear = new WeakMap();

/** Newcomers stand by their own kind, and whoever is on a wall steps off it. @param {SceneDraft} draft @param {Ground} ground @param {Thing[]} own */
function amongWalls(draft, ground, own) {
  const known = clear.get(ground) ?? new Set();
  clear.set(ground, known);
  const people = [...own, ...draft.combatants];
  for (const one of [...people, ...draft.terrain]) {
    if (one.at && (known.has(String(one.at)) || !people.includes(one) || !isOnWall(ground, one.at))) {
      if (people.includes(one)) known.add(String(one.at));
      continue;
    }
    const [party, foes] = camps(ground);
    const [kind, camp] = own.includes(one)
      ? [own, party]
      : people.includes(one)
        ? [draft.combatants, foes]
        : [[], rounded(between(party, foes, 0.5))];
    const taken = new Set([...people, ...draft.terrain].map((each) => String(each.at)));
    for (const spot of placesRound(ground, one.at ?? kind.find((each) => each.at)?.at ?? camp)) {
      if (taken.has(String(spot))) continue;
      one.at = spot;
      break;
    }
  }
}

/** One of the scene's own who has since joined the party leaves it their place. A foe with a member's id gets another. @param {SceneDraft} draft @param {Card[]} party */
function makeWay(draft, party) {
  const isMember = (/** @type {string} */ id) => party.some(({ join }) => join.id === id);
  for (const [stem, members] of squads(draft)) {
    const [first] = members;
    if (!first || ![stem, ...members.map(({ id }) => id)].some(isMember)) continue;
    const id = freshId(squadName(first), idsIn(draft, party));
    if (!first.player)
      for (const [n, each] of members.entries())
        Object.assign(each, each.group ? { id: `${id}${n + 1}`, group: id } : { id });
    else
      for (const each of members.filter(({ id }) => isMember(id))) {
        Object.assign(placeOf(draft, each.id), { at: each.at, cover: each.cover });
        draft.combatants = draft.combatants.filter((other) => other !== each);
      }
  }
}

/** Their own, if a file set it, or else that of their spot. @param {SceneDraft} draft @param {Thing} one */
export const coverOf = (draft, one) => one.cover || (!draft.mapless && coverAmong(draft.terrain)?.(one.at)) || 0;

/** Several keep their places among themselves. @param {SceneDraft} draft @param {Thing[]} things @param {Spot} to @param {boolean} [together] all to that very spot */
export function move(draft, things, to, together) {
  const middle = (/** @type {0 | 1} */ axis) =>
    Math.round(things.reduce((sum, each) => sum + (each.at?.[axis] ?? 0), 0) / things.length);
  const [dx, dy] = [to[0] - middle(0), to[1] - middle(1)];
  draft.moves = (draft.moves ?? 0) + 1;
  for (const each of things) {
    each.at = together ? to : each.at && [each.at[0] + dx, each.at[1] + dy];
    if (!draft.terrain.includes(each)) delete each.cover;
  }
  reseat(draft, things);
}

// Where everybody and everything stands in a scene that is being made.

import { coverAt } from "../server/cover.js";
import { freshId, idsIn, squadName, squads } from "./squads.js";

/** @import {Spot} from "../types.js" */
/** @import {Card} from "../server/kit.js" */
/** @import {SceneDraft, Thing} from "./scene-draft.js" */

/** @param {SceneDraft} draft @param {string} id @returns {Thing} */
export function placeOf(draft, id) {
  if (!Object.hasOwn(draft.places, id)) draft.places = { ...draft.places, [id]: {} };
  return draft.places[id] ?? {};
}

/** Give a spot to whatever has none: the party at the left, cover between, and foes at the right. @param {SceneDraft} draft @param {Card[]} party */
export function settle(draft, party) {
  makeWay(draft, party);
  const own = party.map(({ join }) => placeOf(draft, join.id));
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
  fill(own, (n) => [0 - 2 * Math.floor(n / 5), 8 - 2 * (n % 5)]);
  fill(draft.terrain, (n) => [5 + 4 * Math.floor(n / 3), 7 - 3 * (n % 3)]);
  fill(draft.combatants, (n) => [14 + 2 * Math.floor(n / 5), 8 - 2 * (n % 5)]);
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

/** Change the map. Whoever comes to stand next to cover has it, and whoever leaves it loses it. @param {SceneDraft} draft @param {() => unknown} change */
export function rearrange(draft, change) {
  const people = [...Object.values(draft.places), ...draft.combatants];
  const coverOf = (/** @type {Thing} */ { at }) => coverAt(draft.terrain, at);
  const before = people.map(coverOf);
  change();
  people.forEach((one, n) => {
    if (coverOf(one) !== before[n]) one.cover = coverOf(one);
  });
}

/** Several keep their places among themselves. @param {SceneDraft} draft @param {Thing[]} things @param {Spot} to */
export function move(draft, things, to) {
  const middle = (/** @type {0 | 1} */ axis) =>
    Math.round(things.reduce((sum, each) => sum + (each.at?.[axis] ?? 0), 0) / things.length);
  const [dx, dy] = [to[0] - middle(0), to[1] - middle(1)];
  rearrange(draft, () => {
    for (const each of things) each.at = each.at && [each.at[0] + dx, each.at[1] + dy];
  });
}

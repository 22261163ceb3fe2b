// A scene that is being made, as the server takes it.

import { facingOf } from "./riders.js";

/** @import {SceneDraft, Thing} from "./scene-draft.js" */

/** @param {SceneDraft} whole @param {string} title */
export function sendable(whole, title) {
  const { mapless, moves, maps, imported, savedAs, kept, ...draft } = whole;
  draft.combatants = draft.combatants.map((each) => ({ ...each, facing: facingOf(whole, each) }));
  if (!mapless) return { ...draft, title };
  const lifted = (/** @type {Thing} */ { at, ...rest }) => rest;
  const [combatants, terrain] = [draft.combatants.map(lifted), draft.terrain.map(lifted)];
  const places = Object.fromEntries(Object.entries(draft.places).map(([id, place]) => [id, lifted(place)]));
  return { ...draft, title, combatants, terrain, places, backdrop: undefined, ground: undefined };
}

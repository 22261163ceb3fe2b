// Letting the engine play foes. One press lasts the round, so a mob goes on by itself after each player's dodge.

import { watched } from "../browser/redrawing.js";
import { app } from "../browser/state.js";
import { freshKey } from "../server/api.js";
import { isDown } from "../server/fight.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {PromptView, StoryEntry} from "../types.js" */

/** `always` is for every foe; `units` are the groups and combatants who were set off in `round`. */
export const autoplay = watched({ always: false, round: "", units: new Set() });
const GRACE = 3000; // ms before each foe's turn in which a player who holds an action can ask to cut in
let running = false;
/** The turn for which that time is running, and whether it is up. */
let grace = { id: "", over: false };

/** @param {Fight} fight */
const heldByPlayers = (fight) =>
  fight.view.waiting.filter(({ kind, actor }) => kind === "held" && fight.playerOf(actor));

/** A combatant's group, or else themselves. @param {Fight} fight @param {string | null} id */
export const unitOf = (fight, id) => (fight.who(id)?.controller === undefined && fight.who(id)?.group) || id;

/** Those of the GM's who ride together on one side are set off together. @param {Fight} fight @param {string | null} id */
export function crewOf(fight, id) {
  const { aboard, side } = fight.who(id) ?? {};
  const isCrew = (/** @type {Fight["everybody"][number]} */ [other, each]) =>
    each.aboard === aboard && each.side === side && !fight.playerOf(other) && !isDown(each);
  return aboard && !fight.playerOf(id) ? fight.everybody.filter(isCrew).map(([other]) => other) : [];
}

/** @param {Fight} fight */
const roundOf = (fight) => `${fight.id} ${fight.view.round}`;

/** @param {Fight} fight @param {PromptView} prompt */
export function setOff(fight, prompt) {
  if (autoplay.round !== roundOf(fight)) Object.assign(autoplay, { round: roundOf(fight), units: new Set() });
  for (const id of [prompt.actor, ...crewOf(fight, prompt.actor)]) autoplay.units.add(unitOf(fight, id));
  return play(fight, prompt);
}

/** Answer for whoever has been set off, now that they are asked. @param {Fight} fight @param {StoryEntry[]} [news] */
export function carryOn(fight, news = []) {
  // Going back is the GM taking over, and the same moves must not be made again at once.
  if (news.some((entry) => entry.aside === "undone" || entry.aside === "rewound"))
    Object.assign(autoplay, { always: false, round: "" });
  if (running || fight.id !== app.me?.fight || fight.decided || fight.view.left_behind) return;
  const isDue = (/** @type {PromptView} */ { actor, kind }) => {
    const told = autoplay.always || (autoplay.round === roundOf(fight) && autoplay.units.has(unitOf(fight, actor)));
    return told && actor && !fight.playerOf(actor) && (kind !== "held" || fight.lastCall);
  };
  const due = fight.view.waiting.find(isDue);
  if (due && !waitsForHolders(fight, due)) play(fight, due);
}

/** @param {Fight} fight @param {PromptView} due */
function waitsForHolders(fight, { id, kind }) {
  const holders = heldByPlayers(fight);
  if (kind !== "turn" || !holders.length) return false;
  if (grace.id !== id) {
    const own = { id, over: false };
    grace = own;
    setTimeout(() => {
      own.over = true;
      carryOn(fight);
    }, GRACE);
  }
  return !grace.over || holders.some((each) => fight.cutsIn(each));
}

/** @param {Fight} fight @param {PromptView} prompt */
async function play(fight, prompt) {
  running = true;
  const alone = fight.playerOf(prompt.actor) || heldByPlayers(fight).length > 0;
  const actor = alone ? prompt.actor : unitOf(fight, prompt.actor);
  const landed = await fight.write("auto", { actor, expect: prompt.id, key: freshKey() });
  running = false;
  if (landed || !fight.view.waiting.some(({ id }) => id === prompt.id)) carryOn(fight);
  else Object.assign(autoplay, { always: false, round: "" });
}

// Standing orders: what is answered without asking.

import { t } from "../browser/words.js";
import { chip, labelled, toggle } from "../forms/controls.js";

/** @import {Fight} from "../server/fight.js" */

export const TACTICS = ["plain", "cautious", "steady", "reckless", "bystanders"];

/**
 * Orders cannot change while an action is open, so a switch that is thrown then is sent once it has closed.
 * @type {Map<string, Record<string, string>>}
 */
const wished = new Map();

/** What each order says when its switch is on. */
const STANDING = { react: "defend", turn: "declared", reroll: "never" };

/** @param {Fight} fight @param {string} id @param {keyof typeof STANDING} name */
export function standingOrder(fight, id, name) {
  const orders = { ...fight.who(id)?.orders, ...wished.get(id) };
  return toggle(t(`order-${name}`), orders[name] === STANDING[name], (on) =>
    wish(fight, id, { [name]: on ? STANDING[name] : "ask" }),
  );
}

/** All that the game has. @param {Fight} fight @param {string} id */
export const standingOrders = (fight, id) => [
  standingOrder(fight, id, "react"),
  fight.game.in_passes && standingOrder(fight, id, "turn"),
  fight.game.actions.reroll && standingOrder(fight, id, "reroll"),
];

/** @param {Fight} fight @param {string} id @param {Record<string, string>} orders */
function wish(fight, id, orders) {
  wished.set(id, { ...wished.get(id), ...orders });
  sendOrders(fight);
}

/** How `auto` fights for somebody. @param {Fight} fight @param {string} id */
export function temperament(fight, id) {
  const usual = fight.game.default_tactics;
  if (!usual) return null;
  const chosen = wished.get(id)?.tactics ?? fight.who(id)?.orders?.tactics ?? usual;
  return labelled(
    t("order-tactics"),
    TACTICS.map((tactics) => chip(t(`tactics-${tactics}`), tactics === chosen, () => wish(fight, id, { tactics }))),
  );
}

/** Send what has been wished, if it can be now. @param {Fight} fight */
export function sendOrders(fight) {
  const open = fight.view.waiting.some(
    ({ kind, purpose }) => ["react", "gm"].includes(kind) || (kind === "roll" && purpose !== "initiative"),
  );
  for (const [actor, orders] of open ? [] : [...wished]) {
    wished.delete(actor);
    if (fight.who(actor)) fight.send({ do: "orders", actor, orders });
  }
}

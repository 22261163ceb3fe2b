// What a player's phone does by itself: it buzzes, keeps receipts, cuts the dice, and rolls if it has been told to.

import { app } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { sendOrders } from "../combatants/orders.js";
import { freshKey, post } from "../server/api.js";
import { keepReceipts } from "./logs.js";

/** @import {Fight} from "../server/fight.js" */

/** @param {Fight} fight */
export function actForPlayer(fight) {
  const seen = new Set();
  const isNew = (/** @type {string} */ id) => !seen.has(id) && seen.add(id);
  const listener = () => {
    keepReceipts(fight);
    sendOrders(fight);
    cutDice(fight);
    for (const prompt of fight.ownPrompts.filter(({ id }) => isNew(id))) {
      if (prompt.kind === "roll" && recall("roll for me")) fight.send({ do: "roll", actor: prompt.actor }, prompt.id);
      else if (navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(prompt.kind === "react" ? [90, 60, 90] : 70);
    }
  };
  fight.listeners.push(listener);
  listener();
}

/** Once a round, so that not even the holder of the seed can foresee a roll. @param {Fight} fight */
function cutDice(fight) {
  const { phase, round, combatants } = fight.view;
  const key = `cut ${fight.id} ${app.me?.player}`;
  const plays = Object.values(combatants).some((each) => each.player === app.me?.player);
  if (!plays || !["setup", "description"].includes(phase) || recall(key) === round) return;
  remember(key, round);
  // It is refused if the round has moved on meanwhile, which nobody needs to hear.
  post(`${fight.path}/commands`, { command: { do: "cut", text: freshKey() }, key: freshKey() }).catch(() => null);
}

// What a player's phone does by itself: it calls them, keeps receipts, cuts the dice, and rolls if it has been told to.

import { asking } from "../answering/panel.js";
import { app } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { sendOrders } from "../combatants/orders.js";
import { freshKey, post } from "../server/api.js";
import { call, entitle } from "./calling.js";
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
    const pressing = fight.ownPrompts.filter(({ kind }) => kind !== "held" || fight.lastCall);
    const isOwnDoing = fight.busy; // they have just tapped, so they are looking
    for (const prompt of pressing.filter(({ id }) => isNew(id))) {
      if (prompt.kind === "roll" && recall("roll for me")) fight.send({ do: "roll", actor: prompt.actor }, prompt.id);
      else if (!isOwnDoing) call(prompt.kind === "react");
    }
    entitle(pressing[0] && asking(fight, pressing[0]));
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

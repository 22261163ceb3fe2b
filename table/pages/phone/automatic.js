// What a player's phone does by itself: it calls them, keeps receipts, and rolls if it has been told to.

import { asking } from "../answering/panel.js";
import { app } from "../browser/state.js";
import { recall } from "../browser/storage.js";
import { sendOrders } from "../combatants/orders.js";
import { keepSalts } from "../server/salts.js";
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
    const pressing = fight.ownPrompts.filter(({ kind }) => kind !== "held" || fight.lastCall);
    const isOwnDoing = fight.busy; // they have just tapped, so they are looking
    for (const prompt of pressing.filter(({ id }) => isNew(id))) {
      if (prompt.kind === "roll" && recall("roll for me")) fight.send({ do: "roll", actor: prompt.actor }, prompt.id);
      else if (!isOwnDoing) call(prompt.kind === "react");
    }
    entitle(pressing[0] && asking(fight, pressing[0]));
  };
  if (fight.view.phase !== "ended" && !app.me?.handed_over) keepSalts(fight.id);
  fight.listeners.push(listener);
  listener();
}

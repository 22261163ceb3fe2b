// The salts that this phone has given, kept until it can look for them in the log.

import { app } from "../browser/state.js";
import { forgetAll, recall, recallAll, remember } from "../browser/storage.js";

/** @import {Data} from "../types.js" */

/** A salt was given for a `command` of the phone's own, or for a `hash`, when the last entry seen was `seq`. @typedef {{seq: number, command?: Data, hash?: string}} Gift */

const FIGHTS = 12; // whose salts are kept, as a browser has room for only so much

/** @returns {string[]} */
const kept = () => recall("salted fights") ?? [];

/** @param {string} fight */
const shelf = (fight) => `salt ${fight} ${JSON.stringify(app.me?.player)} `;

/** From now on, a salt in this player's name that is not kept here was not given here. @param {string} fight */
export function keepSalts(fight) {
  if (kept().includes(fight)) return;
  const fights = [...kept(), fight];
  for (const old of fights.splice(0, fights.length - FIGHTS)) forgetAll(`salt ${old} `);
  remember("salted fights", fights);
}

/** Each has a place of its own, so that two tabs cannot overwrite each other's. @param {string} fight @param {string} salt @param {Gift} gift */
export function keepSalt(fight, salt, gift) {
  keepSalts(fight);
  remember(shelf(fight) + salt, gift);
}

/** By salt, or null if this phone has kept none of that fight. @param {string} fight @returns {Map<string, Gift> | null} */
export const saltsOf = (fight) => (kept().includes(fight) ? recallAll(shelf(fight)) : null);

// What the server knows for preparing a game: its words and schemas, its bench, and the party.

import { app } from "../browser/state.js";
import { get } from "./api.js";
import { fetched } from "./fetched.js";

/** @import {Fight} from "./fight.js" */
/** @import {Foe, GameListing, Kit, Member} from "../types.js" */

/** @returns {GameListing[] | undefined} */
export const games = () => fetched("games", app.lang, () => get("games"));

/** @param {string} rules @returns {Kit | undefined} */
export const kitOf = (rules) => fetched(`kit ${rules}`, app.lang, () => get("kit", { rules }));

/** @param {string} rules @returns {Foe[] | undefined} */
export const benchOf = (rules) =>
  fetched(`bench ${rules}`, `${app.lang} ${app.me?.ledger}`, () => get("bench", { rules }));

/** @param {string} rules @param {Fight | null} fight whose wounds they share @param {string} [edition] @returns {Member[] | undefined} */
export const partyOf = (rules, fight, edition) =>
  fetched(`party ${rules} ${edition}`, `${app.me?.ledger} ${fight?.view.seq}`, () => get("party", { rules, edition }));

/** Whether one of the party comes to the next fight. @param {Member} member */
export const comes = ({ absent, dead }) => !absent && !dead;

/** Whether the GM has kept a foe of that name. @param {string} rules @param {string} name */
export const isOnBench = (rules, name) =>
  Boolean(benchOf(rules)?.some(({ join, own }) => own && (join.name ?? join.id) === name));

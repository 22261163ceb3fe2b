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

// Who may sit at the table, and who does.

import { app } from "../browser/state.js";
import { get } from "./api.js";
import { fetched } from "./fetched.js";

/** @typedef {{name: string, taken: boolean, plays: string[]}} Seat */

/** @param {unknown} version @returns {Seat[] | undefined} */
export const seats = (version) => fetched("seats", `${app.me?.ledger} ${version}`, () => get("seats"));

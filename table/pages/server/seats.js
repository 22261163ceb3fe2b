// Who may sit at the table, and who does.

import { app } from "../browser/state.js";
import { get } from "./api.js";
import { fetched } from "./fetched.js";

/** @import {SeatListing} from "../types.js" */

/** @param {unknown} version @returns {SeatListing[] | undefined} */
export const seats = (version) => fetched("seats", `${app.me?.ledger} ${version}`, () => get("seats"));

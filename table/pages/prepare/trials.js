// Asking the server to play a scene. It plays one at a time, so each request waits for the one before.

import { post } from "../server/api.js";

/** @import {Data} from "../types.js" */

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** Up to so many more `runs`, after those that are `done`. @param {Data} draft @param {number} done @param {number} runs */
export function played(draft, done, runs) {
  const ask = () => post("scenes/odds", { draft, done, runs });
  const own = latest.then(ask, ask);
  latest = own;
  return own;
}

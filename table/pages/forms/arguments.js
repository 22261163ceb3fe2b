// Shaping a command's arguments.

/** @import {Data} from "../types.js" */

/** Arguments without those that say nothing. @param {Data} given @returns {Data} */
export function tidied(given) {
  const entries = Object.entries(given).map(([key, value]) => [
    key,
    value?.constructor === Object ? tidied(value) : value,
  ]);
  const empty = (/** @type {any} */ value) =>
    value === undefined || value === "" || (typeof value === "object" && !Object.keys(value ?? {}).length);
  return Object.fromEntries(entries.filter(([, value]) => !empty(value)));
}

/** A list with that value taken out, or put in. @param {any[] | undefined} list @param {any} value */
export const toggled = (list = [], value) =>
  list.includes(value) ? list.filter((each) => each !== value) : [...list, value];

/** A value at the end of a path of keys. @param {string[]} path @param {number} value @returns {any} */
export const nested = (path, value) => path.reduceRight((inner, key) => ({ [key]: inner }), /** @type {any} */ (value));

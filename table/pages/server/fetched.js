// Answers that drawing needs. It asks for one and gets what is known; the page is drawn again when more is.

import { watched } from "../browser/redrawing.js";
import { report } from "./api.js";

const KEPT = 300;
/** @type {Map<string, {version: unknown, value: any}>} */
const known = new Map();

/**
 * The last answer under that key, even while the one for a new version is on its way.
 * @template T
 * @param {string} key
 * @param {unknown} version
 * @param {() => Promise<T>} load
 * @returns {T | undefined}
 */
export function fetched(key, version, load) {
  const last = known.get(key);
  known.delete(key); // what was asked for last is kept longest
  if (last && last.version === version) {
    known.set(key, last);
    return last.value;
  }
  const slot = watched({ version, value: last?.value });
  known.set(key, slot);
  if (known.size > KEPT) known.delete(known.keys().next().value ?? "");
  load().then((value) => {
    slot.value = value;
  }, report);
  return slot.value;
}

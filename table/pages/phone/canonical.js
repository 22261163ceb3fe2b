// Canonical JSON and its hash, as the log has them.

import { sha256 } from "./sha256.js";

export const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
export const digest = (/** @type {string} */ text) =>
  [...sha256(bytes(text))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Keys go by code point, which is not how JavaScript sorts. @param {string} a @param {string} b */
function byCodePoint(a, b) {
  const [first, second] = [a, b].map((text) =>
    [...text].map((letter) => (letter.codePointAt(0) ?? 0).toString(16).padStart(6, "0")).join(""),
  );
  return first < second ? -1 : 1;
}

/** @param {any} value @returns {string} */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${Object.keys(value)
    .sort(byCodePoint)
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
    .join(",")}}`;
}

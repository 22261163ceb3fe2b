// Checking a log that has been handed over, with no trust in the server: its chain, its dice, and this phone's receipts.

import { exchange } from "../server/api.js";
import { hmac, sha256 } from "./sha256.js";

/** @import {Data} from "../types.js" */

const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
const digest = (/** @type {string} */ text) =>
  [...sha256(bytes(text))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Keys go by code point, which is not how JavaScript sorts. @param {string} a @param {string} b */
function byCodePoint(a, b) {
  const [first, second] = [a, b].map((text) =>
    [...text].map((letter) => (letter.codePointAt(0) ?? 0).toString(16).padStart(6, "0")).join(""),
  );
  return first < second ? -1 : 1;
}

/** @param {any} value @returns {string} */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${Object.keys(value)
    .sort(byCodePoint)
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
    .join(",")}}`;
}

/** @param {string} seed @param {unknown[]} place @param {number} sides */
function face(seed, place, sides) {
  const fair = 2n ** 64n - (2n ** 64n % BigInt(sides));
  for (let attempt = 0; ; attempt++) {
    const draw = new DataView(hmac(bytes(seed), bytes(canonical([...place, attempt]))).buffer).getBigUint64(0);
    if (draw < fair) return Number(draw % BigInt(sides)) + 1;
  }
}

/** @param {Data[]} lines @param {string[]} receipts @returns {{fault: string | null, figures: Record<string, number>}} */
function verdict(lines, receipts) {
  let [previous, cuts, dice] = ["", "", 0];
  /** By entry: the cuts that it rolled under, and the round after it. @type {{cuts: string, round: number}[]} */
  const after = [];
  for (const [seq, { hash, ...line }] of lines.entries()) {
    previous = digest(previous + canonical(line));
    if (hash !== previous || line.seq !== seq) return { fault: "proof-chain", figures: { seq } };
    const here = { cuts: after[line.again]?.cuts ?? cuts, round: after[line.parent]?.round ?? 0 };
    for (const event of line.events ?? []) {
      if (event.type === "dice_cut") cuts = digest(canonical([cuts, event.text]));
      if (event.type === "round_started") here.round = event.round;
      if (event.type !== "rolled" || event.typed) continue;
      const place = [here.cuts, here.round, event.actor, event.purpose, event.nth];
      const isFair = (/** @type {number} */ shown, /** @type {number} */ index) =>
        shown === face(lines[0].seed, [...place, index], event.sides);
      if (!event.faces.every(isFair)) return { fault: "proof-dice", figures: { seq } };
      dice += event.faces.length;
    }
    after.push(here);
  }
  for (const receipt of receipts) {
    const seq = Number.parseInt(receipt, 10);
    if (`${seq}:${lines[seq]?.hash.slice(0, 32)}` !== receipt) return { fault: "proof-receipt", figures: { seq } };
  }
  return { fault: null, figures: { entries: lines.length - 1, dice, receipts: receipts.length } };
}

/** @param {string} fight @param {string[]} receipts */
export async function checkLog(fight, receipts) {
  const text = await (await exchange("GET", `fights/${encodeURIComponent(fight)}/log`, {})).content.text();
  return verdict(
    text
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
    receipts,
  );
}

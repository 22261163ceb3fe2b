// Checking a log that has been handed over, with no trust in the server: its chain, its dice, and what this phone kept.

import { bytes, canonical, digest } from "./canonical.js";
import { checkSalts, isSeeded, saltedBy } from "./salt-check.js";
import { hmac } from "./sha256.js";

/** @import {Gift} from "../server/salts.js" */
/** @import {Data} from "../types.js" */
/** @import {Salts} from "./salt-check.js" */

/** @typedef {{fault: string | null, figures: Record<string, number>, salts?: Salts}} Verdict */

/** @param {string} seed @param {unknown[]} place @param {number} sides */
function face(seed, place, sides) {
  const fair = 2n ** 64n - (2n ** 64n % BigInt(sides));
  for (let attempt = 0; ; attempt++) {
    const draw = new DataView(hmac(bytes(seed), bytes(canonical([...place, attempt]))).buffer).getBigUint64(0);
    if (draw < fair) return Number(draw % BigInt(sides)) + 1;
  }
}

/** Each seeded roll, with the place that it is drawn at, and whether it is falling for the first time. @param {Data[]} lines */
function* seededRolls(lines) {
  let [mix, era] = ["", 0];
  /** By entry: what it rolled under, and the round after it. @type {{mix: string, era: number, round: number}[]} */
  const after = [];
  /** The mix that each roll first fell under. @type {Map<string, string>} */
  const fallen = new Map();
  for (const line of lines) {
    if (line.salt !== undefined && line.again === undefined) mix = digest(canonical([mix, "salt", line.salt]));
    const here = { ...(after[line.again] ?? { mix, era }), round: after[line.parent]?.round ?? 0 };
    for (const event of line.events ?? []) {
      if (event.type === "dice_cut") mix = digest(canonical([mix, event.text]));
      if (event.type === "dice_cut" && (line.by === null || (lines[0].engine ?? 1) < 3)) era = line.seq;
      if (event.type === "round_started") here.round = event.round;
      if (!isSeeded(event)) continue;
      const which = [here.round, event.actor, event.purpose, event.nth];
      const slot = canonical([here.era, ...which]);
      const isFirst = !fallen.has(slot);
      if (isFirst) fallen.set(slot, here.mix);
      yield { line, event, place: [fallen.get(slot), ...which], isFirst };
    }
    after.push(here);
  }
}

/** @param {string} log @param {string[]} receipts @param {string} player @param {Map<string, Gift> | null} gifts @returns {Verdict} */
export function checkLog(log, receipts, player, gifts) {
  /** @type {Data[]} */
  const lines = log
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  for (const [seq, { hash, ...line }] of lines.entries())
    if (hash !== digest((lines[seq - 1]?.hash ?? "") + canonical(line)) || line.seq !== seq)
      return { fault: "proof-chain", figures: { seq } };
  const figures = { entries: lines.length - 1, receipts: receipts.length, dice: 0, rolls: 0, witnessed: 0 };
  for (const { line, event, place, isFirst } of seededRolls(lines)) {
    const isFair = (/** @type {number} */ shown, /** @type {number} */ index) =>
      shown === face(lines[0].seed, [...place, index], event.sides);
    if (!event.faces.every(isFair)) return { fault: "proof-dice", figures: { seq: line.seq } };
    figures.dice += event.faces.length;
    if (isFirst) figures.rolls++;
    if (isFirst && saltedBy(line)) figures.witnessed++;
  }
  for (const receipt of receipts) {
    const seq = Number.parseInt(receipt, 10);
    if (`${seq}:${lines[seq]?.hash.slice(0, 32)}` !== receipt) return { fault: "proof-receipt", figures: { seq } };
  }
  return { fault: null, figures, salts: checkSalts(lines, player, gifts) };
}

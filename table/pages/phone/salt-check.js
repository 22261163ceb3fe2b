// Looking in a log for each salt that this phone gave, and at each that the log says it gave.

import { canonical, digest } from "./canonical.js";

/** @import {Gift} from "../server/salts.js" */
/** @import {Data} from "../types.js" */

/**
 * The entries at which a salt is `forged` in this player's name, was `moved` to another command, was `dropped` with its
 * command, or was `ignored` by a command that landed; those that `slipped` in before a roll of theirs; how many of their
 * own commands are `lost`; and how many salts in their name are `unknown`, as the phone has kept none.
 * @typedef {Record<"forged" | "moved" | "dropped" | "ignored" | "slipped", number[]> & {lost: number, unknown: number}} Salts
 */

/** @param {Data} event */
export const isSeeded = (event) => event.type === "rolled" && !event.typed;

/** The player who gave an entry a fresh salt. @param {Data} line @returns {string | null} */
export const saltedBy = (line) =>
  line.salt === undefined || line.again !== undefined ? null : (line.witness ?? line.by);

/** The hash that witnesses must have been shown for an entry. @param {Data[]} lines @param {Data} line */
function hashOf(lines, { seq, nonce, command, events }) {
  const first = events.findIndex(isSeeded);
  return digest(canonical([nonce, lines[seq - 1].hash, command, first < 0 ? events : events.slice(0, first)]));
}

/** That the log's own words for a command mean the same takes the rules to tell, and so the audit. @param {Data} line @param {Data} [given] */
const wasSent = ({ command, sent = command }, given) =>
  canonical(sent) === canonical(given ?? null) && command.do === sent.do && command.actor === sent.actor;

/** @param {Data[]} lines @param {string} player @param {Map<string, Gift> | null} gifts @returns {Salts} */
export function checkSalts(lines, player, gifts) {
  /** @type {Salts} */
  const found = { forged: [], moved: [], dropped: [], ignored: [], slipped: [], lost: 0, unknown: 0 };
  const own = lines.filter((line) => saltedBy(line) === player);
  if (!gifts) return { ...found, unknown: own.length };
  const asked = lines.filter((line) => line.nonce !== undefined && line.again === undefined);
  const byHash = new Map(asked.map((line) => [hashOf(lines, line), line]));
  const unused = new Map(gifts);
  for (const line of own) {
    const gift = unused.get(line.salt);
    unused.delete(line.salt);
    if (!gift) found.forged.push(line.seq);
    else if (gift.hash ? byHash.get(gift.hash) !== line : !wasSent(line, gift.command)) found.moved.push(line.seq);
    else if (gift.command && line.events.some(isSeeded))
      found.slipped.push(...lines.slice(gift.seq + 1, line.seq).flatMap((each) => (saltedBy(each) ? [] : each.seq)));
  }
  for (const { hash, seq } of unused.values()) {
    const line = hash && byHash.get(hash);
    if (!hash) found.lost++;
    else if (!line) found.dropped.push(seq + 1);
    else if (!saltedBy(line)) found.ignored.push(line.seq); // or else another phone was quicker
  }
  return found;
}

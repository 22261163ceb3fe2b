// A phone's receipts, and the logs that the GM has handed over, which it checks against them and its salts.

import { h } from "../../../replays/drawing/dom.js";
import { app } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { button, labelled } from "../forms/controls.js";
import { download, exchange, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { saltsOf } from "../server/salts.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {HandedLog} from "../types.js" */
/** @import {Salts} from "./salt-check.js" */

const RECEIPTS = 200; // each vouches for all of the log before it, so the latest matter most
const NAMED = 8; // entries in one sentence

/** A receipt vouches only against what was done after it was got, so none is begun once play is over. @param {Fight} fight */
export function keepReceipts({ id, view, entries }) {
  const kept = recall(`receipts ${id}`);
  if (!kept && (view.phase === "ended" || app.me?.handed_over)) return;
  if (!kept) remember(`watched from ${id}`, view.round);
  const receipts = [...(kept ?? []), ...entries.slice(-20).map((each) => each.receipt)];
  remember(`receipts ${id}`, [...new Set(receipts)].slice(-RECEIPTS));
}

/** @param {string} id */
async function check(id) {
  const [receipts, gifts] = [recall(`receipts ${id}`) ?? [], saltsOf(id)]; // before the log, which must have them all
  const log = await (await exchange("GET", `fights/${encodeURIComponent(id)}/log`, {})).content.text();
  return (await import("./log-check.js")).checkLog(log, receipts, app.me?.player ?? "", gifts);
}

/** A sentence for each kind of thing that befell this phone's salts. @param {Salts} salts */
function mishaps({ lost, unknown, ...entries }) {
  const listed = (/** @type {number[]} */ seqs) =>
    [...new Set(seqs)]
      .sort((a, b) => a - b)
      .slice(0, NAMED)
      .join(", ") + (seqs.length > NAMED ? "…" : "");
  return [
    ...Object.entries(entries).map(([kind, seqs]) => seqs.length > 0 && t(`salts-${kind}`, { entries: listed(seqs) })),
    lost > 0 && t("salts-lost", { count: lost }),
    unknown > 0 && t("salts-unknown"),
  ].filter(Boolean);
}

/** @param {string} id @param {unknown} version */
function verdict(id, version) {
  const found = fetched(`proof ${id} ${version === "past"}`, version, () => check(id));
  if (!found) return h("p.proof", null, t("proof-checking"));
  const { fault, figures, salts } = found;
  if (!salts) return h("p.proof.refused", null, t(fault ?? "", figures));
  const round = recall(`watched from ${id}`);
  const doubt = !figures.receipts ? "proof-no-receipts" : round > 1 ? "proof-late" : null;
  const [told, isBad] = [mishaps(salts), salts.forged.length + salts.moved.length + salts.dropped.length > 0];
  const sentences = [
    figures.rolls > 0 && t("salts-witnessed", figures),
    ...(told.length ? told : [figures.rolls > 0 && t("salts-kept")]),
    t(doubt ?? (told.length ? "salts-log-whole" : "proof-ok"), { ...figures, round }),
  ];
  return h(
    "p.proof",
    { class: isBad ? "refused" : !(doubt || told.length) && "good" },
    sentences.filter(Boolean).join(" "),
  );
}

/** @param {HandedLog} log */
const saving = ({ fight }) =>
  button("", () => download(`fights/${encodeURIComponent(fight)}/log`, `${fight}.jsonl`).catch(report), t("save-log"));

const handed = () => (app.me?.player && app.me.logs) || [];

/** That of this fight, and the last that was handed over until the player has seen it. @param {Fight} fight */
export function latestLog(fight) {
  const last = handed().at(-1);
  const isNew = last && last.fight !== fight.id && recall("log seen") !== last.fight;
  return [
    app.me?.player && app.me.handed_over && verdict(fight.id, fight.view.seq),
    isNew && [
      h(
        "div.beside.proof",
        null,
        h("span", null, t("log-handed", { title: last.title })),
        button(".quiet", () => remember("log seen", last.fight), "×", { "aria-label": t("close") }),
      ),
      verdict(last.fight, "past"),
    ],
  ];
}

/** The logs whose check the player has asked for. @type {Set<string>} */
const asked = new Set();

export const everyLog = () =>
  handed()
    .toReversed()
    .map((log) => [
      labelled(
        t("log-of", { title: log.title }),
        !asked.has(log.fight) && button("", () => asked.add(log.fight), t("check-log")),
        saving(log),
      ),
      asked.has(log.fight) && verdict(log.fight, "past"),
    ]);

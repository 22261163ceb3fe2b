// A phone's receipts, and the logs that the GM has handed over, which it checks against them.

import { h } from "../../../replays/drawing/dom.js";
import { app } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { button, labelled } from "../forms/controls.js";
import { download, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {HandedLog} from "../types.js" */

const RECEIPTS = 200; // each vouches for all of the log before it, so the latest matter most

/** A receipt vouches only against what was done after it was got, so none is begun once play is over. @param {Fight} fight */
export function keepReceipts({ id, view, entries }) {
  const kept = recall(`receipts ${id}`);
  if (!kept && (view.phase === "ended" || app.me?.handed_over)) return;
  if (!kept) remember(`watched from ${id}`, view.round);
  const receipts = [...(kept ?? []), ...entries.slice(-20).map((each) => each.receipt)];
  remember(`receipts ${id}`, [...new Set(receipts)].slice(-RECEIPTS));
}

/** @param {string} id @param {unknown} version */
function verdict(id, version) {
  const check = async () => (await import("./log-check.js")).checkLog(id, recall(`receipts ${id}`) ?? []);
  const found = fetched(`proof ${id} ${version === "past"}`, version, check);
  if (!found) return h("p.proof", null, t("proof-checking"));
  const { fault, figures } = found;
  const round = recall(`watched from ${id}`);
  const doubt = !figures.receipts ? "proof-no-receipts" : round > 1 ? "proof-late" : null;
  return h(
    "p.proof",
    { class: fault ? "refused" : !doubt && "good" },
    t(fault ?? doubt ?? "proof-ok", { ...figures, round }),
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

// After a fight: its replay, its audit, and handing its log over.

import { h } from "../../../replays/drawing/dom.js";
import { app } from "../browser/state.js";
import { t } from "../browser/words.js";
import { button, confirming, folded, labelled } from "../forms/controls.js";
import { download, get, post, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { firstAid } from "./first-aid.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data, FightSummary} from "../types.js" */

/** @param {Fight} fight @param {() => unknown} next */
export function afterPanel(fight, next) {
  return h(
    "div.body.stack",
    { key: "after" },
    h("div.beside", null, h("h2", null, t("fight-over")), button(".primary", next, t("next-fight"))),
    firstAid(fight),
    records(fight.id, Boolean(app.me?.handed_over), fight.view.seq),
  );
}

/** @param {string} id @param {boolean} handedOver @param {unknown} version */
export function records(id, handedOver, version) {
  const path = `fights/${encodeURIComponent(id)}`;
  const page = (/** @type {string | undefined} */ seat) => () =>
    download(`${path}/replay`, `${id}${seat ? `-${seat}` : ""}.html`, { seat }).catch(report);
  /** @type {FightSummary | undefined} */
  const about = fetched(`${path} summary`, `${version} ${app.me?.ledger}`, () => get(`${path}/summary`));
  const confirm = () =>
    confirming(
      t("hand-over"),
      [about?.ended ? "" : t("hand-over-live"), t("hand-over-help")].join(" "),
      t("hand-over"),
      () => post(`${path}/handover`).catch(report),
    );
  return [
    verdict(fetched(`${path} ${app.lang} audit`, version, () => get(`${path}/audit`))),
    labelled(
      t("replay-page"),
      button(".chip", page(undefined), t("gm-copy")),
      about?.players.map((name) => button(".chip", page(name), h("bdi", null, name))),
    ),
    h(
      "div.row",
      null,
      button("", () => download(`${path}/log`, `${id}.jsonl`).catch(report), t("save-log")),
      handedOver ? h("span.soft", null, t("handed-over")) : button("", confirm, t("hand-over"), { disabled: !about }),
    ),
  ];
}

/** @param {Data | undefined} audit */
function verdict(audit) {
  if (!audit) return h("p.proof", null, t("proof-checking"));
  const { ok, findings, leads, rest } = audit.report;
  const list = (/** @type {Data} */ { remarks }) =>
    h(
      "ol.remarks",
      null,
      remarks.map((/** @type {Data} */ each) => h("li", null, h("b", null, each.seq), h("span", null, each.text))),
    );
  return [
    h("p.proof", { class: ok ? "good" : "refused" }, audit.report.verdict, " ", ok && audit.report.checked),
    !ok && list(findings),
    leads.remarks.length > 0 ? [h("h3", null, leads.heading), list(leads)] : ok && h("p.soft", null, leads.heading),
    rest.length > 0 &&
      folded(
        audit.report.rest_heading,
        rest.map((/** @type {Data} */ each) => folded(each.heading, list(each))),
      ),
  ];
}

// Every option of the scene's game, in plain words.

import { h } from "../../../replays/drawing/dom.js";
import { app } from "../browser/state.js";
import { t } from "../browser/words.js";
import { button, confirming, focusOnce } from "../forms/controls.js";
import { isPower } from "../forms/powers.js";
import { withLabels } from "../forms/sheet-words.js";
import { patchOf, settleOnEnter, sheetForm } from "../forms/typing.js";
import { exchange, get, Refusal, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { fileButton } from "./files.js";
import { ruleInWords } from "./powers.js";
import { closePanel, once, showPanel, work } from "./scene-draft.js";
import { sendable } from "./sending.js";
import { readTable } from "./tables.js";

/** @import {Slot} from "../forms/fields.js" */
/** @import {Data, MenuField} from "../types.js" */
/** @import {Desk, SceneDraft} from "./scene-draft.js" */

/** Their defaults are those of the edition. @param {SceneDraft} draft @returns {MenuField[] | undefined} */
export const optionsOf = ({ rules, options: { edition } }) =>
  fetched(`options ${rules} ${edition}`, `${app.lang} ${app.me?.ledger}`, () => get("options", { rules, edition }));

/** Those that the scene has of its own, other than its edition. @param {SceneDraft} draft */
export const houseRules = (draft) =>
  (optionsOf(draft) ?? []).filter(
    ({ name, default: usual }) =>
      name !== "edition" && JSON.stringify(draft.options[name] ?? usual) !== JSON.stringify(usual),
  );

/** The form of the rules that was last opened, and the copy that it changes. @type {{panel?: unknown, options: Data}} */
let opened = { options: {} };

/** Those in the form while it is open, as saving it replaces the scene's. @param {SceneDraft} draft */
export const optionsInHand = (draft) => (work.panel === opened.panel ? opened.options : draft.options);

/** @param {Desk} desk */
export function editRules(desk) {
  const { draft, kit } = desk;
  const options = structuredClone(draft.options);
  const after = focusOnce();
  const own = () => ({ ...kit, form: (optionsOf(draft) ?? []).filter(({ name }) => name !== "edition") });
  const reworded = (/** @type {unknown} */ error) => {
    if (error instanceof Refusal) error.message = withLabels(own(), error);
    throw error;
  };
  const save = once(async () => {
    // It refuses what no fight takes.
    await exchange("POST", "scenes/toml", { draft: sendable({ ...draft, options }, "check") }).catch(reworded);
    draft.options = options;
    closePanel();
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return save();
  };
  const reset = () =>
    confirming(t("usual-rules"), t("usual-rules-help"), t("usual-rules"), () => {
      for (const name of Object.keys(options)) if (name !== "edition") delete options[name];
    });
  const rows = (/** @type {Slot} */ { field, path }) =>
    isPower(field) &&
    path.length === 1 &&
    h(
      "div.row",
      null,
      fileButton(
        t("read-table"),
        ([file]) => file && readTable(draft.rules, options, field, file).catch(report),
        ".csv,.tsv,.toml",
      ),
    );
  const panel = () => {
    return h(
      "form.panel.settings",
      { key: "rules", onsubmit, onkeydown: settleOnEnter },
      h("div.beside.asks", null, h("h2", { tabindex: -1, after }, t("house-rules"))),
      h(
        "div.body.stack",
        null,
        sheetForm(own(), options, {
          patch: patchOf(kit),
          rows,
          power: (_, name) => ruleInWords({ ...desk, kit: own() }, options, name),
        }),
      ),
      h(
        "div.foot",
        null,
        button("", reset, t("usual-rules")),
        button("", closePanel, t("cancel")),
        h("button.primary", null, t("save")),
      ),
    );
  };
  opened = { panel, options };
  showPanel(panel, () => JSON.stringify(options) !== JSON.stringify(draft.options));
}

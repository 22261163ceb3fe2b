// The look of a power, or of a row of a table: only the parts that it has, and a list of those that it could have.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {MenuField} from "../types.js" */
/** As much of a slot as is needed here. @typedef {{field: MenuField, value: any, set: (value: any) => unknown, present?: boolean}} Slot */

/** Whether that table is written in the language of powers. @param {MenuField} field */
export const isPower = ({ fields = [] }) => fields.some(({ name }) => name === "outcomes");

/** What is asked first comes first. */
const ORDER = [
  "row",
  "to",
  "text",
  "on",
  "takes",
  "cost",
  "attack",
  "reaction",
  "range",
  "eyes",
  "area",
  "most",
  "test",
];

/** @template {Slot} S @param {S[]} slots @param {(slots: S[]) => Child} arranged @param {string} label of their table, if it is a part @returns {Child} */
export function sparse(slots, arranged, label) {
  const adding = /\D/.test(label) ? t("add-to", { label }) : t("add-part");
  const rank = (/** @type {Slot} */ { field }) => (ORDER.indexOf(field.name) + 1 || ORDER.length + 1) - 1;
  const all = slots.length > 8 ? slots.toSorted((a, b) => rank(a) - rank(b)) : slots;
  const isShown = (/** @type {Slot} */ { field, present, value }) =>
    (present && (value !== undefined || field.kind !== "table")) ||
    field.required ||
    (slots.length < 5 && field.kind !== "table") ||
    (field.kind === "choice" && (field.default !== null || field.name === "on"));
  const spare = all.filter((each) => !isShown(each));
  const onchange = (/** @type {any} */ { target }) => {
    const slot = spare[Number(target.value)];
    target.value = "";
    slot?.set(opened(slot.field));
  };
  return [
    arranged(all.filter(isShown)),
    spare.length > 0 &&
      h(
        "select.adds",
        { "aria-label": adding, value: "", onchange },
        h("option", { value: "" }, `+ ${adding}`),
        spare.map(({ field }, n) => h("option", { value: String(n) }, field.label)),
      ),
  ];
}

/** A part as it is when it has just been added. @param {MenuField} field */
function opened({ kind, many }) {
  if (kind === "table") return many ? [{}] : {};
  return kind === "flag" || undefined;
}

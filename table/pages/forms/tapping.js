// The look of a form that is filled in with a thumb, in mid-fight: chips, steppers and taps on the map.

import { h } from "../../../replays/drawing/dom.js";
import { notify } from "../browser/state.js";
import { sentence, t } from "../browser/words.js";
import { toggled } from "./arguments.js";
import { beside, chip, labelled, stepper, textBox } from "./controls.js";
import { control } from "./fields.js";

/** @import {MenuOption} from "../types.js" */
/** @import {Look, Slot} from "./fields.js" */
/** @typedef {{active: string | undefined, ask: (name: string) => void}} Pointer which field a tap on the map fills */

/** @param {Pointer} [pointer] @returns {Look} */
export const tapping = (pointer) => ({
  single: (slot) =>
    slot.field.kind === "point" ? pointer && slot.path.length < 2 && point(slot, pointer) : single(slot),
  table: ({ field }, content) => h("fieldset.stack.inner", null, h("legend.soft", null, field.label), content),
  arranged: (slots) => slots.map(control).filter(Boolean),
  lists: false,
});

/** @param {Slot} slot */
function single(slot) {
  const { field, value, set } = slot;
  const { label, min, max } = field;
  if (field.options.length) return options(slot);
  if (field.kind === "number") return beside(label, stepper(label, value, set, { min, max, usual: field.default }));
  if (field.kind !== "text") return null;
  return field.many
    ? textBox(label, (value ?? []).join(", "), (text) => set(text ? text.split(/, ?/) : []))
    : textBox(label, value ?? "", set);
}

/** @param {Slot} slot */
function options({ field, value = field.default, set }) {
  const isOn = (/** @type {MenuOption} */ option) =>
    field.many ? (value ?? []).includes(option.value) : value === option.value;
  const choose = (/** @type {MenuOption} */ option) => {
    if (option.why && !isOn(option)) notify(sentence(option.why));
    if (field.many) set(toggled(value ?? [], option.value));
    else set(isOn(option) && !field.required ? undefined : option.value);
  };
  const chips = field.options.map((option) =>
    chip(h("bdi", null, option.label), isOn(option), () => choose(option), {
      key: String(option.value),
      class: !option.open && "closed",
      title: option.why && sentence(option.why),
    }),
  );
  const after = (/** @type {HTMLElement} */ row) => {
    const on = row.querySelector("[aria-pressed=true]");
    if (!(on instanceof HTMLElement) || field.many || row.dataset.shown === on.textContent) return;
    row.dataset.shown = on.textContent ?? "";
    row.scrollLeft = on.offsetLeft - row.offsetLeft - 60;
  };
  return labelled(field.label, h(chips.length > 6 ? "div.row.sliding" : "div.row", { after }, chips));
}

/** @param {Slot} slot @param {Pointer} pointer */
function point({ field, value, set }, pointer) {
  const has = value?.length;
  return beside(
    field.label,
    h(
      "span.row",
      null,
      chip(t(has ? "point-chosen" : "point-tap"), pointer.active === field.name, () => pointer.ask(field.name)),
      has && !field.required && chip("×", false, () => set(undefined), { "aria-label": t("clear") }),
    ),
  );
}

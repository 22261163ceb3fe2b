// A control for each kind of field that a menu has.

import { h } from "../../../replays/drawing/dom.js";
import { notify } from "../browser/state.js";
import { sentence, t } from "../browser/words.js";
import { toggled } from "./arguments.js";
import { beside, chip, labelled, stepper, textBox, toggle } from "./controls.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Data, Field, Option} from "../types.js" */
/** @typedef {{active: string | undefined, ask: (name: string) => void}} Pointer which field a tap on the map fills */

/** @param {Field} field @param {Data} given which it changes @param {Pointer} [pointer] @returns {Child} */
export function control(field, given, pointer) {
  const { name, label } = field;
  const set = (/** @type {any} */ value) => {
    given[name] = value;
  };
  if (field.options.length) return options(field, given);
  switch (field.kind) {
    case "flag":
      return toggle(label, given[name] ?? Boolean(field.default), (on) =>
        set(on === Boolean(field.default) ? undefined : on),
      );
    case "number":
      return beside(label, stepper(label, given[name], set, { min: field.min, max: field.max, usual: field.default }));
    case "text":
      return field.many
        ? textBox(label, (given[name] ?? []).join(", "), (text) => set(text ? text.split(/, ?/) : []))
        : textBox(label, given[name] ?? "", set);
    case "point":
      return pointer && point(field, given, pointer);
    case "table":
      return table(field, given);
    default:
      return null;
  }
}

/** @param {Field} field @param {Data} given */
function options(field, given) {
  const value = given[field.name] ?? field.default;
  const isOn = (/** @type {Option} */ option) =>
    field.many ? (value ?? []).includes(option.value) : value === option.value;
  const choose = (/** @type {Option} */ option) => {
    if (option.why && !isOn(option)) notify(sentence(option.why));
    if (field.many) given[field.name] = toggled(value ?? [], option.value);
    else given[field.name] = isOn(option) && !field.required ? undefined : option.value;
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

/** @param {Field} field @param {Data} given @param {Pointer} pointer */
function point(field, given, pointer) {
  const has = given[field.name]?.length;
  const active = pointer.active === field.name;
  return beside(
    field.label,
    h(
      "span.row",
      null,
      chip(t(has ? "point-chosen" : "point-tap"), active, () => pointer.ask(field.name)),
      has && !field.required && chip("×", false, () => delete given[field.name], { "aria-label": t("clear") }),
    ),
  );
}

/** A table within the form. Of a list of them, one can be given. @param {Field} field @param {Data} given */
function table(field, given) {
  if (field.many) return null;
  given[field.name] ??= {};
  return h(
    "fieldset.stack.inner",
    null,
    h("legend.soft", null, field.label),
    (field.fields ?? []).map((each) => control(each, given[field.name])),
  );
}

// A form, made from the fields that the server lists: an offer's arguments, or a sheet.
// This file lays out what holds other fields. How a single value is entered is its `look`: `tapping.js` or `typing.js`.

import { h } from "../../../replays/drawing/dom.js";
import { notify } from "../browser/state.js";
import { capital, t } from "../browser/words.js";
import { button, remover, toggle } from "./controls.js";
import { isPower, sparse } from "./powers.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Data, MenuField} from "../types.js" */
/** A field, its value and the way to change it. @typedef {{field: MenuField, value: any, set: (value: any) => unknown, path: string[], look: Look, present?: boolean, sparse?: boolean}} Slot */
/**
 * @typedef {object} Look
 * @property {(slot: Slot) => Child} single a number, a text, a choice or a point; also a list of texts or choices
 * @property {(slot: Slot, content: Child) => Child} table what stands round a table's fields
 * @property {(slot: Slot) => Child} [scores] a table of single values with free keys
 * @property {(slots: Slot[]) => Child} arranged
 * @property {MenuField[]} [patch] the fields that a patch to the sheet may have
 * @property {(slot: Slot, name: string) => Child} [power] what stands under a named power
 * @property {(slot: Slot) => Child} [rows] what stands above a list of tables
 * @property {boolean} lists whether it has room for lists of numbers or tables
 */

/** The name box of an entry that was just added takes the focus. */
let justAdded = "";
/** A long table has the form of only one row, as hundreds would slow each key. */
const openRow = { label: "", n: 0, isNew: false };

/** The controls of those fields, which change `given`. @param {MenuField[]} fields @param {Data} given @param {Look} look */
export const controls = (fields, given, look) =>
  look.arranged(slotsOf(fields, { value: given, set: (next) => Object.assign(given, next), path: [], look }));

/** @param {MenuField[]} fields @param {Omit<Slot, "field">} table @returns {Slot[]} */
const slotsOf = (fields, { value = {}, set, path, look, sparse }) =>
  fields.map((field) => ({
    field: formOf(field, value[field.name]),
    value: value[field.name] ?? undefined,
    set: (next) => set({ ...value, [field.name]: next }),
    path: [...path, field.name],
    look,
    sparse,
    present: Object.hasOwn(value, field.name),
  }));

/** Of a field's two forms, the table if its value is one. @param {MenuField} field @param {unknown} value */
export const formOf = (field, value) => (value?.constructor === Object && field.other) || field;

/** Whether it is one value, in one box. @param {MenuField} field */
export const isSingle = ({ kind, many }) => !many && kind !== "table" && kind !== "flag";

/** @param {Slot} slot @returns {Child} */
export function control(slot) {
  const { field, value, set, look } = slot;
  if (field.many && ["table", "number", "flag"].includes(field.kind)) return look.lists && rows(slot);
  if (field.kind === "flag") {
    const usual = Boolean(field.default);
    return toggle(field.label, value ?? usual, (on) => set(on === usual ? undefined : on));
  }
  if (field.kind !== "table") return look.single(slot);
  if (field.entry) return isSingle(field.entry) ? look.scores?.(slot) : named(slot, field.entry);
  const isSparse = look.lists && (slot.sparse || isPower(field));
  const inner = { ...slot, sparse: isSparse, ...(field.patch && { path: [] }) };
  const slots = slotsOf((field.patch ? look.patch : field.fields) ?? [], inner);
  const content = isSparse ? sparse(slots, look.arranged, field.label) : look.arranged(slots);
  return field.label ? look.table(slot, content) : content;
}

/** Fields under their table's label. @param {Slot} slot @param {...Child} content */
export const part = ({ field, path }, ...content) =>
  h("fieldset.stack.part", { key: path.join(".") }, h("legend", null, field.label), content);

/** @param {string} label @param {() => unknown} add */
const addButton = (label, add) => button(".adds", add, `+ ${t("add")}`, { "aria-label": t("add-to", { label }) });

/** Tables by name, such as weapons. @param {Slot} slot @param {MenuField} inner */
function named(slot, inner) {
  const { field, value = {}, set } = slot;
  const all = Object.entries(value);
  const entry = (/** @type {[string, any]} */ [name, own], /** @type {number} */ n) => {
    const rename = (/** @type {any} */ { target }) => {
      const next = target.value.trim();
      if (next && !Object.hasOwn(value, next)) return set(Object.fromEntries(all.with(n, [next, own])));
      if (next && next !== name) notify(t("name-taken", { name: next }));
      target.value = name;
    };
    const after = (/** @type {HTMLInputElement} */ input) => {
      if (justAdded !== `${field.label} ${name}`) return;
      justAdded = "";
      input.focus();
      input.select();
    };
    const label = inner.kind === "table" && !inner.many && !inner.entry ? "" : capital(name);
    return h(
      "div.entry.stack",
      { role: "group", "aria-label": name },
      h(
        "div.beside",
        null,
        h("input.name", { value: name, "aria-label": t("name"), maxlength: 100, onchange: rename, after }),
        remover(name, () => set(Object.fromEntries(all.toSpliced(n, 1)))),
      ),
      control({ ...slot, field: { ...inner, label }, value: own, set: (next) => set({ ...value, [name]: next }) }),
      isPower(inner) && slot.look.power?.(slot, name),
    );
  };
  const add = () => {
    let number = all.length + 1;
    while (Object.hasOwn(value, t("unnamed", { number }))) number++;
    justAdded = `${field.label} ${t("unnamed", { number })}`;
    set({ ...value, [t("unnamed", { number })]: inner.many ? [] : blankOf(inner) });
  };
  return part(slot, all.map(entry), addButton(field.label, add));
}

/** @param {MenuField} field */
const blankOf = ({ kind, min = 0 }) => (kind === "table" ? {} : kind === "flag" ? false : Math.max(0, min));

/** A list, such as modifiers. @param {Slot} slot */
function rows(slot) {
  const { field, set } = slot;
  /** @type {any[]} */
  const all = slot.value ?? field.default ?? [];
  const entry = (/** @type {any} */ value, /** @type {number} */ n) =>
    h(
      "div.entry.beside",
      null,
      control({
        ...slot,
        field: { ...field, label: `${n + 1}`, many: false, required: true, default: null },
        value,
        set: (next) => set(all.with(n, field.kind === "flag" ? Boolean(next) : next)),
      }),
      remover(`${field.label} ${n + 1}`, () => set(all.toSpliced(n, 1))),
    );
  const isLong = (/** @type {number} */ count) => count > 3 && isPower(field);
  const isOpen = (/** @type {number} */ n) => openRow.label === field.label && openRow.n === n;
  const open = (/** @type {number} */ n) => Object.assign(openRow, { label: field.label, n, isNew: true });
  const brief = (/** @type {Data} */ value, /** @type {number} */ n) =>
    isOpen(n)
      ? entry(value, n)
      : button(".brief", () => open(n), [h("span.soft", null, `${n + 1}. `), h("bdi", null, briefly(field, value))]);
  const after = (/** @type {HTMLDetailsElement} */ fold) => {
    if (!openRow.isNew || openRow.label !== field.label) return;
    [openRow.isNew, fold.open] = [false, true];
    fold.querySelector("input")?.focus();
  };
  const add = () => {
    if (isLong(all.length + 1)) open(all.length);
    set([...all, blankOf(field)]);
  };
  return part(
    slot,
    slot.look.rows?.(slot),
    isLong(all.length)
      ? h(
          "details",
          { after },
          h("summary", null, t("rows", { count: all.length })),
          h("div.stack", null, all.map(brief)),
        )
      : all.map(entry),
    addButton(field.label, add),
  );
}

/** A row on one line: its numbers, then its other single values. @param {MenuField} field @param {Data} row */
function briefly({ fields = [] }, row) {
  const given = fields.filter((each) => isSingle(each) && row[each.name] !== undefined);
  const numbers = given.filter(({ kind }) => kind === "number").map(({ name }) => row[name]);
  const words = given
    .filter(({ kind }) => kind !== "number")
    .sort((a, b) => Number(a.name === "text") - Number(b.name === "text"))
    .map(({ name, options }) => options.find(({ value }) => value === row[name])?.label ?? row[name]);
  return [numbers.join("–"), ...words].filter(Boolean).join(" · ");
}

// The look of a form that is filled in at a keyboard, as a sheet is: small boxes in a grid, and names that complete.

import { h } from "../../../replays/drawing/dom.js";
import { capital, t } from "../browser/words.js";
import { toggled } from "./arguments.js";
import { button, chip, removable, remover } from "./controls.js";
import { control, controls, isSingle, part } from "./fields.js";
import { isPower } from "./powers.js";
import { aboutOf, nameOf, sharedLast } from "./sheet-words.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Data, Game, MenuField} from "../types.js" */
/** @import {Look, Slot} from "./fields.js" */

const DICE = String.raw`[\s\ddD+\-−]+`;

// A box that stops its form from being sent must be seen.
addEventListener(
  "invalid",
  ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
  true,
);

/** Any game's sheet, which it changes. @param {Game} game @param {Data} sheet @param {Partial<Look>} [more] */
export function sheetForm(game, sheet, more) {
  /** @type {Look} */
  const look = {
    single: (slot) => single(game, slot),
    scores: (slot) => scores(game, slot),
    table,
    arranged,
    lists: true,
    patch: patchOf(game),
    ...more,
  };
  const completions = Object.entries(game.names).map(([path, all]) =>
    h(
      "datalist",
      { id: `names-${path.replaceAll(".", "-")}` },
      all.map((name) => h("option", { value: nameOf(game, name) })),
    ),
  );
  return [controls(sharedLast(game.form), sheet, look), completions];
}

/** A patch may have any field but powers, and none has a default. @param {Game} game */
export const patchOf = ({ form }) =>
  form.filter(({ entry }) => !(entry && isPower(entry))).map((each) => ({ ...each, required: false, default: null }));

/** Boxes in a grid, then switches, then the rest. @param {Slot[]} slots */
function arranged(slots) {
  const boxes = slots.filter(({ field }) => isSingle(field));
  const switches = slots.filter(({ field }) => field.kind === "flag" && !field.many);
  const rest = slots.filter((slot) => !boxes.includes(slot) && !switches.includes(slot));
  return [
    h("div.boxes", null, boxes.map(control)),
    h("div.row.switches", null, switches.map(control)),
    rest.map(control),
  ];
}

/** One that may be left out is added and removed. One of many boxes that is seldom used is folded. @param {Slot} slot @param {Child} content */
function table(slot, content) {
  const { field, value, set } = slot;
  const { label, fields = [] } = field;
  const optional = !field.required && (field.default === null || slot.sparse);
  if (optional && !value && slot.sparse) return null;
  if (optional && !value) return button(".quiet.adds", () => set({}), `+ ${label}`, { key: label });
  if (!slot.sparse && fields.length > 6 && fields.every((each) => isSingle(each) && each.default === null))
    return h("details", { key: label }, h("summary", null, label), content);
  if (slot.sparse && optional)
    return h(
      "div.nested",
      { key: label },
      part(slot, content),
      remover(label, () => set(undefined)),
    );
  return part(slot, content, optional && button(".quiet.adds", () => set(undefined), t("remove", { label })));
}

/** @param {Game} game @param {Slot} slot */
function single(game, slot) {
  const { field, value, set } = slot;
  if (field.many) return field.options.length ? choices(slot) : names(game, slot);
  if (field.kind === "number" && field.other?.kind !== "text") return numberBox(field.label, value, set, field);
  return box(field.label, field.options.length ? choice(slot) : text(game, slot), field.name === "text");
}

/** @param {string} label @param {Child} input @param {boolean} [wide] enough for a sentence */
const box = (label, input, wide) =>
  h("label.labelled", { class: wide && "sentence" }, h("span.soft", null, label), input);

/** @param {(typed: string) => unknown} take */
const typing = (take) => (/** @type {any} */ event) => take(event.target.value);

/** @param {string} label @param {number | undefined} value @param {(value: number | undefined) => unknown} set @param {Partial<MenuField>} limits */
export function numberBox(label, value, set, { min, max, required, default: usual }) {
  const oninput = typing((typed) => set(typed === "" ? undefined : Number(typed)));
  return box(label, h("input", { type: "number", value, oninput, required, min, max, placeholder: usual ?? "–" }));
}

/** @param {Game} game @param {Slot} slot */
function text(game, slot) {
  const { field, value, set } = slot;
  const takesNumbers = [field.kind, field.other?.kind].includes("number");
  const read = (/** @type {string} */ typed) =>
    takesNumbers && /^\d+$/.test(typed) ? Number(typed) : meant(game, slot, typed);
  return h("input", {
    value: known(game, slot).includes(value) ? nameOf(game, value) : value,
    placeholder: field.default ? nameOf(game, field.default) : "–",
    oninput: typing((typed) => set(typed.trim() ? read(typed) : undefined)),
    required: field.required,
    ...(field.dice ? { pattern: DICE, title: t("dice-hint") } : { list: listId(game, slot) }),
  });
}

/** @param {Slot} slot */
function choice({ field, value = field.default ?? undefined, set }) {
  const all = [...(field.default === null ? [{ value: undefined, label: "–" }] : []), ...field.options];
  return h(
    "select",
    {
      value: String(all.findIndex((each) => each.value === value)),
      onchange: typing((n) => set(all[Number(n)]?.value)),
    },
    all.map(({ label }, n) => h("option", { value: String(n) }, label)),
  );
}

/** @param {Slot} slot */
function choices(slot) {
  const { field, value: all = field.default ?? [], set } = slot;
  const chips = field.options.map(({ value, label }) =>
    chip(label, all.includes(value), () => set(toggled(all, value))),
  );
  return part(slot, h("div.row", null, chips));
}

/** Where the game lists the names for a slot: under its path, or under an ending of it. @param {Game} game @param {Slot} slot */
const listOf = ({ names }, { path }) =>
  [path, ["*", ...path.slice(-2)], ["*", ...path.slice(-1)]]
    .map((each) => each.join("."))
    .find((each) => Object.hasOwn(names, each)) ?? "";

/** The names that have rules there. @param {Game} game @param {Slot} slot */
const known = (game, slot) => game.names[listOf(game, slot)] ?? [];

/** @param {Game} game @param {Slot} slot */
const listId = (game, slot) => known(game, slot).length > 0 && `names-${listOf(game, slot).replaceAll(".", "-")}`;

/** @param {string} text */
const bareLetters = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[^\p{L}\d]/gu, "");

/** The name that the rules know for what was typed, with the rating that was typed. @param {Game} game @param {Slot} slot @param {string} typed @param {boolean} [begun] a beginning is enough, if only one name has it */
function meant(game, slot, typed, begun) {
  const all = known(game, slot).map((name) => ({ name, shown: nameOf(game, name) }));
  const [rating] = typed.match(/\d+/) ?? [];
  const bare = (/** @type {string} */ text) => bareLetters(text.replace(/\(.*|\d+/, ""));
  const exact = all.find(({ shown }) => bareLetters(shown) === bareLetters(typed));
  const rated = rating && all.find(({ shown }) => bare(shown) === bare(typed));
  if (!exact && rated) return `${rated.name.replace(/ \(.*/, "")} (${rating})`;
  const begins =
    begun && bareLetters(typed) ? all.filter(({ shown }) => bareLetters(shown).startsWith(bareLetters(typed))) : [];
  return exact?.name ?? (begins.length === 1 && begins[0] ? begins[0].name : typed);
}

/** A box whose text is added on Enter, on picking a completion, or on leaving it. @param {Game} game @param {Slot} slot @param {(name: string) => unknown} add */
function adder(game, slot, add) {
  const commit = (/** @type {HTMLInputElement} */ input) => {
    const typed = input.value.trim();
    input.value = "";
    if (typed) add(meant(game, slot, typed, true));
  };
  const onkeydown = (/** @type {any} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    commit(event.target);
  };
  // One that was picked with a rating waits, so that the rating can be changed.
  const onchange = (/** @type {any} */ event) => /\d/.test(event.target.value) || commit(event.target);
  const onblur = (/** @type {any} */ event) => commit(event.target);
  const about = {
    "aria-label": t("add-to", { label: slot.field.label }),
    placeholder: t("type-to-add"),
    maxlength: 100,
  };
  return h("input.adder", { ...about, list: listId(game, slot), onkeydown, onchange, onblur });
}

/** A list of names, such as talents. @param {Game} game @param {Slot} slot */
function names(game, slot) {
  /** @type {string[]} */
  const all = slot.value ?? [];
  const chips = all.map((name) => removable(capital(nameOf(game, name)), () => slot.set(toggled(all, name))));
  return part(
    slot,
    h(
      "div.row",
      null,
      chips,
      adder(game, slot, (name) => slot.set([...new Set([...all, name])])),
    ),
  );
}

/** A number by name, such as skills. Outside a power, each name that has a rule has its box. @param {Game} game @param {Slot} slot */
function scores(game, slot) {
  const { value = {}, set } = slot;
  const entry = /** @type {MenuField} */ (slot.field.entry);
  const about = aboutOf(game, slot.path);
  const boxes = [...new Set([...(slot.sparse ? [] : known(game, slot)), ...Object.keys(value)])].map((name) =>
    control({
      ...slot,
      field: { ...entry, label: capital(nameOf(game, name)) },
      path: [],
      value: value[name],
      set: (next) => set({ ...value, [name]: next }),
    }),
  );
  const add = (/** @type {string} */ name) =>
    set({ ...value, [name]: value[name] ?? (slot.sparse ? 1 : (entry.min ?? 0)) });
  return part(slot, about && h("p.soft", null, about), h("div.boxes", null, boxes, adder(game, slot, add)));
}

/** Enter settles a name, such as a weapon's. Only the form's button saves. @param {KeyboardEvent} event */
export function settleOnEnter(event) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  event.target.dispatchEvent(new Event("change"));
}

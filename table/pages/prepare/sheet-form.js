// A form for any game's sheet, made from its schema.

import { h } from "../../../replays/drawing/dom.js";
import { changing, notify } from "../browser/state.js";
import { capital, t } from "../browser/words.js";
import { aboutOf, labelOf, nameOf, SHARED, shapeOf } from "../combatants/sheet-shapes.js";
import { button, removable, remover, toggle } from "../forms/controls.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Data, Game} from "../types.js" */
/** @import {Shape} from "../combatants/sheet-shapes.js" */
/** @typedef {{game: Game, shape: Shape, path: string[], label: string, value: any, set: (value: any) => unknown, required?: boolean}} Slot */

const DICE = String.raw`\s*(\d{0,2}[dD]\d{1,3}(\s*[+\-−]\s*\d{1,4})?|[+\-−]?\d{1,4})\s*`;
const SMALL = ["number", "text", "choice"];

/** The name box of an entry that was just added takes the focus. */
let justAdded = "";

/** @param {Game} game @param {Data} sheet @param {(sheet: Data) => unknown} set */
export const sheetForm = (game, sheet, set) =>
  fields({ game, shape: shapeOf(game, game.sheet), path: [], label: "", value: sheet, set });

/** Small fields in a grid, then switches, then the rest. @param {Slot} slot @returns {Child} */
function fields({ game, shape, path, value = {}, set }) {
  const keys = Object.keys(shape.properties);
  const last = path.length ? [] : SHARED.filter((key) => keys.includes(key));
  const slots = [...keys.filter((key) => !last.includes(key)), ...last].map((key) => ({
    game,
    shape: shapeOf(game, shape.properties[key], value[key]),
    path: [...path, key],
    label: labelOf(game, [...path, key]),
    value: value[key] ?? undefined,
    set: (/** @type {any} */ next) => set({ ...value, [key]: next }),
    required: shape.required.includes(key),
  }));
  const of = (/** @type {string[]} */ kinds) => slots.filter((slot) => kinds.includes(slot.shape.kind)).map(control);
  return [h("div.boxes", null, of(SMALL)), h("div.row.switches", null, of(["flag"])), of(["list", "map", "record"])];
}

/** @param {Slot} slot @returns {Child} */
function control(slot) {
  const { shape, label, value, set } = slot;
  if (shape.kind === "flag") return toggle(label, value ?? Boolean(shape.default), set);
  if (SMALL.includes(shape.kind))
    return box(label, (shape.kind === "number" ? number : shape.kind === "text" ? text : choice)(slot));
  if (shape.kind === "record") return record(slot);
  const inner = shapeOf(slot.game, shape.items ?? shape.additionalProperties);
  if (shape.kind === "list") return inner.kind === "text" ? names(slot) : rows(slot, inner);
  return SMALL.includes(inner.kind) ? scores(slot, inner) : named(slot, inner);
}

/** @param {string} label @param {Child} input */
const box = (label, input) => h("label.labelled", null, h("span.soft", null, label), input);

/** @param {Slot} slot @param {...Child} content */
const part = ({ label, path }, ...content) =>
  h("fieldset.stack.part", { key: path.join(".") }, h("legend", null, label), content);

/** @param {(typed: string) => unknown} take */
const typing = (take) => changing((/** @type {any} */ event) => take(event.target.value));

/** @param {string} label @param {number | undefined} value @param {(value: number | undefined) => unknown} set @param {Data} [limits] as in a schema */
export const numberBox = (label, value, set, limits = {}) => box(label, number({ shape: limits, value, set }));

/** @param {{shape: Data, value: any, set: (value: any) => unknown, required?: boolean}} slot */
function number({ shape, value, set, required }) {
  const oninput = typing((typed) => set(typed === "" ? undefined : Number(typed)));
  const limits = { min: shape.minimum, max: shape.maximum, placeholder: shape.default ?? "–" };
  return h("input", { type: "number", value, oninput, required, ...limits });
}

/** @param {Slot} slot */
function text(slot) {
  const { game, shape, value, set, required } = slot;
  const isDice = Array.isArray(shape.type);
  const read = (/** @type {string} */ typed) =>
    shape.either && /^\d+$/.test(typed) ? Number(typed) : meant(slot, typed);
  const props = isDice ? { pattern: DICE, title: t("dice-hint") } : { list: listId(slot), maxlength: shape.maxLength };
  return [
    h("input", {
      value: known(slot).includes(value) ? nameOf(game, value) : value,
      placeholder: shape.default ? nameOf(game, shape.default) : "–",
      oninput: typing((typed) => set(typed.trim() ? read(typed) : undefined)),
      required,
      ...props,
    }),
  ];
}

/** @param {Slot} slot */
function choice({ game, shape, value = shape.default, set }) {
  /** @type {unknown[]} */
  const all = [...(shape.default === undefined ? [undefined] : []), ...shape.enum];
  const options = all.map((each, n) =>
    h("option", { value: String(n) }, each === undefined ? "–" : capital(nameOf(game, each))),
  );
  return h("select", { value: String(all.indexOf(value)), onchange: typing((n) => set(all[Number(n)])) }, options);
}

/** The names that have rules there. @param {Pick<Slot, "game" | "path">} slot */
const known = ({ game, path }) => game.names[path.join(".")] ?? [];

/** @param {Slot} slot */
const listId = (slot) => known(slot).length > 0 && `names-${slot.path.join("-")}`;

/** The lists that the boxes complete from. @param {Game} game */
export const completions = (game) =>
  Object.entries(game.names).map(([path, all]) =>
    h(
      "datalist",
      { id: `names-${path.replaceAll(".", "-")}` },
      all.map((name) => h("option", { value: nameOf(game, name) })),
    ),
  );

/** @param {string} text */
const bareLetters = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[^\p{L}\d]/gu, "");

/** The name that the rules know for what was typed, with the rating that was typed. @param {Slot} slot @param {string} typed @param {boolean} [begun] a beginning is enough, if only one name has it */
function meant(slot, typed, begun) {
  const all = known(slot).map((name) => ({ name, shown: nameOf(slot.game, name) }));
  const [rating] = typed.match(/\d+/) ?? [];
  const bare = (/** @type {string} */ text) => bareLetters(text.replace(/\(.*|\d+/, ""));
  const exact = all.find(({ shown }) => bareLetters(shown) === bareLetters(typed));
  const rated = rating && all.find(({ shown }) => bare(shown) === bare(typed));
  if (!exact && rated) return `${rated.name.replace(/ \(.*/, "")} (${rating})`;
  const begins =
    begun && bareLetters(typed) ? all.filter(({ shown }) => bareLetters(shown).startsWith(bareLetters(typed))) : [];
  return exact?.name ?? (begins.length === 1 && begins[0] ? begins[0].name : typed);
}

/** A box whose text is added on Enter, on picking a completion, or on leaving it. @param {Slot} slot @param {(name: string) => unknown} add */
function adder(slot, add) {
  const commit = changing((/** @type {HTMLInputElement} */ input) => {
    const typed = input.value.trim();
    input.value = "";
    if (typed) add(meant(slot, typed, true));
  });
  const onkeydown = (/** @type {any} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    commit(event.target);
  };
  // One that was picked with a rating waits, so that the rating can be changed.
  const onchange = (/** @type {any} */ event) => /\d/.test(event.target.value) || commit(event.target);
  const onblur = (/** @type {any} */ event) => commit(event.target);
  const about = { "aria-label": t("add-to", { label: slot.label }), placeholder: t("type-to-add"), maxlength: 100 };
  return h("input.adder", { ...about, list: listId(slot), onkeydown, onchange, onblur });
}

/** A list of names, such as talents. @param {Slot} slot */
function names(slot) {
  const { game, set } = slot;
  /** @type {string[]} */
  const all = slot.value ?? [];
  const chips = all.map((name) =>
    removable(capital(nameOf(game, name)), () => set(all.filter((each) => each !== name))),
  );
  return part(
    slot,
    h(
      "div.row",
      null,
      chips,
      adder(slot, (name) => set([...new Set([...all, name])])),
    ),
  );
}

/** A number by name, such as skills. Each name that has a rule has its box. @param {Slot} slot @param {Shape} inner */
function scores(slot, inner) {
  const { game, shape, value = {}, set } = slot;
  const about = aboutOf(game, slot.path);
  const fixed = shape.propertyNames?.enum;
  const boxes = [...new Set([...(fixed ?? known(slot)), ...Object.keys(value)])].map((name) =>
    control({
      ...slot,
      shape: inner,
      label: capital(nameOf(game, name)),
      value: value[name],
      set: (next) => set({ ...value, [name]: next }),
    }),
  );
  if (fixed) return h("details", { key: slot.label }, h("summary", null, slot.label), h("div.boxes", null, boxes));
  const add = (/** @type {string} */ name) => set({ ...value, [name]: value[name] ?? inner.minimum ?? 0 });
  return part(slot, about && h("p.soft", null, about), h("div.boxes", null, boxes, adder(slot, add)));
}

/** @param {Slot} slot */
function record(slot) {
  const { shape, label, value, set } = slot;
  if (!label) return fields(slot);
  if (shape.optional && !value) return button(".quiet.adds", () => set({}), `+ ${label}`, { key: label });
  const drop = shape.optional && button(".quiet.adds", () => set(undefined), t("remove", { label }));
  return part(slot, fields(slot), drop);
}

/** Records by name, such as weapons. @param {Slot} slot @param {Shape} inner */
function named(slot, inner) {
  const { label, value = {}, set } = slot;
  const all = Object.entries(value);
  const entry = (/** @type {[string, any]} */ [name, own], /** @type {number} */ n) => {
    const rename = (/** @type {any} */ { target }) => {
      const next = target.value.trim();
      if (next && !Object.hasOwn(value, next)) return set(Object.fromEntries(all.with(n, [next, own])));
      if (next && next !== name) notify(t("name-taken", { name: next }));
      target.value = name;
    };
    const after = (/** @type {HTMLInputElement} */ input) => {
      if (justAdded !== `${label} ${name}`) return;
      justAdded = "";
      input.focus();
      input.select();
    };
    return h(
      "div.entry.stack",
      { role: "group", "aria-label": name },
      h(
        "div.beside",
        null,
        h("input.name", { value: name, "aria-label": t("name"), maxlength: 100, onchange: changing(rename), after }),
        remover(name, () => set(Object.fromEntries(all.toSpliced(n, 1)))),
      ),
      control({ ...slot, shape: inner, value: own, set: (next) => set({ ...value, [name]: next }), label: "" }),
    );
  };
  const add = () => {
    let number = all.length + 1;
    while (Object.hasOwn(value, t("unnamed", { number }))) number++;
    justAdded = `${label} ${t("unnamed", { number })}`;
    set({ ...value, [t("unnamed", { number })]: {} });
  };
  return part(slot, all.map(entry), addButton(label, add));
}

/** @param {string} label @param {() => unknown} add */
const addButton = (label, add) => button(".adds", add, `+ ${t("add")}`, { "aria-label": t("add-to", { label }) });

/** A list of anything else, such as modifiers. @param {Slot} slot @param {Shape} inner */
function rows(slot, inner) {
  const { label, set } = slot;
  /** @type {any[]} */
  const all = slot.value ?? [];
  const entry = (/** @type {any} */ value, /** @type {number} */ n) =>
    h(
      "div.entry.beside",
      null,
      control({
        ...slot,
        shape: inner,
        value,
        set: (next) => set(all.with(n, next)),
        label: `${n + 1}`,
        required: true,
      }),
      remover(`${label} ${n + 1}`, () => set(all.toSpliced(n, 1))),
    );
  const blank = inner.kind === "record" ? {} : (inner.enum?.[0] ?? inner.minimum);
  return part(
    slot,
    all.map(entry),
    addButton(label, () => set([...all, blank])),
  );
}

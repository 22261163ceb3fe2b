// A combatant's sheet, to read. It knows no game: it lays out whatever the view has.

import { h } from "../../../replays/drawing/dom.js";
import { capital, t } from "../browser/words.js";
import { aboutOf, labelOf, nameOf, SHARED, shapeOf } from "./sheet-shapes.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Fight} from "../server/fight.js" */
/** @import {Data, Game} from "../types.js" */
/** @import {Shape} from "./sheet-shapes.js" */

/** A key may mean something else than the same word as a value: `full` is a rate of fire, and a cost. @param {Fight} fight @param {string} key */
const label = (fight, key) => fight.game.words[`mode-${key}`] ?? fight.word(key);

/** Any value of the view, in words. @param {Fight} fight @param {any} value @returns {string} */
export function inWords(fight, value) {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (value === null || value === undefined) return "–";
  if (Array.isArray(value)) return value.map((each) => inWords(fight, each)).join(", ") || "–";
  if (typeof value !== "object")
    return typeof value === "string" ? (fight.who(value)?.name ?? fight.word(value)) : String(value);
  return (
    Object.entries(value)
      .map(([key, each]) => `${label(fight, key)} ${inWords(fight, each)}`)
      .join(", ") || "–"
  );
}

/**
 * What a record has, in the schema's order. A sheet leaves out what is usual, so `usual` says which of that to show.
 * @param {Game} game @param {Shape} shape @param {Data} data @param {(value: unknown) => boolean} usual
 */
function entries(game, shape, data, usual) {
  return Object.entries(/** @type {Record<string, Data>} */ (shape.properties)).flatMap(([key, schema]) => {
    const value = data[key] ?? (usual(schema.default) ? schema.default : null);
    const empty = value === null || value === false || (typeof value === "object" && !Object.keys(value).length);
    return empty ? [] : [{ key, value, shape: shapeOf(game, schema, value) }];
  });
}

/** Any part of a sheet on one line. @param {Game} game @param {Shape} shape @param {any} value @param {string[]} path @returns {string} */
function line(game, shape, value, path) {
  const inner = (/** @type {Data} */ schema, /** @type {any} */ each) =>
    line(game, shapeOf(game, schema, each), each, path);
  if (shape.kind === "list") return value.map((/** @type {any} */ each) => inner(shape.items, each)).join(", ");
  if (shape.kind === "map")
    return Object.entries(value)
      .map(([name, each]) => `${nameOf(game, name)} ${inner(shape.additionalProperties, each)}`)
      .join(", ");
  if (shape.kind !== "record") return shape.kind === "flag" ? t("yes") : nameOf(game, value);
  const parts = entries(game, shape, value, (usual) => typeof usual === "string").map((each) => {
    const label = labelOf(game, [...path, each.key]);
    const text = line(game, each.shape, each.value, [...path, each.key]);
    if (each.shape.kind === "flag") return label;
    return each.shape.kind === "record" ? `${label} (${text})` : t("labelled", { label, text });
  });
  return parts.join(" · ");
}

/** @param {[string, string][]} rows @param {boolean} [wide] */
function facts(rows, wide) {
  const row = (/** @type {[string, string]} */ [label, text]) =>
    h("div", null, h("dt", null, h("bdi", null, label)), h("dd", null, text));
  return h(wide ? "dl.gear" : "dl.scores", null, rows.map(row));
}

/** @param {Game} game @param {{key: string, value: any, shape: Shape}} entry @returns {Child} */
function section(game, { key, value, shape }) {
  const heading = h("h3", null, labelOf(game, [key]));
  if (shape.kind === "list") return [heading, h("p", null, capital(line(game, shape, value, [key])))];
  if (shape.kind === "record") return [heading, scores(game, entries(game, shape, value, Boolean), [key])];
  const inner = shapeOf(game, shape.additionalProperties);
  const about = aboutOf(game, [key]);
  const wide = inner.kind === "record";
  const known = Object.keys(value).sort((a, b) => rank(game, key, a) - rank(game, key, b));
  /** @type {[string, string][]} */
  const rows = known.map((name) => [capital(wide ? name : nameOf(game, name)), line(game, inner, value[name], [key])]);
  return [heading, facts(rows, wide), about && h("p.soft", null, about)];
}

/** Names that have rules come first, in the game's order. @param {Game} game @param {string} key @param {string} name */
const rank = (game, key, name) => (game.names[key] ?? []).indexOf(name) + 1 || 1000;

/** @param {Game} game @param {{key: string, value: any, shape: Shape}[]} all @param {string[]} path */
function scores(game, all, path) {
  return facts(all.map(({ key, value, shape }) => [labelOf(game, [...path, key]), line(game, shape, value, path)]));
}

/** The names on a sheet that the rules will make nothing of. @param {Game} game @param {Data} each */
export function nameWarnings(game, each) {
  const unapplied = Object.values(each.not_applied ?? {}).flat();
  return [
    (each.warnings ?? []).map((/** @type {Data} */ slip) =>
      h("p.warning", null, t("name-slip", { name: slip.name, suggestion: nameOf(game, slip.suggestion) })),
    ),
    unapplied.length > 0 && h("p.warning", null, t("not-applied", { names: unapplied.join(", ") })),
  ];
}

/** @param {Game} game @param {Data} each */
export function sheet(game, each) {
  if (!each.sheet) return null;
  const all = entries(game, shapeOf(game, game.sheet), each.sheet, Boolean);
  const plain = all.filter(({ value }) => typeof value !== "object");
  const shared = all.filter(({ key }) => SHARED.includes(key));
  const own = all.filter((entry) => !plain.includes(entry) && !shared.includes(entry));
  return h(
    "div.sheet.stack",
    null,
    scores(game, plain, []),
    [...own, ...shared].map((entry) => section(game, entry)),
    nameWarnings(game, each),
  );
}

// A combatant's sheet, to read. It knows no game: it lays out whatever the view has.

import { h } from "../../../replays/drawing/dom.js";
import { capital, t } from "../browser/words.js";
import { formOf } from "../forms/fields.js";
import { aboutOf, nameOf, sharedLast } from "../forms/sheet-words.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Fight} from "../server/fight.js" */
/** @import {Data, Game, MenuField} from "../types.js" */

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
 * What a table has, in the form's order. A sheet leaves out what is usual, so `usual` says which of that to show.
 * @param {MenuField[]} fields @param {Data} data @param {(value: unknown) => boolean} usual
 */
function entries(fields, data, usual) {
  return fields.flatMap((field) => {
    const value = data[field.name] ?? (usual(field.default) ? field.default : null);
    // A part that may be left out says something by being there, as a power that is sustained for nothing does.
    const isPart = field.default === null && Boolean(field.fields?.length);
    const empty =
      value === null || value === false || (typeof value === "object" && !isPart && !Object.keys(value).length);
    return empty ? [] : [{ field: formOf(field, value), value }];
  });
}

/** Any part of a sheet on one line. @param {Game} game @param {MenuField} field @param {any} value @returns {string} */
function line(game, field, value) {
  const { entry } = field;
  const fields = field.patch ? game.form.map((each) => ({ ...each, default: null })) : field.fields;
  if (Array.isArray(value)) return value.map((each) => line(game, field, each)).join(", ");
  if (entry)
    return Object.entries(value)
      .map(([name, each]) => `${nameOf(game, name)} ${line(game, entry, each)}`)
      .join(", ");
  if (!fields || typeof value !== "object") return field.kind === "flag" ? t("yes") : nameOf(game, value);
  const parts = entries(fields, value, (usual) => typeof usual === "string").map(({ field, value }) => {
    const [label, text] = [field.label, line(game, field, value)];
    if (field.kind === "flag" || !text) return label;
    return (field.patch || field.fields?.length) && !field.many ? `${label} (${text})` : t("labelled", { label, text });
  });
  return parts.join(" · ");
}

/** @param {[string, string][]} rows @param {boolean} [wide] */
function facts(rows, wide) {
  const row = (/** @type {[string, string]} */ [label, text]) =>
    h("div", null, h("dt", null, h("bdi", null, label)), h("dd", null, text));
  return h(wide ? "dl.gear" : "dl.scores", null, rows.map(row));
}

/** @param {Game} game @param {{field: MenuField, value: any}} part @returns {Child} */
function section(game, { field, value }) {
  const { name: key, entry } = field;
  const heading = h("h3", null, field.label);
  if (field.many) return [heading, h("p", null, capital(line(game, field, value)))];
  if (!entry) return [heading, scores(game, entries(field.fields ?? [], value, Boolean))];
  const [about, wide] = [aboutOf(game, [key]), entry.kind === "table"];
  const known = Object.keys(value).sort((a, b) => rank(game, key, a) - rank(game, key, b));
  /** @type {[string, string][]} */
  const rows = known.map((name) => [capital(wide ? name : nameOf(game, name)), line(game, entry, value[name])]);
  return [heading, facts(rows, wide), about && h("p.soft", null, about)];
}

/** Names that have rules come first, in the game's order. @param {Game} game @param {string} key @param {string} name */
const rank = (game, key, name) => (game.names[key] ?? []).indexOf(name) + 1 || 1000;

/** @param {Game} game @param {{field: MenuField, value: any}[]} all */
const scores = (game, all) => facts(all.map(({ field, value }) => [field.label, line(game, field, value)]));

/** The names on a sheet that the rules will make nothing of. @param {Game} game @param {Data} each */
export function nameWarnings(game, each) {
  const unapplied = Object.values(each.not_applied ?? {}).flat();
  const needless = Object.values(each.needs_no_rule ?? {}).flat();
  return [
    (each.warnings ?? []).map((/** @type {Data} */ slip) =>
      h("p.warning", null, t("name-slip", { name: slip.name, suggestion: nameOf(game, slip.suggestion) })),
    ),
    unapplied.length > 0 && h("p.warning", null, t("not-applied", { names: unapplied.join(", ") })),
    needless.length > 0 && h("p.soft", null, t("needs-no-rule", { names: needless.join(", ") })),
  ];
}

/** @param {Game} game @param {Data} each */
export function sheet(game, each) {
  if (!each.sheet) return null;
  const all = entries(sharedLast(game.form), each.sheet, (usual) => Boolean(usual) && typeof usual !== "string");
  const plain = all.filter(({ value }) => typeof value !== "object");
  return h(
    "div.sheet.stack",
    null,
    scores(game, plain),
    all.map((part) => !plain.includes(part) && section(game, part)),
    nameWarnings(game, each),
  );
}

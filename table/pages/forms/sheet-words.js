// Finding words for a sheet's fields and values.

import { capital, t } from "../browser/words.js";

/** @import {Data, Game, MenuField} from "../types.js" */

/** The fields that the sheets of all games have. */
const SHARED = ["specials", "modifiers"];

/** They are seldom used, so they come last. @param {MenuField[]} fields */
export const sharedLast = (fields) => fields.toSorted((a, b) => SHARED.indexOf(a.name) - SHARED.indexOf(b.name));

/** @param {Record<string, string>} table @param {string} key */
const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

/** What an empty box of that table means, if the game says. @param {Game} game @param {string[]} path */
export const aboutOf = ({ labels }, path) => own(labels, `about-${path.join("-")}`);

/** The labels along a path into a form. A name in it may hold any character. @param {Game} game @param {MenuField[]} fields @param {string} path @returns {string[]} */
function labelsOf(game, fields, path) {
  const [, key = "", row, rest = ""] = path.match(/^\.([^.[]*)(?:\[(\d+)\])?(.*)$/s) ?? [];
  const field = fields.find(({ name }) => name === key);
  if (!field) return key ? [capital(nameOf(game, key)), ...labelsOf(game, fields, rest)] : [];
  const label = row ? `${field.label} › ${Number(row) + 1}` : field.label;
  const inner = (field.entry ?? field.other ?? field).fields ?? [];
  if (!field.entry || !rest) return [label, ...labelsOf(game, inner, rest)];
  const end = [...rest.matchAll(/\.([^.[]*)/g)].find(
    ([, step], n) => n && inner.some(({ name }) => name === step),
  )?.index;
  const name = rest.slice(1, end);
  return [
    label,
    capital(inner.length ? name : nameOf(game, name)),
    ...labelsOf(game, inner, end ? rest.slice(end) : ""),
  ];
}

/** A refusal, with labels for the path to a field of a sheet or of the options. @param {Game} game @param {{message: string, details: Data}} refusal */
export function withLabels(game, { message, details }) {
  const [path, within = ""] = String(details.path).match(/^(?:join(?:\.sheet|\.state)?|options)(\..*)/s) ?? [];
  if (!path) return message;
  const place = (/** @type {string} */ steps) => labelsOf(game, game.form, steps).join(" › ");
  if (details.case === "missing" && message.includes(path))
    return t("fill-in-part", { place: place(`${within}.${details.name}`) });
  if (details.error?.includes("`on`")) return t("rule-needs-moment", { place: place(within) });
  return message.replace(path, () => place(within));
}

/** A name or a fixed word in this language, with any rating that follows it. @param {Game} game @param {unknown} value */
export function nameOf({ labels, words }, value) {
  const text = String(value);
  const [, stem = "", rating = ""] = text.match(/^([^(\d]*?)(\s*[(\d].*| N)?$/s) ?? [];
  const key = stem.toLowerCase().replace(/[ -]/g, "_");
  const word = own(labels, `value-${key}`) ?? own(words, key);
  return word ? word + rating : text.replaceAll("_", " ");
}

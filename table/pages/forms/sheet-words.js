// Finding words for a sheet's fields and values.

import { capital } from "../browser/words.js";

/** @import {Game, MenuField} from "../types.js" */

/** The fields that the sheets of all games have. */
const SHARED = ["specials", "modifiers"];

/** They are seldom used, so they come last. @param {MenuField[]} fields */
export const sharedLast = (fields) => fields.toSorted((a, b) => SHARED.indexOf(a.name) - SHARED.indexOf(b.name));

/** @param {Record<string, string>} table @param {string} key */
const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

/** What an empty box of that table means, if the game says. @param {Game} game @param {string[]} path */
export const aboutOf = ({ labels }, path) => own(labels, `about-${path.join("-")}`);

/** The labels along a path into the game's form. @param {Game} game @param {string} path */
export function labelsOf(game, path) {
  const keys = path.split(/[.[\]]/).filter((key) => !/^(\d*|sheet|state)$/.test(key));
  let fields = game.form;
  const labels = keys.map((key) => {
    const field = fields.find(({ name }) => name === key);
    if (field) fields = (field.entry ?? field.other ?? field).fields ?? [];
    return field?.label ?? capital(nameOf(game, key));
  });
  return labels.join(" › ");
}

/** A refusal, with a label for each path to a field of a sheet. @param {Game} game @param {string} message */
export const withLabels = (game, message) =>
  message.replace(/\bjoin((?:\.[\p{L}\d_-]+|\[\d+\])+)/gu, (_, path) => labelsOf(game, path));

/** A name or a fixed word in this language, with any rating that follows it. @param {Game} game @param {unknown} value */
export function nameOf({ labels, words }, value) {
  const text = String(value);
  const [, stem = "", rating = ""] = text.match(/^([^(\d]*?)(\s*[(\d].*| N)?$/s) ?? [];
  const key = stem.toLowerCase().replace(/[ -]/g, "_");
  const word = own(labels, `value-${key}`) ?? own(words, key);
  return word ? word + rating : text.replaceAll("_", " ");
}

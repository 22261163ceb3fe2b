// Reading a sheet's JSON Schema, and finding words for its fields and values.

import { capital } from "../browser/words.js";

/** @import {Data, Game} from "../types.js" */
/** @typedef {"choice" | "flag" | "number" | "text" | "list" | "map" | "record"} Kind */
/** @typedef {{kind: Kind, optional: boolean} & Data} Shape */

/** The fields that the sheets of all games have. They are seldom used, so they come last. */
export const SHARED = ["specials", "modifiers"];
/** @type {Record<string, Kind>} */
const KINDS = { boolean: "flag", integer: "number", array: "list" };

/**
 * A schema with its references followed. Of several forms, it is the one that the value has, or else the first.
 * @param {Game} game @param {Data} schema @param {unknown} [value] @returns {Shape}
 */
export function shapeOf(game, schema, value) {
  const { $ref, anyOf, ...own } = schema;
  if ($ref) return { ...shapeOf(game, game.sheet.$defs[$ref.split("/").at(-1)], value), ...own };
  if (!anyOf) {
    const table = own.type === "object" && (own.properties ? "record" : "map");
    return { ...own, optional: false, kind: own.enum ? "choice" : table || KINDS[own.type] || "text" };
  }
  /** @type {Shape[]} */
  const forms = anyOf.flatMap((/** @type {Data} */ each) => (each.type === "null" ? [] : shapeOf(game, each, value)));
  const optional = forms.length < anyOf.length;
  if (forms.length > 1 && forms.every(({ kind }) => kind === "number" || kind === "text"))
    return { ...own, kind: "text", either: true, optional };
  const form = (value?.constructor === Object && forms.find(({ kind }) => kind === "record")) || forms[0];
  return { .../** @type {Shape} */ (form), ...own, optional };
}

/** @param {Record<string, string>} table @param {string} key */
const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

/** A field's label. `path` holds the fields that lead to it. @param {Game} game @param {string[]} path */
export function labelOf({ labels, words }, path) {
  const key = path.at(-1) ?? "";
  const found = own(labels, path.slice(-2).join("-")) ?? own(labels, key) ?? own(words, key);
  return capital(found ?? key.replaceAll("_", " "));
}

/** What an empty box of that table means, if the game says. @param {Game} game @param {string[]} path */
export const aboutOf = ({ labels }, path) => own(labels, `about-${path.join("-")}`);

/** A refusal, with a label for each path to a field of a sheet. @param {Game} game @param {string} message */
export const withLabels = (game, message) =>
  message.replace(/\bjoin((?:\.[\p{L}\d_-]+|\[\d+\])+)/gu, (_, /** @type {string} */ path) => {
    const keys = path.split(/[.[\]]/).filter((key) => !/^(\d*|sheet|state)$/.test(key));
    return keys.map((_, n) => labelOf(game, keys.slice(0, n + 1))).join(" › ");
  });

/** A name or a fixed word in this language, with any rating that follows it. @param {Game} game @param {unknown} value */
export function nameOf({ labels, words }, value) {
  const text = String(value);
  const [, stem = "", rating = ""] = text.match(/^([^(\d]*?)(\s*[(\d].*)?$/s) ?? [];
  const key = stem.toLowerCase().replace(/[ -]/g, "_");
  const word = own(labels, `value-${key}`) ?? own(words, key);
  return word ? word + rating : text.replaceAll("_", " ");
}

// The GM's own tables, such as critical hits, read from a file.

import { notify } from "../browser/state.js";
import { t } from "../browser/words.js";
import { isPower } from "../forms/powers.js";
import { post } from "../server/api.js";
import { base64 } from "./files.js";

/** @import {Data, MenuField} from "../types.js" */

/** How its words begin, without their accents. @param {string} text */
const stems = (text) =>
  (
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .match(/\p{L}{4,}/gu) ?? []
  ).map((word) => word.slice(0, 4));

/** The option whose rows a file may hold: the file's name has a word of its name, or of its label alone. @param {MenuField[]} form @param {File} file */
export function tableNamed(form, { name }) {
  const tables = /\.(csv|tsv|toml)$/i.test(name) ? form.filter((each) => each.many && isPower(each)) : [];
  const having = (/** @type {"name" | "label"} */ key) =>
    stems(name).map((stem) => tables.filter((each) => stems(each[key]).includes(stem)));
  return [...having("name"), ...having("label")].find((found) => found.length === 1)?.[0];
}

/** Put a file's rows in the place of an option's. @param {string} rules @param {Data} options @param {MenuField} field @param {File} file */
export async function readTable(rules, options, field, file) {
  const rows = await post("tables", { rules, option: field.name, name: file.name, content: await base64(file) });
  options[field.name] = rows;
  notify(t("table-read", { label: field.label, count: rows.length }), false);
}

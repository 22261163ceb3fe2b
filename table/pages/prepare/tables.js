// The GM's own tables, such as critical hits, read from a file.

import { notify } from "../browser/state.js";
import { t } from "../browser/words.js";
import { isPower } from "../forms/powers.js";
import { post, report } from "../server/api.js";
import { base64 } from "./files.js";

/** @import {Data, MenuField} from "../types.js" */

/** The option whose rows a file holds, by the file's name. @param {MenuField[]} form @param {File} file */
export function tableNamed(form, { name }) {
  const stem = (/** @type {string} */ text) => text.toLowerCase().slice(0, 5);
  const begins = new Set(name.split(/[^\p{L}]+/u).map(stem));
  return /\.(csv|tsv|toml)$/i.test(name)
    ? form.find((each) => each.many && isPower(each) && begins.has(stem(each.name)))
    : undefined;
}

/** Put a file's rows in the place of an option's. @param {string} rules @param {Data} options @param {MenuField} field @param {File} file */
export async function readTable(rules, options, field, file) {
  try {
    const rows = await post("tables", { rules, option: field.name, name: file.name, content: await base64(file) });
    options[field.name] = rows;
    notify(t("table-read", { label: field.label, count: rows.length }), false);
  } catch (fault) {
    report(fault);
  }
}

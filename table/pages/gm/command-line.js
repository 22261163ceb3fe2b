// The script language, with completion, for a GM who would rather type.

import { h } from "../../../replays/drawing/dom.js";
import { showDialog } from "../browser/state.js";
import { t } from "../browser/words.js";
import { button, form } from "../forms/controls.js";
import { get } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Completion} from "../types.js" */

/** @type {{line: string, past: string[], back: number, words: Completion[]}} */
const typed = { line: "", past: [], back: 0, words: [] };

/** @param {Fight} fight */
export function commandLine(fight) {
  const { line } = typed;
  /** @type {Completion[] | undefined} */
  const words = line
    ? fetched(`${fight.path} completions ${line}`, fight.view.seq, () => get(`${fight.path}/completions`, { line }))
    : [];
  typed.words = words ?? typed.words;
  const complete = (/** @type {Completion} */ { word, replaces }) => {
    typed.line = line.slice(0, line.length - replaces) + word + (word.endsWith("=") ? "" : " ");
    document.getElementById("line")?.focus();
  };
  const send = async () => {
    /** @type {string[] | null} */
    const printed = line.trim() ? await fight.write("line", { line }) : null;
    if (!printed) return;
    Object.assign(typed, { line: typed.line === line ? "" : typed.line, past: [line, ...typed.past], back: 0 });
    if (printed.length)
      showDialog(
        () => line,
        () => h("pre", null, printed.join("\n")),
      );
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Tab" && !event.shiftKey && words?.[0] && !line.endsWith(" ")) complete(words[0]);
    else if (step) {
      typed.back = Math.max(0, Math.min(typed.past.length, typed.back + step));
      typed.line = typed.past[typed.back - 1] ?? "";
    } else return;
    event.preventDefault();
  };
  const oninput = (/** @type {any} */ event) => Object.assign(typed, { line: event.target.value });
  return h(
    "div.command",
    null,
    form(
      send,
      typed.words.length > 0 &&
        h(
          "div.row.sliding",
          null,
          typed.words.map((each) => button(".chip", () => words && complete(each), each.word)),
        ),
      h("input", {
        id: "line",
        key: "line",
        value: line,
        oninput,
        onkeydown,
        autocomplete: "off",
        spellcheck: "false",
        placeholder: t("line-hint"),
        "aria-label": t("line"),
      }),
    ),
  );
}

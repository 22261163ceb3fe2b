// One action of the story, with its arithmetic, the objections to it, and the GM's answers.

import { h } from "../../../replays/drawing/dom.js";
import { app, notify, showDialog } from "../browser/state.js";
import { capital, t } from "../browser/words.js";
import { form, textBox } from "../forms/controls.js";
import { get, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {StoryEntry} from "../types.js" */
/** @import {Child} from "../../../replays/drawing/dom.js" */

const LEAD = 40; // entries that are fetched before an old one, which may be in the middle of its action

/** The action that an entry belongs to, whether or not it still stands. @param {Fight} fight @param {number} seq */
function actionAt({ entries }, seq) {
  const find = (/** @type {number | null} */ seq) => entries.find((each) => each.seq === seq);
  let head = find(seq);
  while (head?.answers && find(head.parent)) head = find(head.parent);
  const action = head ? [head] : [];
  for (const each of entries)
    if (each.answers && each.parent === action.at(-1)?.seq && each.live === head?.live) action.push(each);
  return action;
}

/** @param {Fight} fight @param {number} seq @param {(entry: StoryEntry) => Child} tools */
export async function inspect(fight, seq, tools) {
  if (seq < (fight.entries[0]?.seq ?? 0)) await fight.reachBack(seq - LEAD).catch(report);
  const first = actionAt(fight, seq)[0]?.seq ?? seq;
  const typed = { text: "" };
  const object = async () => {
    if (!(await fight.send({ do: "note", text: typed.text, seq: first }))) return;
    showDialog(null);
    if (!app.me?.gm) notify(t("objection-sent"), false);
  };
  const body = () => {
    const action = actionAt(fight, first);
    const gone = action[0] && !action[0].aside && !action[0].live;
    const load = () => get(`${fight.path}/explain`, { seq: first, seat: app.seat });
    /** @type {string | undefined} */
    const sums = fetched(`${fight.path} ${fight.lang} explain ${first}`, fight.view.seq, load);
    const lines = (sums ?? "").split("\n").slice(1);
    const notes = fight.entries.filter(({ about }) => about === seq || action.some((each) => each.seq === about));
    return [
      gone && h("p.warning", null, t("entry-gone")),
      h(
        "div.lines.sums",
        null,
        lines.map((line) =>
          h(/^ {6}/.test(line) ? "p.sum" : /^ {4}/.test(line) ? "p.detail" : "p.action", null, line.trim()),
        ),
      ),
      notes.map((each) => h("p.lines.note", null, h("span", null, wholeText(each)))),
      !gone && action.map(tools),
      (app.me?.gm || app.me?.player) &&
        form(
          object,
          textBox(t(app.me.gm ? "note-text" : "objection-text"), typed.text, (text) => Object.assign(typed, { text }), {
            maxlength: 2000,
          }),
          h("button", { disabled: !typed.text.trim() || fight.busy }, t(app.me.gm ? "note-send" : "objection-send")),
        ),
      h("p.soft", null, t("receipt", { receipt: action.at(-1)?.receipt ?? "" })),
    ];
  };
  showDialog(() => t("entry", { seq: first }), body);
}

/** @param {StoryEntry} entry */
const wholeText = ({ lines }) => capital(lines.map((line) => line.text).join(" "));

/** Tell of each objection and answer as it comes, but for those sent from here. @param {Fight} fight */
export function announceNotes(fight) {
  fight.listeners.push((entries) => {
    const notes = entries.filter((each) => each.aside === "noted" && (app.me?.gm || !each.hand));
    for (const entry of notes.filter((each) => !(each.command && fight.busy)))
      notify([...wholeText(entry)].slice(0, 300).join(""), false);
  });
}

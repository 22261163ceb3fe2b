// The story as it happens. Each action is a line that opens into its rolls and sums, and can be objected to.

import { h } from "../../../replays/drawing/dom.js";
import { capital, t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { report } from "../server/api.js";
import { inspect } from "./disputing.js";
import { byMob } from "./mobs.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Fight} from "../server/fight.js" */
/** @import {StoryEntry, StoryLine} from "../types.js" */

/** What a screen adds to an entry's dialog. @typedef {(entry: StoryEntry) => Child} Tools */

const PAGE = 120;
const LONGEST = 600; // characters of one line, beyond which its dialog has the rest
let shown = PAGE;

/** @param {StoryLine} line */
export function sentenceOf({ kind, text, dice }) {
  const letters = [...text];
  if (!dice)
    return h(`span.${kind}`, null, capital(letters.length > LONGEST ? `${letters.slice(0, LONGEST).join("")}…` : text));
  const faces = dice.faces.map((face, place) => [h(`span.die.${dice.marks[place]}`, null, face), " "]);
  const [before, after] = [letters.slice(0, dice.at), letters.slice(dice.at + dice.length)].map((each) =>
    each.join(""),
  );
  return h(`span.${kind}`, null, capital(before ?? ""), faces, witnessMark(dice.witness), after?.trimStart());
}

/** Whose phone witnessed a roll, if any did. @param {string | undefined} player */
function witnessMark(player) {
  if (player === undefined) return null;
  const label = t(player ? "witnessed-by" : "witnessed", { player });
  return [h("span.witness", { role: "img", "aria-label": label, title: label }, "✓", h("bdi", null, player)), " "];
}

/** The entries of one action belong together. What was undone is left out, and so are cuts. @param {StoryEntry[]} entries */
function byAction(entries) {
  /** @type {StoryEntry[][]} */
  const actions = [];
  for (const entry of entries) {
    if (entry.aside ? entry.aside === "dice_cut" : !entry.live) continue;
    const open = entry.answers ? actions.findLast(([first]) => !first?.aside) : undefined;
    if (open) open.push(entry);
    else actions.push([entry]);
  }
  return actions.filter((action) => action.some((entry) => entry.lines.some((line) => line.round > 0 || entry.aside)));
}

/** Each action's lines give way to its summary. @param {StoryLine[]} lines */
function summed(lines) {
  /** @type {StoryLine[][]} */
  const told = [];
  for (const line of lines) {
    told.push([line]);
    if (!line.summary) continue;
    const run = [];
    while (told.length && run.length < (line.folded ?? 1)) run.unshift(...(told.pop() ?? []));
    told.push(run);
  }
  return told.map((run) => {
    const [first, last] = /** @type {[StoryLine, StoryLine]} */ ([run[0], run.at(-1)]);
    if (!last.summary) return first;
    const opening = [...first.text].slice(0, first.dice && first.dice.at + first.dice.length).join("");
    return {
      ...first,
      share: last.share,
      text: last.summary,
      dice: last.summary.startsWith(opening) ? first.dice : undefined,
    };
  });
}

/** What the GM has since made of an action, with the amounts. @param {Fight} fight @param {StoryEntry[]} action */
const adjustments = (fight, action) =>
  fight.entries
    .filter((each) => each.adjusts && each.live && action.some((entry) => entry.seq === each.adjusts))
    .flatMap((each) => summed(each.lines))
    .map((line) => h("span.adjusted", null, line.text));

/** @param {Fight} fight @param {Tools} [tools] @param {(entry: StoryEntry) => Child} [under] what a screen adds below an entry */
export function story(fight, tools = () => null, under = () => null) {
  const actions = byAction(fight.entries);
  const first = (fight.entries[0]?.seq ?? 1) - 1;
  const earlier = () => {
    shown += PAGE;
    return first > 0 && actions.length < shown && fight.reachBack(first).catch(report);
  };
  const noted = new Set(fight.entries.map((each) => each.about));
  const items = actions.slice(-shown).map((action) => {
    const all = action.flatMap((entry) => entry.lines);
    const isLatest = action === actions.at(-1);
    const lines = isLatest ? all : summed(all); // the latest shows its dice
    const adjusted = adjustments(fight, action);
    const head = /** @type {StoryEntry} */ (action[0]);
    const classes = [head.about !== undefined && "note", action.some((entry) => noted.has(entry.seq)) && "disputed"];
    const open = () => inspect(fight, head.about ?? head.seq, tools);
    const line = button(".lines", open, [lines.map(sentenceOf), adjusted], { class: classes });
    const added = action.map(under).filter(Boolean);
    const standsOut = isLatest || added.length > 0 || adjusted.length > 0 || classes.some(Boolean);
    const drawn = h("li", { key: head.seq, "data-seq": head.seq }, line, added);
    return { seq: head.seq, drawn, shares: standsOut ? [] : lines.map((each) => each.share) };
  });
  // Whoever has scrolled back is left to read, until they act.
  const after = (/** @type {HTMLElement} */ list) => {
    if (fight.busy) list.scrollTop = 0;
  };
  return h(
    "div.story",
    { key: "story", role: "log", "aria-label": t("story"), tabindex: 0, after },
    h(
      "ol",
      null,
      (first > 0 || actions.length > shown) && h("li", null, button(".quiet", earlier, t("earlier"))),
      items.length ? byMob(items) : h("li.soft", null, t("story-empty")),
    ),
  );
}

/** The last thing that happened, for above a prompt. @param {Fight} fight */
export function latest(fight) {
  const lines = byAction(fight.entries)
    .slice(-2)
    .flat()
    .flatMap((entry) => entry.lines);
  return h(
    "span.lines",
    null,
    lines
      .filter((each) => each.kind !== "pass" && each.kind !== "round")
      .slice(-2)
      .map(sentenceOf),
  );
}

// Changing a past action, after seeing what would differ.

import { h } from "../../../replays/drawing/dom.js";
import { Draft } from "../answering/draft.js";
import { answerPanel, asking } from "../answering/panel.js";
import { showDialog } from "../browser/state.js";
import { capital, t } from "../browser/words.js";
import { inWords } from "../combatants/sheet.js";
import { button } from "../forms/controls.js";
import { get, post, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data, StoryEntry, View} from "../types.js" */

/** An entry, the form for what is to take its place, and that once it is chosen. @typedef {{seq: number, draft: Draft, command: Data | null}} Correction */

const ANSWERS = ["act", "auto", "delay", "end_turn", "declare", "react", "decline", "roll"];
const ROUTINE = ["halves", "reactions", "declared", "plan", "pass", "phase", "order", "orders", "seconds"];
/** @type {Correction | null} */
let current = null;

/** @param {Fight} fight */
export const correcting = (fight) => (current?.draft.fight === fight ? current : null);

/** What an entry's dialog offers the GM. @param {Fight} fight @param {StoryEntry} entry */
export function correctionTools(fight, entry) {
  const { command } = entry;
  if (!command || !entry.live) return null;
  const back = () => fight.send({ do: "goto", seq: entry.parent }, fight.view.seq).then(() => showDialog(null));
  const label = entry.answers
    ? t(command.do === "roll" ? "change-roll" : "change-answer", {
        name: fight.name(command.actor),
        dice: (command.faces ?? []).join(" "),
      })
    : t("change-action");
  return h(
    "div.row",
    { key: entry.seq },
    ANSWERS.includes(command.do) &&
      button(entry.answers ? "" : ".primary", () => begin(fight, entry, command).catch(report), label),
    !entry.answers && button("", back, t("go-back")),
  );
}

/** @param {Fight} fight @param {StoryEntry} entry @param {Data} command */
async function begin(fight, entry, command) {
  /** @type {View} */
  const past = await get(`${fight.path}/view`, { at: entry.parent });
  const isTheirs = (/** @type {string | null} */ id) =>
    id === command.actor || past.combatants[id ?? ""]?.group === command.actor;
  const prompt = past.waiting.find((each) => isTheirs(each.actor)) ?? { id: "", kind: "declare", actor: command.actor };
  const stage = async (/** @type {Data} */ chosen) => {
    if (current) current.command = chosen;
  };
  const draft = new Draft(fight, prompt, stage, past);
  const asChoice = (/** @type {Data} */ { do: _, actor, action, modifiers, anyway, name, ...given }) => ({
    name: action === "special" ? name : (action ?? "act"),
    given: action === "special" || !name ? given : { name, ...given },
  });
  if (command.do === "declare") {
    const { do: _, actor, actions, ...extras } = command;
    Object.assign(draft, { stack: actions.map(asChoice), extras });
  } else if (["act", "react"].includes(command.do)) {
    const { bonus, difficulty } = command.modifiers?.[0] ?? {};
    Object.assign(draft, {
      choice: asChoice(command),
      focus: command.target ?? null,
      extras: { bonus, difficulty, anyway: command.anyway },
    });
  } else draft.focus = foeNamedIn(entry, past, prompt.actor);
  current = { seq: entry.seq, draft, command: null };
  showDialog(null);
}

/** An `auto` does not say whom it went for, but its story does. @param {StoryEntry} entry @param {View} view @param {string | null} actor */
function foeNamedIn({ lines }, { combatants }, actor) {
  const told = lines.map((line) => line.text).join("\n");
  const named = Object.entries(combatants).filter(
    ([, { side, name }]) => side !== combatants[actor ?? ""]?.side && told.includes(name),
  );
  return named.sort(([, a], [, b]) => b.name.length - a.name.length)[0]?.[0] ?? null;
}

/** @param {Fight} fight @param {Correction} correction */
export function correctionPanel(fight, correction) {
  const { seq, draft, command } = correction;
  const cancel = () => {
    current = null;
  };
  return [
    h(
      "div.banner.beside",
      null,
      t("correcting", { seq, asked: asking(fight, draft.prompt) }),
      button("", cancel, t("cancel")),
    ),
    command
      ? [
          h(
            "div.body.outcomes",
            null,
            [false, true].map((adjust) => outcome(fight, { seq, command, adjust }, cancel)),
          ),
          h(
            "div.foot",
            null,
            button("", () => Object.assign(correction, { command: null }), t("back")),
          ),
        ]
      : answerPanel(draft),
  ];
}

/** @param {Fight} fight @param {Data} amend @param {() => void} done */
function outcome(fight, amend, done) {
  const load = () =>
    post(`${fight.path}/amend`, { ...amend, dry_run: true }).catch((error) => ({ refusal: error.message }));
  /** @type {Data | undefined} */
  const found = fetched(`${fight.path} amend ${JSON.stringify(amend)}`, fight.view.seq, load);
  const kind = amend.adjust ? "adjust" : "replay";
  const changes = (found?.changes ?? []).filter((/** @type {Data} */ each) => !ROUTINE.includes(each.field));
  const line = (/** @type {Data} */ { actor, field, before, after }) =>
    h(
      "li",
      null,
      actor && [h("b", null, h("bdi", null, fight.name(actor))), " "],
      t("labelled", {
        label: actor ? fight.word(field) : capital(fight.word(field)),
        text: `${inWords(fight, before)} → ${inWords(fight, after)}`,
      }),
    );
  const land = async () => (await fight.write("amend", amend)) && done();
  return h(
    "section.card.stack",
    { "aria-label": t(`amend-${kind}`) },
    button(amend.adjust ? "" : ".primary", land, t(`amend-${kind}`), {
      disabled: !found?.entries?.length || fight.busy,
    }),
    h("p.soft", null, t(`amend-${kind}-help`)),
    found?.refusal && h("p.refused", null, found.refusal),
    found?.reason && h("p.warning", null, t("amend-stops")),
    found &&
      !found.refusal &&
      (changes.length
        ? h("ul", null, changes.slice(0, 12).map(line), changes.length > 12 && h("li", null, "…"))
        : h("p", null, t("nothing-differs"))),
  );
}

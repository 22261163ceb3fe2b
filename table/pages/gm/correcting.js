// Changing a past action, after seeing what would differ.

import { h } from "../../../replays/drawing/dom.js";
import { deedInWords } from "../answering/declaring.js";
import { Draft } from "../answering/draft.js";
import { answerPanel, asking } from "../answering/panel.js";
import { notify, showDialog } from "../browser/state.js";
import { capital, t } from "../browser/words.js";
import { inWords } from "../combatants/sheet.js";
import { button } from "../forms/controls.js";
import { get, post, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data, StoryEntry, View} from "../types.js" */

/** An entry or one `part` of it, the form for what is to take its place, and that once it is chosen. @typedef {{seq: number, part?: number, draft: Draft, command: Data | null}} Correction */

const ANSWERS = ["act", "auto", "delay", "end_turn", "declare", "react", "decline", "roll"];
const ROUTINE = ["halves", "reactions", "declared", "plan", "pass", "phase", "order", "orders", "seconds"];
/** @type {Correction | null} */
let current = null;

/** It is over once its entry is off the line, as when it has landed. @param {Fight} fight */
export function correcting(fight) {
  const isLive = fight.entries.some((each) => each.seq === current?.seq && each.live);
  if (current?.draft.fight !== fight || !isLive) current = null;
  return current;
}

/** What an entry's dialog offers the GM. @param {Fight} fight @param {StoryEntry} entry */
export function correctionTools(fight, entry) {
  const { command, chosen = [] } = entry;
  if (!command || !entry.live) return null;
  const back = () => fight.send({ do: "goto", seq: entry.parent }, fight.view.seq).then(() => showDialog(null));
  /** @param {string} label @param {Data} given @param {number} [part] */
  const change = (label, given, part) =>
    button(
      given.do === "act" || !entry.answers ? ".primary" : "",
      () => begin(fight, entry, given, part).catch(report),
      label,
    );
  const label = entry.answers
    ? t(command.do === "roll" ? "change-roll" : "change-answer", {
        name: fight.name(command.actor),
        dice: (command.faces ?? []).join(" "),
      })
    : t("change-action");
  return h(
    "div.row",
    { key: entry.seq },
    ANSWERS.includes(command.do) && !(command.do === "auto" && chosen.length) && change(label, command),
    chosen.map((each, part) => change(partLabel(fight, each), each, part)),
    !entry.answers && button("", back, t("go-back")),
  );
}

/** @param {Fight} fight @param {Data} command one that the engine chose */
function partLabel(fight, command) {
  const deeds = command.actions ?? (command.action ? [command] : []);
  const text = deeds.map((/** @type {Data} */ each) => deedInWords(fight, each)).join(", ");
  return t("change-part", { name: fight.name(command.actor), text: text || t(`part-${command.do}`) });
}

/** @param {Fight} fight @param {StoryEntry} entry @param {Data} command @param {number} [part] */
async function begin(fight, entry, command, part) {
  const moment = part === undefined ? { at: entry.parent } : { at: entry.seq, part };
  /** @type {View} */
  const view = await get(`${fight.path}/view`, moment);
  const theirs = view.waiting.filter(({ actor }) =>
    [actor, view.combatants[actor ?? ""]?.group].includes(command.actor),
  );
  const prompt = theirs.find((each) => each.kind !== "held") ?? theirs[0];
  if (!prompt) return notify(t("cannot-change"));
  const stage = async (/** @type {Data} */ chosen) => {
    if (current) current.command = chosen;
  };
  const draft = new Draft(fight, prompt, stage, { moment, view });
  const asChoice = (/** @type {Data} */ { do: _, actor, action, modifiers, anyway, name, ...given }) => ({
    name: action === "special" ? name : (action ?? "act"),
    given: structuredClone(action === "special" || !name ? given : { name, ...given }),
  });
  if (command.do === "declare") {
    const { do: _, actor, actions = [], ...extras } = command;
    Object.assign(draft, { stack: actions.map(asChoice), extras });
  } else if (["act", "react"].includes(command.do)) {
    const { bonus, difficulty } = command.modifiers?.[0] ?? {};
    Object.assign(draft, {
      choice: asChoice(command),
      focus: command.target ?? null,
      extras: { bonus, difficulty, anyway: command.anyway },
    });
  }
  current = { seq: entry.seq, part, draft, command: null };
  showDialog(null);
}

/** @param {Fight} fight @param {Correction} correction */
export function correctionPanel(fight, correction) {
  const { seq, part, draft, command } = correction;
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
            [false, true].map((adjust) => outcome(fight, { seq, part, command, adjust }, cancel)),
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
  const { seq } = fight.view;
  const load = () =>
    post(`${fight.path}/amend`, { ...amend, dry_run: true }).catch((error) => ({ refusal: error.message }));
  /** @type {Data | undefined} */
  const found = fetched(`${fight.path} ${fight.lang} amend ${seq} ${JSON.stringify(amend)}`, null, load);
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
  const land = async () => (await fight.write("amend", { ...amend, expect: seq })) && done();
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

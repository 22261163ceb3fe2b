// The panel that answers a prompt, whoever's it is and whatever it asks.

import { h } from "../../../replays/drawing/dom.js";
import { remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { composer } from "./composer.js";
import { declaringPanel, described } from "./declaring.js";
import { Draft, targetField } from "./draft.js";
import { reactingPanel } from "./reacting.js";
import { rollingPanel } from "./rolling.js";
import { lastKey } from "./shortcuts.js";
import { turnPanel } from "./turn.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data, PromptView} from "../types.js" */

/** @type {Map<string, Draft>} */
const drafts = new Map();

/** The draft for a prompt. Of the one before it, only the target is kept. @param {Fight} fight @param {PromptView} prompt */
export function draftFor(fight, prompt) {
  const key = [fight.id, prompt.actor, prompt.kind].join(" ");
  const last = drafts.get(key);
  if (last?.prompt.id === prompt.id) return Object.assign(last, { fight });
  /** @type {Draft} */
  const draft = new Draft(fight, prompt, (command) => deliver(draft, command));
  drafts.set(key, Object.assign(draft, { focus: last?.focus ?? null }));
  return draft;
}

/** @param {Draft} draft @param {Data} command */
async function deliver(draft, command) {
  const choices = draft.prompt.kind === "declare" ? draft.stack : draft.choice ? [draft.choice] : [];
  const aimed = choices.some(
    ({ name }) => name !== "act" && draft.offers?.some((each) => each.name === name && targetField(each)),
  );
  const label = choices.map((each) => Object.values(described(draft, each)).filter(Boolean).join(" → ")).join(" · ");
  const { round } = draft.view;
  const landed = await draft.fight.send(command, draft.prompt.id);
  const { modifiers: _, anyway: __, ...repeatable } = command;
  if (landed && aimed && draft.prompt.kind !== "react") remember(lastKey(draft), { command: repeatable, label, round });
  return landed;
}

/** What a prompt asks, as a heading. @param {Fight} fight @param {PromptView} prompt */
export function asking(fight, prompt) {
  return t(`asks-${prompt.kind}`, { name: fight.name(prompt.actor), purpose: fight.word(prompt.purpose ?? "") });
}

/** @param {Draft} draft */
export function answerPanel(draft) {
  const { kind } = draft.prompt;
  const offers = kind === "roll" ? [] : draft.offers;
  const offer = draft.offer(draft.choice?.name);
  draft.refresh();
  const panels = { react: reactingPanel, declare: declaringPanel, roll: rollingPanel };
  let content;
  if (!offers) content = h("div.body", { "aria-busy": true });
  else if (offer && draft.choice) content = composer(draft, offer, draft.choice);
  else content = (panels[/** @type {keyof typeof panels} */ (kind)] ?? turnPanel)(draft, offers);
  return h(
    "fieldset.answer",
    { disabled: draft.fight.busy, "aria-label": asking(draft.fight, draft.prompt), "data-kind": kind },
    content,
  );
}

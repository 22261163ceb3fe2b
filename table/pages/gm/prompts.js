// What the fight waits for, as the GM meets it: anybody's prompt can be answered from here.

import { h } from "../../../replays/drawing/dom.js";
import { answerPanel, asking, draftFor } from "../answering/panel.js";
import { t } from "../browser/words.js";
import { button, chip, form, textBox } from "../forms/controls.js";
import { isDown } from "../server/fight.js";
import { seats } from "../server/seats.js";
import { afterPanel } from "./after.js";
import { crewOf, setOff, unitOf } from "./autoplay.js";
import { leftBehind } from "./resuming.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {PromptView} from "../types.js" */

/** The prompt that the GM has turned to, the player's that they answer, and the description being written. */
const turned = { to: "", over: "", text: "" };

/** @param {Fight} fight */
export function currentPrompt(fight) {
  const seated = new Set(
    seats(fight.id)
      ?.filter((each) => each.taken)
      .map((each) => each.name),
  );
  const isSeated = (/** @type {PromptView} */ { actor }) => seated.has(fight.playerOf(actor) ?? "");
  const rank = (/** @type {PromptView} */ each) =>
    4 * (fight.cutsIn(each) ? -1 : Number(each.kind === "held")) +
    2 * Number(isSeated(each)) +
    Number(Boolean(fight.playerOf(each.actor)));
  const prompts = [...fight.view.waiting].sort((a, b) => rank(a) - rank(b));
  const prompt = prompts.find((each) => each.id === turned.to) ?? prompts[0];
  return {
    prompts,
    prompt,
    answering: Boolean(prompt && (!isSeated(prompt) || turned.over === `${prompt.actor} ${fight.view.round}`)),
  };
}

/** @param {Fight} fight @param {() => unknown} next shows the campaign's scenes */
export function promptPanel(fight, next) {
  const { prompts, prompt, answering } = currentPrompt(fight);
  if (!prompt) return afterPanel(fight, next);
  const turnTo = (/** @type {PromptView} */ each) =>
    chip(asking(fight, each), each === prompt, () => Object.assign(turned, { to: each.id }), { key: each.id });
  return [
    leftBehind(fight),
    fight.decided &&
      h(
        "div.banner.beside",
        null,
        t("decided"),
        button(".primary", () => fight.send({ do: "end" }, fight.view.seq), t("end-fight"), { disabled: fight.busy }),
      ),
    prompts.length > 1 && h("div.row.sliding.others", null, prompts.map(turnTo)),
    h(
      "div.beside.asks",
      null,
      h("h2", { "aria-live": "polite" }, asking(fight, prompt)),
      prompt.actor && shortcuts(fight, prompt, answering),
    ),
    prompt.actor ? answering && answerPanel(draftFor(fight, prompt)) : ownPrompt(fight, prompt),
    prompt.actor &&
      !answering &&
      h("p.soft.body", null, t("on-their-phone", { player: fight.playerOf(prompt.actor) ?? "" })),
  ];
}

/** @param {Fight} fight @param {PromptView} prompt @param {boolean} answering */
function shortcuts(fight, prompt, answering) {
  const disabled = fight.busy;
  if (fight.playerOf(prompt.actor)) {
    const takeOver = () => Object.assign(turned, { over: `${prompt.actor} ${fight.view.round}` });
    return h(
      "div.row",
      null,
      !answering && button("", takeOver, t("answer-for")),
      button("", () => setOff(fight, prompt), t("play-for"), { disabled }),
    );
  }
  const unit = unitOf(fight, prompt.actor);
  const count = fight.everybody.filter(([id, each]) => unitOf(fight, id) === unit && !isDown(each)).length;
  const name = fight.name(prompt.actor);
  const own = count > 1 ? t("play-group", { name: name.replace(/ \d+$/, ""), count }) : t("play-one", { name });
  const hasCrew = crewOf(fight, prompt.actor).some((id) => unitOf(fight, id) !== unit);
  const label = hasCrew ? t("play-crew", { name: fight.name(fight.who(prompt.actor)?.aboard ?? null) }) : own;
  return h(
    "div.row",
    null,
    button(".primary", () => setOff(fight, prompt), label, { disabled, "data-offer": "auto" }),
  );
}

/** @param {Fight} fight @param {PromptView} prompt */
function ownPrompt(fight, prompt) {
  const starting = prompt.kind === "start";
  const send = async () => {
    if (await fight.send(starting ? { do: "start" } : { do: "describe", text: turned.text }, prompt.id))
      turned.text = "";
  };
  const { notes } = fight.view.scene;
  return h(
    "div.body",
    { key: "own" },
    form(
      send,
      !starting && textBox(t("describe-text"), turned.text, (text) => Object.assign(turned, { text }), { lines: 2 }),
      h(
        "button.primary",
        { disabled: fight.busy, "data-offer": prompt.kind },
        t(starting ? "start-fight" : "begin-round"),
      ),
      notes && h("p.soft", null, t("own-notes", { notes })),
    ),
  );
}

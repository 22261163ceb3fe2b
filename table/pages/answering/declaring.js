// A declaration: actions are stacked, the dice shared out, and each pool seen before it is sent.

import { h } from "../../../replays/drawing/dom.js";
import { capital, sentence, t } from "../browser/words.js";
import { tidied } from "../forms/arguments.js";
import { button, folded, remover, stepper } from "../forms/controls.js";
import { controls } from "../forms/fields.js";
import { tapping } from "../forms/tapping.js";
import { isOverridden, targetField } from "./draft.js";
import { cautions, spending } from "./odds.js";
import { offerList } from "./offers.js";
import { again, doorsAtHand, going, seatAtHand } from "./shortcuts.js";
import { focusOf } from "./target.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data, MenuField, MenuOffer, Preview} from "../types.js" */
/** @import {Choice, Draft} from "./draft.js" */

/** @param {Draft} draft @param {MenuOffer[]} offers */
export function declaringPanel(draft, offers) {
  const actions = offers.filter((each) => each.declaration);
  const own = actions[0]?.declaration ?? [];
  const command = draft.command(null);
  const seen = draft.preview(command);
  const stack = (/** @type {Choice} */ choice) => Object.assign(draft, { stack: [...draft.stack, choice], spot: null });
  /** @param {MenuOffer} offer @param {Choice} choice */
  const pick = (offer, choice) => {
    const settled = offer.fields.every((each) => !each.required || (each === targetField(offer) && !each.many));
    const isOpen = offer.open || draft.preview(draft.command(choice))?.ok;
    return settled && isOpen ? stack(choice) : Object.assign(draft, { choice });
  };
  const [numbers, tables, rest] = ["number", "table", null].map((kind) =>
    own.filter((each) => (["number", "table"].includes(each.kind) ? each.kind : null) === kind),
  );
  const extras = (/** @type {MenuField[]} */ fields = []) => controls(fields, draft.extras, tapping());
  const helpless = actions.every((each) => each.why) && actions[0]?.why;
  const body = draft.spot
    ? going(draft, actions, stack)
    : [
        helpless ? h("p.warning", null, sentence(helpless)) : focusOf(draft, offers),
        seatAtHand(draft, actions, stack),
        !draft.stack.length && again(draft),
        offerList(draft, actions, pick, doorsAtHand(draft, actions, stack)),
        tables?.map((each) => folded(each.label, extras([each]))),
        Boolean(rest?.length) && folded(t("more-options"), extras(rest)),
        othersPlans(draft),
      ];
  const after = (/** @type {HTMLElement} */ list) => {
    if (list.dataset.length !== String(draft.stack.length)) list.scrollTop = list.scrollHeight;
    list.dataset.length = String(draft.stack.length);
  };
  const stackedUp = h(
    "div.stacked",
    { after },
    h(
      "ol.declared",
      null,
      draft.stack.map((choice, place) => stacked(draft, choice, place, seen)),
    ),
    extras(numbers),
  );
  const spends = Object.keys(tidied(draft.extras)).length > 0; // as on healing, with no action
  const label = draft.stack.length
    ? t("declare", { count: draft.stack.length })
    : t(spends ? "do-it" : "declare-nothing");
  return [
    h("div.body.stack", { key: "list" }, body),
    draft.stack.length > 0 && stackedUp,
    h("div.cautions", { "aria-live": "polite" }, cautions(seen)),
    h(
      "div.foot",
      null,
      button(draft.stack.length ? ".primary" : "", () => draft.send(command), [label, spending(seen)], {
        disabled: !seen?.ok,
      }),
    ),
  ];
}

/** An action as the server has it. @param {Fight} fight @param {Data} deed */
export const deedInWords = (fight, { action, name, target }) =>
  [
    action === "special" ? capital(fight.word(name)) : (fight.game.actions[action] ?? fight.word(action)),
    target && fight.name(target),
  ]
    .filter(Boolean)
    .join(" → ");

/** What those who declared earlier mean to do, as far as this screen may know. @param {Draft} draft */
function othersPlans({ fight, view }) {
  const plans = Object.values(view.combatants)
    .filter((each) => each.declared?.length)
    .map(({ name, declared = [] }) =>
      h(
        "li",
        null,
        h("b", null, h("bdi", null, name)),
        " ",
        declared.map((each) => deedInWords(fight, each)).join(", "),
      ),
    );
  return plans.length > 0 && [h("h3.soft", null, t("declared-so-far")), h("ul", null, plans)];
}

/** An action in words, with whom it is aimed at and with what. @param {Draft} draft @param {Choice} choice */
export function described(draft, choice) {
  const offer = draft.offer(choice.name);
  const labels = (offer?.fields ?? [])
    .filter((field) => !isOverridden(field, choice))
    .flatMap((field) =>
      field.options.filter((each) => [choice.given[field.name]].flat().includes(each.value)).map((each) => each.label),
    );
  return { label: offer?.label ?? "", detail: labels.join(", ") };
}

/** @param {Draft} draft @param {Choice} choice @param {number} place @param {Preview | undefined} seen */
function stacked(draft, choice, place, seen) {
  const [pool, shared, mark] = [seen?.pools?.[place], seen?.shares?.[place], seen?.marks?.[place]];
  const { label, detail } = described(draft, choice);
  const dice = draft.offer(choice.name)?.fields.find((each) => each.name === "dice" && each.kind === "number");
  const share = (/** @type {number | undefined} */ value) => Object.assign(choice.given, { dice: value });
  const drop = () => Object.assign(draft, { stack: draft.stack.filter((each) => each !== choice) });
  const edit = () => Object.assign(draft, { choice: { ...structuredClone(choice), replaces: choice } });
  const notes = [
    mark && draft.fight.word(mark),
    detail,
    choice.given.willpower && draft.fight.word("willpower"),
    typeof pool === "number" && pool !== shared && t("dice-rolled", { count: pool }),
  ];
  return h(
    "li",
    { class: pool === 0 && "empty" },
    button(".what", edit, [h("span", null, label), h("span.soft", null, notes.filter(Boolean).join(", "))]),
    dice &&
      h(
        "fieldset",
        { disabled: !seen && !choice.given.dice },
        stepper(t("dice-for", { label }), choice.given.dice, share, { min: dice.min, max: dice.max, usual: shared }),
      ),
    remover(label, drop),
  );
}

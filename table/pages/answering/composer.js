// The form of one action: its arguments, its odds, and the button that sends it or stacks it.

import { h } from "../../../replays/drawing/dom.js";
import { app } from "../browser/state.js";
import { t } from "../browser/words.js";
import { beside, button, folded, stepper, toggle } from "../forms/controls.js";
import { controls } from "../forms/fields.js";
import { tapping } from "../forms/tapping.js";
import { isComplete, isOverridden, targetField } from "./draft.js";
import { figure, forecast, spending } from "./odds.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {MenuField, MenuOffer, Preview} from "../types.js" */
/** @import {Choice, Draft} from "./draft.js" */

/** @param {Draft} draft @param {MenuOffer} offer @param {Choice} choice */
export function composer(draft, offer, choice) {
  const declaring = draft.prompt.kind === "declare";
  const complete = isComplete(offer, choice);
  const seen = complete ? draft.preview(draft.command(choice)) : undefined;
  const pointer = {
    active: draft.pointField?.name,
    ask: (/** @type {string} */ name) => {
      draft.pointing = draft.pointing === name ? null : name;
    },
  };
  const chosen = offer.fields
    .flatMap(({ name, options }) => options.filter(({ value }) => value === choice.given[name]))
    .find(({ help }) => help);
  const isChief = (/** @type {MenuField} */ field) =>
    field.required ||
    (field === targetField(offer) && (chosen?.aims !== false || choice.given[field.name])) ||
    (field.kind === "point" && (field.name === "to" || choice.given[field.name])) ||
    (field.name === "spread" && draft.actor?.body?.crowd) ||
    (field.kind === "choice" && field.options.length > 1);
  const [chief, rest] = [true, false].map(
    (wanted) =>
      /** @type {Child[]} */ (
        controls(
          offer.fields.filter((each) => Boolean(isChief(each)) === wanted && !isOverridden(each, choice)),
          choice.given,
          tapping(pointer),
        )
      ),
  );
  const stack = () => {
    draft.stack = draft.stackedWith(choice);
    draft.close();
  };
  const gm = app.me?.gm && !app.seat && !declaring && ["act", "react"].includes(offer.command.do);
  return [
    h(
      "div.body.stack",
      { key: `form ${offer.name}` },
      h("div.beside", null, h("h2", null, offer.label), h("span.soft", null, (!declaring && seen?.cost) || offer.cost)),
      complete ? forecast(draft, seen) : h("p.forecast.prompting", null, t(pointer.active ? "tap-place" : "fill-in")),
      chief,
      gm && ruling(draft, offer, seen),
      Boolean(rest?.length) && folded(t("more-options"), rest),
      h("p.soft", null, chosen?.help ?? offer.help),
    ),
    h(
      "div.foot",
      null,
      button("", () => draft.close(), t("back")),
      declaring
        ? button(".primary", stack, [t(choice.replaces ? "done" : "add"), spending(seen)], { disabled: !complete })
        : button(".primary", () => draft.send(draft.command(choice)), [t("do-it"), figure(seen), spending(seen)], {
            disabled: !seen?.ok,
          }),
    ),
  ];
}

/** What only the GM may add. @param {Draft} draft @param {MenuOffer} offer @param {Preview | undefined} seen */
function ruling(draft, offer, seen) {
  const { extras } = draft;
  /** @param {string} name @param {number} step */
  const number = (name, step) =>
    beside(
      t(`gm-${name}`),
      stepper(t(`gm-${name}`), extras[name], (value) => Object.assign(extras, { [name]: value }), { step, usual: 0 }),
    );
  const allow = (/** @type {boolean} */ on) => Object.assign(extras, { anyway: on || undefined });
  return [
    number("bonus", seen?.roll?.sides === 100 ? 10 : 1),
    draft.fight.game.has_difficulties && number("difficulty", 1),
    offer.command.do === "act" &&
      (seen?.ok === false || extras.anyway) &&
      toggle(t("gm-anyway"), Boolean(extras.anyway), allow),
  ];
}

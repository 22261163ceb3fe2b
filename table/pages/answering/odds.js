// A preview, as people read it: the chance, its sums, and what to beware of.

import { h } from "../../../replays/drawing/dom.js";
import { capital, sentence, signed, t } from "../browser/words.js";

/** @import {Part, Preview, PreviewRoll} from "../types.js" */
/** @import {Draft} from "./draft.js" */

/** @param {Part[]} parts */
const summed = (parts) =>
  parts.map(({ label, value }, place) => `${label} ${place || value < 0 ? signed(value) : value}`).join(", ");

/** The chance, or without one the dice. @param {PreviewRoll} roll */
function chance(roll) {
  return roll.percent === null ? `${roll.count}d${roll.sides}` : t("percent", { percent: roll.percent });
}

/** The same for a button. @param {Preview | undefined} seen */
export const figure = (seen) => seen?.roll && h("span.figure", null, chance(seen.roll));

/** All that it takes beyond its share of the turn. @param {Preview | undefined} seen */
export function spending(seen) {
  const parts = (seen?.spends ?? []).map(({ label, value }) => `${capital(label)}\u00a0${signed(-value)}`);
  return parts.length > 0 && h("span.spends", null, parts.join(", "));
}

/** @param {Preview | undefined} seen */
export function cautions(seen) {
  return [
    seen?.why && h("p.refused", null, sentence(seen.why)),
    seen?.warnings.map((each) => h("p.warning", null, sentence(each))),
  ];
}

/** @param {Draft} draft @param {Preview | undefined} seen */
export function forecast({ fight, prompt }, seen) {
  const roll = seen?.roll;
  const whose = roll && roll.actor !== prompt.actor && fight.name(roll.actor);
  const needs = roll && roll.threshold !== null && t("against", { threshold: roll.threshold });
  return h(
    "div.forecast",
    { "aria-live": "polite" },
    roll &&
      h(
        "div.odds",
        null,
        h("strong", null, chance(roll)),
        h(
          "div",
          null,
          h(
            "p",
            null,
            [whose, capital(roll.label), `${roll.count}d${roll.sides} ${needs || ""}`].filter(Boolean).join(" · "),
          ),
          [roll.pool, roll.pool.length && roll.terms.length < 2 ? [] : roll.terms, roll.bonus].map(
            (parts) => parts.length > 0 && h("p.soft", null, summed(parts)),
          ),
        ),
      ),
    seen?.ok && seen.text && h("p.soft", null, seen.text.split("\n")[0]),
    seen?.caught &&
      h(
        "p.soft",
        null,
        seen.caught.length
          ? t("caught", { names: seen.caught.map((id) => fight.name(id)).join(", ") })
          : t("caught-nobody"),
      ),
    cautions(seen),
  );
}

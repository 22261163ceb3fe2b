// A preview, as people read it: the chance, its sums, and what to beware of.

import { h } from "../../../replays/drawing/dom.js";
import { capital, sentence, signed, t } from "../browser/words.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Part, Preview, PreviewRoll} from "../types.js" */

/** @param {Part[]} parts */
const summed = (parts) =>
  parts.map(({ label, value }, place) => `${label} ${place || value < 0 ? signed(value) : value}`).join(", ");

/** The chance, or without one the dice. @param {PreviewRoll | null | undefined} roll */
export function chance(roll) {
  if (!roll) return "";
  return roll.percent === null ? `${roll.count}d${roll.sides}` : t("percent", { percent: roll.percent });
}

/** @param {Preview | undefined} seen */
export function cautions(seen) {
  return [
    seen?.why && h("p.refused", null, sentence(seen.why)),
    seen?.warnings.map((each) => h("p.warning", null, sentence(each))),
  ];
}

/** @param {Fight} fight @param {Preview | undefined} seen */
export function forecast(fight, seen) {
  const roll = seen?.roll;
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
          h("p", null, [capital(roll.label), `${roll.count}d${roll.sides} ${needs || ""}`].join(" · ")),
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

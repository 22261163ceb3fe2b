// Whom the tiles' odds are against.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { isDown } from "../server/fight.js";
import { targetField } from "./draft.js";

/** @import {MenuOffer} from "../types.js" */
/** @import {Draft} from "./draft.js" */

/** Who the tiles' odds are against: whoever was tapped, or else the menu's likeliest. @param {Draft} draft @param {MenuOffer[]} offers */
export function focusOf(draft, offers) {
  const { combatants } = draft.view;
  const isUp = (/** @type {string} */ id) => id in combatants && !isDown(combatants[id]);
  const declared = offers.some((each) => each.group === "declared");
  // A tap is remembered from turn to turn, unless it was on a friend or a declaration now names somebody.
  if ((declared || draft.isFriend(draft.focus)) && draft.focusIsOld) draft.focus = null;
  if (draft.focus && !isUp(draft.focus)) draft.focus = null;
  draft.focusIsOld = false;
  const likely = offers.flatMap((offer) => {
    const field = ["declared", "attack"].includes(offer.group) ? targetField(offer) : undefined;
    if (!field || offer.group === "declared") return field?.default ?? [];
    return field.options.filter((each) => each.open && draft.isFoe(each.value)).map((each) => each.value);
  });
  draft.focus ??= likely.find(isUp) ?? nearestFoe(draft, offers) ?? null;
  const [here, metres] = [draft.actor?.at, metresTo(offers, draft.focus)];
  const name = draft.view.combatants[draft.focus ?? ""]?.name;
  if (!name) return here && h("p.aimed", null, t("no-foe"), h("span.soft", null, ` · ${t("tap-place-hint")}`));
  return h(
    "p.aimed",
    null,
    metres ? t("target-at", { name, metres }) : t("target-is", { name }),
    h("span.soft", null, ` · ${t(here ? "tap-hint" : "tap-name-hint")}`),
  );
}

/** From whoever is asked, as the menu has it. @param {MenuOffer[]} offers @param {string | null} id */
const metresTo = (offers, id) =>
  offers.flatMap((offer) => targetField(offer)?.options ?? []).find((each) => each.value === id)?.metres;

/** @param {Draft} draft @param {MenuOffer[]} offers */
function nearestFoe(draft, offers) {
  const away = (/** @type {string} */ id) => metresTo(offers, id) ?? 0;
  const foes = Object.keys(draft.view.combatants).filter((id) => draft.isFoe(id));
  return foes.sort((a, b) => away(a) - away(b))[0];
}

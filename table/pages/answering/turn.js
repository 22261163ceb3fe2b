// One's turn, or a held action.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { targetField } from "./draft.js";
import { cautions } from "./odds.js";
import { offerList, tile } from "./offers.js";
import { again, doorsAtHand, going, seatAtHand } from "./shortcuts.js";
import { focusOf } from "./target.js";

/** @import {MenuOffer} from "../types.js" */
/** @import {Choice, Draft} from "./draft.js" */

/** @param {Draft} draft @param {MenuOffer[]} offers */
export function turnPanel(draft, offers) {
  const actions = offers.filter((each) => !["command", "declared"].includes(each.group));
  const declared = offers.find((each) => each.group === "declared");
  const plain = (/** @type {string} */ name) => {
    const offer = draft.offer(name);
    const keepsItsPlace = name === "delay" && draft.prompt.kind === "held"; // or a second tap would end the turn
    const props = { key: name, disabled: !offer?.open };
    return offer && (offer.open || keepsItsPlace) && button("", () => draft.send(offer.command), offer.label, props);
  };
  const open = (/** @type {MenuOffer} */ _, /** @type {Choice} */ choice) => Object.assign(draft, { choice });
  const go = (/** @type {Choice} */ choice) => draft.send(draft.command(choice));
  const body = draft.spot
    ? going(draft, actions, go)
    : [
        focusOf(draft, offers),
        declared ? asDeclared(draft, declared) : [seatAtHand(draft, actions, go), again(draft)],
        offerList(draft, actions, open, doorsAtHand(draft, actions, go)),
      ];
  // Giving up a declared action is not left where the thumb has just declared it.
  const [below, foot] =
    declared && plain("delay") ? [plain("end_turn"), plain("delay")] : [null, [plain("delay"), plain("end_turn")]];
  return [h("div.body.stack", { key: "list" }, body, below), h("div.foot", null, foot)];
}

/** @param {Draft} draft @param {MenuOffer} offer */
function asDeclared(draft, offer) {
  const choice = draft.begin(offer);
  const aimed = targetField(offer);
  if (aimed && String(choice.given[aimed.name] ?? aimed.default) === String(aimed.default)) choice.given = {};
  const seen = draft.preview(draft.command(choice));
  const target =
    aimed &&
    [choice.given[aimed.name] ?? aimed.default]
      .flat()
      .map((id) => draft.fight.name(id))
      .join(", ");
  const label = target ? `${offer.label} → ${target}` : offer.label;
  const send = () => draft.send(draft.command(choice));
  return [
    h(
      "div.lead",
      null,
      tile(label, t(aimed && aimed.name in choice.given ? "not-as-declared" : "as-declared"), seen, send, {
        class: "primary",
        disabled: !seen?.ok,
        "data-offer": "act",
      }),
      button("", () => Object.assign(draft, { choice }), t("change")),
    ),
    cautions(seen),
  ];
}

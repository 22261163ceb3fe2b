// A reaction: what caused it, and each choice with its odds, one tap away.

import { h } from "../../../replays/drawing/dom.js";
import { capital, sentence, t } from "../browser/words.js";
import { standingOrder } from "../combatants/orders.js";
import { button } from "../forms/controls.js";
import { isComplete } from "./draft.js";
import { tile } from "./offers.js";

/** @import {MenuOffer} from "../types.js" */
/** @import {Draft} from "./draft.js" */

/** @param {Draft} draft @param {MenuOffer[]} offers */
export function reactingPanel(draft, offers) {
  const decline = draft.offer("decline");
  const choices = offers
    .filter((each) => each.command.do === "react")
    .map((offer) => {
      const choice = draft.begin(offer);
      const ready = offer.open && isComplete(offer, choice);
      const seen = ready ? draft.preview(draft.command(choice)) : undefined;
      const edit = () => Object.assign(draft, { choice });
      const note = offer.why ? sentence(offer.why) : seen?.warnings.map(sentence).join(" ") || offer.help;
      const props = { class: offer.open ? "primary" : "closed", disabled: ready && !seen, "data-offer": offer.name };
      return h(
        "div.lead",
        { key: offer.name },
        tile(offer.label, note, seen, ready ? () => draft.send(draft.command(choice)) : edit, props),
        button("", edit, "⋯", { "aria-label": t("options-of", { label: offer.label }) }),
      );
    });
  return [
    h(
      "div.body.stack",
      { key: "react" },
      h("p.cause", null, cause(draft)),
      choices,
      !draft.past &&
        standingOrder(
          draft.fight,
          draft.prompt.actor ?? "",
          ["reroll", "luck"].includes(draft.prompt.purpose ?? "") ? "reroll" : "react",
        ),
    ),
    h("div.foot", null, decline && button("", () => draft.send(decline.command), decline.label)),
  ];
}

/** @param {Draft} draft */
function cause({ fight, prompt }) {
  const { actor, action, hits, roll } = prompt.cause ?? {};
  if (prompt.purpose === "reroll" && roll) return t("cause-failed", { roll: fight.word(roll) });
  if (prompt.purpose === "luck") return t("cause-luck");
  if (!actor) return t("cause-unknown");
  const told = t("cause", {
    name: fight.name(actor),
    action: fight.game.actions[action ?? ""] ?? fight.word(action ?? ""),
  });
  return capital(hits && hits > 1 ? `${told} ${t("cause-hits", { hits })}` : told);
}

// What a turn and a declaration both offer in one tap: the ways to a place, and the same again.

import { h } from "../../../replays/drawing/dom.js";
import { recall } from "../browser/storage.js";
import { sentence, t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { targetField } from "./draft.js";
import { cautions } from "./odds.js";
import { tile } from "./offers.js";

/** @import {Data, MenuOffer} from "../types.js" */
/** @import {Choice, Draft} from "./draft.js" */

/** The ways of going to the place that was tapped. @param {Draft} draft @param {MenuOffer[]} offers */
function waysThere(draft, offers) {
  return offers.flatMap((offer) => {
    const field = offer.fields.find((each) => each.kind === "point" && each.name === "to");
    if (!field || !draft.spot || !offer.open || offer.group !== "move" || targetField(offer)) return [];
    const choice = draft.begin(offer);
    draft.place(offer, choice, field, draft.spot);
    return [{ offer, choice, seen: draft.preview(draft.command(choice)) }];
  });
}

/** The ways to a place that was tapped, each one tap away. @param {Draft} draft @param {MenuOffer[]} offers @param {(choice: Choice) => unknown} go */
export function going(draft, offers, go) {
  const ways = waysThere(draft, offers);
  const open = ways.filter(({ seen }) => seen?.ok);
  const refusal = ways.every(({ seen }) => seen && !seen.ok) && (ways[0]?.seen?.why ?? null);
  const cover = ways[0]?.choice.given.cover;
  return [
    h(
      "div.beside",
      null,
      h("h2", null, cover ? t("go-cover", { cover }) : t("go-there")),
      button("", () => Object.assign(draft, { spot: null }), t("back")),
    ),
    refusal !== false && h("p.refused", null, refusal ? sentence(refusal) : t("cannot-move")),
    h(
      "div.tiles",
      null,
      open.map(({ offer, choice, seen }) =>
        tile(offer.label, seen?.cost, seen, () => go(choice), { key: offer.name, "data-offer": offer.name }),
      ),
    ),
    cautions(open[0]?.seen),
  ];
}

/** Where a combatant's last aimed action or declaration is kept. @param {Draft} draft */
export const lastKey = ({ fight, prompt }) => `last ${fight.id} ${prompt.kind === "declare"} ${prompt.actor}`;

/** Repeat the last aimed action, if that can be done, and was no longer ago than the last round. @param {Draft} draft */
export function again(draft) {
  /** @type {{command: Data, label: string, round: number} | null} */
  const kept = draft.past ? null : recall(lastKey(draft));
  const last = kept && [0, 1].includes(draft.view.round - kept.round) ? kept : null;
  const seen = last ? draft.preview(last.command) : undefined;
  const props = { class: "primary", key: "again", disabled: !seen, "data-offer": "again" };
  return (
    last &&
    seen?.ok !== false &&
    h(
      "div.lead",
      null,
      tile(
        t("same-again"),
        [last.label, draft.prompt.kind !== "declare" && seen?.cost].filter(Boolean).join(" · "),
        seen,
        () => draft.send(last.command),
        props,
      ),
    )
  );
}

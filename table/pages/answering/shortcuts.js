// What a turn and a declaration both offer in one tap: the ways to a place, and the same again.

import { h } from "../../../replays/drawing/dom.js";
import { recall } from "../browser/storage.js";
import { sentence, t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { shelterAt } from "../server/cover.js";
import { isDown } from "../server/fight.js";
import { doorField, targetField } from "./draft.js";
import { cautions } from "./odds.js";
import { tile } from "./offers.js";

/** @import {Data, MenuOffer} from "../types.js" */
/** @import {Choice, Draft} from "./draft.js" */

/** @param {Draft} draft @param {MenuOffer} offer @param {string} door */
function atDoor(draft, offer, door) {
  if (!doorField(offer)?.options.some(({ value }) => value === door)) return [];
  const choice = { name: offer.name, given: /** @type {Data} */ ({ door }) };
  return [{ offer, choice, seen: draft.preview(draft.command(choice)) }];
}

/** Each door within reach is one tap, to open it or else to shut it. @param {Draft} draft @param {MenuOffer[]} offers @param {(choice: Choice) => unknown} go */
export function doorsAtHand(draft, offers, go) {
  const tiles = draft.doors.flatMap(({ id = "", state }) => {
    const name = state === "open" ? "close_door" : state === "locked" ? "force_door" : "open_door";
    const offer = offers.find((each) => each.name === name && each.open);
    const label = offer && doorField(offer)?.options.find(({ value }) => value === id)?.label;
    return (offer ? atDoor(draft, offer, id) : [])
      .filter(({ seen }) => seen?.ok !== false)
      .map(({ offer, choice, seen }) =>
        tile(offer.label, [label, seen?.cost].filter(Boolean).join(" · "), seen, () => go(choice), {
          key: id,
          disabled: !seen,
          "data-offer": name,
        }),
      );
  });
  return tiles.length > 0 && h("div.tiles.doors", { key: "doors" }, tiles);
}

/** One tap to board a friend's vehicle, or to take a wheel that nobody holds. @param {Draft} draft @param {MenuOffer[]} offers @param {(choice: Choice) => unknown} go */
export function seatAtHand(draft, offers, go) {
  const offer = offers.find(({ name, open }) => name === "board" && open);
  const target = draft.actor?.aboard ?? (offer && draft.begin(offer).given.target);
  if (!offer || !target || draft.isFoe(target) || draft.stack.some(({ name }) => name === offer.name)) return null;
  const isDriven = Object.values(draft.view.combatants).some(
    (each) => each.aboard === target && each.seat === "driver" && !isDown(each),
  );
  if (isDown(draft.view.combatants[target]) || (isDriven && draft.actor?.aboard)) return null;
  const choice = { name: offer.name, given: { target, ...(!isDriven && { seat: "driver" }) } };
  const seen = draft.preview(draft.command(choice));
  const note = [draft.fight.name(target), draft.prompt.kind !== "declare" && seen?.cost].filter(Boolean).join(" · ");
  const props = { disabled: !seen, "data-seat": isDriven ? "passenger" : "driver" };
  const label = t(isDriven ? "get-on" : "take-wheel");
  return (
    seen?.ok !== false &&
    h(
      "div.lead",
      { key: "seat" },
      tile(label, note, seen, () => go(choice), props),
    )
  );
}

/** The ways of going to the place that was tapped. @param {Draft} draft @param {MenuOffer[]} offers */
export function waysThere(draft, offers) {
  return offers.flatMap((offer) => {
    if (draft.spot && draft.door) return atDoor(draft, offer, draft.door);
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
  const walled = !draft.door && !draft.past && draft.spot && shelterAt(draft.fight, draft.prompt.actor, draft.spot);
  const cover = Math.max(ways[0]?.choice.given.cover ?? 0, walled || 0);
  const metres = open[0]?.seen?.metres;
  const heading = t(`go-${cover ? "cover" : "there"}${metres ? "-metres" : ""}`, { cover, metres: metres ?? 0 });
  return [
    h(
      "div.beside",
      null,
      h("h2", { "aria-live": "polite" }, draft.door ? t("a-door") : heading),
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
  /** @type {Data[]} */
  const actions = kept ? (kept.command.actions ?? [kept.command]) : [];
  const aimed = actions.flatMap((each) => each.targets ?? each.target);
  const isFresh = !aimed.some((/** @type {string} */ id) => isDown(draft.view.combatants[id]));
  const powers = actions.map((each) => each.power ?? each.name);
  const isKeptUp = draft.actor?.effects?.some(({ name, item }) => item === "kept" && powers.includes(name));
  const last = kept && isFresh && !isKeptUp && [0, 1].includes(draft.view.round - kept.round) ? kept : null;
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

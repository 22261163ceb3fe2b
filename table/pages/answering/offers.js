// The list of what one could do: the likely things first, with their cost and odds, and the rest with the reason.

import { h } from "../../../replays/drawing/dom.js";
import { app, notify } from "../browser/state.js";
import { sentence, t } from "../browser/words.js";
import { button, folded } from "../forms/controls.js";
import { doorField, isComplete, targetField } from "./draft.js";
import { figure, spending } from "./odds.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Data, MenuOffer, Preview} from "../types.js" */
/** @import {Choice, Draft} from "./draft.js" */

/** How many of each group stand in front. @type {Record<string, number>} */
const IN_FRONT = { attack: 4, defence: 2, move: 1, special: 1, other: 1 };
const [SHOWN, POWERS] = [8, 6];
/** What is seldom open, and likely to be wanted when it is. */
const PRESSING = ["ram", "hit_and_run", "unjam"];
/** What somebody in that condition is likely to want. @type {Data} */
const CALLED_FOR = { chasing: "chase", chased: "outrun" };

/** @param {string} label @param {string | null | undefined} note @param {Preview | undefined} seen @param {() => unknown} press @param {Record<string, any>} [props] */
export function tile(label, note, seen, press, props = {}) {
  const content = [
    h("span.what", null, h("span", null, label), note && h("span.soft", null, note)),
    figure(seen),
    spending(seen),
  ];
  return button(".tile", press, content, props);
}

/** Why an offer is closed, or closed against whoever was tapped. @param {Draft} draft @param {MenuOffer} offer */
function whyNot(draft, offer) {
  const aimed = targetField(offer);
  const option = aimed?.required ? aimed.options.find((each) => each.value === draft.focus) : undefined;
  // What is declared before it may open it, as a clinch does a bite.
  if (offer.why && draft.stack.length && foreseen(draft, offer, draft.begin(offer))?.ok) return null;
  return option?.why ?? offer.why;
}

/** At a declaration it is tried alone if it can be, so that it shows its own cost. @param {Draft} draft @param {MenuOffer} offer @param {Choice} choice */
function foreseen(draft, offer, choice) {
  if (!isComplete(offer, choice)) return offer.example ? draft.preview(offer.example) : undefined;
  return draft.preview(
    draft.prompt.kind === "declare" && offer.open ? draft.declaration([choice]) : draft.command(choice),
  );
}

/** @param {MenuOffer} offer @returns {string | undefined} */
function powerName({ command }) {
  const { action, name } = command.actions?.[0] ?? command;
  return action === "special" ? name : undefined;
}

/** @param {{code: string}} warning */
const isDoubt = ({ code }) => code === "as_things_stand";

/** Whether a power could be used as things stand, and is not kept up already. @param {Draft} draft @param {MenuOffer} offer */
function isUsable(draft, offer) {
  const isKept = draft.actor?.effects?.some(({ name, item }) => item === "kept" && name === powerName(offer));
  if (isKept || whyNot(draft, offer)) return false;
  const seen = foreseen(draft, offer, draft.begin(offer));
  return seen?.ok !== false && !seen?.warnings.some(isDoubt);
}

/** An action that chooses among powers, as a psyker's does, has a tile for each that could be used now. @param {Draft} draft @param {MenuOffer} offer */
function spellsOf(draft, offer) {
  const options = offer.fields.find(({ name }) => name === "power")?.options ?? [];
  const kept = (draft.actor?.effects ?? []).filter(({ item }) => item === "kept").map(({ name }) => name);
  return options
    .filter(({ open, value, help }) => open && help && !kept.includes(value))
    .map(({ value, label, aims }) => {
      const choice = draft.begin(offer);
      choice.given = { ...(aims && choice.given), power: value };
      return { offer, choice, label, seen: foreseen(draft, offer, choice) };
    })
    .filter(({ seen }) => seen?.ok !== false);
}

/** @param {Draft} draft @param {MenuOffer[]} offers @param {(offer: MenuOffer, choice: Choice) => unknown} pick @param {Child} doors which come first while there is no foe */
export function offerList(draft, offers, pick, doors) {
  // Of attacks, the likelier are those that cost what the first does, and need no more than a target.
  // Of moves, one that must be told how, as mounting must, comes last, and so does a rider's that leads nowhere.
  const { aboard, seat, conditions = [] } = draft.actor ?? {};
  const isRareMove = (/** @type {string} */ name, /** @type {MenuOffer["fields"]} */ fields) =>
    fields.some((each) => each.required && each.kind === "choice") ||
    (aboard && (name === "board" || !fields.some(({ kind }) => ["point", "combatant"].includes(kind))));
  const usual = offers.find((each) => each.group === "attack")?.cost;
  const rarity = (/** @type {MenuOffer} */ { name, group, cost, fields }) =>
    PRESSING.includes(name) || conditions.some((each) => CALLED_FOR[each] === name)
      ? -1
      : group === "attack"
        ? Number(cost !== usual) + fields.filter((each) => each.required && each.kind !== "combatant").length
        : Number(Boolean(group === "move" && isRareMove(name, fields)));
  // A door has a tile of its own, and an attack needs somebody to be meant for.
  const isApt = (/** @type {MenuOffer} */ each) => !doorField(each) && (draft.focus || each.group !== "attack");
  const powers = offers.filter((each) => powerName(each) && isApt(each) && isUsable(draft, each)).slice(0, POWERS);
  const spells = offers.flatMap((offer) => spellsOf(draft, offer)).slice(0, POWERS - powers.length);
  const plain = offers.filter(
    (each) => !powerName(each) && each.name !== "drop" && !spells.some(({ offer }) => offer === each),
  );
  const count = powers.length + spells.length;
  const open = plain.filter((each) => !whyNot(draft, each) && isApt(each)).sort((a, b) => rarity(a) - rarity(b));
  const front = Object.entries({ ...(seat === "driver" && { move: 1 }), ...IN_FRONT }).flatMap(([group, most]) =>
    open.filter((each) => each.group === group).slice(0, most),
  );
  front.push(
    ...open.filter((each) => !front.includes(each) && each.group === "other").slice(0, Math.max(0, 6 - front.length)),
  );
  const room = Math.max(SHOWN / 2, SHOWN - count - (count % 2));
  // With little room, the first of each group comes before the second of any.
  const place = (/** @type {MenuOffer} */ each) => open.filter(({ group }) => group === each.group).indexOf(each);
  const chief = room < SHOWN ? front.toSorted((a, b) => place(a) - place(b)).slice(0, room) : front.slice(0, room);
  const ahead =
    open.length <= room
      ? [...front, ...open.filter((each) => !front.includes(each))]
      : front.filter((each) => chief.includes(each));
  const rest = offers.filter((each) => !open.includes(each) && !powers.includes(each));
  const behind = [...open.filter((each) => !ahead.includes(each)), ...rest];

  const item = (/** @type {MenuOffer} */ offer) => {
    const [choice, why] = [draft.begin(offer), whyNot(draft, offer)];
    const found = why || !offer.open ? undefined : foreseen(draft, offer, choice);
    // Odds that hang on what is yet to be chosen, such as a skill, would be those of a mere example.
    const isSettled =
      offer.group === "attack" || powerName(offer) || !offer.fields.some((each) => each.options.length > 1);
    const seen = found && (isSettled && isComplete(offer, choice) ? found : { ...found, roll: null });
    // The GM may still open a closed one, to allow it anyway; anybody may aim one elsewhere.
    const press = () => (why && !offer.open && !app.me?.gm ? notify(sentence(why)) : pick(offer, choice));
    const doubt = why ?? found?.warnings.find(isDoubt);
    const cost = (draft.prompt.kind !== "declare" && seen?.cost) || offer.cost;
    const note = doubt ? sentence(doubt) : [cost, seen?.range && `${seen.range}\u00a0m`].filter(Boolean).join(" · ");
    return tile(offer.label, note, seen, press, { key: offer.name, class: why && "closed", "data-offer": offer.name });
  };
  const spell = (/** @type {typeof spells[number]} */ { offer, choice, label, seen }) =>
    tile(
      label,
      [seen?.cost, seen?.range && `${seen.range}\u00a0m`].filter(Boolean).join(" · "),
      seen,
      () => pick(offer, choice),
      {
        key: label,
        "data-power": choice.given.power,
      },
    );
  const tiles = [
    h("div.tiles", { key: "plain" }, ahead.map(item)),
    count > 0 &&
      h(
        "div.tiles.powers",
        { key: "powers", role: "group", "aria-label": t("powers") },
        powers.map(item),
        spells.map(spell),
      ),
  ];
  return [
    !draft.focus && doors,
    spells.length ? tiles.toReversed() : tiles, // a psyker's powers are their weapons
    draft.focus && doors,
    behind.length > 0 && folded(t("more-actions"), h("div.tiles", null, behind.map(item))),
  ];
}

// All that the GM can do to one combatant: counters, conditions, modifiers, hiding, and reinforcements like them.

import { h } from "../../../replays/drawing/dom.js";
import { capital, t } from "../browser/words.js";
import { counters, matters, sustained } from "../combatants/cards.js";
import { standingOrders, temperament } from "../combatants/orders.js";
import { sheet } from "../combatants/sheet.js";
import { nested, tidied } from "../forms/arguments.js";
import { beside, button, folded, form, removable, selectBox, stepper, textBox, toggle } from "../forms/controls.js";
import { hazards } from "./hazards.js";
import { modifierForm, modifierText } from "./modifiers.js";
import { reinforcements } from "./reinforcements.js";
import { rule } from "./rulings.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {CombatantView, Data} from "../types.js" */

const SEATS = ["driver", "gunner", "passenger"];
/** Where a sheet says how much a horde or a vehicle can take. */
const SIZES = [["magnitude"], ["vehicle", "integrity"]];
/** @type {{condition: string, controller: string, turns?: number, modifier: Data}} */
const entered = { condition: "", controller: "", modifier: {} };

/** @param {Fight} fight @param {string} id @param {() => unknown} close */
export function inspector(fight, id, close) {
  const each = /** @type {CombatantView} */ (fight.who(id));
  const numbers = [
    // A horde or a vehicle has no use for most of a person's.
    ...counters(fight.game, each).filter((one) => !each.body || one.path[0] === "damage" || matters(each, one)),
    { label: capital(fight.word("cover")), value: each.cover, path: ["cover"] },
    ...(each.facing === undefined
      ? []
      : [{ label: capital(fight.word("facing")), value: each.facing, path: ["facing"] }]),
    ...(each.initiative === null
      ? []
      : [{ label: capital(fight.word("initiative")), value: each.initiative, path: ["initiative"] }]),
  ].map(({ label, value, path }) => {
    const set = (/** @type {number | undefined} */ next) =>
      next !== undefined && rule(fight, id, { set: nested(path, path[0] === "facing" ? next % 360 : next) });
    const limits = { initiative: { min: -1000 }, facing: { min: -360, step: 45 } }[path[0] ?? ""];
    return beside(label, stepper(label, value, set, { min: 0, max: 1e6, ...limits }));
  });
  return [
    h(
      "div.beside.asks",
      null,
      h("h2", null, h("bdi", null, each.name)),
      button(".quiet", close, "×", { "aria-label": t("close") }),
    ),
    h(
      "div.body.stack",
      { key: id },
      conditions(fight, id, each),
      sustained(fight, id, each, true),
      hazards(fight, id),
      toggle(capital(fight.word("hidden")), each.hidden, (hidden) => rule(fight, id, { set: { hidden } })),
      SIZES.map((path) => size(fight, id, each, path)),
      numbers,
      seating(fight, id, each),
      folded(
        t("add-modifier"),
        lasts(fight),
        modifierForm(fight, entered.modifier, (modifier) => impose(fight, id, { modifiers: [modifier] })),
      ),
      folded(t("standing-orders"), standingOrders(fight, id), temperament(fight, id)),
      folded(t("reinforcements"), reinforcements(fight, id, each)),
      folded(t("sheet"), sheet(fight.game, each)),
      button(".danger", () => fight.send({ do: "leave", actor: id }), t("take-out")),
    ),
  ];
}

/** @param {Fight} fight @param {string} id @param {CombatantView} each @param {string[]} path */
function size(fight, id, each, path) {
  const value = path.reduce((part, key) => part?.[key], /** @type {any} */ (each.sheet));
  const label = capital(fight.word(path.at(-1) ?? ""));
  const set = (/** @type {number | undefined} */ next) => next && rule(fight, id, { sheet: nested(path, next) });
  return value > 0 && beside(label, stepper(label, value, set, { min: 1, max: 1e6 }));
}

/** @param {Fight} fight @param {string} id @param {CombatantView} each */
function seating(fight, id, each) {
  const seats = fight.everybody.flatMap(([aboard, { body, name }]) =>
    (body?.seats ? SEATS : []).map((seat) => [`${seat} ${aboard}`, `${name}: ${fight.word(seat)}`]),
  );
  const set = (/** @type {string} */ value) => {
    const [seat = "", ...aboard] = value.split(" ");
    return rule(fight, id, { set: seat ? { aboard: aboard.join(" "), seat } : { aboard: null } });
  };
  const now = each.aboard ? `${each.seat} ${each.aboard}` : "";
  return !each.body && seats.length > 0 && selectBox(t("aboard"), now, [["", t("on-foot")], ...seats], set);
}

/** @param {Fight} fight @param {string} id @param {Data} what @param {string} [actor] whose doing it is */
async function impose(fight, id, what, actor) {
  const unit =
    fight
      .menu(null, null)
      ?.find((each) => each.name === "ruling")
      ?.fields.some((each) => each.name === "turns") === false
      ? "rounds"
      : "turns";
  const effect = tidied({ ...what, [unit]: entered.turns });
  const applied = { do: "apply", actor, targets: [id], reason: t("control"), effect };
  if (await (actor ? fight.send(applied) : rule(fight, id, effect)))
    Object.assign(entered, { condition: "", controller: "", turns: undefined, modifier: {} });
}

/** @param {Fight} fight */
function lasts(fight) {
  fight.menu(null, null); // fetched now, as it says whether this fight's revision counts in turns
  return beside(
    t("for-turns"),
    stepper(t("for-turns"), entered.turns, (turns) => Object.assign(entered, { turns }), { min: 1, max: 10000 }),
  );
}

/** @param {Fight} fight @param {string} id @param {CombatantView} each */
function conditions(fight, id, each) {
  /** @type {Map<string, string>} */
  const borne = new Map(each.conditions.map((name) => [name, fight.word(name)]));
  for (const { name, modifiers, each_turn } of each.effects ?? [])
    if (modifiers || each_turn) borne.set(name, modifiers ? modifierText(modifiers[0]) : fight.word(name));
  if (each.controller) borne.set("controlled", `${t("controlled-by")} ${fight.name(each.controller)}`);
  const drop = (/** @type {[string, string]} */ [name, label]) =>
    removable(label, () => rule(fight, id, { remove: [name] }));
  const typed = entered.condition.trim().toLowerCase();
  const meant = fight.game.conditions.find((name) => fight.word(name).toLowerCase() === typed) ?? typed;
  const masters = fight.everybody.flatMap(([other, { name, body }]) =>
    meant === "controlled" && other !== id && !body?.inert ? [[other, name]] : [],
  );
  const master = masters.find(([other]) => other === entered.controller)?.[0];
  const add = () => impose(fight, id, { add: [meant] }, master);
  return [
    h("div.row", null, [...borne].map(drop)),
    form(
      add,
      textBox(t("add-condition"), entered.condition, (condition) => Object.assign(entered, { condition }), {
        list: "conditions",
        maxlength: 100,
      }),
      h(
        "datalist",
        { id: "conditions" },
        fight.game.conditions.map((name) => h("option", { value: fight.word(name) })),
      ),
      masters.length > 0 &&
        selectBox(t("controlled-by"), master ?? "", [["", "–"], ...masters], (controller) =>
          Object.assign(entered, { controller }),
        ),
      typed && [lasts(fight), h("button.primary", null, t("add"))],
    ),
  ];
}

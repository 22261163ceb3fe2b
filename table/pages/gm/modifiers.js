// A named bonus or difficulty: its form, and its words.

import { h } from "../../../replays/drawing/dom.js";
import { signed, t } from "../browser/words.js";
import { tidied } from "../forms/arguments.js";
import { beside, chip, form, labelled, stepper, textBox } from "../forms/controls.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data} from "../types.js" */

/** @param {Fight} fight @param {Data} modifier which it changes @param {(modifier: Data) => unknown} send */
export function modifierForm(fight, modifier, send) {
  const set = (/** @type {string} */ name) => (/** @type {any} */ value) => Object.assign(modifier, { [name]: value });
  const number = (/** @type {string} */ name) =>
    beside(t(`gm-${name}`), stepper(t(`gm-${name}`), modifier[name], set(name), { usual: 0 }));
  const kinds = ["all", "melee", "ranged"].map((each) =>
    chip(t(`applies-${each}`), (modifier.applies ?? "all") === each, () => set("applies")(each)),
  );
  return form(
    () => send(tidied(modifier)),
    textBox(t("modifier-name"), modifier.label ?? "", set("label"), { maxlength: 100 }),
    number("bonus"),
    fight.game.has_difficulties && number("difficulty"),
    labelled(t("applies"), kinds),
    h("button", { disabled: !modifier.label || !(modifier.bonus || modifier.difficulty) }, t("add-modifier")),
  );
}

/** @param {Data} modifier */
export function modifierText({ label, bonus, difficulty }) {
  return [label, bonus && signed(bonus), difficulty && `${t("gm-difficulty")} ${signed(difficulty)}`]
    .filter(Boolean)
    .join(" ");
}

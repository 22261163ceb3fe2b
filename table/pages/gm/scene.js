// The scene as the GM keeps it: its words, the notes, and the modifiers that fall on everybody.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { form, removable, textBox } from "../forms/controls.js";
import { modifierForm, modifierText } from "./modifiers.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data} from "../types.js" */

/** @type {{modifier: Data, text: string}} */
const entered = { modifier: {}, text: "" };

/** @param {Fight} fight */
export function sceneDialog(fight) {
  const { text, notes, modifiers } = fight.view.scene;
  const describe = async (/** @type {Data} */ given) => {
    if (await fight.send({ do: "describe", ...given })) Object.assign(entered, { modifier: {}, text: "" });
  };
  const drop = (/** @type {Data} */ modifier) =>
    removable(modifierText(modifier), () => describe({ modifiers: modifiers.filter((each) => each !== modifier) }));
  return [
    text && h("p.lines", null, h("span.scene", null, text)),
    notes && h("p.soft", null, t("own-notes", { notes })),
    form(
      () => describe({ text: entered.text }),
      textBox(t("describe-text"), entered.text, (typed) => Object.assign(entered, { text: typed })),
      h("button", { disabled: !entered.text }, t("tell")),
    ),
    h("h3", null, t("weather")),
    h("div.row", null, modifiers.map(drop)),
    modifierForm(fight, entered.modifier, (modifier) => describe({ modifiers: [...modifiers, modifier] })),
  ];
}

// A game's hazards, such as frenzy or fire. One tap on a cause starts it.

import { h } from "../../../replays/drawing/dom.js";
import { app } from "../browser/state.js";
import { tidied } from "../forms/arguments.js";
import { beside, button, folded, stepper } from "../forms/controls.js";
import { get } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data, HazardListing} from "../types.js" */

/** The numbers that the GM has changed, by hazard. @type {Record<string, Data>} */
const entered = {};

/** @param {Fight} fight @param {string} id */
export function hazards(fight, id) {
  const { rules } = fight.view;
  const apply = fight.menu(null, null)?.find((each) => each.name === "apply");
  if (!apply?.fields.some((each) => each.name === "hazard")) return null; // an earlier revision has none
  /** @type {HazardListing[]} */
  const all = fetched(`hazards ${rules}`, app.lang, () => get("hazards", { rules })) ?? [];
  return all.map(({ name, label, causes, numbers }) => {
    entered[name] ??= {};
    const given = entered[name];
    const start = (/** @type {string | undefined} */ cause) => () =>
      fight.send({ do: "apply", targets: [id], reason: "", ...tidied({ hazard: name, cause, given }) }, fight.view.seq);
    const number = (/** @type {Data} */ { name, label, usual }) =>
      beside(
        label,
        stepper(label, given[name], (value) => Object.assign(given, { [name]: value }), { min: 1, usual }),
      );
    const chips = (causes.length ? causes : [{ name: undefined, label }]).map((each) =>
      button(".chip", start(each.name), each.label, { disabled: fight.busy }),
    );
    return folded(label, numbers.map(number), h("div.row", null, chips));
  });
}

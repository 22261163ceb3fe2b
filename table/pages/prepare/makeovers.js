// What one tap makes of a squad, such as a horde, and the way back.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { bodyOf } from "./riders.js";
import { muster, squadName } from "./squads.js";

/** @import {Data} from "../types.js" */
/** @import {Desk, SceneDraft, Thing} from "./scene-draft.js" */

/** How many each squad was before it was made one. @type {WeakMap<SceneDraft, Record<string, number>>} */
const before = new WeakMap();

/** @param {Desk} desk @param {string} stem @param {Thing[]} members */
export function makeovers({ draft, kit }, stem, members) {
  const [first] = members;
  if (!first || first.player) return null;
  const name = squadName(first);
  const make = (/** @type {Data} */ patch) => {
    before.set(draft, { ...before.get(draft), [stem]: members.length });
    muster(draft, stem, { ...first, name, sheet: { ...first.sheet, ...patch } }, 1);
  };
  const unmake = (/** @type {Data} */ patch) => {
    const sheet = Object.fromEntries(Object.entries(first.sheet).filter(([key]) => !(key in patch)));
    const count = members.length > 1 ? members.length : (before.get(draft)?.[stem] ?? 1);
    muster(draft, stem, { ...first, name, sheet }, count);
  };
  const offer = (/** @type {Data} */ { label, back, sheet }) => {
    const isMade = Object.keys(sheet).every((key) => first.sheet[key]);
    const text = isMade ? back : label;
    const props = { "aria-label": t("labelled", { label: name, text }) };
    const fits = isMade || bodyOf(draft, first.sheet) === null;
    return fits && button(".quiet", () => (isMade ? unmake : make)(sheet), text, props);
  };
  return h("span.makeovers", null, kit.makeovers.map(offer));
}

// A mob's round in one line that opens. Whatever it cost anybody stays in that line.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {MobShare} from "../types.js" */

/** An action of the story, with a share for each of its lines if it may be folded away. @typedef {{seq: number, drawn: Child, shares: (MobShare | undefined)[]}} Item */

const FEWEST = 3; // actions that are worth a line in common

/** @param {Item} item */
const mobOf = ({ shares }) => (shares.every((each) => each?.mob === shares[0]?.mob) ? shares[0]?.mob : undefined);

/** @param {Item[]} items @returns {Child[]} */
export function byMob(items) {
  /** @type {[Item, ...Item[]][]} */
  const runs = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && mobOf(item) && mobOf(item) === mobOf(run[0])) run.push(item);
    else runs.push([item]);
  }
  return runs.map((run) => {
    const drawn = run.map((each) => each.drawn);
    if (run.length < FEWEST) return drawn;
    const line = h("summary.lines", null, told(/** @type {MobShare[]} */ (run.flatMap((each) => each.shares))));
    return h("li", { key: `mob ${run[0].seq}` }, h("details.mob", null, line, h("ol", null, drawn)));
  });
}

/** @param {MobShare[]} shares */
function told(shares) {
  const deeds = shares.map((each) => each.deed).filter(Boolean);
  const counts = [...new Set(deeds)].map((deed) => `${deed} × ${deeds.filter((each) => each === deed).length}`);
  const toll = shares.flatMap((each) => each.toll);
  return [
    h("span.action", null, t("labelled", { label: shares[0]?.mob ?? "", text: counts.join(", ") || "…" })),
    toll.length > 0 && h("span.detail", null, toll.join(" · ")),
  ];
}

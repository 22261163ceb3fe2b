// Building in mid-fight. Each change is a `build`, and shows at once, so that the next tap need not wait for the server.

import { h } from "../../../replays/drawing/dom.js";
import { watched } from "../browser/redrawing.js";
import { t } from "../browser/words.js";
import { Builder } from "../building/builder.js";
import { applied } from "../building/changes.js";
import { details, shortcuts, toolbar } from "../building/toolbar.js";
import { button } from "../forms/controls.js";
import { mapOf } from "../map/board.js";
import { get } from "../server/api.js";

/** @import {Ground} from "../../../replays/drawing/ground-geometry.js" */
/** @import {MapSettings} from "../../../replays/drawing/map.js" */
/** @import {Board} from "../../../replays/drawing/map-drawing.js" */
/** @import {Site} from "../building/builder.js" */
/** @import {Fight} from "../server/fight.js" */

const BARE = {};
/** @type {WeakMap<Fight, {builder: Builder, open: boolean}>} */
const benches = new WeakMap();

/** @param {Fight} fight @returns {Site} */
function siteOf(fight) {
  const ahead = watched({ ground: /** @type {Ground | null} */ (null), sending: 0 });
  let queue = Promise.resolve(true);
  /** What was built on a change that is refused is dropped with it. @param {() => Promise<unknown>} send */
  const inTurn = (send) => {
    const before = ahead.sending++ ? queue : Promise.resolve(true);
    queue = before.then(async (stands) => stands && Boolean(await send())).finally(() => ahead.sending--);
    return queue;
  };
  const ground = () => {
    const known = fight.ground();
    if (!ahead.sending && known?.version === fight.view.ground) ahead.ground = null;
    return ahead.ground ?? known ?? BARE;
  };
  const isBuilding = () => fight.entries.findLast((each) => each.live)?.command?.do === "build";
  const undo = () => inTurn(async () => isBuilding() && fight.send({ do: "undo" }, fight.view.seq));
  return {
    ground,
    build(change) {
      ahead.ground = applied(ground(), change);
      return inTurn(() => fight.send({ do: "build", ...change }));
    },
    undoing: () => (isBuilding() ? undo : null),
    sight: (actor) => ({ version: `${fight.id} ${fight.view.seq}`, load: () => get(`${fight.path}/sight`, { actor }) }),
    carries: true,
  };
}

/** The GM's map, with its tools. While they are put away, a tap on a door opens or shuts it. @param {Fight} fight @param {Board} board @param {Pick<MapSettings, "onTap" | "onDrop">} playing @param {boolean} forTheForm whether a tap is awaited by something else */
export function workbench(fight, board, playing, forTheForm) {
  const bench = benches.get(fight) ?? { builder: new Builder(siteOf(fight)), open: false };
  benches.set(fight, bench);
  const { builder, open } = bench;
  const show = (/** @type {boolean} */ on) => () => {
    bench.open = on;
    builder.take("pick");
  };
  /** @type {MapSettings["onTap"]} */
  const onTap = (spot, id, touch) => {
    const taken = open
      ? builder.tap(spot, id, touch)
      : !id && !forTheForm && builder.swing({ ...touch, reach: touch.reach / 2 });
    return taken || playing.onTap?.(spot, id, touch);
  };
  const isPast = !playing.onDrop;
  const shown = isPast || !(open || board.ground) ? board : builder.over(board);
  return h(
    "section.ground",
    { "aria-label": t("ground-name"), ...(open ? shortcuts(builder) : {}) },
    open && !isPast && toolbar(builder),
    mapOf(
      fight.id,
      shown,
      isPast ? playing : { ...playing, onTap, onDrag: open ? (from, id) => builder.drag(from, id) : undefined },
    ),
    !isPast &&
      (open
        ? details(builder, undefined, button(".primary", show(false), t("done")))
        : button(".opener", show(true), t("build"))),
  );
}

// The map of a fight, with what is being planned drawn on it.

import { h } from "../../../replays/drawing/dom.js";
import { inMetres } from "../../../replays/drawing/ground-geometry.js";
import { BattleMap } from "../../../replays/drawing/map.js";
import { isComplete, isOverridden, targetField } from "../answering/draft.js";
import { waysThere } from "../answering/shortcuts.js";
import { handled } from "../browser/redrawing.js";
import { t } from "../browser/words.js";
import { isDown } from "../server/fight.js";
import { scenery } from "./picture.js";

/** @import {Board} from "../../../replays/drawing/map-drawing.js" */
/** @import {MapSettings} from "../../../replays/drawing/map.js" */
/** @import {Draft} from "../answering/draft.js" */
/** @import {Fight} from "../server/fight.js" */
/** @import {Spot} from "../types.js" */

/** @type {WeakMap<HTMLElement, BattleMap>} */
const maps = new WeakMap();

/** @param {string} key another key gets a fresh frame @param {Board} board @param {Omit<MapSettings, "labels">} handlers */
export function mapOf(key, board, handlers) {
  const labels = { map: t("map"), zoomIn: t("zoom-in"), zoomOut: t("zoom-out"), fit: t("zoom-fit") };
  const after = (/** @type {HTMLElement} */ element) => {
    if (!maps.has(element)) maps.set(element, new BattleMap(element));
    const { onTap, onDrop, onDrag } = handlers;
    maps.get(element)?.show(board, {
      ...handlers,
      labels,
      onTap: onTap && ((spot, id, touch) => handled(onTap(spot, id, touch))),
      onDrag:
        onDrag &&
        ((from, id) => {
          const drag = onDrag(from, id);
          return drag && ((to, done) => handled(drag(to, done)));
        }),
      onDrop: onDrop && ((id, spot) => handled(onDrop(id, spot))),
    });
  };
  return h("div.map", { key: `map ${key}`, foreign: true, after });
}

/** Whether there is anything to draw. @param {Fight} fight */
export const hasMap = ({ view }) =>
  Boolean(view.ground) || [...Object.values(view.combatants), ...view.scene.features].some((each) => each.at);

/** @param {Fight} fight @param {Draft | undefined} draft @param {string | null} picked @returns {Board} */
export function boardOf(fight, draft, picked) {
  const view = draft?.view ?? fight.view;
  /** @type {{aimed: string[], caught: string[]}} */
  const plan = draft ? planOf(draft) : { aimed: [], caught: [] };
  const tokens = Object.entries(view.combatants).flatMap(([id, each]) => {
    const looks = [
      id === (draft?.prompt.actor ?? view.turn) && "turn",
      (id === picked || plan.aimed.includes(id)) && "picked",
      plan.caught.includes(id) && "caught",
      each.hidden && "unseen",
      isDown(each) && "down",
      Boolean(each.bystander) && "bystander",
    ];
    const { name, at, body, facing, aboard, seat } = each;
    return at ? [{ id, name, at, side: fight.side(each.side), looks, body, facing, aboard, seat }] : [];
  });
  const chases = Object.entries(view.combatants).flatMap(([from, { chase }]) =>
    chase ? [{ from, to: chase.quarry, label: t("lead", { lead: chase.lead }) }] : [],
  );
  const terrain = view.scene.features.flatMap(({ label, at }) => (at ? [{ label, at }] : []));
  const lastSeen = Object.entries(view.last_seen ?? {}).map(([id, { at, round }]) => {
    const { name = id, side = "" } = view.lost?.[id] ?? {};
    return { id, name, at, side: Math.max(0, fight.side(side)), looks: [], age: view.round - round };
  });
  const [names, { clouds }, ground] = [fight.names, view.scene, fight.ground(draft?.past)];
  return { tokens, chases, terrain, lastSeen, names, clouds, ground, ...scenery(fight), ...plan };
}

/** @param {Draft} draft */
function planOf(draft) {
  const { choice, offers = [] } = draft;
  const here = draft.actor?.at;
  const offer = draft.offer(choice?.name);
  const seen = offer && choice && isComplete(offer, choice) ? draft.preview(draft.command(choice)) : undefined;
  const field = offer && targetField(offer);
  const moves = (offer ? [offer] : offers).filter(
    (each) =>
      each.example && each.group === "move" && !targetField(each) && each.fields.some(({ name }) => name === "to"),
  );
  const radii = moves.slice(0, 2).map((each) => draft.preview(each.example ?? {})?.reach ?? 0);
  const points = (offer?.fields ?? [])
    .filter((each) => each.kind === "point")
    .sort((a, b) => Number(b.many) - Number(a.many));
  /** @type {Spot[]} */
  const way = points
    .flatMap(({ name, many }) => (many ? (choice?.given[name] ?? []) : [choice?.given[name]]))
    .filter(Boolean);
  // A blow in passing goes by its target.
  const passed = offer?.name === "hit_and_run" && draft.view.combatants[choice?.given.target]?.at;
  if (passed) way.unshift(passed);
  const ways = offer ? [seen] : waysThere(draft, offers).map((each) => each.seen);
  const planned = ways.find((each) => each?.ok && each.way) ?? ways.find((each) => each?.way);
  const door = draft.doors.find(({ id }) => id === (offer ? choice?.given.door : draft.door));
  const acting = ["turn", "held", "declare"].includes(draft.prompt.kind);
  return {
    aimed: /** @type {string[]} */ (
      [
        offer
          ? field && choice && !isOverridden(field, choice) && choice.given[field.name]
          : acting && !draft.spot && draft.focus,
        choice?.given.spread,
      ].flat()
    ),
    caught: seen?.caught ?? [],
    area: seen?.area,
    reaches: here ? [...new Set(radii)].filter(Boolean).map((radius) => ({ at: here, radius })) : [],
    route: planned?.way ?? (here ? [here, ...(offer ? way : draft.spot && !door ? [draft.spot] : [])] : []),
    cost: planned?.metres ? t("metres", { metres: planned.metres }) : "",
    marked: door ? [{ points: door.cm.map(inMetres) }] : [],
  };
}

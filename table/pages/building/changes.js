// What each gesture does to a ground, as the fields of a `build`. Nothing here knows of screens or of the server.

import { apart, between, legs, shareAlong, wallNear } from "../../../replays/drawing/ground-geometry.js";

/** @import {Ground, Lamp, Stairs, Wall} from "../../../replays/drawing/ground-geometry.js" */
/** @import {Touch} from "../../../replays/drawing/map.js" */
/** @import {Spot} from "../types.js" */
/** @typedef {Ground & {remove?: string[]}} Change */

const GRID = 50; // centimetres, as is all else here
const OPENING = 100;
const NARROWEST = 30; // of the wall that is left beside an opening
const HAIR = 2; // what lies so near to a line is on it

/** @param {Spot} point @param {number} [step] @returns {Spot} */
export const rounded = ([x, y], step = 1) => [Math.round(x / step) * step || 0, Math.round(y / step) * step || 0];

/** Players are told some ids, so these say nothing of how much else there is. @param {string} stem */
export const freshId = (stem) => `${stem}-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;

/** @param {Ground} ground @param {Change} change @returns {Ground} */
export function applied(ground, { remove = [], light = ground.light, ...added }) {
  /** @type {<T extends Wall | Lamp | Stairs>(old?: T[], news?: T[]) => T[]} */
  const merged = (old = [], news = []) =>
    [...new Map([...old, ...news].map((each) => [each.id, each])).values()].filter(
      ({ id }) => !remove.includes(id ?? ""),
    );
  const [walls, lamps] = [merged(ground.walls, added.walls), merged(ground.lamps, added.lamps)];
  return { walls, lamps, stairs: merged(ground.stairs, added.stairs), light };
}

/** @param {Wall[]} walls @param {Touch} touch @returns {Spot | undefined} */
export function cornerNear(walls, { cm, reach }) {
  const near = walls.flatMap((each) => each.cm).filter((each) => apart(each, cm) <= reach);
  return near.sort((a, b) => apart(a, cm) - apart(b, cm))[0];
}

/** To a corner, or else onto a wall, or else to half metres. @param {Wall[]} walls @param {Touch} touch */
export function snapped(walls, touch) {
  const [onGrid, near] = [rounded(touch.cm, GRID), wallNear(walls, touch.cm, touch.reach)];
  return cornerNear(walls, touch) ?? rounded((near && wallNear([near.wall], onGrid, Infinity)?.at) ?? onGrid);
}

/**
 * A wall through those points, but for where one runs already, so that the doors there stay doors. A wall that it
 * meets aslant gets a corner at the joint, as rounding would leave a crack.
 * @param {Wall[]} walls @param {Spot[]} line @returns {Change | null}
 */
export function raised(walls, line) {
  const pieces = remainder(
    line,
    walls.flatMap(({ cm }) => legs(cm)),
  );
  /** @type {Map<unknown, Wall>} */
  const joined = new Map();
  for (const point of pieces.flat()) {
    const near = wallNear(
      walls.map((each) => joined.get(each.id) ?? each),
      point,
      HAIR,
    );
    if (near && near.away > 1e-6)
      joined.set(near.wall.id, { ...near.wall, cm: near.wall.cm.toSpliced(near.leg + 1, 0, point) });
  }
  const added = pieces.map((cm) => ({ id: freshId("wall"), kind: "wall", cm }));
  return added.length ? { walls: [...joined.values(), ...added] } : null;
}

/** @param {Spot} a @param {Spot} b @returns {Spot[]} */
export const rectangle = (a, b) => [a, [b[0], a[1]], b, [a[0], b[1]], a];

/** What is left of a line without the stretch from `from` to `to`. @param {Spot[]} line @param {[Spot, Spot]} gap */
function without(line, [from, to]) {
  /** @type {Spot[][]} */
  const pieces = [line.slice(0, 1)];
  for (const [a, b] of legs(line)) {
    const isInLine = [from, to].every((each) => apart(between(a, b, shareAlong(each, a, b)), each) <= HAIR);
    const [first, last] = shareAlong(from, a, b) < shareAlong(to, a, b) ? [from, to] : [to, from];
    const [begins, ends] = [shareAlong(first, a, b), shareAlong(last, a, b)];
    if (!isInLine || begins >= 1 || ends <= 0) pieces.at(-1)?.push(b);
    else {
      if (begins > 0) pieces.at(-1)?.push(first);
      pieces.push(ends < 1 ? [last, b] : [b]);
    }
  }
  return pieces.filter((each) => each.length > 1);
}

/** @param {Spot[]} line @param {[Spot, Spot][]} gaps */
const remainder = (line, gaps) => gaps.reduce((all, gap) => all.flatMap((each) => without(each, gap)), [line]);

/** Take a line out of every wall that runs along it, as those of two rooms side by side do. @param {Wall[]} walls @param {Spot[]} line */
export function cut(walls, line) {
  const change = { walls: /** @type {Wall[]} */ ([]), remove: /** @type {string[]} */ ([]) };
  for (const wall of walls) {
    const pieces = remainder(wall.cm, legs(line));
    if (pieces.length === 1 && String(pieces) === String(wall.cm)) continue;
    if (!pieces.length) change.remove.push(wall.id ?? "");
    change.walls.push(...pieces.map((cm, n) => ({ ...wall, cm, id: n ? freshId(wall.kind ?? "wall") : wall.id })));
  }
  return change;
}

/** @param {number} a @param {number} b @returns {number} */
const divisor = (a, b) => (b ? divisor(b, a % b) : Math.abs(a));

/** A metre of wall round a place on it, centred where somebody can stand. @param {NonNullable<ReturnType<typeof wallNear>>} near @returns {Spot[]} */
function openingAt({ wall: { cm }, leg, a, b, at }) {
  const length = apart(a, b);
  if (length < OPENING) {
    // A curve is made of short legs, of which it takes several.
    let [first, last] = [leg, leg + 1];
    const width = () => apart(cm[first] ?? a, cm[last] ?? b);
    const isShort = (/** @type {number} */ n) => cm[n] && cm[n + 1] && apart(cm[n], cm[n + 1] ?? a) < OPENING;
    while (width() < 0.8 * OPENING && (isShort(last) || isShort(first - 1))) isShort(last) ? last++ : first--;
    return cm.slice(first, last + 1);
  }
  const axis = Math.abs(b[0] - a[0]) > Math.abs(b[1] - a[1]) ? 0 : 1;
  const wanted = (length * (rounded(at, 100)[axis] - a[axis])) / (b[axis] - a[axis]);
  const middle = Math.max(OPENING / 2, Math.min(length - OPENING / 2, wanted));
  // Its ends lie exactly on the wall's line where they can, or a secret door would show as a kink.
  const exact = length / divisor(b[0] - a[0], b[1] - a[1]);
  const step = exact < NARROWEST ? exact : 1;
  return [middle - OPENING / 2, middle + OPENING / 2].map((far) => {
    if (Math.min(far, length - far) < NARROWEST) return far < length / 2 ? a : b;
    return rounded(between(a, b, (Math.round(far / step) * step) / length));
  });
}

/** @param {Wall} wall @param {string} kind @returns {Wall} */
export const asKind = ({ id, cm }, kind) => ({ id, cm, kind, ...(kind === "door" ? { state: "closed" } : {}) });

/** A door or window where a wall is touched. One that is there already becomes the other. @param {Wall[]} walls @param {Touch} touch @param {string} kind @returns {Change | null} */
export function pierced(walls, { cm, reach }, kind) {
  const near = wallNear(walls, cm, reach);
  if (!near || near.wall.kind === kind) return null;
  if (["door", "window"].includes(near.wall.kind ?? "")) return { walls: [asKind(near.wall, kind)] };
  const opening = asKind({ id: freshId(kind), cm: openingAt(near) }, kind);
  const change = cut(walls, opening.cm);
  return { ...change, walls: [...change.walls, opening] };
}

/** Every wall that has one of those corners follows it, so that no joint opens. @param {Wall[]} walls @param {Spot[]} points @param {Spot} by @returns {Change} */
export function shifted(walls, points, by) {
  const moving = new Set(points.map(String));
  /** @type {(point: Spot) => Spot} */
  const moved = (point) => (moving.has(String(point)) ? [point[0] + by[0], point[1] + by[1]] : point);
  const all = walls
    .filter(({ cm }) => cm.some((each) => moving.has(String(each))))
    .map((wall) => ({ ...wall, cm: wall.cm.map(moved).filter((each, n, cm) => String(each) !== String(cm[n - 1])) }));
  return {
    walls: all.filter(({ cm }) => cm.length > 1),
    remove: all.filter(({ cm }) => cm.length < 2).map(({ id = "" }) => id),
  };
}

/** A corner that is dragged snaps to all but the legs that it drags along. @param {Wall[]} walls @param {Spot} corner @param {Touch} to */
export function dragged(walls, corner, to) {
  const still = walls.flatMap(({ cm }) => legs(cm)).map((leg) => ({ cm: leg.filter((at) => apart(at, corner) > 0) }));
  const [x, y] = snapped(still, to);
  return shifted(walls, [corner], [x - corner[0], y - corner[1]]);
}

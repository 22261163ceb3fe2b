// Finding places on a ground for those who have none: together, and never on a wall.

import {
  apart,
  between,
  cornersOfGround,
  endsOf,
  inCm,
  inMetres,
  legs,
  meeting,
  wallNear,
} from "../../../replays/drawing/ground-geometry.js";
import { rounded } from "../building/changes.js";

/** @import {Ground} from "../../../replays/drawing/ground-geometry.js" */
/** @import {Spot} from "../types.js" */

const FURTHEST = 2000; // places that are looked at

/** @param {Ground} ground @param {Spot} spot @param {number} [within] centimetres */
export const isOnWall = ({ walls = [] }, spot, within = 0.01) => Boolean(wallNear(walls, inCm(spot), within));

/** Where the party and its foes begin: far apart, and by a lamp or a door, as those are seldom in solid rock. @param {Ground} ground @returns {[Spot, Spot]} */
export function camps(ground) {
  const [from = [0, 0], to = from] = cornersOfGround(ground);
  const lamps = (ground.lamps ?? []).flatMap(({ at }) => (at ? [at] : []));
  const doors = (ground.walls ?? []).filter(({ kind }) => kind === "door");
  const marks = [...lamps, ...doors.map((each) => inMetres(between(...endsOf(each), 0.5)))];
  const spots = (marks.length > 1 ? marks : [0.35, 0.65].map((share) => between(from, to, share))).map((each) =>
    rounded(each),
  );
  const party = spots.reduce((a, b) => (b[0] < a[0] ? b : a));
  return [party, spots.reduce((a, b) => (apart(b, party) > apart(a, party) ? b : a))];
}

/** The places round one, the nearest first. Walls are crossed only when there is no more room. @param {Ground} ground @param {Spot} seed @returns {Generator<Spot>} */
export function* placesRound(ground, seed) {
  const bars = (ground.walls ?? []).flatMap(({ cm }) => legs(cm));
  const [seen, open, beyond] = [new Set(), /** @type {Spot[]} */ ([]), [seed]];
  while (seen.size < FURTHEST) {
    const spot = /** @type {Spot} */ (open.shift() ?? beyond.shift());
    if (seen.has(String(spot))) continue;
    seen.add(String(spot));
    const isClear = !isOnWall(ground, spot, 30);
    if (isClear) yield spot;
    for (const [dx = 0, dy = 0] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]) {
      const next = /** @type {Spot} */ ([spot[0] + dx, spot[1] + dy]);
      (!isClear || bars.some((leg) => meeting(inCm(spot), inCm(next), leg) <= 1) ? beyond : open).push(next);
    }
  }
}

// The ground's shapes, in centimetres, for drawing and pointing. What they mean for a fight is the engine's to say.

/** @typedef {[number, number]} Spot */
/** @typedef {[number, number, number, number]} Box left, top, width and height */
/** @typedef {{id?: string, kind?: string, cm: Spot[], cover?: number, state?: string, secret?: boolean}} Wall */
/** @typedef {{id: string, at?: Spot, on?: string, bright?: number, dim?: number, dark?: number}} Lamp */
/** @typedef {{id: string, at: Spot, to: Spot, metres?: number}} Stairs */
/** @typedef {{version?: string, walls?: Wall[], lamps?: Lamp[], stairs?: Stairs[], light?: string}} Ground */
/** @typedef {{image: CanvasImageSource, cm: Box}} Patch */
/** What is seen `now`, and has `ever` been: "all" for the GM, who looks through somebody's eyes. @typedef {{now: Patch | null, ever: Patch | "all" | null}} Fog */

const RAYS = 360;

/** @param {Spot} spot @returns {Spot} */
export const inCm = ([x, y]) => [100 * x, 100 * y];

/** @param {Spot} point @returns {Spot} */
export const inMetres = ([x, y]) => [x / 100, y / 100];

/** @param {Spot} a @param {Spot} b */
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Spot} a @param {Spot} b @param {number} share of the way @returns {Spot} */
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @param {Spot[]} points @returns {[Spot, Spot][]} */
export const legs = (points) => points.slice(1).map((point, n) => [/** @type {Spot} */ (points[n]), point]);

/** @param {Wall} wall @returns {[Spot, Spot]} */
export const endsOf = ({ cm }) => /** @type {[Spot, Spot]} */ ([cm[0], cm.at(-1)]);

/** How far from `a` to `b` a point lies, as a share that may be beyond either. @param {Spot} point @param {Spot} a @param {Spot} b */
export const shareAlong = ([x, y], a, b) =>
  ((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / (apart(a, b) ** 2 || 1);

/** @param {Spot} point @param {Spot} a @param {Spot} b */
export const nearestOn = (point, a, b) => between(a, b, Math.max(0, Math.min(1, shareAlong(point, a, b))));

/** The leg of wall nearest to a point, if any is within reach. @param {Wall[]} walls @param {Spot} point @param {number} reach */
export function wallNear(walls, point, reach) {
  let found = null;
  for (const wall of walls) {
    for (const [leg, [a, b]] of legs(wall.cm).entries()) {
      const at = nearestOn(point, a, b);
      const away = apart(at, point);
      if (found ? away < found.away : away <= reach) found = { wall, leg, a, b, at, away };
    }
  }
  return found;
}

/** The share of the way from `from` to `to` at which it meets that leg, or Infinity. @param {Spot} from @param {Spot} to @param {[Spot, Spot]} leg */
export function meeting(from, to, [a, b]) {
  const [dx, dy, ex, ey] = [to[0] - from[0], to[1] - from[1], b[0] - a[0], b[1] - a[1]];
  const [px, py, turn] = [a[0] - from[0], a[1] - from[1], dx * ey - dy * ex];
  const [share, along] = [(px * ey - py * ex) / turn, (px * dy - py * dx) / turn];
  return share >= 0 && along >= 0 && along <= 1 ? share : Infinity;
}

/** The outline of what a light shines on. @param {Wall[]} walls @param {Spot} at @param {number} radius @returns {Spot[]} */
export function litFrom(walls, at, radius) {
  const near = walls
    .filter(({ kind, state }) => kind !== "window" && kind !== "low" && state !== "open")
    .flatMap(({ cm }) => legs(cm))
    .filter(([a, b]) => apart(nearestOn(at, a, b), at) < radius);
  return Array.from({ length: RAYS }, (_, n) => {
    const angle = (2 * Math.PI * (n + 0.5)) / RAYS;
    const rim = /** @type {Spot} */ ([at[0] + radius * Math.cos(angle), at[1] + radius * Math.sin(angle)]);
    return between(
      at,
      rim,
      near.reduce((least, leg) => Math.min(least, meeting(at, rim, leg)), 1),
    );
  });
}

/** The two corners of a box round them all, or none. @param {Spot[]} spots @returns {Spot[]} */
export function corners(spots) {
  if (!spots.length) return [];
  return [Math.min, Math.max].map((most) => spots.reduce((a, b) => [most(a[0], b[0]), most(a[1], b[1])]));
}

/** In metres. @param {Box} box @returns {Spot[]} */
export const cornersOfBox = ([left, top, width, height]) => [
  inMetres([left, top]),
  inMetres([left + width, top + height]),
];

/** In metres. @param {Ground} ground */
export const cornersOfGround = ({ walls = [], lamps = [], stairs = [] }) =>
  corners([
    ...corners(walls.flatMap(({ cm }) => cm)).map(inMetres),
    ...lamps.flatMap(({ at }) => (at ? [at] : [])),
    ...stairs.flatMap(({ at, to }) => [at, to]),
  ]);

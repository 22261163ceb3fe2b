// Distance and cover, as the engine reckons them.

/** @import {Spot} from "../types.js" */

const NEAR = 2; // metres within which a feature gives its cover

/** In whole metres, if both are on the map. @param {Spot | null | undefined} here @param {Spot | null | undefined} there */
export const metresBetween = (here, there) =>
  here && there ? Math.round(Math.hypot(here[0] - there[0], here[1] - there[1])) : null;

/** The best that the scene gives there. @param {{at?: Spot | null, cover?: number}[]} features @param {Spot | undefined} spot */
export function coverAt(features, spot) {
  const near = features.filter(({ at }) => (metresBetween(at, spot) ?? Infinity) <= NEAR);
  return Math.max(0, ...near.map(({ cover = 0 }) => cover));
}

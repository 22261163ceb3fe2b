// Big things on the map: a crowd that thins, and a vehicle with its facing, its arcs and its riders.

import { h } from "./dom.js";

/** @typedef {[number, number]} Spot */
/** @typedef {{radius?: number, seats?: number, closed?: boolean, crowd?: number, arcs?: number[][]}} Body */
/** In pixels, and degrees on the screen. @typedef {{body: Body, x: number, y: number, length: number, width: number, angle: number}} Hull */
/** @typedef {{scale: number, place: (spot: Spot) => Spot}} Frame */

export const SEAT = 10; // a rider's radius
export const STANDARD = 11; // the radius of a crowd's mark
const LEAST_CROWD = 52; // pixels across, in which figures can be told apart
const MOST_FIGURES = 150;

/** It is drawn true to size, unless its riders would not fit. @param {{at: Spot, facing?: number}} token @param {Body} body @param {number} riders @param {Frame} frame @returns {Hull} */
export function hullOf({ at, facing }, body, riders, frame) {
  const [[x, y], across] = [frame.place(at), (2 * (body.radius ?? 0) + 1) * frame.scale];
  const turn = ((facing ?? 0) * Math.PI) / 180;
  const [aheadX, aheadY] = frame.place([at[0] + Math.cos(turn), at[1] + Math.sin(turn)]);
  const angle = (Math.atan2(aheadY - y, aheadX - x) * 180) / Math.PI;
  const crowd = Math.max(across, LEAST_CROWD);
  if (!body.seats) return { body, x, y, length: crowd, width: crowd, angle };
  const [abreast, rows] = rowsOf(riders + 1);
  const length = Math.max(across, (2 * rows + 1.4) * SEAT);
  return { body, x, y, length, width: Math.max(0.7 * across, (2 * abreast + 0.6) * SEAT), angle };
}

/** @param {number} count @returns {Spot} */
function rowsOf(count) {
  const abreast = count < 4 ? 1 : Math.ceil(Math.sqrt(count / 2));
  return [abreast, Math.ceil(count / abreast)];
}

/** Where the nth of so many marks is, from the front. @param {Hull} hull @param {number} nth @param {number} count */
export function seatOf({ x, y, angle }, nth, count) {
  const [[abreast, rows], turn] = [rowsOf(count), (angle * Math.PI) / 180];
  const [ahead, aside] = [rows - 1 - 2 * Math.floor(nth / abreast), 2 * (nth % abreast) - abreast + 1];
  return {
    x: x + SEAT * (ahead * Math.cos(turn) - aside * Math.sin(turn)),
    y: y + SEAT * (ahead * Math.sin(turn) + aside * Math.cos(turn)),
    radius: SEAT - 0.5,
  };
}

/**
 * Push something straight out of a hull, which may be drawn larger than life. Says whether it had to.
 * @param {Hull} hull @param {{x: number, y: number}} thing @param {(turn: number) => number} reach its own, that way
 */
export function pushedOut(hull, thing, reach) {
  const [dx, dy, turn] = [thing.x - hull.x, thing.y - hull.y || 0.01, (hull.angle * Math.PI) / 180];
  const ahead = Math.abs(dx * Math.cos(turn) + dy * Math.sin(turn));
  const aside = Math.abs(dy * Math.cos(turn) - dx * Math.sin(turn));
  const out = Math.min((hull.length / 2 + reach(turn)) / ahead, (hull.width / 2 + reach(turn + Math.PI / 2)) / aside);
  if (out > 1.02) [thing.x, thing.y] = [hull.x + dx * out, hull.y + dy * out];
  return out > 1.02;
}

/** How far a hull reaches from its middle, along a line at that angle in radians. @param {Hull} hull @param {number} turn */
export function reachOf({ length, width, angle }, turn) {
  const apart = turn - (angle * Math.PI) / 180;
  return (length * Math.abs(Math.cos(apart)) + width * Math.abs(Math.sin(apart))) / 2;
}

/** @param {Hull} hull @param {number} x @param {number} y */
export const covers = (hull, x, y) => Math.hypot(x - hull.x, y - hull.y) <= (hull.length + hull.width) / 4;

/** @param {Hull} hull */
export function drawnBody({ body, length, width, angle }) {
  const [front, half] = [length / 2, width / 2];
  if (!body.seats) {
    const dots = { d: figures(body.crowd ?? 0, front), "stroke-width": Math.min(9, front / 9).toFixed(1) };
    return [h("circle.throng", { r: front }), h("path.figures", dots)];
  }
  const arcs = (body.arcs ?? []).map(([centre = 0, degrees = 0]) => {
    const reach = front + 16;
    const [from, to] = [-1, 1].map((side) => {
      const turn = ((centre + (side * Math.min(359, degrees)) / 2) * Math.PI) / 180;
      return `${reach * Math.cos(turn)} ${reach * Math.sin(turn)}`;
    });
    return h("path.arc", { d: `M0 0L${from}A${reach} ${reach} 0 ${Number(degrees > 180)} 1 ${to}Z` });
  });
  const nose = Math.min(half, 9);
  const outline = `M${-front} ${-half}H${front - nose}L${front + 3} 0L${front - nose} ${half}H${-front}Z`;
  return h(
    "g",
    { transform: `rotate(${angle.toFixed(1)})` },
    arcs,
    h("path.hull", { class: body.closed && "closed", d: outline }),
  );
}

/** Dots in a sunflower, which leave the middle free for the mark. @param {number} count @param {number} reach */
function figures(count, reach) {
  const [shown, inner] = [Math.min(count, MOST_FIGURES), (STANDARD + 3) ** 2];
  const dots = Array.from({ length: shown }, (_, n) => {
    const out = Math.sqrt(inner + ((0.9 * reach) ** 2 - inner) * ((n + 0.5) / shown));
    return `M${(out * Math.cos(2.4 * n)).toFixed(1)} ${(out * Math.sin(2.4 * n)).toFixed(1)}h0`;
  });
  return dots.join("");
}

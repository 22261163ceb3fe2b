// What the map shows, drawn in screen pixels so that tokens and labels keep a readable size at any zoom.

import { drawnBody, hullOf, pushedOut, reachOf, STANDARD, seatOf } from "./bodies.js";
import { h } from "./dom.js";

/** @import {Body, Hull} from "./bodies.js" */
/** @import {Ground} from "./ground-geometry.js" */
/** @import {Fog, Patch} from "./ground-geometry.js" */
/** @typedef {[number, number]} Spot */
/** @typedef {{id: string, name: string, at: Spot, side: number, looks: (string | false)[], body?: Body | null, facing?: number, aboard?: string | null, seat?: string | null}} Token */
/** @typedef {{shape?: string, at: Spot, radius: number, toward?: Spot, degrees?: number}} Area */
/**
 * @typedef {object} Board
 * @property {Token[]} tokens
 * @property {{label: string, at: Spot, id?: string, picked?: boolean}[]} terrain with an `id`, it is handled as a token is
 * @property {string[]} [names] of everybody, on the map or not, if their marks are shown elsewhere too
 * @property {Area[]} [clouds]
 * @property {Area[]} [reaches]
 * @property {Area | null} [area]
 * @property {{from: string, to: string, label: string}[]} [chases]
 * @property {Spot[]} [route] from whoever acts to where they point
 * @property {string} [cost] of the route, written at its end
 * @property {(Token & {age: number})[]} [lastSeen] with the rounds since then
 * @property {{points: Spot[], handles?: boolean, label?: string}[]} [marked] lines that are picked, or being drawn
 * @property {Ground} [ground]
 * @property {Fog | null} [fog]
 * @property {Patch[]} [pictures]
 * @property {boolean} [upward] whether y grows up the screen, as it does on a picture that has no exact place
 */
/** @typedef {{width: number, height: number, scale: number, place: (spot: Spot) => Spot}} Frame */
/** @typedef {{token: Token, x: number, y: number, radius: number, hull?: Hull}} Piece */

export const MARGIN = 0.4; // of the map's size, drawn beyond each edge for a pan to slide in
const ROW = 13; // pixels from one row of a label to the next
const SMALLEST = 8; // a token's radius
const NUDGES = 30; // rounds of pushing tokens apart, which is enough for all but a horde
const CLOSEST = 0.9; // of their radii: two tokens may touch, if both marks can be read
const ROUNDING = 0.5; // distances are rounded, so an area takes in this many metres more than its radius
const RING = 6; // tokens that can stand round one spot

const AROUND = /** @type {Spot[]} */ ([
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
]);

/** @param {string} name */
function partsOf(name) {
  const words = name
    .replace(/[\u2068\u2069]/g, "")
    .trim()
    .split(/\s+/);
  const number = words.length > 1 && /^\d+$/.test(words.at(-1) ?? "") ? words.pop() : undefined;
  const [first = "", last = ""] = [words[0], words.slice(1).at(-1)].map((word) => [...(word ?? "")][0]);
  return { stem: words.join(" "), number, first, last };
}

/**
 * What stands on each token: its initials, or its number in a group. Of several groups, each has a letter too.
 * @param {string[]} names everybody's
 * @returns {(name: string) => string}
 */
export function marksAmong(names) {
  /** @type {Map<string, string>} */
  const letters = new Map();
  for (const { stem, number } of names.map(partsOf)) {
    if (!number || letters.has(stem)) continue;
    const own = [...stem.toUpperCase()].filter((each) => /\p{L}/u.test(each));
    const batch = / (\p{Lu})$/u.exec(stem)?.slice(1) ?? []; // as in "Cultist B 1"
    letters.set(stem, [...batch, ...own].find((each) => ![...letters.values()].includes(each)) ?? "");
  }
  // An initial is whose it was first. Others add their second letter.
  const singles = names.map(partsOf).filter(({ number, last }) => !number && !last);
  return (name) => {
    const { stem, number, first, last } = partsOf(name);
    if (number) return `${letters.size > 1 ? (letters.get(stem) ?? "") : ""}${number}`.slice(-3);
    const owner = singles.find((each) => each.first === first);
    return first + (last || (owner && owner.stem !== stem && /^.(\p{L})/u.exec(stem)?.[1]) || "");
  };
}

/** @param {number} side */
export const sideColour = (side) => ({ "--side": `var(--side${side % 6})` });

/** @param {Frame} frame */
export const tokenRadius = (frame) => Math.max(10, Math.min(22, frame.scale * 0.48));

/**
 * Each token's place on screen. Those on one spot share it, and are drawn smaller, as are neighbours who would cover
 * each other.
 * @param {Board} board @param {Frame} frame @returns {Piece[]}
 */
export function placed(board, frame) {
  const isDown = (/** @type {Token} */ token) => token.looks.includes("down");
  const [hulls, big] = [/** @type {Hull[]} */ ([]), /** @type {Piece[]} */ ([])];
  for (const token of board.tokens) if (token.body) big.push(...withRiders(token, token.body, board, frame, hulls));
  const tokens = board.tokens
    .filter((token) => !big.some((each) => each.token === token))
    .sort((a, b) => Number(isDown(b)) - Number(isDown(a)));
  /** @type {Map<string, Token[]>} */
  const crowds = new Map();
  for (const token of tokens) crowds.set(String(token.at), [...(crowds.get(String(token.at)) ?? []), token]);
  const pieces = tokens.map((token) => {
    const [x, y] = frame.place(token.at);
    const pressed = AROUND.some(([dx, dy]) =>
      crowds.get(String([token.at[0] + dx, token.at[1] + dy]))?.some((each) => !isDown(each)),
    );
    const room = pressed ? Math.min(tokenRadius(frame), frame.scale * 0.55) : tokenRadius(frame);
    const crowd = crowds.get(String(token.at)) ?? [];
    const [out, angle] = shareOf(crowd.indexOf(token), crowd.length);
    const radius = Math.max(SMALLEST, room / (crowd.length > RING ? Infinity : 1 + out));
    return { token, x: x + Math.cos(angle) * out * radius, y: y + Math.sin(angle) * out * radius, radius };
  });
  // Nobody on foot may seem to be aboard, or cover a rider.
  const afoot = [...big.filter(({ hull }) => hull && !hull.body.seats), ...pieces];
  const cleared = () => hulls.flatMap((hull) => afoot.filter((each) => pushedOut(hull, each, () => each.radius)));
  for (let round = 0; round < NUDGES && Number(nudgedApart(afoot)) + cleared().length; round++);
  return [...big, ...pieces];
}

/**
 * The driver is at the front, and the vehicle's own mark at the back. It keeps clear of the `hulls`, and joins them.
 * @param {Token} token @param {Body} body @param {Board} board @param {Frame} frame @param {Hull[]} hulls @returns {Piece[]}
 */
function withRiders(token, body, board, frame, hulls) {
  const riders = board.tokens.filter(({ aboard }) => aboard === token.id);
  riders.sort((a, b) => Number(b.seat === "driver") - Number(a.seat === "driver"));
  const hull = hullOf(token, body, riders.length, frame);
  if (!body.seats) return [{ token, hull, x: hull.x, y: hull.y, radius: STANDARD }];
  for (const other of hulls) pushedOut(other, hull, (turn) => reachOf(hull, turn));
  hulls.push(hull);
  const seat = (/** @type {number} */ nth) => seatOf(hull, nth, riders.length + 1);
  return [{ token, hull, ...seat(riders.length) }, ...riders.map((token, nth) => ({ token, ...seat(nth) }))];
}

/** Push apart those who overlap, as in a melee seen from afar. Says whether any did. @param {Piece[]} pieces */
function nudgedApart(pieces) {
  let moved = false;
  for (const [place, one] of pieces.entries()) {
    for (let earlier = 0; earlier < place; earlier++) {
      const other = /** @type {Piece} */ (pieces[earlier]);
      const [dx, dy, room] = [one.x - other.x || 0.01, one.y - other.y || 0.01, CLOSEST * (one.radius + other.radius)];
      if (dx * dx + dy * dy >= (room - 0.5) ** 2) continue;
      const push = (room / Math.hypot(dx, dy) - 1) / 2;
      [one.x, one.y, other.x, other.y] = [
        one.x + dx * push,
        one.y + dy * push,
        other.x - dx * push,
        other.y - dy * push,
      ];
      moved = true;
    }
  }
  return moved;
}

/** How many radii from its spot a token stands, and at what angle: in a ring, or a spiral. @param {number} nth @param {number} count @returns {Spot} */
function shareOf(nth, count) {
  if (count > RING) return [1.25 * Math.sqrt(nth + 0.5), 2.4 * nth];
  return [count > 1 ? 1 / Math.sin(Math.PI / count) : 0, Math.PI * (1.25 + (2 * nth) / count)];
}

/** @param {Board} board @param {Frame} frame */
export function drawing(board, frame) {
  const { route = [], lastSeen = [], marked = [] } = board;
  const end = route.length > 1 ? frame.place(route.at(-1) ?? [0, 0]) : null;
  const [pieces, markOf] = [placed(board, frame), marksAmong(board.names ?? board.tokens.map((each) => each.name))];
  return [
    grid(frame),
    h(
      "g.reaches",
      null,
      (board.reaches ?? []).map((area) => shape(area, frame)),
    ),
    h(
      "g.clouds",
      null,
      (board.clouds ?? []).map((area) => shape(area, frame)),
    ),
    h(
      "g.terrain",
      null,
      board.terrain.map((each) => feature(each, frame, pieces)),
    ),
    h("g.area", null, board.area && shape(board.area, frame)),
    h(
      "g.route",
      null,
      end && h("path", { d: `M${route.map(frame.place).join("L")}` }),
      end && h("polyline", { points: route.map(frame.place).join(" ") }),
      end && h("circle", { cx: end[0], cy: end[1], r: 6 }),
      end && board.cost && h("text", { x: end[0], y: end[1] - 12 }, board.cost),
    ),
    h(
      "g.marked",
      null,
      marked.map((each) => markedLine(each, frame)),
    ),
    h(
      "g.last-seen",
      null,
      lastSeen.map((each) => trail(each, markOf(each.name), frame)),
    ),
    h(
      "g.bodies",
      null,
      pieces.map(({ token, hull }) => hull && body(token, hull)),
    ),
    h(
      "g.chases",
      null,
      (board.chases ?? []).map((each) => chase(each, pieces)),
    ),
    h(
      "g.tokens",
      null,
      pieces.map((each) => piece(each, markOf(each.token.name))),
    ),
  ];
}

/** @param {Token} token @param {Hull} hull */
function body({ id, looks, side }, hull) {
  const transform = `translate(${hull.x.toFixed(1)} ${hull.y.toFixed(1)})`;
  return h("g.bulk", { key: id, class: looks, transform, style: sideColour(side) }, drawnBody(hull));
}

/** A line from a pursuer to their quarry, with the lead. @param {NonNullable<Board["chases"]>[number]} chase @param {Piece[]} pieces */
function chase({ from, to, label }, pieces) {
  const [a, b] = [from, to].map((id) => pieces.find(({ token }) => token.id === id));
  if (!a || !b) return null;
  return [
    h("path", { d: `M${a.x} ${a.y}L${b.x} ${b.y}` }),
    h("text", { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 - 20 }, label),
  ];
}

/** @param {NonNullable<Board["marked"]>[number]} line @param {Frame} frame */
function markedLine({ points, handles, label }, frame) {
  const pixels = points.map(frame.place);
  const [x, y] = pixels.at(-1) ?? [0, 0];
  return [
    h("polyline", { points: pixels.join(" ") }),
    handles && pixels.map(([cx, cy]) => h("circle", { cx, cy, r: pixels.length > 1 ? 5 : 13 })),
    label && h("text", { x, y: y - 14 }, label),
  ];
}

/** Where somebody was last seen. It fades, but never quite away. @param {Token & {age: number}} token @param {string} mark @param {Frame} frame */
function trail({ id, name, at, side, age }, mark, frame) {
  const style = { ...sideColour(side), "--fresh": Math.max(0.3, 0.9 - 0.2 * age) };
  return h(
    "g",
    { key: id, style, transform: `translate(${frame.place(at).join(" ")})`, "data-last-seen": id },
    h("title", null, name),
    h("circle", { r: tokenRadius(frame) }),
    h("text", { y: 4 }, `${mark}?`),
  );
}

/** @param {Frame} frame */
function grid(frame) {
  const metres = [1, 2, 5, 10, 20, 50, 100, 500, 1000, 10000].find((each) => each * frame.scale >= 22) ?? 100000;
  const step = metres * frame.scale;
  const [x0, y0] = frame.place([0, 0]);
  let path = "";
  const [left, top] = [-MARGIN * frame.width, -MARGIN * frame.height];
  const [right, bottom] = [frame.width - left, frame.height - top];
  for (let x = left + ((x0 - left) % step); x < right; x += step) path += `M${x.toFixed(1)} ${top}V${bottom}`;
  for (let y = top + ((y0 - top) % step); y < bottom; y += step) path += `M${left} ${y.toFixed(1)}H${right}`;
  return h(
    "g.grid",
    null,
    h("path", { d: path }),
    h("path.ruler", { d: `M10 ${frame.height - 14}v4h${step}v-4` }),
    h("text", { x: 16 + step, y: frame.height - 9 }, `${metres} m`),
  );
}

/** @param {Area} area @param {Frame} frame */
function shape({ at, radius, toward, degrees }, frame) {
  const [x, y] = frame.place(at);
  const r = Math.min((radius + ROUNDING) * frame.scale, 20000);
  if (!toward || !degrees) return h("circle", { cx: x, cy: y, r });
  const [towardX, towardY] = frame.place(toward);
  const heading = Math.atan2(towardY - y, towardX - x);
  const [from, to] = [-1, 1].map((side) => {
    const angle = heading + (side * degrees * Math.PI) / 360;
    return `${x + r * Math.cos(angle)} ${y + r * Math.sin(angle)}`;
  });
  return h("path", { d: `M${x} ${y}L${from}A${r} ${r} 0 0 1 ${to}Z` });
}

/** @param {Board["terrain"][number]} thing @param {Frame} frame @param {Piece[]} pieces */
function feature({ label, at, id, picked }, frame, pieces) {
  const [x, y] = frame.place(at);
  const half = tokenRadius(frame) + 2;
  const rows = wrapped(label);
  const [across, down] = [Math.max(...rows.map((each) => [...each].length)) * 4 + 2, (rows.length * ROW) / 2];
  // A label leans inward from an edge, and takes a free side of its feature. With none, it waits for a closer look.
  const inside = x > 0 && x < frame.width ? Math.max(across, Math.min(frame.width - across, x)) : x;
  const [beside, under] = [half + across + 2, half + down + 2];
  /** @type {Spot[]} */
  const sides = [
    [inside, y + under],
    [inside, y - under],
    [x + beside, y],
    [x - beside, y],
  ];
  const isFree = (/** @type {Spot} */ [cx, cy]) =>
    Math.min(cx, frame.width - cx) >= across &&
    Math.min(cy, frame.height - cy) >= down &&
    !pieces.some(({ x, y, radius }) => Math.abs(x - cx) < across + radius - 4 && Math.abs(y - cy) < down + radius - 2);
  const side = sides.find(isFree);
  return [
    h(
      "rect",
      {
        x: x - half,
        y: y - half,
        width: 2 * half,
        height: 2 * half,
        rx: 4,
        "data-id": id,
        class: picked && "picked",
      },
      h("title", null, label),
    ),
    side &&
      h(
        "text",
        { y: side[1] - down - 3 },
        rows.map((each) => h("tspan", { x: side[0], dy: ROW }, each)),
      ),
  ];
}

/** Short rows, broken between words where there are any. @param {string} label */
const wrapped = (label) => label.match(/\S.{0,17}(?=\s|$)\s?|\S{1,18}/gu) ?? [""];

/** @param {Piece} piece @param {string} mark */
function piece({ token, x, y, radius }, mark) {
  const size = Math.min(14, Math.max(11, radius * 0.8), Math.max(8, (radius * 2.4) / [...mark].length));
  const place = `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
  return h(
    "g.token",
    {
      key: token.id,
      class: [...token.looks, Boolean(token.body?.seats) && "vehicle"],
      transform: place,
      style: sideColour(token.side),
      "data-id": token.id,
    },
    h("title", null, token.name),
    h("circle.ring", { r: radius + 3.5 }),
    h("circle.disc", { r: radius }),
    h("text", { y: size * 0.36, style: { "--size": `${size}px` } }, mark),
  );
}

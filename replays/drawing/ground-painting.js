// The ground under the tokens: picture, light, fog and walls. It is painted on a canvas larger than the map, which a
// pan or a pinch only shifts, so that thousands of walls cost nothing until the hand lets go.

import { apart, between, endsOf, inCm, inMetres, legs, litFrom } from "./ground-geometry.js";
import { MARGIN } from "./map-drawing.js";

/** @import {Box, Ground, Lamp, Wall} from "./ground-geometry.js" */
/** @import {Fog, Patch} from "./ground-geometry.js" */
/** @import {Board, Frame, Spot} from "./map-drawing.js" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{pen: Pen, scale: number, place: (cm: Spot) => Spot, colour: (name: string) => string}} Easel */

const REST = 120; // ms without a move, after which it is painted afresh
/** How much of the floor each light veils. @type {Record<string, number>} */
const GLOOM = { bright: 0, dim: 0.5, dark: 1 };
/** Colour, share of a wall's thickness, and dashes. @type {Record<string, [string, number, number[]]>} */
const STROKES = {
  low: ["edge", 1.3, [1.6, 0.5]],
  curtain: ["side3", 0.7, [0.7, 0.7]],
  window: ["side5", 1.2, []],
  wall: ["wall", 1, []],
};
const STEPS = [-3, -1, 1].flatMap(
  (n) =>
    /** @type {Spot[]} */ ([
      [n, -n],
      [n, -n - 2],
      [n + 2, -n - 2],
    ]),
);
/** @type {WeakMap<Wall[], Map<string, Spot[]>>} */
const outlines = new WeakMap();

export class GroundCanvas {
  /** @type {{things: unknown[], frame: Frame} | null} */ #painted = null;
  #timer = 0;
  #spare = document.createElement("canvas");

  /** @param {HTMLCanvasElement} canvas @param {Board} board @param {Frame} frame @param {boolean} held by a finger, which must not be kept waiting */
  show(canvas, board, frame, held) {
    const { ground, fog, pictures = [], tokens } = board;
    const carriers = ground?.lamps?.map(({ on }) => on && tokens.find(({ id }) => id === on)?.at);
    const things = [
      ...[canvas, ground, fog?.now, fog?.ever, String(carriers), document.documentElement.dataset.theme],
      ...[frame.width, frame.height, board.upward, ...pictures.flatMap(({ image, cm }) => [image, String(cm)])],
    ];
    const paint = () => {
      this.#painted = { things, frame };
      this.#paint(canvas, board, frame);
    };
    clearTimeout(this.#timer);
    const old = this.#painted;
    if (old?.things.length !== things.length || old.things.some((each, n) => each !== things[n])) return paint();
    const [zoom, from, to] = [frame.scale / old.frame.scale, old.frame.place([0, 0]), frame.place([0, 0])];
    const shift = (/** @type {0 | 1} */ axis, /** @type {number} */ size) =>
      to[axis] - size / 2 - (from[axis] - size / 2) * zoom;
    const [x, y] = [shift(0, frame.width), shift(1, frame.height)];
    if (Math.max(Math.abs(x) / frame.width, Math.abs(y) / frame.height) + 0.5 > (0.5 + MARGIN) * zoom) return paint();
    canvas.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    if (!held && (zoom !== 1 || Math.hypot(x, y) > 0.01)) this.#timer = setTimeout(paint, REST);
  }

  /** @param {HTMLCanvasElement} canvas @param {Board} board @param {Frame} frame */
  #paint(canvas, board, frame) {
    const [density, style] = [Math.min(2, devicePixelRatio), getComputedStyle(canvas)];
    Object.assign(canvas.style, { width: `${100 + 200 * MARGIN}%`, height: `${100 + 200 * MARGIN}%` });
    Object.assign(canvas.style, { left: `${-100 * MARGIN}%`, top: `${-100 * MARGIN}%`, transform: "" });
    /** @param {HTMLCanvasElement} sheet @returns {Easel} */
    const blank = (sheet) => {
      sheet.width = Math.ceil(frame.width * (1 + 2 * MARGIN) * density);
      sheet.height = Math.ceil(frame.height * (1 + 2 * MARGIN) * density);
      const pen = /** @type {Pen} */ (sheet.getContext("2d"));
      pen.setTransform(density, 0, 0, density, density * MARGIN * frame.width, density * MARGIN * frame.height);
      const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
      return { pen, scale: frame.scale, place: (cm) => frame.place(inMetres(cm)), colour };
    };
    const easel = blank(canvas);
    /** Cover all with a colour, but for what is rubbed out of it. @param {string} name @param {(veil: Easel) => void} rub */
    const veil = (name, rub) => {
      const layer = blank(this.#spare);
      flood(layer, name);
      layer.pen.globalCompositeOperation = "destination-out";
      rub(layer);
      const { pen } = easel;
      pen.save();
      pen.resetTransform();
      pen.drawImage(this.#spare, 0, 0);
      pen.restore();
    };
    const { ground = {}, fog, pictures = [], tokens } = board;
    const lamps = (ground.lamps ?? []).flatMap((lamp) => {
      const at = lamp.at ?? tokens.find(({ id }) => id === lamp.on)?.at;
      return at ? [{ ...lamp, at }] : [];
    });
    const gloom = GLOOM[ground.light ?? "bright"] ?? 0;
    if (fog || gloom) flood(easel, "floor");
    for (const each of pictures) stretch(easel, each, false);
    if (gloom || lamps.some(({ dark }) => dark)) veil("night", (layer) => light(layer, ground, lamps, gloom));
    if (fog) veil("fog", (layer) => clear(layer, fog, Boolean(board.upward)));
    paintWalls(easel, ground.walls ?? [], pictures.length > 0);
    for (const [n, { at, to }] of (ground.stairs ?? []).entries()) paintStairs(easel, at, to, n);
    for (const lamp of lamps) paintLamp(easel, lamp);
  }
}

/** @param {Easel} easel @param {string} name */
function flood({ pen, colour }, name) {
  pen.fillStyle = colour(name);
  pen.fillRect(-pen.canvas.width, -pen.canvas.height, 3 * pen.canvas.width, 3 * pen.canvas.height);
}

/** Its edges fall on whole pixels, so that no seam shows between two. @param {Easel} easel @param {Patch} patch @param {boolean} flipped */
function stretch({ pen, place }, { image, cm: [left, top, width, height] }, flipped) {
  const onPixel = (/** @type {Spot} */ cm) => {
    const { x, y } = pen.getTransform().transformPoint(new DOMPoint(...place(cm)));
    return /** @type {Spot} */ ([Math.round(x), Math.round(y)]);
  };
  const [[x0, y0], [x1, y1]] = [onPixel([left, top]), onPixel([left + width, top + height])];
  pen.save();
  pen.setTransform(1, 0, 0, flipped ? -1 : 1, 0, flipped ? y0 + y1 : 0);
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(image, x0, Math.min(y0, y1), x1 - x0, Math.abs(y1 - y0));
  pen.restore();
}

/** @param {Easel} layer @param {Fog} fog @param {boolean} flipped */
function clear(layer, { now, ever }, flipped) {
  if (now) stretch(layer, now, flipped);
  layer.pen.globalAlpha = 0.38;
  if (ever === "all") flood(layer, "fog");
  else if (ever) stretch(layer, ever, flipped);
}

/** @param {Easel} layer @param {Ground} ground @param {(Lamp & {at: Spot})[]} lamps @param {number} gloom */
function light(layer, { walls = [] }, lamps, gloom) {
  const { pen, place } = layer;
  const known = outlines.get(walls) ?? new Map();
  outlines.set(walls, known);
  /** @param {"bright" | "dim" | "dark"} kind */
  const shine = (kind) => {
    pen.beginPath();
    for (const { at, [kind]: metres } of lamps) {
      if (!metres) continue;
      const key = String([at, metres]);
      if (!known.has(key)) known.set(key, litFrom(walls, inCm(at), 100 * metres + 50));
      trace(pen, known.get(key).map(place));
    }
    pen.fill();
  };
  pen.globalAlpha = 1 - gloom;
  flood(layer, "ink");
  pen.globalAlpha = 0.5;
  if (gloom === GLOOM.dark) shine("dim");
  pen.globalAlpha = 1;
  shine("bright");
  Object.assign(pen, { globalCompositeOperation: "source-over", fillStyle: layer.colour("night") });
  shine("dark");
}

/** @param {Pen} pen @param {Spot[]} pixels */
function trace(pen, pixels) {
  for (const [n, [x, y]] of pixels.entries()) n ? pen.lineTo(x, y) : pen.moveTo(x, y);
}

/** @param {Easel} easel @param {Spot[][]} lines in centimetres @param {string} name @param {number} width @param {number[]} [dashes] in widths */
function stroke({ pen, place, colour }, lines, name, width, dashes = []) {
  pen.beginPath();
  for (const line of lines) trace(pen, line.map(place));
  Object.assign(pen, { strokeStyle: colour(name), lineWidth: width, lineJoin: "round" });
  pen.setLineDash(dashes.map((each) => each * width));
  pen.stroke();
}

/** @param {Easel} easel @param {Wall[]} walls @param {boolean} overPicture where a wall needs an edge to be seen */
function paintWalls(easel, walls, overPicture) {
  const thick = Math.max(2, Math.min(overPicture ? 3 : 7, easel.scale * 0.2));
  for (const [kind, [name, share, dashes]] of Object.entries(STROKES)) {
    const lines = walls.filter((each) => (each.kind ?? "wall") === kind).map(({ cm }) => cm);
    easel.pen.lineCap = kind === "wall" ? "round" : "butt";
    if (overPicture) stroke(easel, lines, "paper", thick * share + 2);
    stroke(easel, lines, name, thick * share, dashes);
    if (kind === "window") stroke(easel, lines, "paper", thick * 0.4);
  }
  easel.pen.lineCap = "butt";
  for (const door of walls.filter(({ kind }) => kind === "door")) paintDoor(easel, door, Math.max(5, 1.5 * thick));
}

/** A shut door is a bar, and an open one stands ajar. @param {Easel} easel @param {Wall} door @param {number} thick */
function paintDoor(easel, door, thick) {
  const { pen, place, colour } = easel;
  const [a, b] = endsOf(door);
  const name = door.state === "locked" ? "bad" : door.secret ? "side3" : "accent";
  if (door.state === "open") {
    const share = Math.min(0.8, 100 / (apart(a, b) || 1));
    const [dx, dy] = [(b[0] - a[0]) * share, (b[1] - a[1]) * share];
    stroke(easel, [door.cm], name, 1.5, [1.5, 2]);
    return stroke(easel, [[a, [a[0] + 0.34 * dx + 0.94 * dy, a[1] + 0.34 * dy - 0.94 * dx]]], name, thick * 0.55);
  }
  stroke(easel, [door.cm], "paper", thick + 2);
  stroke(easel, [door.cm], name, thick);
  const [x, y] = place(between(...(legs(door.cm)[(door.cm.length - 2) >> 1] ?? [a, b]), 0.5));
  if (easel.scale < 9) return;
  if (door.secret) return badge(easel, [x, y], "S", name);
  if (door.state !== "locked") return;
  badge(easel, [x, y], "", name);
  Object.assign(pen, { fillStyle: colour("on-colour"), strokeStyle: colour("on-colour"), lineWidth: 1.3 });
  pen.fillRect(x - 3.5, y - 1, 7, 5);
  pen.beginPath();
  pen.arc(x, y - 1.7, 2.2, 0.9 * Math.PI, 2.1 * Math.PI);
  pen.stroke();
}

/** @param {Easel} easel @param {Spot} pixel @param {string} text @param {string} name */
function badge({ pen, colour }, [x, y], text, name) {
  pen.beginPath();
  pen.arc(x, y, 7, 0, 2 * Math.PI);
  pen.fillStyle = colour(name);
  pen.fill();
  Object.assign(pen, { fillStyle: colour("on-colour"), font: "700 10px system-ui, sans-serif", textAlign: "center" });
  pen.fillText(text, x, y + 3.5);
}

/** Both ends have the same number, and a thread between them. @param {Easel} easel @param {Spot} at @param {Spot} to @param {number} nth */
function paintStairs(easel, at, to, nth) {
  const { pen, place, colour, scale } = easel;
  const half = Math.max(6, Math.min(20, scale * 0.5));
  stroke(easel, [[inCm(at), inCm(to)]], "good", 1, [2, 6]);
  pen.setLineDash([]);
  for (const [x, y] of [at, to].map(inCm).map(place)) {
    Object.assign(pen, { fillStyle: colour("paper"), strokeStyle: colour("good"), lineWidth: 1.5 });
    pen.beginPath();
    pen.rect(x - half, y - half, 2 * half, 2 * half);
    pen.fill();
    trace(
      pen,
      STEPS.map(([dx, dy]) => [x + (dx * half) / 5, y + (dy * half) / 5]),
    );
    pen.stroke();
    if (scale >= 9) badge(easel, [x + half + 2, y - half - 2], String(nth + 1), "good");
  }
}

/** One that is carried peeps out from behind its token. @param {Easel} easel @param {Lamp & {at: Spot}} lamp */
function paintLamp({ pen, place, colour, scale }, { at, on, bright, dim }) {
  const size = Math.max(2, Math.min(5, scale * 0.2));
  const aside = on ? Math.max(10, Math.min(22, scale * 0.48)) : 0;
  pen.save();
  pen.translate(...place(inCm(at)));
  pen.translate(aside, -aside);
  pen.setLineDash([]);
  pen.beginPath();
  pen.arc(0, 0, size, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: colour(bright || dim ? "accent" : "fog"), strokeStyle: colour("accent") });
  pen.fill();
  for (let ray = 0; ray < 8; ray++) {
    pen.rotate(Math.PI / 4);
    pen.moveTo(1.5 * size, 0);
    pen.lineTo(2.1 * size, 0);
  }
  pen.lineWidth = 1.2;
  pen.stroke();
  pen.restore();
}

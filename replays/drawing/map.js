// The map's frame and gestures: pan, pinch, tap and drag, by touch, mouse or keyboard.

import { covers } from "./bodies.js";
import { draw, h } from "./dom.js";
import { corners, cornersOfBox, cornersOfGround, inCm } from "./ground-geometry.js";
import { GroundCanvas } from "./ground-painting.js";
import { drawing, MARGIN, placed, tokenRadius } from "./map-drawing.js";

/** @import {Board, Frame, Spot} from "./map-drawing.js" */
/** Just where a finger is, and how far from that it may mean, in centimetres. @typedef {{cm: Spot, reach: number}} Touch */
/** Told of each move of a drag, and then of its end: with null, if it was given up. @typedef {(to: Touch | null, done: boolean) => void} Drag */
/**
 * @typedef {object} MapSettings
 * @property {{map: string, zoomIn: string, zoomOut: string, fit: string}} labels
 * @property {(spot: Spot, token: string | null, touch: Touch) => void} [onTap]
 * @property {(token: string, spot: Spot) => void} [onDrop] if given, tokens can be dragged
 * @property {Spot[]} [extent] what the frame holds until somebody moves it; by default, all that is on the board
 * @property {(from: Touch, token: string | null) => Drag | null} [onDrag] may take a drag for itself. The frame then keeps still under what is built.
 * @property {boolean} [close] whether to frame only the tokens' part of a ground that is too large to play on whole
 */

const [SIDE, TOP, BOTTOM] = [22, 26, 62]; // pixels kept free round all that is shown; the buttons lie below it
const BUTTONS = 96; // pixels that they take up across
const PLAYABLE = 14; // pixels to a metre
const REACH = 12; // pixels from a finger to what it may mean
const SLOP = 7; // pixels that a finger may slip and still tap
/** @type {Record<string, Spot>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BattleMap {
  /** @type {Board} */ #board = { tokens: [], terrain: [] };
  /** @type {MapSettings | null} */ #settings = null;
  /** @type {{scale: number, x: number, y: number} | null} */ #chosen = null;
  /** @type {Map<number, Spot>} */ #fingers = new Map();
  /** @type {{from: Spot, token: string | null, moved: boolean, to?: Spot, drag?: Drag | null} | null} */ #gesture =
    null;
  /** @type {Spot | null} */ #cursor = null;
  /** @type {Spot[]} */ #extent = [];
  /** @type {DOMRect | null} */ #box = null;
  /** @type {Spot} */ #slid = [0, 0];
  #size = { width: 0, height: 0 };
  #canvas = new GroundCanvas();
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    new ResizeObserver(() => this.#measure()).observe(element);
    new MutationObserver(() => this.#draw()).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  }

  /** @param {Board} board @param {MapSettings} settings */
  show(board, settings) {
    [this.#board, this.#settings] = [board, settings];
    const { tokens, terrain, lastSeen = [], ground = {}, pictures = [], fog } = board;
    const seen = fog && fog.ever !== "all" ? [fog.ever ?? []].flat() : pictures;
    this.#extent = corners([
      ...(settings.extent ?? []),
      ...[...fighting(tokens), ...terrain, ...lastSeen].map((each) => each.at),
      ...tokens.flatMap(rims),
      ...cornersOfGround(ground),
      // A glimpse through a doorway is not worth the room on a phone.
      ...(settings.close && ground.walls?.length ? [] : seen).flatMap(({ cm }) => cornersOfBox(cm)),
    ]);
    this.#measure();
  }

  #measure() {
    this.#size = { width: this.#element.clientWidth, height: this.#element.clientHeight };
    this.#draw();
  }

  /** 1 where y grows down the screen, and else −1. */
  get #down() {
    return this.#board.upward ? -1 : 1;
  }

  get #camera() {
    if (this.#chosen) return this.#chosen;
    const whole = this.#fitting(this.#extent, 46);
    const tokens = fighting(this.#board.tokens);
    if (!this.#settings?.close || whole.scale >= PLAYABLE / 2 || !tokens.length) return whole;
    return this.#fitting(corners(tokens.map((each) => each.at)), PLAYABLE);
  }

  /** A tall ground on a low map goes between the ruler and the buttons, and all else above them. @param {Spot[]} box @param {number} closest */
  #fitting([[left, top] = [0, 0], [right, bottom] = [20, 10]], closest) {
    const [{ width, height }, across, down] = [this.#size, Math.max(right - left, 6), Math.max(bottom - top, 4)];
    const side = SIDE + (this.#board.tokens.some(({ aboard }) => aboard) ? 20 : 0); // riders need more than a token
    const above = Math.min((width - 2 * side) / across, (height - TOP - BOTTOM) / down, closest);
    const amid = this.#board.ground ? Math.min((width - 2 * BUTTONS) / across, (height - SIDE) / down, closest) : 0;
    const scale = Math.max(0.001, above, amid);
    const lift = amid > above ? 0 : (this.#down * (BOTTOM - TOP)) / 2 / scale;
    return { scale, x: (left + right) / 2, y: (top + bottom) / 2 + lift };
  }

  /** @returns {Frame} */
  get #frame() {
    const [{ scale, x, y }, { width, height }, down] = [this.#camera, this.#size, this.#down];
    /** @type {Frame["place"]} */
    const place = (at) => [width / 2 + (at[0] - x) * scale, height / 2 + down * (at[1] - y) * scale];
    return { width, height, scale, place };
  }

  #draw() {
    if (!this.#settings || !this.#size.width || !this.#size.height) return;
    const { labels } = this.#settings;
    this.#slideBy([0, 0]);
    const frame = this.#frame;
    const held = this.#gesture;
    /** @type {<T extends {id?: string, at: Spot}>(each: T) => T} */
    const carried = (each) => (held?.to && each.id === held.token ? { ...each, at: held.to } : each);
    const [tokens, terrain] = [this.#board.tokens.map(carried), this.#board.terrain.map(carried)];
    const cursor = this.#cursor && frame.place(this.#cursor);
    /** @param {string} label @param {string} sign @param {() => void} onclick */
    const button = (label, sign, onclick) =>
      h("button", { type: "button", "aria-label": label, title: label, onclick }, sign);
    const { ground, pictures = [] } = this.#board;
    const paint = (/** @type {HTMLCanvasElement} */ canvas) =>
      this.#canvas.show(canvas, this.#board, frame, Boolean(held));
    draw(
      this.#element,
      (ground || pictures.length > 0) && h("canvas", { class: pictures.length > 0 && "pictured", after: paint }),
      h(
        "svg",
        {
          role: "application",
          tabindex: 0,
          "aria-label": labels.map,
          "data-frame": [...frame.place([0, 0]), frame.scale].join(" "),
          onpointerdown: (/** @type {PointerEvent} */ event) => this.#press(event),
          onpointermove: (/** @type {PointerEvent} */ event) => this.#slide(event),
          onpointerup: (/** @type {PointerEvent} */ event) => this.#release(event, true),
          onpointercancel: (/** @type {PointerEvent} */ event) => this.#release(event, false),
          onwheel: (/** @type {WheelEvent} */ event) => this.#wheel(event),
          onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
        },
        drawing({ ...this.#board, tokens, terrain }, frame),
        cursor && h("path.cursor", { d: `M${cursor[0] - 14} ${cursor[1]}h28m-14-14v28` }),
      ),
      h(
        "div.zoom",
        null,
        this.#chosen && button(labels.fit, "◎", () => this.#look(null)),
        button(labels.zoomOut, "−", () => this.#zoom(1 / 1.5)),
        button(labels.zoomIn, "+", () => this.#zoom(1.5)),
      ),
    );
  }

  /** @param {{scale: number, x: number, y: number} | null} camera */
  #look(camera) {
    this.#chosen = camera;
    this.#draw();
  }

  /** @param {MouseEvent} event @returns {Spot} */
  #pixel(event) {
    // Asking in mid-gesture would have the browser lay the page out twice in each frame.
    const box = (this.#gesture && this.#box) || this.#element.getBoundingClientRect();
    this.#box = box;
    return [event.clientX - box.left, event.clientY - box.top];
  }

  /** @param {Spot} pixel @returns {Spot} */
  #metres([px, py]) {
    const { scale, x, y } = this.#camera;
    return [x + (px - this.#size.width / 2) / scale, y + (this.#down * (py - this.#size.height / 2)) / scale];
  }

  /** @param {Spot} pixel @returns {Touch} */
  #touch(pixel) {
    return { cm: inCm(this.#metres(pixel)), reach: (100 * REACH) / this.#camera.scale };
  }

  /** @param {Spot} pixel @returns {Spot} */
  #spot(pixel) {
    const [x, y] = this.#metres(pixel);
    return [Math.round(x) || 0, Math.round(y) || 0];
  }

  /** The nearest token that a finger there could mean. @param {Spot} pixel */
  #tokenAt([px, py]) {
    const frame = this.#frame;
    let [best, least] = [/** @type {string | null} */ (null), tokenRadius(frame) + 7];
    for (const { id, at } of this.#board.terrain) {
      const [x, y] = frame.place(at);
      const away = Math.hypot(x - px, y - py);
      if (id && away <= least) [best, least] = [id, away];
    }
    const pieces = placed(this.#board, frame);
    for (const { token, x, y } of pieces) {
      const away = Math.hypot(x - px, y - py);
      if (away <= least) [best, least] = [token.id, away];
    }
    return best ?? pieces.find(({ hull }) => hull && covers(hull, px, py))?.token.id ?? null;
  }

  /** @param {number} factor @param {Spot} [pixel] which stays where it is */
  #zoom(factor, pixel = [this.#size.width / 2, this.#size.height / 2]) {
    const { scale: old, x, y } = this.#camera;
    const [fixedX, fixedY] = this.#metres(pixel);
    const scale = Math.max(0.001, Math.min(90, old * factor));
    this.#look({ scale, x: fixedX + ((x - fixedX) * old) / scale, y: fixedY + ((y - fixedY) * old) / scale });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const from = this.#pixel(event);
    this.#fingers.set(event.pointerId, from);
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const alone = this.#fingers.size === 1;
    const token = alone ? this.#tokenAt(from) : null;
    this.#gesture?.drag?.(null, true);
    const drag = alone && !event.button ? this.#settings?.onDrag?.(this.#touch(from), token) : null;
    if (this.#settings?.onDrag) this.#chosen = this.#camera;
    this.#gesture = { from, token, moved: !alone, drag };
    this.#cursor = null;
  }

  /** @param {PointerEvent} event */
  #slide(event) {
    const [gesture, last, now] = [this.#gesture, this.#fingers.get(event.pointerId), this.#pixel(event)];
    if (!gesture || !last) return;
    gesture.moved ||= Math.hypot(now[0] - gesture.from[0], now[1] - gesture.from[1]) > SLOP;
    if (!gesture.moved) return;
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.#fingers.set(event.pointerId, now);
    if (other) {
      const [before, after] = [last, now].map(([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1);
      this.#zoom((after ?? 1) / (before ?? 1), other);
    } else if (gesture.drag) {
      gesture.drag(this.#touch(now), false);
    } else if (gesture.token && this.#settings?.onDrop) {
      gesture.to = this.#spot(now);
      this.#draw();
    } else {
      this.#pan(now[0] - last[0], now[1] - last[1]);
    }
  }

  /** What is drawn is only slid, as long as it covers the map. @param {number} dx @param {number} dy */
  #pan(dx, dy) {
    const { scale, x, y } = this.#camera;
    this.#chosen = { scale, x: x - dx / scale, y: y - (this.#down * dy) / scale };
    const [across, down] = [this.#slid[0] + dx, this.#slid[1] + dy];
    if (Math.max(Math.abs(across) / this.#size.width, Math.abs(down) / this.#size.height) > MARGIN) this.#draw();
    else this.#slideBy([across, down]);
  }

  /** @param {Spot} pixels */
  #slideBy(pixels) {
    this.#slid = pixels;
    const isSlid = this.#element.classList.toggle("slid", pixels.some(Boolean));
    for (const each of /** @type {NodeListOf<HTMLElement>} */ (this.#element.querySelectorAll("canvas, svg")))
      each.style.translate = isSlid ? `${pixels[0]}px ${pixels[1]}px` : "";
  }

  /** @param {PointerEvent} event @param {boolean} meant */
  #release(event, meant) {
    const gesture = this.#gesture;
    this.#fingers.delete(event.pointerId);
    if (!gesture || this.#fingers.size) return;
    this.#gesture = null;
    if (meant && !gesture.moved)
      this.#settings?.onTap?.(this.#spot(gesture.from), gesture.token, this.#touch(gesture.from));
    else if (gesture.drag) gesture.drag(meant ? this.#touch(this.#pixel(event)) : null, true);
    else if (meant && gesture.token && gesture.to) this.#settings?.onDrop?.(gesture.token, gesture.to);
    this.#draw();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.#zoom(Math.exp(-event.deltaY / 400), this.#pixel(event));
  }

  /** The arrows move a cursor, or where there is nothing to tap the map. Enter taps there, and + and − zoom. @param {KeyboardEvent} event */
  #key(event) {
    const step = ARROWS[event.key];
    const { scale, x, y } = this.#camera;
    const own = this.#board.tokens.find((each) => each.looks.includes("turn"))?.at;
    const at = this.#cursor ?? own ?? /** @type {Spot} */ ([Math.round(x), Math.round(y)]);
    if (step && !this.#settings?.onTap)
      this.#look({ scale, x: x + (step[0] * 40) / scale, y: y + (this.#down * step[1] * 40) / scale });
    else if (step) this.#cursor = [at[0] + step[0], at[1] + this.#down * step[1]];
    else if (event.key === "Enter")
      this.#settings?.onTap?.(at, this.#board.tokens.find((each) => String(each.at) === String(at))?.id ?? null, {
        cm: inCm(at),
        reach: this.#settings.onDrag ? 60 : 0,
      });
    else if (event.key === "+" || event.key === "-") this.#zoom(event.key === "+" ? 1.5 : 1 / 1.5);
    else return;
    event.preventDefault();
    this.#draw();
  }
}

/** A crowd that runs off is not worth the room. @param {Board["tokens"]} tokens */
const fighting = (tokens) => tokens.filter(({ looks }) => !looks.includes("bystander"));

/** @param {Board["tokens"][number]} token @returns {Spot[]} */
const rims = ({ at: [x, y], body }) =>
  body ? [-1, 1].map((way) => [x + way * (body.radius ?? 0), y + way * (body.radius ?? 0)]) : [];

// What the whole page knows, and the one way to have it drawn again.

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Me} from "../types.js" */

export const app = {
  token: "",
  lang: "en",
  /** @type {Me | null} */
  me: null,
  /** The player through whose eyes the GM looks. Nothing is then sent. */
  seat: new URLSearchParams(location.search).get("seat"),
  online: true,
  /** The token is unknown, or has been revoked. */
  shutOut: false,
  /** @type {{text: string, bad: boolean} | null} */
  notice: null,
  /** @type {{title: () => string, body: () => Child} | null} */
  dialog: null,
};

let paint = () => {};
let due = false;

/** @param {() => void} painter */
export function onRedraw(painter) {
  paint = painter;
}

/** Draw the page again, once, after whatever is happening now. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    paint();
  });
}

/**
 * A handler that changes something, and has the page drawn again.
 * @template {any[]} A
 * @param {(...given: A) => unknown} change
 * @returns {(...given: A) => void}
 */
export const changing =
  (change) =>
  (...given) => {
    change(...given);
    redraw();
  };

/** Say something for a while. @param {string} text @param {boolean} [bad] */
export function notify(text, bad = true) {
  const notice = { text, bad };
  app.notice = notice;
  redraw();
  const fade = () => {
    if (app.notice === notice) app.notice = null;
  };
  setTimeout(changing(fade), 9000);
}

/** @param {(() => string) | null} title @param {() => Child} [body] */
export function showDialog(title, body = () => null) {
  app.dialog = title && { title, body };
  redraw();
}

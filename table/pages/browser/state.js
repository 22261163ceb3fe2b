// What the whole page knows.

import { watched } from "./redrawing.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Me} from "../types.js" */

export const app = watched({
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
});

/** Say something for a while. @param {string} text @param {boolean} [bad] */
export function notify(text, bad = true) {
  const notice = { text, bad };
  app.notice = notice;
  const fade = () => {
    if (app.notice === notice) app.notice = null;
  };
  setTimeout(fade, 9000);
}

/** @param {(() => string) | null} title @param {() => Child} [body] */
export function showDialog(title, body = () => null) {
  app.dialog = title && { title, body };
}

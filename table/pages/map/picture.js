// The picture under a map. It needs the seat's token, so it is fetched once and shown from memory.

import { app, redraw } from "../browser/state.js";
import { exchange, get, report } from "../server/api.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data} from "../types.js" */
/** @typedef {{picture: string, left: number, top: number, width: number}} Backdrop */

/** @type {Map<string, {url: string, shape: number} | null>} */
const pictures = new Map();
/** @type {WeakMap<Fight, {ledger?: number, backdrop?: Backdrop | null}>} */
const backdrops = new WeakMap();

/** As a board takes it, once it has come. @param {Backdrop | null | undefined} backdrop @param {string} path @param {Data} [query] */
export function pictureOf(backdrop, path, query = {}) {
  if (!backdrop) return null;
  const { picture: id, left, top, width } = backdrop;
  if (!pictures.has(id)) {
    pictures.set(id, null);
    exchange("GET", path, query).then(({ content }) => {
      const image = Object.assign(new Image(), { src: URL.createObjectURL(content) });
      image.onload = () => {
        pictures.set(id, { url: image.src, shape: image.height / image.width });
        redraw();
      };
    }, report);
  }
  const found = pictures.get(id);
  return found ? { url: found.url, left, top, width, height: width * found.shape } : null;
}

/** A fight's backdrop is written just after the fight, so a screen that has none asks again. @param {Fight} fight */
export function fightPicture(fight) {
  const known = backdrops.get(fight) ?? {};
  if (!known.backdrop && known.ledger !== app.me?.ledger) {
    backdrops.set(fight, Object.assign(known, { ledger: app.me?.ledger }));
    get(`${fight.path}/backdrop`).then((backdrop) => {
      known.backdrop ??= backdrop;
      if (backdrop) redraw();
    }, report);
  }
  return pictureOf(known.backdrop, `${fight.path}/picture`);
}

// The picture under a map. It needs the seat's token, so it is fetched once and shown from memory.

import { watched } from "../browser/redrawing.js";
import { app } from "../browser/state.js";
import { exchange, get, report } from "../server/api.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data} from "../types.js" */
/** @typedef {{picture: string, left: number, top: number, width: number}} Backdrop */

/** @type {Record<string, {url: string, shape: number} | null>} */
const pictures = watched({});
/** @type {WeakMap<Fight, {ledger?: number, backdrop?: Backdrop | null}>} */
const backdrops = new WeakMap();

/** As a board takes it, once it has come. @param {Backdrop | null | undefined} backdrop @param {string} path @param {Data} [query] */
export function pictureOf(backdrop, path, query = {}) {
  if (!backdrop) return null;
  const { picture: id, left, top, width } = backdrop;
  if (!(id in pictures)) {
    pictures[id] = null;
    exchange("GET", path, query).then(({ content }) => {
      const image = Object.assign(new Image(), { src: URL.createObjectURL(content) });
      image.onload = () => {
        pictures[id] = { url: image.src, shape: image.height / image.width };
      };
    }, report);
  }
  const found = pictures[id];
  return found ? { url: found.url, left, top, width, height: width * found.shape } : null;
}

/** A fight's backdrop is written just after the fight, so a screen that has none asks again. @param {Fight} fight */
export function fightPicture(fight) {
  const known = backdrops.get(fight) ?? watched({ ledger: undefined, backdrop: undefined });
  if (!known.backdrop && known.ledger !== app.me?.ledger) {
    backdrops.set(fight, Object.assign(known, { ledger: app.me?.ledger }));
    get(`${fight.path}/backdrop`).then((backdrop) => {
      known.backdrop ??= backdrop;
    }, report);
  }
  return pictureOf(known.backdrop, `${fight.path}/picture`);
}

// The picture under a map, and the fog over it. They need the seat's token, so they are fetched and shown from memory.

import { watched } from "../browser/redrawing.js";
import { app } from "../browser/state.js";
import { exchange, get, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Box} from "../../../replays/drawing/ground-geometry.js" */
/** @import {Fog, Patch} from "../../../replays/drawing/ground-geometry.js" */
/** @import {Fight} from "../server/fight.js" */
/** @import {Data} from "../types.js" */
/** Without `cm`, its `top` is its greatest y. @typedef {{picture: string, left: number, top: number, width: number, cm?: Box}} Backdrop */

const SHARPEST = 4096; // pixels along a picture's longer side

/** @type {WeakMap<Fight, {ledger?: number, backdrop?: Backdrop | null}>} */
const backdrops = new WeakMap();

/** @param {string} path @param {Data} query */
const bitmap = async (path, query) => createImageBitmap((await exchange("GET", path, query)).content);

/** @param {Backdrop} backdrop @param {ImageBitmap | undefined} image @returns {Patch[]} */
function laid({ cm, left, top, width }, image) {
  if (!image) return [];
  const height = (width * image.height) / image.width;
  return [{ image, cm: cm ?? [100 * left, 100 * (top - height), 100 * width, 100 * height] }];
}

/** The whole of it, which only the GM may have. @param {Backdrop | null | undefined} backdrop */
export function wholePicture(backdrop) {
  if (!backdrop) return [];
  const load = () => bitmap("pictures", { id: backdrop.picture, side: SHARPEST });
  return laid(backdrop, fetched(`picture ${backdrop.picture}`, null, load));
}

/** @param {{cm: Box, png: string} | null} mask @returns {Promise<Patch | null>} */
export async function unpacked(mask) {
  const bytes = mask && Uint8Array.from(atob(mask.png), (each) => each.charCodeAt(0));
  return bytes && { cm: mask.cm, image: await createImageBitmap(new Blob([bytes])) };
}

/** A fight's backdrop is written just after the fight, so a screen that has none asks again. @param {Fight} fight */
function backdropOf(fight) {
  const known = backdrops.get(fight) ?? watched({ ledger: undefined, backdrop: undefined });
  if (!known.backdrop && known.ledger !== app.me?.ledger) {
    backdrops.set(fight, Object.assign(known, { ledger: app.me?.ledger }));
    get(`${fight.path}/backdrop`).then((backdrop) => {
      known.backdrop ??= backdrop;
    }, report);
  }
  return known.backdrop;
}

/** @param {Data} answer of the server @returns {Promise<Fog | null>} */
async function fogOf({ fogged, now, ever }) {
  const [seen, remembered] = await Promise.all([unpacked(now), unpacked(ever)]);
  return fogged ? { now: seen, ever: remembered } : null;
}

/** As a board takes them. @param {Fight} fight @returns {{pictures: Patch[], fog?: Fog | null, upward: boolean}} */
export function scenery(fight) {
  const { path, view } = fight;
  const [backdrop, seat] = [backdropOf(fight), app.seat];
  const upward = Boolean(backdrop && !backdrop.cm);
  if (app.me?.gm && !seat) return { pictures: wholePicture(backdrop), upward };
  if (backdrop === undefined || !(backdrop || view.ground)) return { pictures: [], upward };
  const version = `${view.ground && view.seq} ${Boolean(backdrop)}`;
  /** @type {Data | undefined} */
  const answer = fetched(`${path} fog`, version, () => get(`${path}/fog`, { seat }));
  if (!answer) return { pictures: [], upward };
  const fog = fetched(`${path} masks`, answer.version, () => fogOf(answer));
  if (backdrop && upward) {
    const image = fetched(`${path} picture`, answer.version, () => bitmap(`${path}/picture`, { seat }));
    return { pictures: laid(backdrop, image), fog, upward };
  }
  const pictures = /** @type {Data[]} */ (answer.tiles).flatMap(({ x, y, cm, version }) => {
    const image = fetched(`${path} tile ${x} ${y}`, version, () => bitmap(`${path}/tile`, { x, y, seat }));
    return image ? [{ image, cm }] : [];
  });
  return { pictures, fog, upward };
}

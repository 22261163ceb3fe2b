// The cover that a scene gives. The server works it out for every spot at once, so a tap on the map need not wait.

import { app } from "../browser/state.js";
import { get, post } from "./api.js";
import { fetched } from "./fetched.js";

/** @import {Fight} from "./fight.js" */
/** @import {Spot} from "../types.js" */
/** @typedef {{at?: Spot | null, cover?: number}[]} Features */

/** @param {Features} features */
const sent = (features) => features.map(({ at, cover }) => ({ label: "cover", at, cover }));

/** @param {Features} features @returns {Promise<(spot: Spot | null | undefined) => number>} */
export async function askCover(features) {
  const bySpot = features.length ? await post("cover", { features: sent(features) }) : {};
  return (spot) => bySpot[String(spot)] ?? 0;
}

/** The same for drawing: undefined until it has come. @param {Features} features */
export const coverAmong = (features) =>
  fetched(`cover ${JSON.stringify(sent(features))}`, null, () => askCover(features));

/** What the walls give at the place that was tapped, against the nearest foe known. @param {Fight} fight @param {string | null} actor @param {Spot} spot @returns {number | undefined} */
export function shelterAt(fight, actor, spot) {
  if (!fight.view.ground) return undefined;
  const load = () => get(`${fight.path}/shelter`, { actor, x: spot[0], y: spot[1], seat: app.seat });
  return fetched(`${fight.path} shelter ${actor} ${spot}`, fight.view.seq, load)?.cover;
}

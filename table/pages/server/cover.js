// The cover that a scene gives. The server works it out for every spot at once, so a tap on the map need not wait.

import { post } from "./api.js";
import { fetched } from "./fetched.js";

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

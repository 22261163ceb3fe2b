// The GM's word on one combatant.

import { askCover } from "../server/cover.js";
import { isDown } from "../server/fight.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data, Spot} from "../types.js" */

/** It gives no reason, so the story tells what changed, in its reader's language. @param {Fight} fight @param {string} actor @param {Data} what */
export const rule = (fight, actor, what) => fight.send({ do: "ruling", actor, reason: "", ...what });

/** @param {Fight} fight @param {Spot} spot */
const vehicleAt = (fight, [x, y]) =>
  fight.everybody.find(
    ([, each]) =>
      each.at &&
      each.body?.seats &&
      !isDown(each) &&
      Math.hypot(each.at[0] - x, each.at[1] - y) <= (each.body.radius ?? 0),
  );

/** Whoever is put on a vehicle rides in it. Others have the cover of their new place, unless the scene has nothing to do with the cover that they had. @param {Fight} fight @param {string} id @param {Spot} at */
export async function moveByHand(fight, id, at) {
  const [aboard] = (!fight.who(id)?.body && vehicleAt(fight, at)) || [];
  if (aboard) {
    const isDriven = fight.everybody.some(([, each]) => each.aboard === aboard && each.seat === "driver");
    const set = { aboard, seat: isDriven ? "passenger" : "driver" };
    return aboard !== fight.who(id)?.aboard && rule(fight, id, { set });
  }
  const coverAt = await askCover(fight.view.scene.features);
  const [before, cover] = [coverAt(fight.who(id)?.at), coverAt(at)];
  return rule(fight, id, { set: (before || cover) && cover !== fight.who(id)?.cover ? { at, cover } : { at } });
}

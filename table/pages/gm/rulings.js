// The GM's word on one combatant.

import { t } from "../browser/words.js";
import { askCover } from "../server/cover.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data, Spot} from "../types.js" */

/** @param {Fight} fight @param {string} actor @param {Data} what @param {string} reason the id of its words */
export const rule = (fight, actor, what, reason) => fight.send({ do: "ruling", actor, reason: t(reason), ...what });

/** They have the cover of their new place, unless the scene has nothing to do with the cover that they had. @param {Fight} fight @param {string} id @param {Spot} at */
export async function moveByHand(fight, id, at) {
  const coverAt = await askCover(fight.view.scene.features);
  const [before, cover] = [coverAt(fight.who(id)?.at), coverAt(at)];
  return rule(
    fight,
    id,
    { set: (before || cover) && cover !== fight.who(id)?.cover ? { at, cover } : { at } },
    "ruled-moved",
  );
}

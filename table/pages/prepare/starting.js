// Beginning a fight, from the campaign's list or from the editor.

import { app } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { confirming, toggle } from "../forms/controls.js";
import { freshKey, pause, post } from "../server/api.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data} from "../types.js" */

/** The page then follows it by itself. @param {Data} given */
export async function beginFight(given) {
  await post("fights", { ...given, rolls: recall("real dice") ? null : "seeded", key: freshKey() });
  await pause(500); // until it has, a second press would be taken for a new wish
}

/** Ask first, if that would put aside a fight that is going on. @param {Fight | null} fight @param {() => unknown} go */
export function interrupting(fight, go) {
  if (!fight?.view.round || fight.view.phase === "ended" || fight.decided) return go();
  confirming(t("still-on", { title: app.me?.title ?? "" }), t("still-on-help"), t("put-aside"), go);
}

/** @param {string} label */
export const realDiceSwitch = (label) => toggle(label, Boolean(recall("real dice")), (on) => remember("real dice", on));

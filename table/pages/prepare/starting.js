// Beginning a fight, from the campaign's list or from the editor.

import { watched } from "../browser/redrawing.js";
import { recall, remember } from "../browser/storage.js";
import { toggle } from "../forms/controls.js";
import { post, report } from "../server/api.js";

/** @import {Data} from "../types.js" */

const fight = watched({ starting: false });

export const isStarting = () => fight.starting;

/** The page then follows it by itself. @param {Data} given */
export async function beginFight(given) {
  fight.starting = true;
  await post("fights", { ...given, rolls: recall("real dice") ? null : "seeded" }).catch(report);
  const settle = () => {
    fight.starting = false;
  };
  setTimeout(settle, 500);
}

/** @param {string} label */
export const realDiceSwitch = (label) => toggle(label, Boolean(recall("real dice")), (on) => remember("real dice", on));

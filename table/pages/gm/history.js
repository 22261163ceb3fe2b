// Undo and redo, which say what they would take back.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { button } from "../forms/controls.js";

/** @import {Fight} from "../server/fight.js" */

/** Undo takes back the whole of an action or a correction, and one step of anything else. @param {Fight} fight */
export function historyButtons(fight) {
  const live = fight.entries.filter((each) => each.live);
  const began = live.findLast((each) => !each.answers);
  const whole = live.at(-1)?.answers && ["act", "auto", "apply", "delay", "end_turn"].includes(began?.command?.do);
  const corrected = fight.entries.at(-2)?.more; // the latest entries landed together
  const undo = { do: "undo", to: whole && !corrected ? "action" : "step" };
  const buttons = Object.entries({ undo, redo: { do: "redo" } }).map(([name, command]) => {
    const seen = fight.preview(command);
    const first = seen?.ok && seen.text.split("\n")[0]?.replace(/^[^:]*: /, "");
    const what = name === "undo" && corrected ? t("whole-correction") : first;
    const content = h("span.what", null, h("span", null, t(name)), what && h("span.soft", null, what));
    return button(".history", () => fight.send(command, fight.view.seq), content, {
      disabled: !seen?.ok || fight.busy,
      title: seen?.text,
      "data-offer": name,
    });
  });
  return h("div.row.histories", null, buttons);
}

// Going on with a correction that stopped on the way.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { post } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data} from "../types.js" */

/** What an amendment has yet to give again. @param {Fight} fight */
export function leftBehind(fight) {
  const count = fight.view.left_behind;
  if (!count) return null;
  /** @type {Data | undefined} */
  const next = fetched(`${fight.path} resume`, fight.view.seq, () =>
    post(`${fight.path}/resume`, { dry_run: true }).catch(() => undefined),
  );
  const asked = fight.view.waiting.some((each) => ["roll", "react"].includes(each.kind));
  const stuck = next && !next.entries.length;
  return h(
    "div.banner.beside",
    null,
    h(
      "span.what",
      null,
      t(stuck ? (asked ? "left-behind-asked" : "left-behind-refused") : "left-behind", { count }),
      stuck &&
        !asked &&
        h("span.soft", null, [misfit(fight, next.stopped_at), next.reason].filter(Boolean).join(" · ")),
      !asked && h("span.soft", null, t("left-behind-lost")),
    ),
    !(stuck && asked) &&
      button(".primary", () => fight.write("resume", { skip: Boolean(stuck) }), t(stuck ? "skip" : "resume"), {
        disabled: !next || fight.busy,
      }),
  );
}

/** What an entry that no longer fits said, if this screen still has it. @param {Fight} fight @param {number} seq */
const misfit = (fight, seq) => fight.entries.find((each) => each.seq === seq)?.lines[0]?.text;

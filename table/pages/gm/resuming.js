// Going on with a correction that stopped on the way.

import { h } from "../../../replays/drawing/dom.js";
import { asking } from "../answering/panel.js";
import { t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { post } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Amended} from "../types.js" */

/** What an amendment has yet to give again. @param {Fight} fight */
export function leftBehind(fight) {
  const count = fight.view.left_behind;
  if (!count) return null;
  const { seq, waiting } = fight.view;
  /** @type {Amended | undefined} */
  const next = fetched(`${fight.path} ${fight.lang} resume ${seq}`, null, () =>
    post(`${fight.path}/resume`, { dry_run: true }).catch(() => undefined),
  );
  const stuck = Boolean(next && !next.entries.length);
  const awaits = stuck && !next?.can_skip;
  const asked = waiting.filter((each) => each.kind !== "held" || fight.lastCall).map((each) => asking(fight, each));
  return h(
    "div.banner.beside",
    null,
    h(
      "span.what",
      null,
      awaits
        ? t("left-behind-asked", { count, asked: asked.slice(0, 3).join(", ") })
        : t(stuck ? "left-behind-refused" : "left-behind", { count }),
      stuck &&
        !awaits &&
        h("span.soft", null, [misfit(fight, next?.stopped_at), next?.reason].filter(Boolean).join(" · ")),
      !awaits && h("span.soft", null, t("left-behind-lost")),
    ),
    !awaits &&
      button(".primary", () => fight.write("resume", { skip: stuck, expect: seq }), t(stuck ? "skip" : "resume"), {
        disabled: !next || fight.busy,
      }),
  );
}

/** What an entry that no longer fits said, if this screen still has it. @param {Fight} fight @param {number | null | undefined} seq */
const misfit = (fight, seq) => fight.entries.find((each) => each.seq === seq)?.lines[0]?.text;

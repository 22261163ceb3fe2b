// The GM's screen: the order, the map, and whatever is asked above the story, side by side.

import { h } from "../../../replays/drawing/dom.js";
import { draftFor } from "../answering/panel.js";
import { app } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { when } from "../combatants/cards.js";
import { sendOrders } from "../combatants/orders.js";
import { button, dialogButton } from "../forms/controls.js";
import { settings } from "../forms/settings.js";
import { boardOf, hasMap } from "../map/board.js";
import { prepareScreen } from "../prepare/screen.js";
import { story } from "../story/story.js";
import { carryOn } from "./autoplay.js";
import { workbench } from "./building.js";
import { campaignScreen } from "./campaign.js";
import { commandLine } from "./command-line.js";
import { correcting, correctionPanel, correctionTools } from "./correcting.js";
import { historyButtons } from "./history.js";
import { inspector } from "./inspector.js";
import { playersButton } from "./players.js";
import { currentPrompt, promptPanel } from "./prompts.js";
import { placing, placingBanner } from "./reinforcements.js";
import { roster } from "./roster.js";
import { moveByHand } from "./rulings.js";

/** @import {Touch} from "../../../replays/drawing/map.js" */
/** @import {Fight} from "../server/fight.js" */
/** @import {Spot} from "../types.js" */

/** The tab that was open before a reload, and the fight that was then on the table. @type {{tab?: string, fight?: string}} */
let left = recall("tab", "sessionStorage") ?? {};
/** `since` is the last entry before somebody was `picked`. @type {{tab: string, picked: string | null, since: number}} */
const desk = { tab: left.tab ?? "fight", picked: null, since: 0 };

/** Follow a fight that has come onto the table. @param {Fight} fight */
export function watch(fight) {
  Object.assign(desk, { tab: left.fight === fight.id ? desk.tab : "fight", picked: null });
  left = {};
  fight.listeners.push((entries) => {
    if (!fight.who(desk.picked) || entries.some(({ command }) => command?.do === "end")) desk.picked = null;
    sendOrders(fight);
    carryOn(fight, entries);
  });
}

/** @param {Fight | null} fight */
export function gmScreen(fight) {
  const tab = fight || desk.tab !== "fight" ? desk.tab : "campaign";
  remember("tab", { tab, fight: fight?.id }, "sessionStorage");
  const show = (/** @type {string} */ name) => Object.assign(desk, { tab: name });
  const tabs = [...(fight ? ["fight"] : []), "prepare", "campaign"].map((name) =>
    button(".tab", () => show(name), t(`tab-${name}`), { key: name, "aria-current": tab === name && "page" }),
  );
  const playing = tab === "fight" && fight;
  return h(
    "div.desk",
    null,
    h(
      "header",
      null,
      h(
        "h1",
        null,
        h("img", { src: "table/pages/icon.svg", alt: "" }),
        playing ? [h("bdi.title", null, app.me?.title), when(fight)] : "turnlog",
      ),
      h("nav", { "aria-label": "turnlog" }, tabs),
      playing && historyButtons(fight),
      playersButton(fight),
      dialogButton(".quiet", t("settings"), () => t("settings"), settings),
    ),
    playing
      ? fightScreen(fight, () => show("campaign"))
      : tab === "prepare"
        ? prepareScreen(fight)
        : campaignScreen(fight, () => show("prepare")),
  );
}

/** @param {Fight} fight @param {() => unknown} next */
function fightScreen(fight, next) {
  const correction = correcting(fight);
  const { prompt, answering } = currentPrompt(fight);
  const draft = correction?.draft ?? (prompt?.actor && answering ? draftFor(fight, prompt) : undefined);
  const aiming = draft && (draft.choice || !["roll", "react"].includes(draft.prompt.kind));
  const pick = (/** @type {string | null} */ id) =>
    Object.assign(desk, { picked: desk.picked === id ? null : id, since: fight.view.seq });
  /** @param {Spot} spot @param {string | null} id @param {Touch} touch */
  const onTap = (spot, id, touch) => {
    if (placing(fight, spot)) return;
    if (aiming && !desk.picked) draft.tap(spot, id, touch);
    else pick(id);
  };
  /** @param {string} id @param {Spot} at */
  const onDrop = (id, at) => moveByHand(fight, id, at);
  const picked = fight.who(desk.picked) ? desk.picked : null;
  return h(
    "main.columns",
    { class: [!hasMap(fight) && "mapless", picked && "inspecting"] },
    h(
      "section.order",
      { "aria-label": t("order") },
      roster(fight, picked, (id) =>
        aiming && !hasMap(fight) && id !== draft.prompt.actor ? draft.tap(null, id) : pick(id),
      ),
    ),
    hasMap(fight) &&
      workbench(
        fight,
        boardOf(fight, draft, picked),
        { onTap, onDrop: correction ? undefined : onDrop },
        Boolean(draft?.choice || placingBanner()),
      ),
    h(
      "section.stage",
      { key: "stage", "aria-label": t("tab-fight") },
      h("div.panel", null, placingBanner(), correction ? correctionPanel(fight, correction) : promptPanel(fight, next)),
    ),
    h(
      "section.record",
      { key: "record", "aria-label": t(picked ? "inspector" : "story") },
      picked && inspector(fight, picked, () => pick(null)),
      // What a ruling or a hazard comes to is told under the inspector.
      (!picked || fight.view.seq > desk.since) && story(fight, (entry) => correctionTools(fight, entry)),
      !picked && commandLine(fight),
    ),
  );
}

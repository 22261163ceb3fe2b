// The campaign: scenes to start a fight from, and the fights so far.

import { h } from "../../../replays/drawing/dom.js";
import { app } from "../browser/state.js";
import { t } from "../browser/words.js";
import { button, confirming, dialogButton, toggle } from "../forms/controls.js";
import { dropZone } from "../prepare/files.js";
import { takeFiles } from "../prepare/importing.js";
import { once, openScene, startAfresh, work } from "../prepare/scene-draft.js";
import { currentDraft } from "../prepare/screen.js";
import { beginFight, interrupting, realDiceSwitch } from "../prepare/starting.js";
import { download, get, pause, post, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { comes, games, partyOf } from "../server/kit.js";
import { records } from "./after.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data} from "../types.js" */

const choices = { party: true };

const backUp = () => download("backup", `campaign-${new Date().toLocaleDateString("sv")}.zip`).catch(report);

/** @param {Fight | null} fight the one on the table @param {() => unknown} prepare shows the editor */
export function campaignScreen(fight, prepare) {
  // A scene's file may be edited at any time, so the list is asked for again every few seconds of looking at it.
  /** @type {Data[] | undefined} */
  const scenes = fetched("scenes", `${app.me?.ledger} ${Math.floor(Date.now() / 5000)}`, () => get("scenes"));
  /** @type {Data[] | undefined} */
  const fights = fetched("fights", app.me?.ledger, () => get("fights"));
  const partyFor = (/** @type {string | null} */ rules) => (rules ? partyOf(rules, fight)?.some(comes) : false);
  const hasParty = scenes?.some(({ rules }) => partyFor(rules));
  const drop = (/** @type {string} */ title) =>
    confirming(t("drop-scene", { title }), t("drop-scene-help"), t("delete"), () =>
      post("scenes/drop", { title }).catch(report),
    );
  const card = (/** @type {Data} */ { id, title, example, rules, text, fault }) => {
    const party = choices.party && Boolean(partyFor(rules) ?? fight);
    return h(
      "li.card.stack",
      { key: id },
      h("h3", null, h("bdi", null, title)),
      h(
        "p.counts",
        null,
        games()?.find((each) => each.rules === rules)?.label,
        example && h("span.tag", null, t("example")),
      ),
      fault ? h("p.refused", null, fault) : h("p.lines", null, h("span.scene", null, text.slice(0, 300))),
      h(
        "div.row.last",
        null,
        button(
          ".primary",
          () =>
            interrupting(
              fight,
              once(() => beginFight({ saved: id, party })),
            ),
          t(party ? "start-with-party" : "start-scene"),
          {
            disabled: Boolean(fault) || work.busy,
            "data-scene": id,
          },
        ),
        !fault &&
          button(".quiet", () => openScene(id, prepare), t("edit"), { "aria-label": t("edit-of", { name: title }) }),
        id.startsWith("saved:") &&
          button(".quiet", () => drop(title), "×", { "aria-label": t("drop-scene", { title }) }),
      ),
    );
  };
  const dropped = async (/** @type {File[]} */ files) => {
    while (!games()) await pause(50); // a file may be dropped before the list has come
    const draft = currentDraft(fight);
    if (!draft) return;
    prepare();
    await takeFiles(draft, fight, files);
  };
  const past = (/** @type {Data} */ { fight: id, title, on_table, handed_over }, /** @type {number} */ place) =>
    h(
      "li.beside",
      { key: id },
      h(
        "span",
        null,
        h("span.soft", null, `${place + 1}. `),
        h("bdi", null, title),
        " ",
        on_table && h("span.tag", null, t("on-table")),
      ),
      h(
        "span.row",
        null,
        !on_table && button("", () => post(`fights/${encodeURIComponent(id)}/table`).catch(report), t("put-on-table")),
        dialogButton(
          "",
          t("record"),
          () => title,
          () => records(id, handed_over, on_table && fight?.view.seq),
        ),
      ),
    );
  return h(
    "main.campaign.stack",
    dropZone(dropped),
    h("h2", null, t(fight ? "next-fight" : "first-fight")),
    h(
      "ul.cards",
      null,
      h(
        "li.card.stack.blank",
        { key: "new" },
        h("h3", null, t("own-scene")),
        h("p.soft", null, t("own-scene-help")),
        h(
          "div.row.last",
          null,
          button(".primary", () => startAfresh(prepare), t("prepare-scene")),
        ),
      ),
      scenes?.map(card),
    ),
    h(
      "div.row",
      null,
      realDiceSwitch(t("real-dice")),
      hasParty && toggle(t("bring-party"), choices.party, (party) => Object.assign(choices, { party })),
    ),
    h("p.soft", null, t("scenes-help")),
    fights && fights.length > 0 && [h("h2", null, t("past-fights")), h("ul.stack", null, fights.map(past).reverse())],
    h("div.row", null, button("", backUp, t("backup")), h("span.soft", null, t("backup-help"))),
  );
}

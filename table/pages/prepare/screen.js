// Preparing a scene: who is in it at the left, the map in the middle, and the scene itself at the right.

import { h } from "../../../replays/drawing/dom.js";
import { app, notify } from "../browser/state.js";
import { t } from "../browser/words.js";
import { button, confirming, folded, selectBox, textBox, toggle } from "../forms/controls.js";
import { exchange, get, post, report, saveAs } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { comes, games, kitOf, partyOf } from "../server/kit.js";
import { dropZone } from "./files.js";
import { sceneForecast } from "./forecast.js";
import { coverList, ground, groundKeys } from "./ground.js";
import { editRules, houseRules, optionsOf } from "./house-rules.js";
import { takeFiles } from "./importing.js";
import { foeList, partyList } from "./people.js";
import { settle } from "./places.js";
import { chooseGame, essence, keep, once, startAfresh, work } from "./scene-draft.js";
import { sendable } from "./sending.js";
import { beginFight, interrupting, realDiceSwitch } from "./starting.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Data} from "../types.js" */
/** @import {Desk} from "./scene-draft.js" */

/** The scene in hand, or else one for the likeliest game. @param {Fight | null} fight the one on the table */
export function currentDraft(fight) {
  const installed = games()?.map((each) => each.rules) ?? [];
  const rules = [work.draft?.rules, fight?.view.rules, ...installed].find((each) => each && installed.includes(each));
  return rules ? chooseGame(rules) : null;
}

/** @param {Fight | null} fight the one on the table */
export function prepareScreen(fight) {
  const draft = currentDraft(fight);
  const [kit, party] = draft ? [kitOf(draft.rules), partyOf(draft.rules, fight, draft.options.edition)] : [];
  if (!draft || !kit || !party) return h("main.columns.prepare", { key: "prepare", "aria-busy": true });
  const desk = { draft, kit, party, fight };
  settle(draft, party);
  keep(draft);
  // What a panel holds is not saved yet, so all else waits for it.
  const inert = Boolean(work.panel);
  return h(
    "main.columns.prepare",
    { key: "prepare", ...dropZone((files) => takeFiles(draft, fight, files)) },
    h("section", { "aria-label": t("who-fights"), inert }, h("div.body.stack", null, partyList(desk), foeList(desk))),
    h(
      "section.stage",
      { "aria-label": t("ground"), ...(work.panel ? {} : groundKeys(draft)) },
      work.panel ? work.panel() : ground(desk),
    ),
    h("section", { "aria-label": t("scene"), inert }, sceneColumn(desk)),
  );
}

/** @param {Desk} desk */
function sceneColumn(desk) {
  const { draft, kit, party, fight } = desk;
  const { options } = draft;
  /** @type {Data[]} */
  const scenes = fetched("scene titles", app.me?.ledger, () => get("scenes")) ?? [];
  const isSaved = (/** @type {string} */ title) => scenes.some(({ id }) => id === `saved:${title}`);
  let number = 1;
  while (isSaved(t("scene-number", { number }))) number++;
  const usual = draft.savedAs ?? t("scene-number", { number });
  const title = draft.title.trim() || usual;
  const saving = (/** @type {(id: string) => unknown} */ then) => () => {
    const go = once(async () => {
      const { id } = await post("scenes", { draft: sendable(draft, title) });
      Object.assign(draft, { title, savedAs: title });
      keep(Object.assign(draft, { kept: essence(draft) }));
      await then(id);
    });
    if (isSaved(title) && title !== draft.savedAs) confirming(title, t("replace-help"), t("replace"), go);
    else return go();
  };
  const download = () =>
    exchange("POST", "scenes/toml", { draft: sendable(draft, title) }).then(
      ({ content }) => saveAs(content, `${title}.toml`),
      report,
    );
  const sides = new Set([...party.filter(comes).map(() => draft.side), ...draft.combatants.map((each) => each.side)]);
  const edition =
    options.edition ?? optionsOf(draft)?.find(({ name }) => name === "edition")?.default ?? kit.editions[0];
  const own = houseRules(draft).length;
  const write = (/** @type {string} */ key) => (/** @type {string} */ text) => Object.assign(draft, { [key]: text });
  return [
    h(
      "div.body.stack",
      null,
      h(
        "div.beside.heading",
        null,
        h("h2", null, t("scene")),
        button(".quiet", () => startAfresh(), t("new-scene")),
      ),
      textBox(t("title"), draft.title, write("title"), { placeholder: usual, maxlength: 100 }),
      h(
        "div.stack",
        null,
        selectBox(t("game"), draft.rules, games()?.map(({ rules, label }) => [rules, label]) ?? [], chooseGame),
        kit.editions.length > 1 &&
          selectBox(
            t("edition"),
            edition,
            kit.editions.map((each) => [each, kit.labels[`edition-${each}`] ?? each]),
            (edition) => Object.assign(options, { edition }),
          ),
      ),
      button("", () => editRules(desk), own ? t("house-rules-count", { count: own }) : t("house-rules")),
      coverList(desk),
      folded(
        t("scene-more"),
        textBox(t("scene-text"), draft.text, write("text"), { lines: 3 }),
        textBox(t("scene-notes"), draft.notes, write("notes"), { lines: 2 }),
        toggle(t("describe-rounds"), options.descriptions ?? true, (descriptions) =>
          Object.assign(options, { descriptions }),
        ),
        realDiceSwitch(t("party-rolls")),
      ),
      sceneForecast(desk, sides.size > 1),
    ),
    h(
      "div.foot.wraps",
      null,
      button(
        "",
        saving(() => notify(t("scene-saved", { title }), false)),
        t("save"),
      ),
      button("", download, t("download-toml")),
      button(
        ".primary",
        () =>
          interrupting(
            fight,
            saving((saved) => beginFight({ saved, party: true })),
          ),
        t(sides.size > 1 ? "start-fight" : "needs-two-sides"),
        {
          disabled: sides.size < 2 || work.busy,
        },
      ),
    ),
  ];
}

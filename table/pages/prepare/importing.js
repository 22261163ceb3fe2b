// Characters that are chosen, dropped or pasted. They are shown for checking first.

import { h } from "../../../replays/drawing/dom.js";
import { capital, sentence, t } from "../browser/words.js";
import { sheet } from "../combatants/sheet.js";
import { button, focusOnce, textBox, toggle } from "../forms/controls.js";
import { withLabels } from "../forms/sheet-words.js";
import { post, Refusal, report } from "../server/api.js";
import { isOnBench, kitOf, partyOf } from "../server/kit.js";
import { isMap, takeMaps } from "./backdrop.js";
import { refuse } from "./editing.js";
import { base64, MOST_BYTES } from "./files.js";
import { optionsInHand, optionsOf } from "./house-rules.js";
import { placeOf } from "./places.js";
import { chooseGame, closePanel, leavingPanel, once, showPanel, work } from "./scene-draft.js";
import { addFoes, gearOf } from "./squads.js";
import { readTable, tableNamed } from "./tables.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Card, Data} from "../types.js" */
/** @import {Desk, SceneDraft} from "./scene-draft.js" */
/** @typedef {{file: File, rules?: string, cards: Card[], notes: string[], options?: Data, fault?: Refusal}} Reading */

const NO_SIDE = "party"; // what the server gives to whoever has none
const SCENE_ONLY = ["hidden", "surprised", "initiative", "group"];

/** A Foundry system, by its id. @param {string} id */
const systemName = (id) => id.split("-").map(capital).join(" ");

/** @param {SceneDraft} draft @param {Fight | null} fight @param {File[]} all @param {boolean} [foes] whether they were asked for as foes */
export async function takeFiles(draft, fight, all, foes = false) {
  /** @type {File[]} */
  const files = [];
  for (const file of all) {
    const table = tableNamed(optionsOf(draft) ?? [], file);
    // A roster may be named like a table, as one of shock troops is.
    const asRoster = async (/** @type {unknown} */ fault) =>
      (await read(draft, file)).cards.length ? files.push(file) : report(fault);
    if (table) await readTable(draft.rules, optionsInHand(draft), table, file).catch(asRoster);
    else files.push(file);
  }
  const areMaps = await Promise.all(files.map(isMap));
  const [maps = [], rest = []] = [true, false].map((wanted) => files.filter((_, n) => areMaps[n] === wanted));
  if (maps.length) await takeMaps(draft, maps);
  const readings = await Promise.all(rest.map((file) => read(draft, file)));
  if (rest.length) leavingPanel(() => review({ draft, fight }, readings, foes));
}

/** @param {SceneDraft} draft @param {File} file @param {string} [system] @returns {Promise<Reading>} */
async function read({ rules, options }, file, system) {
  try {
    const gzipped = file.size > MOST_BYTES && file.size < 30 * MOST_BYTES;
    const blob = gzipped ? await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob() : file;
    if (blob.size > MOST_BYTES)
      throw new Refusal(413, {
        code: "large_file",
        message: t("large-file", { name: file.name, most: MOST_BYTES / 1000 }),
      });
    const given = { rules, edition: options.edition, name: file.name, content: await base64(blob), gzipped, system };
    return { file, ...(await post("imports", given)) };
  } catch (fault) {
    if (fault instanceof Refusal) return { file, cards: [], notes: [], fault };
    throw fault;
  }
}

/** @param {Desk} desk @param {boolean} foes @param {string} [text] */
export function paste(desk, foes, text = "") {
  const given = { text };
  const check = async () => {
    const reading = await read(desk.draft, new File([given.text], t("pasted")));
    if (reading.fault) return refuse(desk.kit, reading.fault);
    review(desk, [reading], foes, () => paste(desk, foes, given.text));
  };
  const props = { lines: 14, spellcheck: "false", after: focusOnce() };
  const panel = () =>
    h(
      "div.panel",
      { key: "paste" },
      h("div.beside.asks", null, h("h2", null, t("paste-title"))),
      h(
        "div.body.stack",
        null,
        textBox(t("paste-help"), given.text, (text) => Object.assign(given, { text }), props),
      ),
      h(
        "div.foot",
        null,
        button("", closePanel, t("cancel")),
        button(".primary", check, t("read-it"), { disabled: !given.text.trim() }),
      ),
    );
  showPanel(panel, () => Boolean(given.text.trim()));
}

/** Nothing is kept until the GM has seen what was read. @param {Pick<Desk, "draft" | "fight">} desk @param {Reading[]} readings @param {boolean} foes @param {() => unknown} [back] */
function review(desk, readings, foes, back) {
  const after = focusOnce();
  const given = { replace: false, wounds: false, rebench: false };
  const panel = () => {
    const rules = readings.find((each) => each.rules)?.rules ?? desk.draft.rules;
    const [game, party] = [kitOf(rules), partyOf(rules, desk.fight)];
    const cards = readings.flatMap((each) => (each.rules === rules ? each.cards : []));
    const members = partyAmong(cards);
    const isMember = (/** @type {Data} */ { id }) => party?.some((each) => each.join.id === id);
    const person = (/** @type {Card} */ { join, view }) =>
      h(
        "details.entry",
        { open: cards.length === 1 },
        h(
          "summary",
          null,
          h("bdi", null, view.name),
          h(
            "span.soft",
            null,
            [join.count && `× ${join.count}`, join.player, ownSide(join), gearOf(join)].filter(Boolean).join(" · "),
          ),
          isMember(join) && h("span.tag", null, t("in-party-already")),
        ),
        game && sheet(game, view),
      );
    const part = (/** @type {Reading} */ { file, cards, notes, fault, rules: own }, /** @type {number} */ n) => {
      const retry = (/** @type {string} */ system) =>
        read(desk.draft, file, system).then((reading) => readings.splice(n, 1, reading));
      if (fault?.details.case === "either")
        return [
          h("p.warning", null, t("which-system", { name: file.name })),
          h(
            "div.row",
            null,
            [fault.details.first, fault.details.second].map((id) => button("", () => retry(id), systemName(id))),
          ),
        ];
      const told = game && fault ? withLabels(game, fault) : (fault?.message ?? "");
      if (fault)
        return h(
          "p.refused",
          null,
          told.startsWith(file.name) ? told.replaceAll("`", "") : sentence({ code: fault.code, message: told }),
        );
      if (own !== rules) return h("p.refused", null, t("other-game", { name: file.name }));
      return [
        h("h3", null, h("bdi", null, t("read-from", { name: file.name, count: cards.length }))),
        notes.length
          ? h(
              "ul.stack",
              null,
              notes.map((note) => h("li.warning", null, note.replaceAll("`", ""))),
            )
          : h("p.proof.good", null, t("no-notes")),
        cards.map(person),
      ];
    };
    const others = (party ?? []).filter(({ join }) => !members.some((each) => each.join.id === join.id));
    const drop = given.replace ? others.map(({ join }) => join.id) : [];
    const hurt = members.filter(({ join }) => join.state && isMember(join));
    const benched = cards.filter(({ view }) => isOnBench(rules, view.name));
    const guests = cards.filter((each) => !members.includes(each));
    const unkept = members.filter(({ join }) => SCENE_ONLY.some((key) => join[key]));
    const options = Object.assign({}, ...readings.map((each) => (each.rules === rules ? each.options : {})));
    const names = (/** @type {Card[]} */ all) => ({ names: all.map(({ view }) => view.name).join(", ") });
    const choice = (/** @type {keyof typeof given} */ key, /** @type {string} */ id, /** @type {Card[]} */ all) =>
      all.length > 0 && toggle(t(id, names(all)), given[key], (on) => Object.assign(given, { [key]: on }));
    const asFoes = once(async () => {
      await benchFoes(rules, given.rebench ? cards : cards.filter((each) => !benched.includes(each)));
      for (const { join } of cards) addFoes(sceneFor(rules, options), party ?? [], { ...join, side: ownSide(join) });
      closePanel();
    });
    const asParty = once(async () => {
      const put = members.map(({ join }) => (isMember(join) && !given.wounds ? { ...join, state: undefined } : join));
      await post("party", { rules, edition: options.edition, drop, put });
      await benchFoes(
        rules,
        guests.filter((each) => !benched.includes(each)),
      );
      bringIn(sceneFor(rules, options), members, guests);
      closePanel();
    });
    const disabled = !cards.length || !party || work.busy;
    return h(
      "div.panel",
      { key: "review" },
      h("div.beside.asks", null, h("h2", { tabindex: -1, after }, t("check-import"))),
      h("div.body.stack", { tabindex: 0, role: "group", "aria-label": t("check-import") }, readings.map(part)),
      h(
        "div.cautions.stack",
        null,
        foes
          ? choice("rebench", "replace-benched", benched)
          : members.length > 0 && [
              guests.length > 0 && h("p", null, t("not-of-party", names(guests))),
              unkept.length > 0 && h("p.warning", null, t("party-lacks", names(unkept))),
              choice("wounds", "take-wounds", hurt),
              choice("replace", "drop-others", others),
            ],
      ),
      h(
        "div.foot",
        null,
        button("", back ?? closePanel, t(back ? "back" : "cancel")),
        button(foes ? ".primary" : "", asFoes, t("add-as-foes"), { disabled }),
        button(foes ? "" : ".primary", asParty, t("add-to-party"), { disabled: disabled || !members.length }),
      ),
    );
  };
  showPanel(panel, () => Boolean(back));
}

/** The side that the file gave them, if any. @param {Data} join */
const ownSide = ({ side }) => (side === NO_SIDE ? undefined : side);

/** Those of a file who are the party: one each, and on the side of its players. @param {Card[]} cards */
function partyAmong(cards) {
  const single = cards.filter(({ join }) => !(join.count > 1));
  const first = single.find(({ join }) => join.player) ?? single.find(({ join }) => !ownSide(join)) ?? single[0];
  return single.filter(({ join }) => join.side === first?.join.side);
}

/** The scene in hand, under the file's edition. @param {string} rules @param {Data} options */
function sceneFor(rules, options) {
  const draft = chooseGame(rules);
  Object.assign(draft.options, options);
  return draft;
}

/** @param {SceneDraft} draft @param {Card[]} members @param {Card[]} guests */
function bringIn(draft, members, guests) {
  const named = ownSide(members[0]?.join ?? {});
  // The scene's friends of the party stay on its side.
  if (named && !draft.combatants.some((each) => each.side === named)) {
    for (const each of draft.combatants) if (each.side === draft.side) each.side = named;
    draft.side = named;
  }
  for (const { id, at, cover } of members.map(({ join }) => join))
    if (at || cover) Object.assign(placeOf(draft, id), { at, cover });
  for (const { join } of guests)
    addFoes(draft, members, { ...join, side: named && join.side === named ? draft.side : ownSide(join) });
}

/** @param {string} rules @param {Card[]} cards */
const benchFoes = (rules, cards) =>
  post("bench", { rules, put: cards.map(({ join: { id, ...join }, view }) => ({ ...join, name: view.name })) });

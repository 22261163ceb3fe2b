// Characters that are chosen, dropped or pasted. They are shown for checking first.

import { h } from "../../../replays/drawing/dom.js";
import { capital, sentence, t } from "../browser/words.js";
import { sheet } from "../combatants/sheet.js";
import { button, focusOnce, textBox, toggle } from "../forms/controls.js";
import { withLabels } from "../forms/sheet-words.js";
import { post, Refusal, report } from "../server/api.js";
import { kitOf, partyOf } from "../server/kit.js";
import { takePicture } from "./backdrop.js";
import { refuse } from "./editing.js";
import { base64, MOST_BYTES } from "./files.js";
import { placeOf } from "./places.js";
import { chooseGame, closePanel, showPanel } from "./scene-draft.js";
import { addFoes, freshId, gearOf } from "./squads.js";

/** @import {Card} from "../types.js" */
/** @import {Desk, SceneDraft} from "./scene-draft.js" */
/** @typedef {{file: File, rules?: string, cards: Card[], notes: string[], fault?: Refusal}} Reading */

/** A Foundry system, by its id. @param {string} id */
const systemName = (id) => id.split("-").map(capital).join(" ");

/** @param {Desk} desk @param {File[]} files @param {boolean} [foes] whether they were asked for as foes */
export async function takeFiles(desk, files, foes = false) {
  const picture = files.find((file) => file.type.startsWith("image/"));
  if (picture) await takePicture(desk.draft, picture);
  const rest = files.filter((file) => !file.type.startsWith("image/"));
  if (rest.length) review(desk, await Promise.all(rest.map((file) => read(desk.draft, file))), foes);
}

/** @param {SceneDraft} draft @param {File} file @param {string} [system] @returns {Promise<Reading>} */
async function read({ rules, options }, file, system) {
  try {
    const gzipped = file.size > MOST_BYTES && file.size < 30 * MOST_BYTES;
    const blob = gzipped ? await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob() : file;
    if (blob.size > MOST_BYTES) throw new Refusal(413, { code: "too_large", message: "" });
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
    if (reading.fault) return refuse(desk, reading.fault);
    review(desk, [reading], foes, () => paste(desk, foes, given.text));
  };
  const props = { lines: 14, spellcheck: "false", after: focusOnce() };
  showPanel(() =>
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
    ),
  );
}

/** Nothing is kept until the GM has seen what was read. @param {Desk} desk @param {Reading[]} readings @param {boolean} foes @param {() => unknown} [back] */
function review(desk, readings, foes, back) {
  const after = focusOnce();
  const given = { replace: false };
  showPanel(() => {
    const rules = readings.find((each) => each.rules)?.rules ?? desk.draft.rules;
    const [game, party] = [kitOf(rules), partyOf(rules, desk.fight)];
    const cards = readings.flatMap((each) => (each.rules === rules ? each.cards : []));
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
            [join.count && `× ${join.count}`, join.player, gearOf(join)].filter(Boolean).join(" · "),
          ),
          party?.some((each) => each.join.id === join.id) && h("span.tag", null, t("in-party-already")),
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
      const told = withLabels(game ?? desk.kit, fault?.message ?? "");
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
    const others = (party ?? []).filter(({ join }) => !cards.some((each) => each.join.id === join.id));
    const drop = given.replace ? others.map(({ join }) => join.id) : [];
    const names = others.map(({ view }) => view.name).join(", ");
    const disabled = !cards.length || !party;
    return h(
      "div.panel",
      { key: "review" },
      h("div.beside.asks", null, h("h2", { tabindex: -1, after }, t("check-import"))),
      h("div.body.stack", { tabindex: 0, role: "group", "aria-label": t("check-import") }, readings.map(part)),
      !foes &&
        !disabled &&
        others.length > 0 &&
        h(
          "div.cautions",
          null,
          toggle(t("drop-others", { names }), given.replace, (replace) => Object.assign(given, { replace })),
        ),
      h(
        "div.foot",
        null,
        button("", back ?? closePanel, t(back ? "back" : "cancel")),
        button(foes ? ".primary" : "", () => asFoes(rules, cards, party ?? []).catch(report), t("add-as-foes"), {
          disabled,
        }),
        button(foes ? "" : ".primary", () => asParty(rules, cards, drop).catch(report), t("add-to-party"), {
          disabled,
        }),
      ),
    );
  });
}

/** @param {string} rules @param {Card[]} cards @param {string[]} drop */
async function asParty(rules, cards, drop) {
  await post("party", { rules, drop, put: cards.map(({ join }) => join) });
  const draft = chooseGame(rules);
  for (const { id, at, cover } of cards.map(({ join }) => join))
    if (at) Object.assign(placeOf(draft, id), { at, cover });
  closePanel();
}

/** @param {string} rules @param {Card[]} cards @param {Card[]} party */
async function asFoes(rules, cards, party) {
  await post("bench", { rules, put: cards.map(({ join, view }) => ({ ...join, id: freshId(view.name, []) })) });
  for (const { join } of cards) addFoes(chooseGame(rules), party, join);
  closePanel();
}

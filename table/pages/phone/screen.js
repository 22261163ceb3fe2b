// A player's phone, and the shared screen, which is a seat that owns nobody.

import { h } from "../../../replays/drawing/dom.js";
import { answerPanel, asking, draftFor } from "../answering/panel.js";
import { app, showDialog } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { counters, isSummoned, looks, marker, matters, sustained, tags, when, woundBar } from "../combatants/cards.js";
import { standingOrders } from "../combatants/orders.js";
import { sheet } from "../combatants/sheet.js";
import { button, chip, dialogButton, toggle } from "../forms/controls.js";
import { settings } from "../forms/settings.js";
import { boardOf, hasMap, mapOf } from "../map/board.js";
import { isDown } from "../server/fight.js";
import { latest, story } from "../story/story.js";
import { backToNames } from "./join.js";
import { everyLog, latestLog } from "./logs.js";
import { lookButton, openingOf, situations, spoken } from "./situation.js";

/** @import {Touch} from "../../../replays/drawing/map.js" */
/** @import {Fight} from "../server/fight.js" */
/** @import {CombatantView, PromptView, Spot} from "../types.js" */

/** Of several prompts, the one that the player chose to answer first. @type {string | null} */
let preferred = null;

/** @param {Fight} fight */
export function phoneScreen(fight) {
  const player = app.seat ?? app.me?.player;
  const mine = fight.everybody.filter(([, each]) => player && each.player === player);
  const prompts = fight.ownPrompts;
  // A held action waits to be asked for, so that the story can be followed meanwhile.
  const isDue = (/** @type {PromptView} */ each) => each.kind !== "held" || fight.lastCall || fight.cutsIn(each);
  const prompt = prompts.find((each) => each.id === preferred && isDue(each)) ?? prompts.find(isDue);
  const draft = prompt && draftFor(fight, prompt);
  const aiming = draft && !["roll", "react"].includes(draft.prompt.kind);
  /** @param {Spot | null} spot @param {string | null} id @param {Touch} [touch] */
  const tap = (spot, id, touch) => (aiming || draft?.choice ? draft.tap(spot, id, touch) : id && introduce(fight, id));
  const own = mine.filter(([, each]) => !isSummoned(each));
  const lookers = own.filter(([, each]) => each.at && !isDown(each)).map(([id]) => id);
  const [looker, opening] = [lookers.find((id) => id === prompt?.actor) ?? lookers[0], openingOf(fight)];
  const told = () => story(fight, undefined, ({ seq }) => seq === opening && situations(fight, lookers, seq));
  const others = prompts.filter((each) => each !== prompt);
  const choose = (/** @type {PromptView} */ each) => {
    preferred = each.id;
    return isDue(each) || fight.raiseHand(true);
  };
  const ridden = fight.everybody.filter(([id, each]) => each.sheet && mine.some(([, one]) => one.aboard === id));
  const standing = () => [
    (prompt ? mine : own)
      .filter(([id]) => !prompt || id === (fight.who(prompt.actor)?.controller ?? prompt.actor))
      .slice(0, 2)
      .map(([id, each]) => vitals(fight, id, each)),
    ridden.map(([id, each]) => vitals(fight, id, each)),
    prompt && h("div.latest", null, latest(fight)),
  ];
  const putOff = prompt?.kind === "held" && !fight.lastCall;
  return h(
    "div.phone",
    { class: [!hasMap(fight) && "mapless", !player && "shared"], "data-asked": prompt?.kind },
    h(
      "header",
      { class: prompt && "mine" },
      h("h1", { "aria-live": "polite" }, prompt ? asking(fight, prompt) : when(fight)),
      prompt && dialogButton(".quiet", t("story"), () => t("story"), told),
      dialogButton(
        ".quiet",
        h("bdi", null, player ?? t("settings")),
        () => player ?? t("settings"),
        () => ownPage(fight, own),
      ),
    ),
    h(
      "section.field",
      { "aria-label": t("map") },
      h(
        "div.above",
        null,
        orderStrip(fight, (id) => tap(null, id)),
        looker && lookButton(fight, looker),
      ),
      hasMap(fight) &&
        mapOf(fight.id, boardOf(fight, draft, null), { onTap: tap, close: Boolean(player && fight.view.ground) }),
      prompt && standing(),
    ),
    h(
      "main.panel",
      null,
      // A question takes the story's place, and a round may open with one.
      h("p.spoken", { "aria-live": "polite" }, prompt && opening && spoken(fight, lookers, opening)),
      standing(),
      player && !mine.length && fight.view.round > 0 && h("p.cautions.warning", null, t("nobody-yours")),
      putOff &&
        h(
          "div.row.others",
          null,
          button(".chip", () => fight.raiseHand(false), t("keep-holding"), { disabled: fight.busy }),
        ),
      !prompt &&
        h(
          "p.status",
          { role: "status" },
          waitingFor(
            fight,
            mine.map(([id]) => id),
          ),
        ),
      others.length > 0 &&
        h(
          "div.row.sliding.others",
          null,
          others.map((each) =>
            chip(
              isDue(each) ? asking(fight, each) : t("cut-in", { name: fight.name(each.actor) }),
              false,
              () => choose(each),
              { disabled: fight.busy },
            ),
          ),
        ),
      draft ? answerPanel(draft) : [latestLog(fight), told()],
    ),
  );
}

/** @param {Fight} fight @param {(id: string) => unknown} tap */
function orderStrip(fight, tap) {
  const after = (/** @type {HTMLElement} */ strip) => {
    const up = strip.querySelector(".turn");
    if (!(up instanceof HTMLElement) || strip.dataset.up === up.dataset.id) return;
    strip.dataset.up = up.dataset.id;
    strip.scrollLeft = up.offsetLeft - strip.offsetLeft - 50;
  };
  const mark = marker(fight.names);
  const item = (/** @type {[string, CombatantView]} */ [id, each]) =>
    h(
      "li",
      looks(fight, id, each),
      button("", () => tap(id), [mark(each.name), h("bdi", null, each.name)], {
        "aria-current": id === fight.view.turn && "step",
      }),
    );
  return h("ol.strip", { "aria-label": t("order"), after }, fight.everybody.map(item));
}

/** @param {Fight} fight @param {string} id @param {CombatantView} each */
function vitals(fight, id, each) {
  const shown = counters(fight.game, each).filter((counter) => counter.path[0] !== "damage" && matters(each, counter));
  return h(
    "div.vitals",
    looks(fight, id, each),
    h(
      "div.beside",
      null,
      h("strong", null, h("bdi", null, each.name)),
      h(
        "span.wounds",
        null,
        woundBar(each),
        t(each.capacity ? "damage-of" : "damage", { damage: each.damage ?? 0, capacity: each.capacity ?? 0 }),
      ),
    ),
    h(
      "p.counts",
      null,
      shown.map(({ label, value }) => h("span", null, h("bdi", null, label), " ", h("b", null, value))),
      tags(fight.game, each),
    ),
    sustained(fight, id, each, fight.playerOf(id) === app.me?.player),
  );
}

/** Who is up, and how soon one is. @param {Fight} fight @param {string[]} mine */
function waitingFor(fight, mine) {
  const { waiting, order, turn, phase } = fight.view;
  if (phase === "ended") return t("fight-over");
  const names = [
    ...new Set(
      waiting.filter((each) => each.actor && (each.kind !== "held" || !turn)).map((each) => fight.name(each.actor)),
    ),
  ];
  const awaited = names.length
    ? t("waiting-for", { names: names.slice(0, 3).join(", ") + (names.length > 3 ? "…" : "") })
    : t("waiting-gm");
  const standing = order.filter((id) => !isDown(fight.who(id)));
  const place = standing.indexOf(turn ?? "");
  const ahead = [...standing.slice(place + 1), ...(fight.game.in_passes ? [] : standing.slice(0, place))].findIndex(
    (id) => mine.includes(id),
  );
  return place < 0 || ahead < 0
    ? awaited
    : `${awaited} · ${ahead ? t("turns-ahead", { count: ahead + 1 }) : t("you-next")}`;
}

/** @param {Fight} fight @param {string} id */
function introduce(fight, id) {
  const body = () => {
    const each = fight.who(id);
    if (!each) return h("p.soft", null, t("out-of-sight"));
    return [
      each.sheet
        ? vitals(fight, id, each)
        : h("p.counts", null, h("bdi.soft", null, each.side), tags(fight.game, each)),
      sheet(fight.game, each),
    ];
  };
  showDialog(() => fight.name(id), body);
}

/** @param {Fight} fight @param {[string, CombatantView][]} mine */
function ownPage(fight, mine) {
  const undo = mine.length ? fight.preview({ do: "undo" }) : undefined;
  const takeBack = () => fight.send({ do: "undo" }, fight.view.seq).then(() => showDialog(null));
  return [
    undo?.ok && button("", takeBack, t("undo-own")),
    mine.length > 0 && toggle(t("always-roll"), Boolean(recall("roll for me")), (on) => remember("roll for me", on)),
    mine.length > 0 && toggle(t("chime"), !recall("silent"), (on) => remember("silent", !on)),
    mine.map(([id]) => {
      const each = fight.who(id);
      return each && [h("h2", null, h("bdi", null, each.name)), standingOrders(fight, id), sheet(fight.game, each)];
    }),
    fight.view.scene.text && h("p.lines", null, h("span.scene", null, fight.view.scene.text)),
    everyLog(),
    backToNames(),
    settings(),
  ];
}

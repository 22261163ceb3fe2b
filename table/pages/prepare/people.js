// Who is in the scene: the party, the foes, and the bench to draw more from.

import { h } from "../../../replays/drawing/dom.js";
import { sideColour } from "../../../replays/drawing/map-drawing.js";
import { notify } from "../browser/state.js";
import { t } from "../browser/words.js";
import { counters, marker, tags, woundBar } from "../combatants/cards.js";
import { button, chip, confirming, icon, remover, stepper } from "../forms/controls.js";
import { post, report } from "../server/api.js";
import { isDown } from "../server/fight.js";
import { benchOf, comes } from "../server/kit.js";
import { editFoes, editMember } from "./editing.js";
import { fileButton } from "./files.js";
import { paste, takeFiles } from "./importing.js";
import { makeovers } from "./makeovers.js";
import { coverOf, placeOf } from "./places.js";
import { bodyOf } from "./riders.js";
import { work } from "./scene-draft.js";
import { addFoes, gearOf, resize, sideOf, squadName, squads } from "./squads.js";

/** @import {Data, Member} from "../types.js" */
/** @import {Desk, SceneDraft, Thing} from "./scene-draft.js" */

const mark = marker();

/** Has the next tap on the map move them. @param {SceneDraft} draft @param {string} name @param {Thing[]} things */
export function mover(draft, name, things) {
  const on = things.length === work.picked.length && things.every((each) => work.picked.includes(each));
  const pick = () => {
    work.picked = on ? [] : things;
    if (!on) /** @type {SVGElement | null} */ (document.querySelector(".prepare .map svg"))?.focus();
  };
  const label = t("move-of", { name });
  return (
    !draft.mapless &&
    chip(icon(ARROWS), on, pick, { class: "mover", "aria-label": label, title: label, disabled: Boolean(work.panel) })
  );
}

const ARROWS = "M10 2v16M2 10h16M7.5 4.5 10 2l2.5 2.5m-5 11L10 18l2.5-2.5m-8-8L2 10l2.5 2.5m11-5L18 10l-2.5 2.5";

/** @param {Desk} desk @param {boolean} foes */
function ways(desk, foes) {
  return h(
    "div.row.ways",
    { role: "group", "aria-label": t(foes ? "add-foes" : "add-members") },
    fileButton(t("from-file"), (files) => takeFiles(desk.draft, desk.fight, files, foes)),
    button("", () => paste(desk, foes), t("paste")),
    button("", () => (foes ? editFoes(desk) : editMember(desk)), t("by-hand")),
  );
}

/** @param {Desk} desk */
export function partyList(desk) {
  const { draft, kit, party } = desk;
  const row = (/** @type {Member} */ member) => {
    const { join, view, absent, dead } = member;
    const cover = coverOf(draft, placeOf(draft, join.id));
    const spent = counters(kit, view).filter(
      ({ path: [name = "", key], value }) =>
        name !== "damage" && name in (join.state ?? {}) && (!key || value !== view.sheet?.weapons?.[key]?.clip),
    );
    const { damage = 0, capacity = 0 } = view;
    const wounds = t(capacity ? "damage-of" : "damage", { damage, capacity });
    const content = [
      mark(view.name),
      h(
        "span.what",
        null,
        h(
          "span.beside",
          null,
          h("bdi", null, view.name),
          view.player !== view.name && h("bdi.soft", null, view.player),
        ),
        woundBar(view),
        h(
          "span.counts",
          null,
          absent && h("span.tag", null, t("sits-out")),
          damage > 0 && h("span", null, wounds),
          spent.map(({ label, value }) => h("span", null, `${label} ${value}`)),
          tags(kit, { ...view, cover }),
        ),
      ),
    ];
    return h(
      "li.beside",
      { key: join.id, style: sideColour(0), class: (absent || dead || isDown(view)) && "down" },
      button(".who", () => editMember(desk, member), content, { title: t("edit-of", { name: view.name }) }),
      comes(member) && mover(draft, view.name, [placeOf(draft, join.id)]),
    );
  };
  const care = (/** @type {string} */ care) => {
    const give = () =>
      post("party/mend", { rules: draft.rules, care }).then(() => notify(t(`cared-${care}`), false), report);
    return button(
      "",
      () => confirming(t(`care-${care}`), t(`care-${care}-help`), t(`care-${care}`), give),
      t(`care-${care}`),
    );
  };
  const present = party.filter(comes).map(({ join }) => placeOf(draft, join.id));
  return [
    h("div.beside.heading", null, h("h2", null, t("party")), present.length > 1 && mover(draft, t("party"), present)),
    party.length > 0 && h("ul.people", null, party.map(row)),
    squadList(desk, true) || (!party.length && h("p.soft", null, t("party-empty"))),
    party.some(({ join }) => join.state) && h("div.row.ways", null, ["heal", "rest", "reload"].map(care)),
    ways(desk, false),
  ];
}

/** The scene's own combatants: those on the party's side, or the others. @param {Desk} desk @param {boolean} friends */
function squadList(desk, friends) {
  const { draft } = desk;
  const rows = [...squads(draft)].flatMap(([stem, members]) => {
    const [first] = members;
    if (!first || (first.side === draft.side) !== friends) return [];
    const name = squadName(first);
    const crowd = bodyOf(draft, first.sheet)?.crowd;
    const about = [
      crowd && t("crowd-of", { count: crowd }),
      friends && t("scene-only"),
      first.hidden && t("begins-hidden"),
      first.aboard && t("aboard"),
      gearOf(first),
    ];
    const content = [
      mark(name),
      h("span.what", null, h("bdi", null, name), h("bdi.soft", null, about.filter(Boolean).join(" · "))),
    ];
    const set = (count = members.length) => {
      const go = () => resize(draft, stem, count);
      const isKept = benchOf(draft.rules)?.some(
        ({ join }) => JSON.stringify(join.sheet) === JSON.stringify(first.sheet),
      );
      if (count || isKept) go();
      else confirming(t("remove", { label: name }), t("drop-squad-help"), t("delete"), go);
    };
    return h(
      "li.beside",
      { key: stem, style: sideColour(sideOf(draft, first.side)) },
      button(".who", () => editFoes(desk, stem), content, { title: t("edit-of", { name }) }),
      first.player && members.length === 1
        ? remover(name, () => set(0))
        : stepper(t("count-of", { name }), members.length, set, { min: 0, max: 100 }),
      mover(draft, name, members),
      makeovers(desk, stem, members),
    );
  });
  return rows.length > 0 && h("ul.people", { key: friends ? "friends" : "foes" }, rows);
}

/** @param {Desk} desk */
export function foeList(desk) {
  const { draft, party } = desk;
  const bench = benchOf(draft.rules) ?? [];
  const draw = (/** @type {Data} */ join) => {
    const isLike = (/** @type {Thing} */ one) => squadName(one) === (join.name ?? join.id) && one.side !== draft.side;
    const [stem, members = []] = [...squads(draft)].find(([, all]) => all.some(isLike)) ?? [];
    if (stem && members[0]) resize(draft, stem, members.length + 1);
    else addFoes(draft, party, join);
  };
  const offer = (/** @type {{join: Data, own: boolean}} */ { join, own }) => {
    const label = join.name ?? join.id;
    const drop = () =>
      confirming(t("remove", { label }), t("drop-foe-help"), t("delete"), () =>
        post("bench", { rules: draft.rules, drop: [join.id] }).catch(report),
      );
    return h(
      "span.benched",
      { key: join.id },
      button(".chip", () => draw(join), h("bdi", null, `+ ${label}`), { title: gearOf(join) }),
      own && remover(label, drop),
    );
  };
  return [
    h("div.beside.heading", null, h("h2", null, t("foes"))),
    squadList(desk, false),
    bench.length > 0 && h("div.row", { role: "group", "aria-label": t("bench") }, bench.map(offer)),
    ways(desk, true),
  ];
}

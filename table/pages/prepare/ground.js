// The scene's map: its walls, its cover and its picture.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { Builder } from "../building/builder.js";
import { applied } from "../building/changes.js";
import { details, shortcuts, toolbar } from "../building/toolbar.js";
import { beside, button, remover, stepper, toggle } from "../forms/controls.js";
import { mapOf } from "../map/board.js";
import { wholePicture } from "../map/picture.js";
import { post } from "../server/api.js";
import { isDown } from "../server/fight.js";
import { comes } from "../server/kit.js";
import { cornersOfPicture, importNotes, layPicture, MAP_FILES, takeMaps, turnOver } from "./backdrop.js";
import { fileButton } from "./files.js";
import { mover } from "./people.js";
import { coverOf, move, placeOf } from "./places.js";
import { bodyOf, facingOf } from "./riders.js";
import { remembering, undoing, work } from "./scene-draft.js";
import { sendable } from "./sending.js";
import { sideOf } from "./squads.js";

/** @import {Drag, Touch} from "../../../replays/drawing/map.js" */
/** @import {Spot} from "../types.js" */
/** @import {Desk, SceneDraft, Thing} from "./scene-draft.js" */

const ORIGIN = /** @type {Spot} */ ([0, 0]);

const BARE = {};
/** @type {WeakMap<SceneDraft, Builder>} */
const builders = new WeakMap();

/** @param {SceneDraft} draft */
function builderOf(draft) {
  const builder =
    builders.get(draft) ??
    new Builder({
      ground: () => draft.ground ?? BARE,
      build(change) {
        remembering(draft);
        draft.ground = applied(draft.ground ?? BARE, change);
      },
      undoing: () => undoing(draft),
      sight(actor) {
        const asked = { draft: sendable(draft, "sight"), actor };
        return { version: JSON.stringify(asked), load: () => post("scenes/sight", asked) };
      },
      carries: false,
    });
  builders.set(draft, builder);
  return builder;
}

/** @param {SceneDraft} draft */
export const groundKeys = (draft) => shortcuts(builderOf(draft));

/** A picture keeps its top left corner and its shape. @param {SceneDraft} draft */
function pictureControls(draft) {
  const { picture = "", width, cm: [left, top, across, down] = [0, 0, 1, 1] } = draft.backdrop ?? {};
  const widen = (metres = width ?? 1) => {
    remembering(draft);
    layPicture(draft, picture, [left, top, 100 * metres, (100 * metres * down) / across]);
  };
  const drop = () => {
    remembering(draft);
    draft.backdrop = undefined;
  };
  return [
    beside(t("picture-width"), stepper(t("picture-width"), width, widen, { min: 1, max: 1000 })),
    button(".quiet", drop, "×", { "aria-label": t("drop-picture"), title: t("drop-picture") }),
  ];
}

/** @param {Desk} desk */
export function ground({ draft, kit, party }) {
  const addCover = () =>
    draft.terrain.push({
      label: `${t("cover-name")} ${draft.terrain.length + 1}`,
      cover: Math.min(4, Math.ceil(kit.most_cover / 2)),
    });
  const [unplaced] = draft.backdrop?.cm ? [] : wholePicture(draft.backdrop);
  if (unplaced) turnOver(draft, unplaced.cm);
  const tools = h(
    "div.row.tools",
    null,
    button("", addCover, `+ ${t("cover-name")}`),
    !draft.mapless && fileButton(t("add-picture"), (files) => takeMaps(draft, files), MAP_FILES),
    !draft.mapless && draft.backdrop?.cm && pictureControls(draft),
    toggle(t("use-map"), !draft.mapless, (on) => Object.assign(draft, { mapless: !on })),
  );
  if (draft.mapless) return [tools, h("p.soft.nothing", null, t("mapless"))];

  const people = [
    ...party.filter(comes).map(({ join, view }) => ({
      id: join.id,
      name: view.name,
      side: 0,
      down: isDown(view),
      body: view.body,
      thing: placeOf(draft, join.id),
    })),
    ...draft.combatants.map((thing) => ({
      id: thing.id,
      name: thing.name ?? thing.id,
      side: sideOf(draft, thing.side),
      down: false,
      body: bodyOf(draft, thing.sheet),
      thing,
    })),
  ];
  const features = draft.terrain.map((thing, n) => ({ id: `cover ${n + 1}`, thing }));
  const thingOf = (/** @type {string | null} */ id) =>
    [...people, ...features].filter((each) => each.id === id).map(({ thing }) => thing);
  const tokens = people.map(({ thing, down, ...token }) => ({
    ...token,
    at: thing.at ?? ORIGIN,
    facing: facingOf(draft, thing),
    aboard: thing.aboard,
    seat: thing.seat,
    looks: [
      work.picked.includes(thing) && "picked",
      coverOf(draft, thing) > 0 && "covered",
      Boolean(thing.hidden) && "unseen",
      down && "down",
    ],
  }));
  const terrain = features.map(({ id, thing }) => ({
    id,
    label: thing.label,
    at: thing.at ?? ORIGIN,
    picked: work.picked.includes(thing),
  }));
  const builder = builderOf(draft);
  const framed = cornersOfPicture(draft);
  /** @type {Spot[]} */
  const extent =
    framed.length || draft.maps
      ? framed
      : [
          [-2, -2],
          [20, 10],
        ];
  /** @param {Spot} spot @param {string | null} id @param {Touch} touch */
  const onTap = (spot, id, touch) => {
    if (!work.picked.length && builder.tap(spot, id, touch)) return;
    const [under] = thingOf(id).filter((each) => !work.picked.includes(each));
    const boards = work.picked.length > 0 && under?.at && under.sheet && bodyOf(draft, under.sheet)?.seats;
    if (work.picked.length && (boards || !id)) move(draft, work.picked, (boards && under.at) || spot, Boolean(boards));
    work.picked = under && !boards ? [under] : [];
  };
  const onDrop = (/** @type {string} */ id, /** @type {Spot} */ spot) => move(draft, thingOf(id), spot);
  /** @type {(from: Touch, id: string | null) => Drag | null} */
  const onDrag = (from, id) => builder.drag(from, id);
  const board = builder.over({ tokens, terrain, pictures: wholePicture(draft.backdrop) });
  if (work.picked.length && builder.tool !== "pick") builder.take("pick");
  return [
    tools,
    importNotes(draft),
    h("div", { onclick: () => Object.assign(work, { picked: [] }) }, toolbar(builder)),
    mapOf(`draft ${draft.rules} ${draft.maps} ${draft.savedAs}`, board, { onTap, onDrop, onDrag, extent }),
    details(builder, t(work.picked.length ? "tap-to-move" : draft.imported?.awaits ? "wants-picture" : "drag-hint")),
  ];
}

/** @param {Desk} desk */
export function coverList({ draft, kit }) {
  const row = (/** @type {Thing} */ thing) => {
    const { label } = thing;
    const rename = (/** @type {any} */ { target }) =>
      Object.assign(thing, { label: target.value.trim() || t("cover-name") });
    const set = (/** @type {number | undefined} */ cover) => Object.assign(thing, { cover: cover ?? thing.cover });
    const drop = () => draft.terrain.splice(draft.terrain.indexOf(thing), 1);
    return h(
      "li.beside",
      null,
      h("input", {
        value: label,
        "aria-label": t("cover-label"),
        maxlength: 100,
        dir: "auto",
        onchange: rename,
      }),
      stepper(t("cover-of", { name: label }), thing.cover ?? 0, set, { min: 0, max: kit.most_cover }),
      mover(draft, label, [thing]),
      remover(label, drop),
    );
  };
  return (
    draft.terrain.length > 0 && [h("h3", null, t("cover-name")), h("ul.stack.covers", null, draft.terrain.map(row))]
  );
}

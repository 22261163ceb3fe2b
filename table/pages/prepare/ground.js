// The scene's map, its cover and its picture.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { beside, button, remover, stepper, toggle } from "../forms/controls.js";
import { mapOf } from "../map/board.js";
import { pictureOf } from "../map/picture.js";
import { isDown } from "../server/fight.js";
import { comes } from "../server/kit.js";
import { layPicture, takePicture } from "./backdrop.js";
import { fileButton } from "./files.js";
import { mover } from "./people.js";
import { coverOf, move, placeOf } from "./places.js";
import { work } from "./scene-draft.js";
import { sideOf } from "./squads.js";

/** @import {Spot} from "../types.js" */
/** @import {Desk, SceneDraft, Thing} from "./scene-draft.js" */

const ORIGIN = /** @type {Spot} */ ([0, 0]);

/** @param {SceneDraft} draft */
const pictureUnder = ({ backdrop }) => pictureOf(backdrop, "pictures", { id: backdrop?.picture });

/** @param {Desk} desk */
export function ground({ draft, kit, party }) {
  const addCover = () =>
    draft.terrain.push({
      label: `${t("cover-name")} ${draft.terrain.length + 1}`,
      cover: Math.min(4, Math.ceil(kit.most_cover / 2)),
    });
  const picture = pictureUnder(draft);
  const widen = (width = draft.backdrop?.width ?? 1) =>
    picture && layPicture(draft, draft.backdrop?.picture ?? "", width, picture.height / picture.width);
  const tools = h(
    "div.row.tools",
    null,
    button("", addCover, `+ ${t("cover-name")}`),
    !draft.mapless &&
      !draft.backdrop &&
      fileButton(t("add-picture"), ([file]) => file && takePicture(draft, file), "image/*"),
    !draft.mapless &&
      draft.backdrop && [
        beside(t("picture-width"), stepper(t("picture-width"), draft.backdrop.width, widen, { min: 1, max: 10000 })),
        button(".quiet", () => delete draft.backdrop, "×", {
          "aria-label": t("drop-picture"),
          title: t("drop-picture"),
        }),
      ],
    toggle(t("use-map"), !draft.mapless, (on) => Object.assign(draft, { mapless: !on })),
  );
  if (draft.mapless) return [tools, h("p.soft.nothing", null, t("mapless"))];

  const people = [
    ...party.filter(comes).map(({ join, view }) => ({
      id: join.id,
      name: view.name,
      side: 0,
      down: isDown(view),
      thing: placeOf(draft, join.id),
    })),
    ...draft.combatants.map((thing) => ({
      id: thing.id,
      name: thing.name ?? thing.id,
      side: sideOf(draft, thing.side),
      down: false,
      thing,
    })),
  ];
  const features = draft.terrain.map((thing, n) => ({ id: `cover ${n + 1}`, thing }));
  const thingOf = (/** @type {string | null} */ id) =>
    [...people, ...features].filter((each) => each.id === id).map(({ thing }) => thing);
  const tokens = people.map(({ thing, down, ...token }) => ({
    ...token,
    at: thing.at ?? ORIGIN,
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
  const { left, top, width, height } = picture ?? { left: -2, top: 10, width: 22, height: 12 };
  /** @type {Spot[]} */
  const extent = [[left, top], [left + width, top - height], ...[...tokens, ...terrain].map((each) => each.at)];
  /** @param {Spot} spot @param {string | null} id */
  const onTap = (spot, id) => {
    if (work.picked.length && !id) move(draft, work.picked, spot);
    work.picked = thingOf(id).filter((each) => !work.picked.includes(each));
  };
  const onDrop = (/** @type {string} */ id, /** @type {Spot} */ spot) => move(draft, thingOf(id), spot);
  return [
    tools,
    mapOf(`draft ${draft.rules}`, { tokens, terrain, picture }, { onTap, onDrop, extent }),
    h("p.soft.hint", { role: "status" }, t(work.picked.length ? "tap-to-move" : "drag-hint")),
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

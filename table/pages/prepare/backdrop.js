// Bringing a map into a scene: a file from another tool, or a bare picture to lay under it.

import { h } from "../../../replays/drawing/dom.js";
import { cornersOfBox, cornersOfGround, inCm } from "../../../replays/drawing/ground-geometry.js";
import { app, notify } from "../browser/state.js";
import { t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { upload } from "../server/api.js";
import { once, remembering } from "./scene-draft.js";

/** @import {Box} from "../../../replays/drawing/ground-geometry.js" */
/** @import {Data} from "../types.js" */
/** @import {SceneDraft} from "./scene-draft.js" */

export const MAP_FILES = "image/*,.dd2vtt,.df2vtt,.uvtt,.json";
const WIDTH = 3000; // centimetres, until the GM says
const SQUARES = [100, 150, 200, 300, 500];
/** What an import came from, so that it can be read again at another scale. @type {WeakMap<object, {files: File[], square: number}>} */
const sources = new WeakMap();

/** @param {File} file */
const isPicture = (file) => file.type.startsWith("image/");

/** A Foundry scene is JSON, as its characters are, and has walls. @param {File} file */
export const isMap = async (file) =>
  isPicture(file) ||
  /\.(dd2vtt|df2vtt|uvtt)$/i.test(file.name) ||
  (/\.json$/i.test(file.name) && /"(walls|line_of_sight)"\s*:\s*\[/.test(await file.text()));

/** A picture comes last, as a scene says where it goes. @param {SceneDraft} draft @param {File[]} files @param {number} [square] centimetres */
export const takeMaps = (draft, files, square) =>
  once(async () => {
    for (const file of files.toSorted((a, b) => Number(isPicture(a)) - Number(isPicture(b)))) {
      notify(t("reading-map", { name: file.name }), false);
      const map = await upload("maps", file, { name: file.name, square_cm: square });
      remembering(draft);
      (map.cm || map.ground.walls?.length ? takeGround : takePicture)(draft, map);
      if (map.square_cm && draft.imported) sources.set(draft.imported, { files, square: map.square_cm });
      draft.mapless = false;
      notify(t("map-read", { name: file.name }), false);
    }
  })();

/** Everybody finds a new place on it. @param {SceneDraft} draft @param {Data} map */
function takeGround(draft, { ground, backdrop, cm, notes }) {
  Object.assign(draft, { ground, backdrop: backdrop ?? undefined, imported: { notes, awaits: backdrop ? null : cm } });
  draft.maps = (draft.maps ?? 0) + 1;
  for (const each of [...Object.values(draft.places), ...draft.combatants, ...draft.terrain]) delete each.at;
}

/** Where a scene wants it, or over the walls, or round where everybody first stands. @param {SceneDraft} draft @param {Data} map */
function takePicture(draft, { picture, pixels: [across, down] }) {
  const [from, to] = cornersOfGround(draft.ground ?? {}).map(inCm);
  const width = from && to && to[0] > from[0] ? to[0] - from[0] : WIDTH;
  const height = (width * down) / across;
  const [left, top] = from ?? [800 - width / 2, 400 - height / 2];
  layPicture(draft, picture, draft.imported?.awaits ?? [left, top, width, height]);
  draft.imported = undefined;
  draft.maps = (draft.maps ?? 0) + 1;
}

/** @param {SceneDraft} draft @param {string} picture @param {Box} box */
export function layPicture(draft, picture, box) {
  const cm = /** @type {Box} */ (box.map(Math.round));
  const [left = 0, top = 0, width = 0] = cm.map((each) => Math.round(each / 100));
  draft.backdrop = { picture, left, top, width: Math.max(1, width), cm };
}

/** A picture with no exact place was laid with y growing upward. All is mirrored, so that it looks the same. @param {SceneDraft} draft @param {Box} box */
export function turnOver(draft, [left, top, width, height]) {
  for (const each of [...Object.values(draft.places), ...draft.combatants, ...draft.terrain])
    if (each.at) each.at = [each.at[0], 0 - each.at[1]];
  layPicture(draft, draft.backdrop?.picture ?? "", [left, -top - height, width, height]);
}

/** In metres. @param {SceneDraft} draft */
export const cornersOfPicture = ({ backdrop, imported }) => {
  const box = backdrop?.cm ?? imported?.awaits;
  return box ? cornersOfBox(box) : [];
};

/** What was guessed or left out, until the GM puts it away. @param {SceneDraft} draft */
export function importNotes(draft) {
  const { notes = [], awaits = null } = draft.imported ?? {};
  const source = draft.imported && sources.get(draft.imported);
  const scale =
    source &&
    h(
      "select",
      {
        "aria-label": t("square-size"),
        value: source.square,
        onchange: (/** @type {any} */ { target }) => takeMaps(draft, source.files, Number(target.value)),
      },
      [...new Set([...SQUARES, source.square])].map((value) =>
        h("option", { value }, t("square-of", { metres: (value / 100).toLocaleString(app.lang) })),
      ),
    );
  const close = () => Object.assign(draft, { imported: { notes: [], awaits } });
  return (
    notes.length > 0 &&
    h(
      "div.beside.banner.map-notes",
      { role: "status" },
      h(
        "ul",
        { tabindex: 0 },
        notes.map((each) => h("li", null, each)),
      ),
      scale,
      button(".quiet", close, "×", { "aria-label": t("close") }),
    )
  );
}

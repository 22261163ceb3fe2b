// The scene in words, from a character's place. With it, a fight can be played without looking at the map.

import { h } from "../../../replays/drawing/dom.js";
import { app, showDialog } from "../browser/state.js";
import { t } from "../browser/words.js";
import { button, EYE, icon } from "../forms/controls.js";
import { get, Refusal } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Fight} from "../server/fight.js" */

/** @param {Fight} fight @param {string} actor @param {number} [at] @returns {string[]} */
function sentences({ path, view }, actor, at) {
  const load = () =>
    get(`${path}/situation`, { actor, at, seat: app.seat }).catch((error) => {
      if (error instanceof Refusal && error.status === 422) return ""; // they were not there then
      throw error;
    });
  return fetched(`${path} situation ${actor} ${at}`, at ?? view.seq, load)?.split("\n") ?? [];
}

/** As things are now. @param {Fight} fight @param {string} actor */
function lookAround(fight, actor) {
  const lines = () => sentences(fight, actor).map((each) => h("li", null, each));
  showDialog(
    () => t("around", { name: fight.name(actor) }),
    () => h("ul.stack", { "aria-live": "polite" }, lines()),
  );
}

/** @param {Fight} fight @param {string} actor */
export function lookButton(fight, actor) {
  const label = t("look-around");
  return button(".quiet.look", () => lookAround(fight, actor), icon(EYE), { "aria-label": label, title: label });
}

/** The entry with which this round opened, or the GM last described it. @param {Fight} fight */
export const openingOf = ({ entries, view }) =>
  entries.findLast(
    ({ live, lines }) =>
      live && lines.some(({ kind, round }) => round === view.round && ["round", "scene"].includes(kind)),
  )?.seq;

/** As things were then. It is cut short for the eye, and whole for a screen reader. @param {Fight} fight @param {string[]} actors @param {number} at */
export const situations = (fight, actors, at) =>
  actors.map((actor) => {
    const text = sentences(fight, actor, at).join(" ");
    const whose = actors.length > 1 && [h("b", null, h("bdi", null, fight.name(actor))), " "];
    const content = h("span", null, whose, text);
    return text && button(".lines.situation", () => lookAround(fight, actor), content, { key: `${actor} ${at}` });
  });

/** The same as bare text. @param {Fight} fight @param {string[]} actors @param {number} at */
export const spoken = (fight, actors, at) => actors.flatMap((actor) => sentences(fight, actor, at)).join(" ");

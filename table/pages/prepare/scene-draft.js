// The scene that is being made. The browser keeps one for each game, so that closing the page loses nothing.

import { watched } from "../browser/redrawing.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { confirming } from "../forms/controls.js";
import { get, report } from "../server/api.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Box, Ground} from "../../../replays/drawing/ground-geometry.js" */
/** @import {Fight} from "../server/fight.js" */
/** @import {Data, Kit, Member, Spot} from "../types.js" */
/** @import {Backdrop} from "../map/picture.js" */
/** @typedef {{at?: Spot, cover?: number} & Data} Thing */
/**
 * @typedef {object} SceneDraft
 * @property {string} rules
 * @property {string} title
 * @property {string} text
 * @property {string} notes
 * @property {string} side the party's
 * @property {Data} options
 * @property {Thing[]} combatants
 * @property {Thing[]} terrain
 * @property {Record<string, Thing>} places the party's
 * @property {Backdrop} [backdrop]
 * @property {Ground} [ground] which is replaced, and never changed in place
 * @property {{notes: string[], awaits: Box | null}} [imported] what was said of a map, and where its picture is to go
 * @property {number} [maps] how many have been brought in, as each gets a fresh frame
 * @property {boolean} mapless
 * @property {number} [moves] how often the GM has moved somebody
 * @property {string | null} savedAs
 * @property {string} kept what it was when it was last saved or opened
 */
/** All that the editor draws from. @typedef {{draft: SceneDraft, kit: Kit, party: Member[], fight: Fight | null}} Desk */

export const work = watched({
  /** @type {SceneDraft | null} */ draft: recall(`draft ${recall("game")}`),
  /** What the next tap on the map moves. @type {Thing[]} */ picked: [],
  /** What stands in the place of the map. @type {(() => Child) | null} */ panel: null,
  /** Whether the panel holds anything that is not kept yet. @type {() => boolean} */ holdsWork: () => false,
  /** Something is being kept or started. */ busy: false,
});

addEventListener("beforeunload", (event) => {
  if (work.panel && work.holdsWork()) event.preventDefault();
});

/** @type {WeakMap<SceneDraft, (() => void)[]>} */
const pasts = new WeakMap();

/** Call it before the ground or the picture is changed. Whoever is pushed aside by that steps back when it is undone. @param {SceneDraft} draft */
export function remembering(draft) {
  const { ground, backdrop, imported, maps } = draft;
  const places = [...Object.values(draft.places), ...draft.combatants, ...draft.terrain].map((each) => ({
    each,
    at: each.at,
  }));
  const { moves } = draft;
  const restore = () => {
    if (draft.moves === moves || draft.maps !== maps) for (const { each, at } of places) each.at = at;
    Object.assign(draft, { ground, backdrop, imported, maps });
  };
  pasts.set(draft, [...(pasts.get(draft) ?? []), restore]);
}

/** @param {SceneDraft} draft */
export const undoing = (draft) => (pasts.get(draft)?.length ? () => pasts.get(draft)?.pop()?.() : null);

/** A press that a second one cannot double. @param {() => unknown} press */
export const once = (press) => async () => {
  if (work.busy) return;
  work.busy = true;
  try {
    await press();
  } catch (error) {
    report(error);
  } finally {
    work.busy = false;
  }
};

/** Go on to something that takes the panel's place, after asking if work would be lost. @param {() => unknown} go */
export const leavingPanel = (go) =>
  work.panel && work.holdsWork() ? confirming(t("unsaved-form"), t("unsaved-form-help"), t("discard"), go) : go();

/** The focus goes back to it when the panel closes. @type {Element | null} */
let opener = null;

/** @param {(() => Child) | null} panel @param {() => boolean} [holdsWork] */
export function showPanel(panel, holdsWork = () => false) {
  if (!work.panel) opener = document.activeElement;
  Object.assign(work, { panel, holdsWork, picked: [] });
  if (!panel) setTimeout(() => opener instanceof HTMLElement && opener.focus());
}

export const closePanel = () => showPanel(null);

/** @param {string} rules @param {Data} [given] @returns {SceneDraft} */
function draftOf(rules, given = {}) {
  const empty = { title: "", text: "", notes: "", combatants: [], terrain: [], places: {}, savedAs: null, kept: "" };
  const mapless = given.combatants?.length > 0 && !given.combatants.some((/** @type {Thing} */ each) => each.at);
  return { ...empty, options: {}, ...given, rules, side: given.side ?? t("party"), mapless };
}

/** @param {SceneDraft} draft */
function take(draft) {
  Object.assign(work, { draft, picked: [], panel: null });
  keep(draft);
  return draft;
}

/** @param {SceneDraft} draft */
export function keep(draft) {
  remember("game", draft.rules);
  remember(`draft ${draft.rules}`, draft);
}

/** @param {string} rules */
export const chooseGame = (rules) =>
  work.draft?.rules === rules ? work.draft : take(recall(`draft ${rules}`) ?? draftOf(rules));

/** What would be missed. The party's places change by themselves as the party does. @param {SceneDraft} draft */
export const essence = ({ title, text, notes, options, combatants, terrain, backdrop, ground, moves }) =>
  JSON.stringify([title, text, notes, options, combatants, terrain, backdrop, ground, moves]);

/** @param {SceneDraft} next @param {() => unknown} then */
function replace(next, then) {
  /** @type {SceneDraft | null} */
  const old = work.draft?.rules === next.rules ? work.draft : recall(`draft ${next.rules}`);
  const go = () => {
    take({ ...next, kept: essence(next) });
    then();
  };
  if (!old || [old.kept, essence(draftOf(old.rules, { options: next.options }))].includes(essence(old)))
    leavingPanel(go);
  else confirming(t("unsaved"), t("unsaved-help"), t("discard"), go);
}

/** An empty scene, under the same options. @param {() => unknown} [then] */
export function startAfresh(then = () => {}) {
  if (work.draft) replace(draftOf(work.draft.rules, { options: work.draft.options }), then);
  else then();
}

/** @param {string} id @param {() => unknown} then */
export function openScene(id, then) {
  const open = (/** @type {Data} */ data) =>
    replace(draftOf(data.rules, { ...data, savedAs: id.startsWith("saved:") ? data.title : null }), then);
  get("scenes/draft", { id }).then(open, report);
}

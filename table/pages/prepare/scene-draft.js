// The scene that is being made. The browser keeps one for each game, so that closing the page loses nothing.

import { watched } from "../browser/redrawing.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { confirming } from "../forms/controls.js";
import { get, report } from "../server/api.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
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
 * @property {boolean} mapless
 * @property {string | null} savedAs
 * @property {string} kept what it was when it was last saved or opened
 */
/** All that the editor draws from. @typedef {{draft: SceneDraft, kit: Kit, party: Member[], fight: Fight | null}} Desk */

export const work = watched({
  /** @type {SceneDraft | null} */ draft: recall(`draft ${recall("game")}`),
  /** What the next tap on the map moves. @type {Thing[]} */ picked: [],
  /** What stands in the place of the map. @type {(() => Child) | null} */ panel: null,
});

/** The focus goes back to it when the panel closes. @type {Element | null} */
let opener = null;

/** @param {(() => Child) | null} panel */
export function showPanel(panel) {
  if (!work.panel) opener = document.activeElement;
  Object.assign(work, { panel, picked: [] });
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
export const essence = ({ text, notes, combatants, terrain, backdrop }) =>
  JSON.stringify([text, notes, combatants, terrain, backdrop]);

/** @param {SceneDraft} next @param {() => unknown} then */
function replace(next, then) {
  /** @type {SceneDraft | null} */
  const old = work.draft?.rules === next.rules ? work.draft : recall(`draft ${next.rules}`);
  const go = () => {
    take({ ...next, kept: essence(next) });
    then();
  };
  if (!old || [old.kept, essence(draftOf(old.rules))].includes(essence(old))) go();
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

/** As the server takes it. @param {SceneDraft} draft @param {string} title */
export function sendable({ mapless, savedAs, kept, ...draft }, title) {
  if (!mapless) return { ...draft, title };
  const lifted = (/** @type {Thing} */ { at, ...rest }) => rest;
  const [combatants, terrain] = [draft.combatants.map(lifted), draft.terrain.map(lifted)];
  return { ...draft, title, combatants, terrain, places: {}, backdrop: undefined };
}

// How many foes make a scene as hard as the GM asks. The largest squad is tried at several sizes.

import { h } from "../../../replays/drawing/dom.js";
import { watched } from "../browser/redrawing.js";
import { t } from "../browser/words.js";
import { button, chip } from "../forms/controls.js";
import { report } from "../server/api.js";
import { settle } from "./places.js";
import { bodyOf } from "./riders.js";
import { sendable } from "./sending.js";
import { resize, squadName, squads } from "./squads.js";
import { played } from "./trials.js";

/** @import {Desk, SceneDraft} from "./scene-draft.js" */
/** @typedef {{count: number, runs: number, share: number}} Probe */
/** @typedef {{about: string, level: string, trying: number, found: Probe | null}} Search */

/** The share of fights that the party should win. */
const LEVELS = { easy: 0.9, fair: 0.7, hard: 0.5, deadly: 0.25 };
const [FEWEST_RUNS, MOST_RUNS, MOST_COMBATANTS] = [8, 30, 60];
/** @type {Search | null} */
let search = null;

/** Of equals, the last to be added. More vehicles would have nobody in them. @param {SceneDraft} draft */
const largestSquad = (draft) =>
  [...squads(draft)]
    .filter(([, [one]]) => one && one.side !== draft.side && !one.aboard && one.orders?.tactics !== "bystanders")
    .filter(([, [one]]) => !bodyOf(draft, one?.sheet)?.seats)
    .sort(([, a], [, b]) => a.length - b.length)
    .at(-1);

/** Play it with so many, until it is plain which side of the goal that is. @param {Desk} desk @param {string} stem @param {number} count @param {number} goal @param {() => boolean} isWanted */
async function probe({ draft, party }, stem, count, goal, isWanted) {
  /** @type {SceneDraft} */
  const copy = JSON.parse(JSON.stringify(draft));
  resize(copy, stem, count);
  settle(copy, party);
  const scene = { ...sendable(copy, "odds"), backdrop: undefined };
  let [runs, wins] = [0, 0];
  const isPlain = () => runs >= FEWEST_RUNS && Math.abs(wins / runs - goal) > 2 * Math.sqrt((goal * (1 - goal)) / runs);
  while (isWanted() && runs < MOST_RUNS && !isPlain()) {
    const more = await played(scene, runs, Math.min(FEWEST_RUNS, MOST_RUNS - runs));
    runs += more.runs;
    wins += more.wins[draft.side] ?? 0;
  }
  return { count, runs, share: wins / runs };
}

/** Double the squad until the party does too badly, and then halve the difference. @param {Desk} desk @param {Search} own @param {string} stem @param {number} goal */
async function seek(desk, own, stem, goal) {
  const isWanted = () => search === own && Boolean(document.querySelector(".prepare"));
  const most = Math.max(1, MOST_COMBATANTS - desk.party.length - desk.draft.combatants.length + own.trying);
  let [easier, harder] = [0, most + 1];
  /** @type {Probe[]} */
  const tried = [];
  while (isWanted() && harder - easier > 1) {
    const found = await probe(desk, stem, own.trying, goal, isWanted);
    tried.push(found);
    if (found.share >= goal) easier = found.count;
    else harder = found.count;
    own.trying = harder > most ? Math.min(most, 2 * easier) : Math.ceil((easier + harder) / 2);
  }
  const ends = tried.filter(({ count }) => count === easier || count === harder);
  if (isWanted()) own.found = ends.sort((a, b) => Math.abs(a.share - goal) - Math.abs(b.share - goal))[0] ?? null;
}

/** @param {Desk} desk @param {string} about all that bears on the odds */
export function balancing(desk, about) {
  const { draft, party } = desk;
  const [stem, members] = largestSquad(draft) ?? [];
  if (search?.about !== about) search = null;
  if (!(stem && members?.[0] && (party.length || draft.combatants.some(({ side }) => side === draft.side))))
    return null;
  const [name, found] = [squadName(members[0]), search?.found];
  const begin = (/** @type {string} */ level, /** @type {number} */ goal) => async () => {
    const own = watched({ about, level, trying: members.length, found: null });
    search = own;
    await seek(desk, own, stem, goal).catch(report);
    if (search === own && !own.found) search = null;
    own.trying = 0;
  };
  const stage = found ? "found" : search ? "seeking" : "";
  const after = (/** @type {HTMLElement} */ card) => {
    if (stage && card.dataset.shown !== stage) card.scrollIntoView({ block: "nearest" });
    card.dataset.shown = stage;
  };
  const levels = Object.entries(LEVELS).map(([level, goal]) =>
    chip(t(`level-${level}`), search?.level === level, begin(level, goal)),
  );
  return h(
    "div.stack.balancing",
    { after },
    h("h3", null, t("how-many-of", { name })),
    h("div.row.wraps", null, levels),
    h(
      "p",
      { role: "status" },
      found
        ? t("so-many", { ...found, percent: Math.round(100 * found.share) })
        : search && t("trying-count", { count: search.trying }),
    ),
    found &&
      found.count !== members.length &&
      button("", () => resize(draft, stem, found.count), t("use-count", { count: found.count })),
  );
}

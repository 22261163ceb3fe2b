// The odds of a scene. The server plays it a second at a time, and the figures settle as the runs add up.

import { h } from "../../../replays/drawing/dom.js";
import { sideColour } from "../../../replays/drawing/map-drawing.js";
import { watched } from "../browser/redrawing.js";
import { capital, t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { report } from "../server/api.js";
import { balancing } from "./balancing.js";
import { sendable } from "./sending.js";
import { sideOf } from "./squads.js";
import { played } from "./trials.js";

/** @import {Data} from "../types.js" */
/** @import {Desk} from "./scene-draft.js" */
/** @typedef {{about: string, busy: boolean, runs: number, rounds: number, wins: Map<string, number>, down: Map<string, number>, spent: Map<string, number>}} Tally */

const RUNS = 100;
/** @type {Tally | null} */
let tally = null;

/** @param {Data} draft @param {string} about */
async function weigh(draft, about) {
  const own = watched({ about, busy: true, runs: 0, rounds: 0, wins: new Map(), down: new Map(), spent: new Map() });
  tally = own;
  try {
    // It stops when the scene changes, and when the GM looks elsewhere, so that no fight is slowed.
    while (tally === own && own.runs < RUNS && document.querySelector(".prepare")) {
      const more = await played(draft, own.runs, RUNS - own.runs);
      own.runs += more.runs;
      own.rounds += more.rounds;
      for (const key of /** @type {const} */ (["wins", "down"]))
        for (const [name, count] of Object.entries(more[key])) own[key].set(name, (own[key].get(name) ?? 0) + count);
      for (const [kind, amount] of Object.entries(more.spent[draft.side] ?? {}))
        own.spent.set(more.kinds[kind], (own.spent.get(more.kinds[kind]) ?? 0) + amount);
    }
  } catch (error) {
    report(error);
  }
  own.busy = false;
  if (tally === own && own.runs < RUNS) tally = null;
}

/** @param {Desk} desk @param {boolean} ready */
export function sceneForecast(desk, ready) {
  const scene = { ...sendable(desk.draft, "odds"), text: "", notes: "", backdrop: undefined };
  const about = JSON.stringify([scene, desk.party]);
  return [odds(desk, scene, about, ready), ready && balancing(desk, about)];
}

/** @param {Desk} desk @param {Data} scene @param {string} about @param {boolean} ready */
function odds({ draft, party }, scene, about, ready) {
  if (tally?.about !== about) tally = null;
  if (!tally?.runs)
    return button("", () => weigh(scene, about), t(tally?.busy ? "weighing" : "weigh"), {
      disabled: !ready || tally?.busy,
    });
  const { runs, rounds, wins, down, spent, busy } = tally;
  const percent = (/** @type {number} */ count) => t("percent", { percent: Math.round((100 * count) / runs) });
  const row = (/** @type {string} */ label, /** @type {number} */ count, /** @type {number | null} */ side) =>
    h(
      "li",
      { style: side === null ? { "--side": "var(--edge)" } : sideColour(side) },
      h("span.beside", null, h("bdi", null, label), h("span.figure", null, percent(count))),
      h("span.bar", { style: { "--share": `${(100 * count) / runs}%` } }),
    );
  const undecided = runs - [...wins.values()].reduce((a, b) => a + b, 0);
  const falls = party
    .filter(({ join }) => down.has(join.id))
    .map(({ join, view }) => `${view.name} ${percent(down.get(join.id) ?? 0)}`);
  const costs = [...spent].flatMap(([kind, sum]) => {
    const mean = Math.round(sum / (wins.get(draft.side) ?? 1));
    return mean ? [`${kind} ${mean}`] : [];
  });
  const after = (/** @type {HTMLElement} */ card) => {
    if (!card.dataset.shown) card.scrollIntoView({ block: "nearest" });
    card.dataset.shown = "yes";
  };
  const margin = Math.round(98 / Math.sqrt(runs + 3.84)); // Wilson's 95% interval, where it is widest
  return h(
    "div.stack.chances",
    { "aria-busy": busy, after },
    h("h3", null, t("who-wins")),
    h(
      "ul.stack",
      null,
      [...wins]
        .sort(([a], [b]) => sideOf(draft, a) - sideOf(draft, b))
        .map(([side, count]) => row(capital(side), count, sideOf(draft, side))),
      undecided > 0 && row(t("undecided"), undecided, null),
    ),
    falls.length > 0 && h("p", null, t("who-falls", { names: falls.join(" · ") })),
    costs.length > 0 && h("p", null, t("win-costs", { costs: costs.join(" · ") })),
    h("p.soft", null, t("odds-help", { runs, margin, rounds: Math.round(rounds / runs) })),
  );
}

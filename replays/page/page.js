// The story is whole without this script. It adds the board, and stepping.

import { ReplayBoard } from "./board.js";

/** @import {Moment, Scenery} from "./board.js" */
/** @import {MapSettings} from "../drawing/map.js" */

const byId = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));
/** @type {{moments: Moment[], labels: MapSettings["labels"]} & Scenery} */
const { moments, labels, ...scenery } = JSON.parse(byId("data").textContent ?? "");
const entries = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".entry")]);
const undone = entries.map((entry) => Boolean(entry.closest(".branch")));
for (const [place, moment] of moments.entries())
  moment.round = Number(entries[place]?.querySelector("h2[id]")?.id.slice(1)) || undefined;
const replayBoard = new ReplayBoard(moments, undone, { map: byId("map"), list: byId("order"), labels }, scenery);
const roundStarts = new Set(entries.filter((entry) => entry.querySelector("h2")).map(startOfRound));
/** @type {HTMLElement | undefined} */
let current;

/** A round's heading may close the last action of the one before. @param {HTMLElement} heading its entry */
function startOfRound(heading) {
  const place = entries.indexOf(heading);
  return (moments[place]?.actor && !undone[place] && entries[undone.indexOf(false, place + 1)]) || heading;
}

/** Undone entries are stepped through only while their branch is open. @param {number} direction @param {(entry: HTMLElement) => unknown} [wanted] */
function neighbour(direction, wanted = () => true) {
  const index = current ? entries.indexOf(current) : -1;
  const ahead = direction > 0 ? entries.slice(index + 1) : entries.slice(0, index).reverse();
  return ahead.find((entry) => !entry.closest(".branch:not([open])") && wanted(entry));
}

/** @param {HTMLElement | undefined} entry */
function select(entry, { link = true } = {}) {
  if (!entry || entry === current) return;
  current?.removeAttribute("aria-current");
  current = entry;
  entry.setAttribute("aria-current", "step");
  const [fold, place] = [entry.closest("details"), entries.indexOf(entry)];
  if (fold) fold.open = true;
  byId("when").textContent = moments[place]?.title ?? "";
  byId("which").textContent = entry.querySelector(".seq")?.textContent ?? "";
  byId("receipt").textContent = entry.dataset.receipt ?? "";
  byId("abandoned").hidden = !undone[place];
  // A button that is truly disabled would drop the focus.
  byId("previous").ariaDisabled = String(!neighbour(-1));
  byId("next").ariaDisabled = String(!neighbour(1));
  replayBoard.show(place);
  try {
    if (link) history.replaceState(null, "", `#${entry.id}`);
  } catch {
    // Some chat previews forbid it; the page works without.
  }
}

/** @param {HTMLElement | undefined} entry */
function stepTo(entry, { focus = true, link = true } = {}) {
  select(entry, { link });
  if (focus) entry?.focus({ preventScroll: true });
  entry?.scrollIntoView({ block: "nearest" });
}

/** A link to one of an action's later entries opens its rolls. */
function follow() {
  const target = byId(location.hash.slice(1));
  const entry = entries.find((each) => each.contains(target));
  if (entry && target.tagName === "SPAN") unfold(entry, true);
  const isRound = entry && target.tagName === "H2";
  stepTo(isRound ? startOfRound(entry) : entry, { link: false });
  if (isRound) target.scrollIntoView();
  return entry;
}

/** @param {HTMLElement} entry @param {boolean} [open] by default, the other way */
function unfold(entry, open) {
  const folds = /** @type {NodeListOf<HTMLDetailsElement>} */ (entry.querySelectorAll(".lines > details"));
  for (const fold of folds) fold.open = open ?? !fold.open;
}

const opensRound = (/** @type {HTMLElement} */ entry) => roundStarts.has(entry);
/** @type {Record<string, () => HTMLElement | undefined>} */
const keys = {
  ArrowRight: () => neighbour(1),
  j: () => neighbour(1),
  ArrowLeft: () => neighbour(-1),
  k: () => neighbour(-1),
  n: () => neighbour(1, opensRound),
  p: () => neighbour(-1, opensRound),
  Home: () => entries[undone.indexOf(false)],
  End: () => entries[undone.lastIndexOf(false)],
};

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "Enter" && current && event.target === current) unfold(current);
  if (!Object.hasOwn(keys, key)) return;
  event.preventDefault();
  stepTo(keys[key]?.());
});
addEventListener("hashchange", follow);
for (const entry of entries) entry.addEventListener("focusin", () => select(entry, { link: true }));
// Whoever presses a button with the keyboard keeps the focus on it, to press it again.
byId("previous").onclick = ({ detail }) => stepTo(neighbour(-1), { focus: detail > 0 });
byId("next").onclick = ({ detail }) => stepTo(neighbour(1), { focus: detail > 0 });
byId("fold").onclick = () => {
  byId("fold").ariaExpanded = String(!document.body.classList.toggle("folded"));
};
byId("swap").onclick = () => {
  byId("swap").ariaPressed = String(document.body.classList.toggle("listing"));
  replayBoard.centre();
};

const daylight = matchMedia("(prefers-color-scheme: light)");
const theme = () => document.documentElement.setAttribute("data-theme", daylight.matches ? "light" : "dark");
daylight.addEventListener("change", theme);
theme();
byId("board").hidden = !entries.length;
document.body.classList.toggle("stepping", entries.length > 0);
document.body.classList.toggle("mapless", byId("map").hidden === true);
if (!follow())
  select(entries.find((entry, place) => !undone[place] && opensRound(entry)) ?? entries[undone.indexOf(false)], {
    link: false,
  });

// The GM's order of play, with every counter in sight and editable in place.

import { h } from "../../../replays/drawing/dom.js";
import { notify } from "../browser/state.js";
import { capital, t } from "../browser/words.js";
import { counters, looks, marker, matters, sustained, tags, woundBar } from "../combatants/cards.js";
import { nested } from "../forms/arguments.js";
import { button, dialogButton, toggle } from "../forms/controls.js";
import { isDown } from "../server/fight.js";
import { autoplay, carryOn } from "./autoplay.js";
import { rule } from "./rulings.js";
import { sceneDialog } from "./scene.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {CombatantView} from "../types.js" */

/** A counter that has run out keeps its place, so that it can be edited. */
const shown = new Set();
const hasMattered = (/** @type {string} */ key, /** @type {boolean} */ now) => (now ? shown.add(key) : shown).has(key);

/** @param {Fight} fight @param {string | null} picked @param {(id: string) => unknown} pick */
export function roster(fight, picked, pick) {
  const after = (/** @type {HTMLElement} */ list) => {
    const up = list.querySelector(".turn");
    if (!(up instanceof HTMLElement) || list.dataset.up === up.dataset.id) return;
    list.dataset.up = up.dataset.id;
    list.scrollTop = up.offsetTop - list.offsetTop - list.clientHeight / 3;
  };
  const mark = marker(fight.names);
  const row = (/** @type {[string, CombatantView]} */ [id, each]) => {
    const [damage, ...rest] = counters(fight.game, each).filter(
      (counter) =>
        counter.path[0] === "damage" || hasMattered(`${fight.id} ${id} ${counter.path}`, matters(each, counter)),
    );
    const name = [mark(each.name), h("span.what", null, h("bdi", null, each.name), woundBar(each))];
    return h(
      "li",
      looks(fight, id, each),
      h(
        "div.beside",
        null,
        button(".who", () => pick(id), name, { "aria-pressed": id === picked }),
        damage && h("span.wounds", null, box(fight, id, damage), each.capacity && `/ ${each.capacity}`),
      ),
      !isDown(each) &&
        h(
          "p.counts",
          null,
          rest.map((counter) =>
            h("span", { key: counter.label }, h("bdi", null, counter.label), box(fight, id, counter)),
          ),
          tags(fight.game, each),
        ),
      sustained(fight, id, each, false),
    );
  };
  const always = (/** @type {boolean} */ on) => {
    autoplay.always = on;
    carryOn(fight);
  };
  const playing = fight.view.phase !== "ended";
  return [
    h("p.legend.soft", { "aria-hidden": true }, capital(fight.word("damage"))),
    h("ol.roster", { after }, fight.everybody.map(row)),
    playing && toggle(t("play-always"), autoplay.always, always),
    playing &&
      h(
        "div.foot",
        null,
        dialogButton(
          "",
          t("scene"),
          () => t("scene"),
          () => sceneDialog(fight),
        ),
        button("", () => fight.send({ do: "end" }, fight.view.seq), t("end-fight")),
      ),
  ];
}

/** @param {Fight} fight @param {string} id @param {{label: string, value: number, path: string[]}} counter */
function box(fight, id, { label, value, path }) {
  const onchange = (/** @type {any} */ { target }) => {
    const [, sign, digits] = /^([-+−]?)\s*(\d{1,6})$/.exec(target.value.trim()) ?? [];
    const next = Math.max(0, sign ? value + (sign === "+" ? 1 : -1) * Number(digits) : Number(digits));
    if (!digits) notify(t("not-a-number"));
    else if (next !== value) rule(fight, id, { set: nested(path, next) });
    target.blur();
  };
  const onfocus = (/** @type {any} */ { target }) => target.select();
  return h("input.count", {
    value,
    onchange,
    onfocus,
    "aria-label": `${fight.name(id)}: ${label}`,
  });
}

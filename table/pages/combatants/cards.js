// A combatant in brief: their mark, wounds, conditions and counters.

import { h } from "../../../replays/drawing/dom.js";
import { marksAmong, sideColour } from "../../../replays/drawing/map-drawing.js";
import { capital, t } from "../browser/words.js";
import { removable } from "../forms/controls.js";
import { isDown, wordOf } from "../server/fight.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {CombatantView, Game} from "../types.js" */

/** The properties that give a row or a card its side's colour. @param {Fight} fight @param {string} id @param {CombatantView} each */
export function looks(fight, id, each) {
  const classes = [id === fight.view.turn && "turn", isDown(each) && "down"];
  return { key: id, class: classes, style: sideColour(fight.side(each.side)), "data-id": id };
}

/** Draws the mark that a name has on the map. @param {string[]} [names] everybody's */
export function marker(names = []) {
  const markOf = marksAmong(names);
  return (/** @type {string} */ name) => h("span.mark", { "aria-hidden": true }, markOf(name));
}

/** It fills as they are hurt, as the number beside it rises. @param {CombatantView} each */
export function woundBar({ damage = 0, capacity = 0 }) {
  const share = `${Math.min(100, (100 * damage) / capacity)}%`;
  return capacity > 0 && h("span.bar", { style: { "--share": share } });
}

/** What is listed of somebody, such as a jammed weapon. @param {Game} game @param {CombatantView} view */
export const listed = (game, view) =>
  game.counters
    .filter(({ name, kind }) => kind === "list" && Array.isArray(view[name]))
    .flatMap(({ name, label }) =>
      /** @type {string[]} */ (view[name]).map((item) => ({
        name,
        item,
        label: t("labelled", { label: item, text: label }),
      })),
    );

/** @param {Game} game @param {CombatantView} each */
export function tags(game, each) {
  const names = [
    ...each.conditions
      .filter((name) => name !== "chasing" || !each.chase)
      .map((name) => wordOf(game, name === "down" ? (each.down_as ?? (each.dying ? "dying" : name)) : name)),
    each.seat && wordOf(game, each.seat),
    each.damage === undefined && !isDown(each) && each.body?.crowd && t("crowd-of", { count: each.body.crowd }),
    each.chase && t("chase-lead", { lead: each.chase.lead }),
    ...listed(game, each).map(({ label }) => label),
    each.hidden && wordOf(game, "hidden"),
    each.hurt && each.damage === undefined && !isDown(each) && wordOf(game, "hurt"),
    each.cover > 0 && `${wordOf(game, "cover")} ${each.cover}`,
  ];
  return names.filter(Boolean).map((name) => h("span.tag", null, h("bdi", null, name)));
}

/** @param {CombatantView} each */
export const isSummoned = ({ effects = [] }) => effects.some(({ name }) => name === "summoned");

/** The powers that they keep up, each with a mark and one tap to drop it. @param {Fight} fight @param {string} id @param {CombatantView} each @param {boolean} mayDrop */
export function sustained(fight, id, each, mayDrop) {
  const chips = (each.effects ?? [])
    .filter(({ item }) => item === "kept")
    .map(({ name }) => {
      const label = capital(fight.word(name));
      const drop = () => fight.send({ do: "act", actor: id, action: "drop", name }, fight.view.seq);
      const props = { key: name, class: "kept", "aria-label": t("drop-power", { label }), disabled: fight.busy };
      return mayDrop && fight.view.phase !== "ended" ? removable(label, drop, props) : h("span.tag.kept", null, label);
    });
  return chips.length > 0 && h("div.row.sliding", null, chips);
}

/**
 * Each number that they have, with the way to it in a ruling's `set`.
 * @param {Game} game @param {CombatantView} each
 * @returns {{label: string, value: number, path: string[]}[]}
 */
export function counters(game, each) {
  return game.counters.flatMap(({ name, label, kind }) => {
    const value = each[name];
    if (kind === "number") return typeof value === "number" ? [{ label: capital(label), value, path: [name] }] : [];
    if (kind !== "table") return [];
    return Object.entries(value ?? {}).map(([key, count]) => ({
      label: name === "ammo" ? capital(key) : `${capital(label)}: ${key}`,
      value: count,
      path: [name, key],
    }));
  });
}

/** Whether a counter is worth its room: it is not at nothing, or their sheet has it. @param {CombatantView} each @param {{value: number, path: string[]}} counter */
export const matters = (each, { value, path }) =>
  value !== 0 || path.length > 1 || Boolean(each.sheet?.[path[0] ?? ""]);

/** The round and its phase. @param {Fight} fight */
export function when({ view, game }) {
  if (!view.round) return t("setup");
  if (view.phase === "ended") return t("ended");
  const pass = view.phase === "resolution" && (game.in_passes ? view.pass > 0 : view.pass > 1);
  const round = `${capital(game.words.round ?? "")} ${view.round}`;
  return pass ? `${round} · ${capital(game.words.pass ?? "")} ${view.pass}` : round;
}

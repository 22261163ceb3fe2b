// The board of the replay page: the map and the order of play, rebuilt from what each step changed.

import { draw, h } from "../drawing/dom.js";
import { corners, cornersOfGround } from "../drawing/ground-geometry.js";
import { BattleMap } from "../drawing/map.js";
import { marksAmong, sideColour } from "../drawing/map-drawing.js";

/** @import {Box, Ground, Lamp, Stairs, Wall} from "../drawing/ground-geometry.js" */
/** @import {Patch} from "../drawing/ground-geometry.js" */
/** @import {Area, Spot} from "../drawing/map-drawing.js" */
/** @import {MapSettings} from "../drawing/map.js" */
/** @typedef {{id: string, name: string, side: string, at: Spot | null, initiative: number | null, damage: number | null, capacity: number | null, tags: string[], played: boolean, down: boolean, hidden: boolean, chase?: {to: string, label: string} | null}} Card */
/** @typedef {{title: string, actor?: string, cards?: [string, Partial<Card> | null][], order?: [number, number, ...string[]], terrain?: {label: string, at: Spot}[], clouds?: Area[], on?: number[], off?: number[], light?: string, marks?: Mark[], round?: number}} Moment */
/** Where somebody was last seen. @typedef {{id: string, name: string, at: Spot, round: number}} Mark */
/** @typedef {{wall?: Wall, lamp?: Lamp, stairs?: Stairs}} Thing */
/** Each state of each thing on the ground, and the picture under it. @typedef {{things?: Thing[], picture?: {webp: string, cm: Box} | null}} Scenery */

/** The fight after some of its moments. */
class Position {
  /** @type {Map<string, Card>} */ cards = new Map();
  /** @type {string[]} */ order = [];
  /** @type {{label: string, at: Spot}[]} */ terrain = [];
  /** @type {Area[]} */ clouds = [];
  /** @type {Mark[]} */ marks = [];
  /** The things that are on the ground, by their places in the list. @type {Set<number>} */ standing = new Set();
  /** Of all who have been on the board. @type {Map<string, string>} */ sides = new Map();
  light = "bright";
  round = 0;
  reached = 0;

  /** @param {Moment} moment */
  advance({ cards = [], order, terrain = this.terrain, clouds = this.clouds, ...rest }) {
    const { on = [], off = [], light = this.light, round = this.round, marks = this.marks } = rest;
    for (const each of off) this.standing.delete(each);
    for (const each of on) this.standing.add(each);
    for (const [id, news] of cards) {
      if (news) this.cards.set(id, /** @type {Card} */ ({ ...this.cards.get(id), ...news, id }));
      else this.cards.delete(id);
      if (news?.side) this.sides.set(id, news.side);
    }
    if (order) this.order.splice(...order);
    Object.assign(this, { terrain, clouds, light, round, marks });
    this.reached += 1;
  }
}

export class ReplayBoard {
  #position = new Position();
  /** @type {string[]} */ #sides;
  /** @type {string[]} */ #names;
  /** @type {Spot[]} */ #extent;
  /** @type {Patch[]} */ #pictures = [];
  #things;
  #moments;
  #map;
  #list;
  #labels;

  /**
   * @param {Moment[]} moments
   * @param {boolean[]} undone of each moment
   * @param {{map: HTMLElement, list: HTMLElement, labels: MapSettings["labels"]}} parts
   * @param {Scenery} scenery
   */
  constructor(moments, undone, { map, list, labels }, { things = [], picture }) {
    this.#moments = moments;
    this.#things = things;
    if (picture) {
      const image = Object.assign(new Image(), { src: `data:image/webp;base64,${picture.webp}` });
      image.onload = () => {
        this.#pictures = [{ image, cm: picture.cm }];
        this.show(this.#position.reached - 1);
      };
    }
    this.#map = new BattleMap(map);
    this.#list = list;
    this.#labels = labels;
    const news = (/** @type {Moment[]} */ some) =>
      some.flatMap(({ cards = [] }) => cards.flatMap(([, each]) => each ?? []));
    const spots = (/** @type {Moment[]} */ some) =>
      [...news(some), ...some.flatMap(({ terrain = [] }) => terrain)].flatMap(({ at }) => (at ? [at] : []));
    const live = moments.filter((_, place) => !undone[place]);
    // The players' side has the first colour, as at the live table.
    const all = [...news(live), ...news(moments)];
    this.#sides = [...new Set([...all.filter(({ played }) => played), ...all].flatMap(({ side }) => side ?? []))];
    this.#names = [...new Set(all.flatMap(({ name }) => name ?? []))];
    // One frame for all that stands, so that a token moves only when its combatant does.
    this.#extent = corners([
      ...spots(live),
      ...cornersOfGround(
        groundOf(
          live.flatMap(({ on = [] }) => on),
          things,
        ),
      ),
    ]);
    map.hidden = !spots(moments).length;
  }

  /** @param {number} place of a moment */
  show(place) {
    if (this.#position.reached > place + 1) this.#position = new Position();
    const position = this.#position;
    for (const moment of this.#moments.slice(position.reached, place + 1)) position.advance(moment);
    const { order, terrain, clouds } = position;
    const cards = [...new Set([...order, ...position.cards.keys()])].flatMap((id) => position.cards.get(id) ?? []);
    const actor = this.#moments[place]?.actor;
    const looks = (/** @type {Card} */ card) => [
      card.id === actor && "turn",
      card.down && "down",
      card.hidden && "unseen",
    ];
    const side = (/** @type {Card} */ card) => this.#sides.indexOf(card.side);
    const tokens = cards.flatMap((card) =>
      card.at ? [{ ...card, at: card.at, side: side(card), looks: looks(card) }] : [],
    );
    const lastSeen = position.marks.map((mark) => {
      const side = Math.abs(this.#sides.indexOf(position.sides.get(mark.id) ?? ""));
      return { ...mark, side, looks: [], age: Math.max(0, position.round - mark.round) };
    });
    const chases = cards.flatMap(({ id, chase }) => (chase ? [{ from: id, ...chase }] : []));
    const { standing, light } = position;
    const ground =
      standing.size || light !== "bright" ? { ...groundOf([...standing], this.#things), light } : undefined;
    this.#map.show(
      { tokens, chases, terrain, clouds, lastSeen, ground, pictures: this.#pictures, names: this.#names },
      { labels: this.#labels, extent: this.#extent },
    );
    const markOf = marksAmong(this.#names);
    draw(
      this.#list,
      cards.map((card) => row(card, markOf(card.name), side(card), looks(card))),
    );
    this.centre();
  }

  /** Bring whoever acted into the list's sight. */
  centre() {
    const [acted, pane] = [this.#list.querySelector(".turn"), this.#list.parentElement];
    if (pane && acted instanceof HTMLElement) pane.scrollTop = acted.offsetTop - pane.clientHeight / 2 + 16;
  }
}

/** @param {number[]} places @param {Thing[]} things @returns {Ground} */
function groundOf(places, things) {
  /** @type {<K extends keyof Thing>(kind: K) => NonNullable<Thing[K]>[]} */
  const all = (kind) => places.map((each) => things[each]?.[kind]).filter((each) => each !== undefined);
  return { walls: all("wall"), lamps: all("lamp"), stairs: all("stairs") };
}

/** @param {Card} card @param {string} mark @param {number} side @param {(string | false)[]} looks */
function row(card, mark, side, looks) {
  return h(
    "li",
    { key: card.id, class: looks, style: sideColour(side), "aria-current": looks.includes("turn") || null },
    h("span.mark", { "aria-hidden": true }, mark),
    h(
      "span",
      null,
      h("bdi.name", null, card.name),
      h("span.rank", null, card.initiative),
      card.tags.map((tag) => h("bdi.tag", null, tag)),
    ),
    wounds(card),
  );
}

/** @param {Card} card */
function wounds({ damage, capacity }) {
  if (damage === null) return null;
  if (!capacity) return h("span.wounds", null, damage);
  const share = `${Math.min(100, (100 * damage) / capacity)}%`;
  return h("span.wounds", null, `${damage}/${capacity}`, h("span.bar", { style: { "--share": share } }));
}

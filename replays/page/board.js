// The board of the replay page: the map and the order of play, rebuilt from what each step changed.

import { draw, h } from "../drawing/dom.js";
import { corners, cornersOfGround } from "../drawing/ground-geometry.js";
import { BattleMap } from "../drawing/map.js";
import { marksAmong, sideColour } from "../drawing/map-drawing.js";

/** @import {Box, Ground} from "../drawing/ground-geometry.js" */
/** @import {Patch} from "../drawing/ground-painting.js" */
/** @import {Area, Spot} from "../drawing/map-drawing.js" */
/** @import {MapSettings} from "../drawing/map.js" */
/** @typedef {{id: string, name: string, side: string, at: Spot | null, initiative: number | null, damage: number | null, capacity: number | null, tags: string[], played: boolean, down: boolean, hidden: boolean}} Card */
/** @typedef {{title: string, actor?: string, cards?: [string, Partial<Card> | null][], order?: [number, number, ...string[]], terrain?: {label: string, at: Spot}[], clouds?: Area[], ground?: string | null, round?: number, last_seen?: LastSeen}} Moment */
/** @typedef {Record<string, {at: Spot, round: number}>} LastSeen */
/** @typedef {{grounds?: Record<string, Ground>, picture?: {url: string, cm: Box} | null}} Scenery */

/** The fight after some of its moments. */
class Position {
  /** @type {Map<string, Card>} */ cards = new Map();
  /** @type {string[]} */ order = [];
  /** @type {{label: string, at: Spot}[]} */ terrain = [];
  /** @type {Area[]} */ clouds = [];
  /** @type {LastSeen} */ lastSeen = {};
  /** @type {string | null} */ ground = null;
  /** All who have been on the board. @type {Map<string, Card>} */ met = new Map();
  round = 0;
  reached = 0;

  /** @param {Moment} moment */
  advance({ cards = [], order, terrain = this.terrain, clouds = this.clouds, ...rest }) {
    const { ground = this.ground, round = this.round, last_seen: lastSeen = this.lastSeen } = rest;
    for (const [id, news] of cards) {
      if (news) this.cards.set(id, /** @type {Card} */ ({ ...this.cards.get(id), ...news, id }));
      else this.cards.delete(id);
      if (news) this.met.set(id, /** @type {Card} */ (this.cards.get(id)));
    }
    if (order) this.order.splice(...order);
    Object.assign(this, { terrain, clouds, ground, round, lastSeen });
    this.reached += 1;
  }
}

export class ReplayBoard {
  #position = new Position();
  /** @type {string[]} */ #sides;
  /** @type {string[]} */ #names;
  /** @type {Spot[]} */ #extent;
  /** @type {Patch[]} */ #pictures = [];
  #grounds;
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
  constructor(moments, undone, { map, list, labels }, { grounds = {}, picture }) {
    this.#moments = moments;
    this.#grounds = grounds;
    if (picture) {
      const image = Object.assign(new Image(), { src: picture.url });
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
    this.#extent = corners([...spots(live), ...live.flatMap(({ ground }) => cornersOfGround(grounds[ground ?? ""] ?? {}))]);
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
    const lastSeen = Object.entries(position.lastSeen).flatMap(([id, { at, round }]) => {
      const card = position.met.get(id);
      return card ? [{ ...card, at, side: side(card), looks: [], age: position.round - round }] : [];
    });
    const ground = this.#grounds[position.ground ?? ""];
    this.#map.show(
      { tokens, terrain, clouds, lastSeen, ground, pictures: this.#pictures, names: this.#names },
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

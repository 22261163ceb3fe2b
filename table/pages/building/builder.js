// The GM's hands on a ground: the tool that they hold, and what a tap or a drag does with it.

import { apart, inCm, inMetres, wallNear } from "../../../replays/drawing/ground-geometry.js";
import { Watched } from "../browser/redrawing.js";
import { notify } from "../browser/state.js";
import { t } from "../browser/words.js";
import { unpacked } from "../map/picture.js";
import { fetched } from "../server/fetched.js";
import {
  applied,
  cornerNear,
  cut,
  dragged,
  freshId,
  pierced,
  raised,
  rectangle,
  rounded,
  shifted,
  snapped,
} from "./changes.js";

/** @import {Ground} from "../../../replays/drawing/ground-geometry.js" */
/** @import {Drag, Touch} from "../../../replays/drawing/map.js" */
/** @import {Board} from "../../../replays/drawing/map-drawing.js" */
/** @import {Data, Spot} from "../types.js" */
/** @import {Change} from "./changes.js" */
/**
 * Where the building is done: a scene that is being made, or a fight.
 * @typedef {object} Site
 * @property {() => Ground} ground
 * @property {(change: Change) => unknown} build
 * @property {() => (() => unknown) | null} undoing the way to take back the last change, if there is one
 * @property {(actor: string) => {version: unknown, load: () => Promise<Data>}} sight
 * @property {boolean} carries whether a lamp can be given to somebody
 */

export class Builder extends Watched {
  tool = "pick";
  /** The id of a wall, a lamp or stairs. @type {string | null} */ picked = null;
  /** The token through whose eyes the GM looks. @type {string | null} */ eyes = null;
  /** What has been tapped out so far, in centimetres. @type {Spot[]} */ points = [];
  /** What a drag would come to. @type {{line?: Spot[], ground?: Ground} | null} */ trial = null;

  /** @param {Site} site */
  constructor(site) {
    super();
    this.site = site;
  }

  get walls() {
    return this.site.ground().walls ?? [];
  }

  /** What is picked, under the name of its list. */
  get thing() {
    const { walls, lamps, stairs } = this.trial?.ground ?? this.site.ground();
    const is = (/** @type {{id?: string}} */ { id }) => id === this.picked;
    return { wall: walls?.find(is), lamp: lamps?.find(is), stairs: stairs?.find(is) };
  }

  /** @param {string} tool */
  take(tool) {
    Object.assign(this, { tool, picked: null, eyes: null, points: [], trial: null });
  }

  undo() {
    const isOnlyBegun = this.points.length === 1;
    this.points = this.points.slice(0, -1);
    return isOnlyBegun || this.site.undoing()?.();
  }

  /** @param {string | null} id */
  remove(id) {
    this.picked = null;
    return id && this.site.build({ remove: [id] });
  }

  /** Open or shut a door that is tapped. Says whether one was. @param {Touch} touch @param {string} [state] or else shut */
  swing({ cm, reach }, state = "open") {
    const doors = this.walls.filter(({ kind }) => kind === "door");
    const door = wallNear(doors, cm, reach)?.wall;
    if (door) this.site.build({ walls: [{ ...door, state: door.state === state ? "closed" : state }] });
    return Boolean(door);
  }

  /** Says whether the tap was for the ground, and not for the tokens. @param {Spot} spot @param {string | null} token @param {Touch} touch */
  tap(spot, token, touch) {
    const { tool, site, walls } = this;
    if (tool === "pick") {
      this.picked = token
        ? null
        : (this.#fixtureAt(touch)?.id ?? wallNear(walls, touch.cm, touch.reach)?.wall.id ?? null);
      return Boolean(this.picked);
    }
    if (tool === "wall") this.#extend(snapped(walls, touch));
    else if (tool === "room") this.#second(snapped(walls, touch), (a, b) => this.#room(a, b));
    else if (tool === "stairs") this.#second(inCm(spot), (a, b) => this.#stairs(a, b));
    else if (tool === "lamp") this.#lamp(token && site.carries ? { on: token } : { at: spot });
    else if (tool === "eyes") this.eyes = token;
    else if (tool === "lock") this.swing(touch, "locked");
    else if (tool === "erase") this.#erase(touch);
    else if (tool === "door" && wallNear(walls, touch.cm, touch.reach)?.wall.kind === "door") this.swing(touch);
    else if (!wallNear(walls, touch.cm, touch.reach)) notify(t("tap-a-wall"), false);
    else this.#build(pierced(walls, touch, tool));
    return true;
  }

  /** @param {Touch} from @param {string | null} token @returns {Drag | null} */
  drag(from, token) {
    if (this.tool === "room") return this.#dragRoom(snapped(this.walls, from));
    const change = this.tool === "pick" && !token && this.#mover(from);
    if (!change) return null;
    return (to, done) => {
      this.trial = to && !done ? { ground: applied(this.site.ground(), change(to)) } : null;
      return to && done && this.site.build(change(to));
    };
  }

  /** With what is picked, being drawn, or seen by one pair of eyes. @param {Board} board @returns {Board} */
  over(board) {
    const { wall, lamp, stairs } = this.thing;
    const line = this.trial?.line;
    const size = line && [0, 1].map((axis) => Math.abs((line[2]?.[axis] ?? 0) - (line[0]?.[axis] ?? 0)) / 100);
    const spots = [lamp?.at, stairs?.at, stairs?.to, this.points.map(inMetres).at(-1)];
    const marked = [
      ...(board.marked ?? []),
      ...(wall ? [{ points: wall.cm.map(inMetres), handles: true }] : []),
      ...(line ? [{ points: line.map(inMetres), label: t("metres", { metres: size?.join(" × ") ?? "" }) }] : []),
      ...spots.flatMap((at) => (at ? [{ points: [at], handles: true }] : [])),
    ];
    const seen = board.tokens.some(({ id }) => id === this.eyes) ? this.#sight() : undefined;
    const tokens = board.tokens.map((each) => {
      const look = each.id === this.eyes ? "picked" : seen && !seen.sees.includes(each.id) && "unseen";
      return { ...each, looks: [...each.looks, look ?? false] };
    });
    const fog = seen?.now && { now: seen.now, ever: /** @type {const} */ ("all") };
    return { ...board, ground: this.trial?.ground ?? this.site.ground(), marked, tokens, fog };
  }

  #sight() {
    const asked = this.site.sight(this.eyes ?? "");
    const load = async () => {
      const { sees, now } = await asked.load();
      return { sees, now: await unpacked(now) };
    };
    return fetched(`sight ${this.eyes}`, asked.version, load);
  }

  /** @param {Change | null} change */
  #build(change) {
    if (change) this.site.build(change);
  }

  /** The lamp or stairs there. @param {Touch} touch */
  #fixtureAt({ cm, reach }) {
    const { lamps = [], stairs = [] } = this.site.ground();
    const isNear = (/** @type {Spot | undefined} */ at) => at && apart(inCm(at), cm) <= Math.max(reach, 40);
    return lamps.find(({ at }) => isNear(at)) ?? stairs.find(({ at, to }) => isNear(at) || isNear(to));
  }

  /** What dragging from there would change: a lamp, an end of stairs, or the picked wall or a corner of it. @param {Touch} from @returns {((to: Touch) => Change) | null} */
  #mover(from) {
    const [fixture, { wall }, { walls }] = [this.#fixtureAt(from), this.thing, this];
    const spot = (/** @type {Touch} */ to) => inMetres(rounded(to.cm, 100));
    if (fixture && !("to" in fixture)) return (to) => ({ lamps: [{ ...fixture, at: spot(to) }] });
    if (fixture) {
      const [end, other] =
        apart(inCm(fixture.at), from.cm) < apart(inCm(fixture.to), from.cm) ? ["at", fixture.to] : ["to", fixture.at];
      return (to) => (String(spot(to)) === String(other) ? {} : { stairs: [{ ...fixture, [String(end)]: spot(to) }] });
    }
    if (!wall || !wallNear([wall], from.cm, from.reach)) return null;
    const corner = cornerNear([wall], from);
    if (corner) return (to) => dragged(walls, corner, to);
    return ({ cm: [x, y] }) => shifted(walls, wall.cm, rounded([x - from.cm[0], y - from.cm[1]], 50));
  }

  /** @param {Spot} from @returns {Drag} */
  #dragRoom(from) {
    return (to, done) => {
      const corner = to && snapped(this.walls, to);
      [this.points, this.trial] = [[], corner && !done ? { line: rectangle(from, corner) } : null];
      if (corner && done) this.#room(from, corner);
    };
  }

  /** @param {Spot} a @param {Spot} b */
  #room(a, b) {
    const isFlat = a[0] === b[0] || a[1] === b[1];
    if (apart(a, b)) this.#build(raised(this.walls, isFlat ? [a, b] : rectangle(a, b)));
  }

  /** Each tap is a leg. The last point again, or the first, ends the wall. @param {Spot} point */
  #extend(point) {
    const [first, last] = [this.points[0], this.points.at(-1)];
    const isNew = String(point) !== String(last);
    this.points = isNew && String(point) !== String(first) ? [...this.points, point] : [];
    if (last && isNew) this.#build(raised(this.walls, [last, point]));
  }

  /** For what takes two taps. @param {Spot} point @param {(a: Spot, b: Spot) => void} make */
  #second(point, make) {
    const [first] = this.points;
    this.points = first ? [] : [point];
    if (first && String(first) !== String(point)) make(first, point);
  }

  /** @param {Spot} a @param {Spot} b */
  #stairs(a, b) {
    this.picked = freshId("stairs");
    this.site.build({ stairs: [{ id: this.picked, at: inMetres(a), to: inMetres(b), metres: 3 }] });
  }

  /** One that is there already is picked instead. @param {{at?: Spot, on?: string}} place */
  #lamp(place) {
    const old = this.site.ground().lamps?.find(({ at, on }) => String(at ?? on) === String(place.at ?? place.on));
    this.picked = old?.id ?? freshId("lamp");
    if (!old) this.site.build({ lamps: [{ id: this.picked, ...place, bright: 3, dim: 6 }] });
  }

  /** One straight piece of wall goes at a time. @param {Touch} touch */
  #erase(touch) {
    const [fixture, near] = [this.#fixtureAt(touch), wallNear(this.walls, touch.cm, touch.reach)];
    if (fixture) this.remove(fixture.id);
    else if (near) this.site.build(cut(this.walls, [near.a, near.b]));
  }
}

// The answer to one prompt, as it is being put together. It outlives other people's entries, but not its prompt.

import { apart, between, endsOf, inCm, inMetres, wallNear } from "../../../replays/drawing/ground-geometry.js";
import { Watched } from "../browser/redrawing.js";
import { t } from "../browser/words.js";
import { tidied, toggled } from "../forms/arguments.js";
import { coverAmong } from "../server/cover.js";
import { isDown } from "../server/fight.js";

/** @import {Touch} from "../../../replays/drawing/map.js" */
/** @import {Fight, Past} from "../server/fight.js" */
/** @import {Data, MenuField, MenuOffer, PromptView, Spot, View} from "../types.js" */

/** An offer by name, with the arguments chosen so far. It may be a copy that `replaces` one in the stack. @typedef {{name: string, given: Data, replaces?: Choice}} Choice */

const AIMING = ["at", "toward"]; // points that are aimed at; any other is gone to

export class Draft extends Watched {
  /** The combatant who was tapped. @type {string | null} */ focus = null;
  /** Whether that was in an earlier turn. */ focusIsOld = true;
  /** The place that was tapped. @type {Spot | null} */ spot = null;
  /** The door within reach that was tapped there. @type {string | null} */ door = null;
  /** What is open in the form. @type {Choice | null} */ choice = null;
  /** The field that the next tap on the map fills. @type {string | null} */ pointing = null;
  /** A declaration's actions. @type {Choice[]} */ stack = [];
  /** The command's own arguments: a declaration's, or what the GM adds. @type {Data} */ extras = {};
  /** @type {number[]} */ faces = [];
  digits = "";

  /**
   * @param {Fight} fight
   * @param {PromptView} prompt
   * @param {(command: Data) => Promise<unknown>} deliver says whether it landed
   * @param {{moment: Past, view: View} | null} [past] when it was asked, for a correction
   */
  constructor(fight, prompt, deliver, past = null) {
    super();
    this.fight = fight;
    this.prompt = prompt;
    this.deliver = deliver;
    this.past = past;
  }

  get view() {
    return this.past?.view ?? this.fight.view;
  }

  get actor() {
    return this.view.combatants[this.prompt.actor ?? ""];
  }

  /** A foe whom their side controls is one too. @param {string | null} id */
  isFriend(id) {
    const each = this.view.combatants[id ?? ""];
    return [each, this.view.combatants[each?.controller ?? ""]].some((one) => one && one.side === this.side);
  }

  /** The side that they fight for. */
  get side() {
    return (this.view.combatants[this.actor?.controller ?? ""] ?? this.actor)?.side;
  }

  /** Whether that is somebody to attack, unless one is told otherwise. @param {string} id */
  isFoe(id) {
    const each = this.view.combatants[id];
    const [vehicle, all] = [this.view.combatants[each?.aboard ?? ""], Object.entries(this.view.combatants)];
    if (!each || isDown(each) || each.bystander || [this.prompt.actor, this.actor?.aboard].includes(id)) return false;
    if (each.body?.inert) return all.some(([rider, one]) => one.aboard === id && !this.isFriend(rider) && !isDown(one));
    return !this.isFriend(id) && !(vehicle?.body?.closed && !isDown(vehicle) && each.aboard !== this.actor?.aboard);
  }

  get coverAt() {
    return coverAmong(this.view.scene.features);
  }

  /** Undefined until those of this very prompt have come, and the cover that a move could take. */
  get offers() {
    const { id, kind, actor } = this.prompt;
    const offers = this.fight
      .menu(actor, this.past?.moment ?? null)
      ?.filter((each) => (this.past ? each.prompt?.split(":")[1] === kind : each.prompt === id));
    return this.coverAt && offers?.length ? offers : undefined;
  }

  get doors() {
    return this.fight.ground(this.past)?.walls?.filter(({ kind }) => kind === "door") ?? [];
  }

  /** Keep up with the ground: name each door by where it lies, and drop from the form whoever has gone out of sight. */
  refresh() {
    const [here, { choice }] = [this.actor?.at, this];
    for (const option of (this.offers ?? []).flatMap((offer) => doorField(offer)?.options ?? [])) {
      const door = this.doors.find(({ id }) => id === option.value);
      if (!door || !here) continue;
      const [x, y] = inMetres(between(...endsOf(door), 0.5));
      const eighth = Math.round((4 * Math.atan2(y - here[1], x - here[0])) / Math.PI);
      option.label = t("door-toward", { way: t(`compass-${(eighth + 8) % 8}`) });
    }
    const offer = this.offer(choice?.name);
    const aimed = offer && targetField(offer);
    if (!aimed || !choice?.given[aimed.name]) return;
    const left = [choice.given[aimed.name]].flat().filter((id) => Object.hasOwn(this.view.combatants, id));
    choice.given[aimed.name] = aimed.many ? left : left[0];
  }

  /** @param {string | undefined} name */
  offer(name) {
    return this.offers?.find((each) => each.name === name);
  }

  /** @param {Data} command */
  preview(command) {
    return this.fight.preview(command, this.prompt.id, this.past?.moment);
  }

  /** @param {Data} command */
  async send(command) {
    if (!(await this.deliver(command))) return;
    if (this.isFriend(this.focus)) this.focus = null;
    Object.assign(this, { spot: null, choice: null, pointing: null, stack: [], extras: {}, faces: [], digits: "" });
  }

  /** An offer as it is first filled in: as in the menu's example, and aimed at whoever was tapped. @param {MenuOffer} offer @returns {Choice} */
  begin(offer) {
    const example = offer.example?.actions?.[0] ?? offer.example ?? {};
    const choice = { name: offer.name, given: /** @type {Data} */ ({}) };
    for (const field of offer.fields) {
      if (field.options.length && field.name in example) choice.given[field.name] = example[field.name];
    }
    const aimed = targetField(offer);
    // With no foe in sight, the menu's example may be a friend.
    if (aimed && offer.group === "attack" && [choice.given[aimed.name]].flat().some((id) => this.isFriend(id)))
      delete choice.given[aimed.name];
    const option = aimed?.options.find((each) => each.value === this.focus);
    if (aimed && option && (aimed.required || !aimed.many || offer.group === "attack" || aimed.name in example))
      this.aim(offer, choice, aimed, option.value);
    return choice;
  }

  /** Choose a combatant, with whatever the menu says that needs, such as a weapon that reaches. @param {MenuOffer} offer @param {Choice} choice @param {MenuField} field @param {string} id */
  aim(offer, choice, field, id) {
    const needs = field.options.find((each) => each.value === id)?.needs ?? {};
    for (const other of offer.fields) {
      if (other.options.length && other.name in needs) choice.given[other.name] = needs[other.name];
    }
    choice.given[field.name] = field.many ? [id] : id;
    delete choice.given.at;
  }

  /** Put a place in a field. Going there takes the cover that the scene has. @param {MenuOffer} offer @param {Choice} choice @param {MenuField} field @param {Spot} spot */
  place(offer, choice, field, spot) {
    choice.given[field.name] = field.many ? [...(choice.given[field.name] ?? []), spot] : spot;
    if (field.many || !offer.fields.some((each) => each.name === "cover")) return;
    choice.given.cover = this.coverAt?.(spot) || undefined;
  }

  /** The step before a spot on which somebody stands. @param {Spot} spot @returns {Spot} */
  beside([x, y]) {
    const [fromX, fromY] = this.actor?.at ?? [x, y];
    const away = Math.hypot(x - fromX, y - fromY) || 1;
    return [x - Math.round((x - fromX) / away), y - Math.round((y - fromY) / away)];
  }

  /** The field of the open form that a tap on the ground would fill. */
  get pointField() {
    const points = this.offer(this.choice?.name)?.fields.filter((each) => each.kind === "point") ?? [];
    return points.find((each) => each.name === this.pointing) ?? points.find((each) => each.required);
  }

  /** A tap on the map, or on a name. @param {Spot | null} spot @param {string | null} id @param {Touch} [touch] */
  tap(spot, id, touch) {
    const [choice, offer] = [this.choice, this.offer(this.choice?.name)];
    const handy = (offer ? [offer] : (this.offers ?? [])).flatMap((each) => doorField(each)?.options ?? []);
    const doors = this.doors.filter((door) => handy.some(({ value }) => value === door.id));
    const near = touch && wallNear(doors, touch.cm, touch.reach);
    // Somebody who stands by a door takes a tap only if it is nearer to them.
    const at = this.view.combatants[id ?? ""]?.at;
    this.door = (near && !(at && apart(inCm(at), touch.cm) < near.away) && near.wall.id) || null;
    if (this.door)
      return choice && offer ? Object.assign(choice.given, { door: this.door }) : Object.assign(this, { spot });
    if (!choice || !offer) {
      const self = id === this.prompt.actor;
      // A token may be wider than a step, and among walls one must often stand close by a friend.
      const isOwn = self || (this.view.ground && this.isFriend(id));
      const isStep = !id || (isOwn && spot && String(spot) !== String(at));
      [this.focus, this.spot] = [isStep || self ? this.focus : id, isStep ? spot : null];
      return;
    }
    const [point, aimed] = [this.pointField, targetField(offer)];
    const ground = point ?? (id ? undefined : offer.fields.find((each) => each.kind === "point" && !each.many));
    if (ground && spot) {
      this.place(
        offer,
        choice,
        ground,
        id && id !== this.prompt.actor && !AIMING.includes(ground.name) ? this.beside(spot) : spot,
      );
      // A place to aim at stands instead of a target that is not required.
      if (aimed && !aimed.required && ground.name !== "moving") delete choice.given[aimed.name];
    } else if (id && aimed?.many) choice.given[aimed.name] = toggled(choice.given[aimed.name], id);
    else if (id && aimed) {
      this.aim(offer, choice, aimed, id);
      this.focus = id;
    }
  }

  /** The command that a choice comes to; at a declaration, with all that is stacked. @param {Choice | null} choice @returns {Data} */
  command(choice) {
    if (this.prompt.kind !== "declare") {
      const { bonus, difficulty, ...extras } = this.extras;
      const modifiers = bonus || difficulty ? [tidied({ label: "GM", bonus, difficulty })] : [];
      return { ...this.offer(choice?.name)?.command, ...tidied({ ...choice?.given, ...extras, modifiers }) };
    }
    return { ...this.declaration(choice ? this.stackedWith(choice) : this.stack), ...tidied(this.extras) };
  }

  /** @param {Choice[]} choices */
  declaration(choices) {
    const actions = choices.map((each) => ({ ...this.offer(each.name)?.command.actions[0], ...tidied(each.given) }));
    return { do: "declare", actor: this.prompt.actor, actions };
  }

  /** The stack as it would be with that choice. @param {Choice} choice */
  stackedWith({ replaces, ...choice }) {
    return replaces ? this.stack.map((each) => (each === replaces ? choice : each)) : [...this.stack, choice];
  }

  /** Leave the form, and all that was entered in it. */
  close() {
    Object.assign(this, { choice: null, pointing: null }, this.prompt.kind === "declare" ? {} : { extras: {} });
  }
}

/** The field that says at whom. @param {MenuOffer} offer */
export const targetField = (offer) => offer.fields.find((each) => each.kind === "combatant");

/** The field that says which door. @param {MenuOffer} offer */
export const doorField = (offer) => offer.fields.find((each) => each.name === "door");

/** Whether a place that is aimed at stands instead of this field's combatant. @param {MenuField} field @param {Choice} choice */
export const isOverridden = (field, choice) => field.kind === "combatant" && !field.many && Boolean(choice.given.at);

/** Whether nothing that is required is missing. @param {MenuOffer} offer @param {Choice} choice */
export const isComplete = (offer, choice) =>
  offer.fields.every((each) => !each.required || each.name in tidied(choice.given));

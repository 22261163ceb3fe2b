// Big things in a scene that is being made. Whoever is put on a vehicle rides in it.

import { notify } from "../browser/state.js";
import { t } from "../browser/words.js";
import { post, Refusal } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Body, Data} from "../types.js" */
/** @import {SceneDraft, Thing} from "./scene-draft.js" */

/** As the rules make it of a sheet. Undefined until that is known. @param {SceneDraft} draft @param {Data} sheet @returns {Body | null | undefined} */
export function bodyOf({ rules }, sheet) {
  const load = () =>
    post("cards", { rules, join: { id: "x", sheet } }).then(
      ({ view }) => view.body ?? null,
      (fault) => (fault instanceof Refusal ? null : Promise.reject(fault)),
    );
  return fetched(`body ${rules} ${JSON.stringify(sheet)}`, 1, load);
}

/** @param {SceneDraft} draft */
const everybody = (draft) => [...Object.values(draft.places), ...draft.combatants];

/** After they have been moved: the first aboard drives, the next have the guns, and whoever is put down elsewhere is off. @param {SceneDraft} draft @param {Thing[]} moved */
export function reseat(draft, moved) {
  for (const one of moved.filter((each) => !draft.terrain.includes(each))) {
    if (moved.some(({ id }) => id && id === one.aboard)) continue;
    const others = (/** @type {Thing} */ { id }) =>
      everybody(draft).filter((each) => each !== one && each.aboard === id);
    const under = draft.combatants.filter((each) => {
      const { seats = 0, radius = 0 } = bodyOf(draft, each.sheet) ?? {};
      const away = each.at && one.at ? Math.hypot(each.at[0] - one.at[0], each.at[1] - one.at[1]) : Infinity;
      return each !== one && seats > 0 && away <= radius + 0.5;
    });
    const seatsOf = (/** @type {Thing} */ { sheet }) => bodyOf(draft, sheet)?.seats ?? 0;
    const isBig = one.sheet && bodyOf(draft, one.sheet);
    const vehicle = isBig ? undefined : under.find((each) => others(each).length < seatsOf(each));
    const [refusing] = vehicle ? [] : under.filter((each) => !moved.includes(each));
    if (refusing && isBig) notify(t("too-big", { name: one.name ?? one.id }));
    else if (refusing) notify(t("no-seat", { name: refusing.name ?? refusing.id, most: seatsOf(refusing) }));
    Object.assign(one, {
      aboard: vehicle?.id,
      seat: vehicle && nextSeat(bodyOf(draft, vehicle.sheet), others(vehicle)),
    });
    // A squad has one side, but a vehicle by itself is on its driver's.
    if (vehicle && !vehicle.group && one.seat === "driver") vehicle.side = one.side ?? draft.side;
  }
}

/** @param {Body | null | undefined} body @param {Thing[]} riders */
function nextSeat(body, riders) {
  const taken = (/** @type {string} */ name) => riders.filter(({ seat }) => seat === name).length;
  if (!taken("driver")) return "driver";
  return taken("gunner") < (body?.arcs?.length ?? 0) ? "gunner" : "passenger";
}

/** Riders are where their vehicle is. One who has grown big, or whose vehicle or seat is gone, needs a place again. @param {SceneDraft} draft */
export function followVehicles(draft) {
  const aboard = new Map();
  for (const one of everybody(draft).filter((each) => each.aboard)) {
    const vehicle = draft.combatants.find(({ id }) => [id, `${id}1`].includes(one.aboard) || id === `${one.aboard}1`);
    const body = vehicle ? bodyOf(draft, vehicle.sheet) : null;
    aboard.set(vehicle, (aboard.get(vehicle) ?? 0) + 1);
    const stays =
      vehicle &&
      !(one.sheet && bodyOf(draft, one.sheet)) &&
      (body === undefined || aboard.get(vehicle) <= (body?.seats ?? 0));
    const now = stays ? { aboard: vehicle.id, at: vehicle.at } : { aboard: undefined, seat: undefined, at: undefined };
    if (now.aboard !== one.aboard || String(now.at) !== String(one.at)) Object.assign(one, now);
  }
}

/** A newcomer's `facing` is null until the GM gives one: a vehicle then points at its driver's foes. @param {SceneDraft} draft @param {Thing} one @returns {number | undefined} */
export function facingOf(draft, one) {
  if (one.facing === undefined) return undefined;
  const body = bodyOf(draft, one.sheet);
  if (one.facing !== null) return body === null ? undefined : one.facing;
  if (!body?.seats) return undefined;
  const sideOf = (/** @type {Thing} */ { side }) => side ?? draft.side;
  const driver = everybody(draft).find(({ aboard, seat }) => aboard === one.id && seat === "driver") ?? one;
  const foe = everybody(draft).find(
    (each) => each !== one && each.aboard !== one.id && sideOf(each) !== sideOf(driver),
  );
  if (!one.at || !foe?.at) return undefined;
  const quarters = Math.round((2 * Math.atan2(foe.at[1] - one.at[1], foe.at[0] - one.at[0])) / Math.PI);
  return 90 * ((quarters + 4) % 4);
}

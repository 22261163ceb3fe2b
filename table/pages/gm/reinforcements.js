// Bringing more combatants into a fight that is going on.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { beside, button, labelled, stepper, toggle } from "../forms/controls.js";
import { hasMap } from "../map/board.js";
import { isDown } from "../server/fight.js";
import { benchOf } from "../server/kit.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {CombatantView, Data, Spot} from "../types.js" */

/** `joining` waits for the tap that places them. @type {{count: number, hidden: boolean, joining: Data | null}} */
const arriving = { count: 1, hidden: false, joining: null };

/** More on somebody's side: like them, or from the bench. @param {Fight} fight @param {string} id @param {CombatantView} each */
export function reinforcements(fight, id, each) {
  const more = (/** @type {Data} */ like) => {
    const { side, orders } = each;
    reinforce(fight, {
      side,
      orders,
      ...like,
      hidden: arriving.hidden,
      count: arriving.count > 1 ? arriving.count : undefined,
    });
  };
  return [
    beside(
      t("how-many"),
      stepper(t("how-many"), arriving.count, (count = 1) => Object.assign(arriving, { count }), { min: 1, max: 100 }),
    ),
    toggle(t("arrive-hidden"), arriving.hidden, (hidden) => Object.assign(arriving, { hidden })),
    button("", () => more({ id, name: each.name, sheet: each.sheet }), t("more-like", { name: each.name })),
    labelled(
      t("bench-same-side"),
      benchOf(fight.view.rules)?.map(({ join }) =>
        button(".chip", () => more(join), h("bdi", null, join.name ?? join.id)),
      ),
    ),
  ];
}

/** Have the next tap on the map bring somebody in; without a map, bring them in now. @param {Fight} fight @param {Data} join */
function reinforce(fight, join) {
  const taken = new Set(fight.everybody.flatMap(([id, each]) => [id, each.group]));
  const stem =
    String(join.id)
      .replace(/(-[a-z])?\d*$/, "")
      .slice(0, 90) || "foe";
  const letter = [..."bcdefghijklmnopqrstuvwxyz"].find((each) => !taken.has(`${stem}-${each}`)) ?? "z";
  const own = taken.has(join.id)
    ? {
        id: `${stem}-${letter}`,
        name: `${(join.name ?? join.id).replace(/( [A-Z])?( \d+)?$/, "").slice(0, 90)} ${letter.toUpperCase()}`,
      }
    : {};
  arriving.joining = { ...join, ...own, do: "join" };
  if (!hasMap(fight)) placing(fight, null);
}

/** Says that the next tap will place somebody, until it does. */
export function placingBanner() {
  const cancel = () => Object.assign(arriving, { joining: null });
  return (
    arriving.joining && h("div.banner.beside", { role: "status" }, t("tap-to-place"), button("", cancel, t("cancel")))
  );
}

/** Says whether the tap placed somebody. A group stands in a block round the spot. @param {Fight} fight @param {Spot | null} spot */
export function placing(fight, spot) {
  const join = arriving.joining;
  if (!join) return false;
  const width = Math.ceil(Math.sqrt(join.count ?? 1));
  const block =
    spot && Array.from({ length: join.count ?? 0 }, (_, n) => [spot[0] + (n % width), spot[1] - Math.floor(n / width)]);
  arriving.joining = null;
  const facing = spot && join.sheet?.vehicle ? towardFoes(fight, join.side, spot) : undefined;
  fight.send({ ...join, at: join.count ? block : spot, facing });
  return true;
}

/** The way to the nearest, in eighths of a turn. @param {Fight} fight @param {string} side @param {Spot} from */
function towardFoes(fight, side, [x, y]) {
  const [nearest] = fight.everybody
    .flatMap(([, each]) => (each.at && each.side !== side && !isDown(each) && !each.bystander ? [each.at] : []))
    .map((at) => /** @type {Spot} */ ([at[1] - y, at[0] - x]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  return nearest && 45 * ((Math.round((4 * Math.atan2(...nearest)) / Math.PI) + 8) % 8);
}

// What is still done once a fight is over: healing, and the GM's last word.

import { h } from "../../../replays/drawing/dom.js";
import { capital, t } from "../browser/words.js";
import { isSummoned } from "../combatants/cards.js";
import { button, chip, folded, labelled, textBox } from "../forms/controls.js";
import { isDown } from "../server/fight.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {CombatantView, Data} from "../types.js" */

/** @type {{patient: string | null, amount: string, reason: string}} */
const aid = { patient: null, amount: "", reason: "" };

/** @param {Fight} fight */
export function firstAid(fight) {
  const sides = new Set(fight.everybody.flatMap(([, each]) => (each.player ? [each.side] : [])));
  const all = fight.everybody.filter(([, each]) => !isSummoned(each) && (!sides.size || sides.has(each.side)));
  const [patient] = all.find(([id]) => id === aid.patient) ?? all.find(([, each]) => each.damage) ?? all[0] ?? [];
  if (!patient) return null;
  // The choice stays on them once they are healed, so that a second press cannot treat somebody else.
  const send = (/** @type {Data} */ command) => {
    aid.patient = patient;
    return fight.send({ ...command, targets: [patient] }, fight.view.seq);
  };
  const who = (/** @type {[string, CombatantView]} */ [id, { name, damage = 0 }]) =>
    chip(h("bdi", null, damage ? `${name} · ${t("damage", { damage })}` : name), id === patient, () =>
      Object.assign(aid, { patient: id }),
    );
  const specials = all.flatMap(([actor, each]) =>
    Object.entries(isDown(each) ? {} : (each.sheet?.specials ?? {}))
      .filter(([, special]) => special.heal && !special.attack)
      .map(([name]) =>
        button(
          "",
          () => send({ do: "act", actor, action: "special", name }),
          t("labelled", { label: each.name, text: capital(name) }),
          { disabled: fight.busy },
        ),
      ),
  );
  const apply = (/** @type {string} */ key) =>
    button(
      "",
      () => send({ do: "apply", reason: aid.reason.trim() || t("first-aid"), [key]: aid.amount.trim() }),
      t(`aid-${key}`),
      {
        disabled: fight.busy || !aid.amount.trim() || (key === "damage" && !aid.reason.trim()),
      },
    );
  return folded(
    t("first-aid"),
    labelled(t("aid-whom"), all.map(who)),
    specials.length > 0 && h("div.row", null, specials),
    textBox(t("aid-amount"), aid.amount, (amount) => Object.assign(aid, { amount }), { maxlength: 40 }),
    textBox(t("aid-reason"), aid.reason, (reason) => Object.assign(aid, { reason }), {
      placeholder: t("first-aid"),
      maxlength: 100,
    }),
    h("div.row", null, apply("heal"), apply("damage")),
    h("p.soft", null, t("aid-help")),
  );
}

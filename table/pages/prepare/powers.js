// Under each power on a sheet: what it will do in plain words, and a dummy to try it on.

import { h } from "../../../replays/drawing/dom.js";
import { watched } from "../browser/redrawing.js";
import { app } from "../browser/state.js";
import { sentence, t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { labelsOf, withLabels } from "../forms/sheet-words.js";
import { post, Refusal } from "../server/api.js";
import { fetched } from "../server/fetched.js";

/** @import {Data} from "../types.js" */
/** @import {Desk} from "./scene-draft.js" */
/** @typedef {{lines?: string[], fault?: Refusal}} Told */

/** The latest trial, while its power is as it was. @type {{of: string, told: Told}} */
const latest = watched({ of: "", told: {} });

/** @param {string} route @param {Data} given @returns {Promise<Told>} */
const ask = (route, given) =>
  post(route, given).then(
    (lines) => ({ lines }),
    (fault) => (fault instanceof Refusal ? { fault } : Promise.reject(fault)),
  );

/** @param {Desk["kit"]} kit @param {{code: string, message: string}} fault */
const refused = (kit, { code, message }) => h("p.warning", null, sentence({ code, message: withLabels(kit, message) }));

/** Why options are refused, in the words of their form, which `kit` has. @param {Desk["kit"]} kit @param {Refusal} fault */
export function optionFault(kit, { message, details: { path = "", error = "" } }) {
  if (!path.startsWith("options.")) return message;
  const place = labelsOf(kit, path.slice("options.".length));
  return error.includes("`on`") ? t("rule-needs-moment", { place }) : message.replace(path, () => place);
}

/** The same for a house rule, which needs no dummy. @param {Pick<Desk, "draft" | "kit">} desk @param {Data} options @param {string} name */
export function ruleInWords({ draft, kit }, options, name) {
  const given = {
    rules: draft.rules,
    name,
    options: { edition: options.edition, house_rules: { [name]: options.house_rules[name] } },
  };
  const words = fetched(`house rule ${name}`, JSON.stringify([app.lang, given]), () => ask("powers/words", given));
  return h(
    "div.plain-words",
    { key: "words", "aria-live": "polite" },
    words?.fault
      ? refused(kit, { ...words.fault, message: optionFault(kit, words.fault) })
      : h("p", null, words?.lines?.join(" ") || t("rule-does-nothing")),
  );
}

/** @param {Desk} desk @param {Data} join @param {string} field of the sheet @param {string} name */
export function powerInWords({ draft, kit }, join, field, name) {
  // Another power that is half typed must not keep this one from being told.
  const sheet = { ...join.sheet, specials: undefined, [field]: { [name]: join.sheet[field][name] } };
  const given = { rules: draft.rules, options: draft.options, join: { name: join.name?.trim(), sheet }, name };
  const version = JSON.stringify([app.lang, given]);
  const words = fetched(`power ${field} ${name}`, version, () => ask("powers/words", given));
  const tryOut = async () => Object.assign(latest, { told: await ask("powers/trials", given), of: version });
  const trial = latest.of === version ? latest.told : {};
  return h(
    "div.plain-words.stack",
    { key: "words", "aria-live": "polite" },
    words?.fault ? refused(kit, words.fault) : h("p", null, words?.lines?.join(" ")),
    h("div.row", null, button("", tryOut, t("try-on-dummy"), { disabled: !words?.lines })),
    trial.fault && refused(kit, trial.fault),
    trial.lines && h("p.lines.soft", null, trial.lines.join("\n")),
  );
}

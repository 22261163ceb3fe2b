// Under each power on a sheet: what it will do in plain words, and a dummy to try it on.

import { h } from "../../../replays/drawing/dom.js";
import { watched } from "../browser/redrawing.js";
import { app } from "../browser/state.js";
import { sentence, t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { withLabels } from "../forms/sheet-words.js";
import { post, Refusal } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { squadName } from "./squads.js";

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

/** @param {Desk["kit"]} kit @param {Refusal} fault */
const refused = (kit, fault) => h("p.warning", null, sentence({ code: fault.code, message: withLabels(kit, fault) }));

/** A name, whatever its case, its spaces and its rating. @param {string} name */
const bare = (name) => name.toLowerCase().replace(/\(?\d+\)?\s*$|[\s_-]/g, "");

/** Whether a name is in any list of a sheet, or has a number there. @param {unknown} part @param {string} name @returns {boolean} */
const bears = (part, name) =>
  Array.isArray(part)
    ? part.some((each) => typeof each === "string" && bare(each) === bare(name))
    : part?.constructor === Object &&
      Object.entries(part).some(([key, each]) =>
        typeof each === "number" ? bare(key) === bare(name) : bears(each, name),
      );

/** A rule that is renamed or misspelt would otherwise do nothing, and nobody would know. @param {Desk} desk @param {string} name */
function bearers({ draft, party }, name) {
  const all = [...party.map(({ join }) => join), ...draft.combatants];
  const names = [...new Set(all.filter(({ sheet }) => bears(sheet, name)).map(squadName))].join(", ");
  return h("p.soft", null, names ? t("rule-bearers", { names }) : t("rule-no-bearers"));
}

/** A house rule needs no dummy. `kit` has the form of the options. @param {Desk} desk @param {Data} options @param {string} name */
export function ruleInWords(desk, options, name) {
  const { draft, kit } = desk;
  const given = {
    rules: draft.rules,
    name,
    options: { edition: options.edition, house_rules: { [name]: options.house_rules[name] } },
  };
  const words = fetched(`house rule ${name}`, JSON.stringify([app.lang, given]), () => ask("powers/words", given));
  return h(
    "div.plain-words",
    { key: "words", "aria-live": "polite" },
    words?.fault ? refused(kit, words.fault) : h("p", null, words?.lines?.join(" ") || t("rule-does-nothing")),
    bearers(desk, name),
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
  const after = (/** @type {HTMLElement} */ told) => {
    if (told.dataset.shown !== told.textContent) told.scrollIntoView({ block: "nearest" });
    told.dataset.shown = told.textContent ?? "";
  };
  return h(
    "div.plain-words.stack",
    { key: "words", "aria-live": "polite" },
    words?.fault ? refused(kit, words.fault) : h("p", null, words?.lines?.join(" ")),
    h("div.row", null, button("", tryOut, t("try-on-dummy"), { disabled: !words?.lines })),
    trial.fault && refused(kit, trial.fault),
    trial.lines && h("p.lines.soft", { after }, trial.lines.join("\n")),
  );
}

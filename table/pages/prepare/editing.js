// One character's form: one of the party, or a squad of foes.

import { h } from "../../../replays/drawing/dom.js";
import { notify } from "../browser/state.js";
import { t } from "../browser/words.js";
import { counters } from "../combatants/cards.js";
import { TACTICS } from "../combatants/orders.js";
import { nameWarnings } from "../combatants/sheet.js";
import { nested } from "../forms/arguments.js";
import { button, confirming, focusOnce, removable, selectBox, textBox, toggle } from "../forms/controls.js";
import { withLabels } from "../forms/sheet-words.js";
import { numberBox, sheetForm } from "../forms/typing.js";
import { post, Refusal, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { wordOf } from "../server/fight.js";
import { closePanel, showPanel } from "./scene-draft.js";
import { addFoes, freshId, idsIn, muster, squadName, squads } from "./squads.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Data, Member} from "../types.js" */
/** @import {Desk} from "./scene-draft.js" */

/**
 * @param {Desk} desk
 * @param {string} title
 * @param {Data} join which the form changes
 * @param {{about: () => Child, more?: () => Child, buttons?: () => Child, save: () => Promise<unknown>}} own
 */
function edit(desk, title, join, { about, more, buttons, save }) {
  const { kit, draft } = desk;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return save().then(closePanel, (error) => refuse(desk, error));
  };
  // What is half typed may well be refused. That is told on saving.
  const check = () =>
    post("cards", { rules: draft.rules, join: { id: "x", sheet: join.sheet } }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  const name = { required: true, maxlength: 90, pattern: ".*\\S.*", after: focusOnce() };
  showPanel(() =>
    h(
      "form.panel",
      { key: `edit ${title} ${join.id}`, onsubmit },
      h("div.beside.asks", null, h("h2", null, h("bdi", null, title))),
      h(
        "div.body.stack",
        null,
        h(
          "div.pair",
          null,
          textBox(t("name"), join.name, (name) => Object.assign(join, { name }), name),
          about(),
        ),
        more?.(),
        h("h3.divides", null, t("sheet")),
        sheetForm(kit, join.sheet),
      ),
      h(
        "div.cautions.stack",
        { role: "status" },
        nameWarnings(kit, fetched(`check ${title}`, JSON.stringify(join.sheet), check)?.view ?? {}),
      ),
      h("div.foot", null, buttons?.(), button("", closePanel, t("cancel")), h("button.primary", null, t("save"))),
    ),
  );
}

/** Tell of a refusal in the form's own words. @param {Desk} desk @param {unknown} error */
export function refuse({ kit }, error) {
  if (error instanceof Refusal) error.message = withLabels(kit, error.message);
  report(error);
}

/** @param {Desk} desk @param {Member} [member] */
export function editMember(desk, member) {
  const { draft, kit, party } = desk;
  const { rules } = draft;
  const { state = {}, ...old } = structuredClone(member?.join ?? { sheet: {} });
  /** @type {Data} */
  const join = { ...old, name: old.name ?? old.id ?? "" };
  const now = member ? counters(kit, member.view).map((each) => ({ ...each, typed: each.value })) : [];
  const given = { absent: Boolean(member?.absent), conditions: state.conditions };
  const save = async () => {
    const id = join.id ?? freshId(join.name, idsIn(draft, party));
    const cured = given.conditions !== state.conditions && { state: { ...state, conditions: given.conditions } };
    await post("party", {
      rules,
      put: [{ ...join, ...cured, id, name: join.name.trim(), player: join.player?.trim() || null }],
    });
    join.id = id;
    for (const { path, typed } of now.filter((each) => each.typed !== each.value))
      await post("party/mend", { rules, who: id, set: nested(path, typed) });
    if (given.absent !== Boolean(member?.absent)) await post("party/mend", { rules, who: id, absent: given.absent });
  };
  const condition = (/** @type {string} */ name) => {
    const cure = () =>
      Object.assign(given, { conditions: given.conditions.filter((/** @type {string} */ each) => each !== name) });
    return removable(wordOf(kit, name), cure);
  };
  const counter = (/** @type {typeof now[number]} */ each) =>
    numberBox(each.label, each.typed, (typed) => Object.assign(each, { typed: typed ?? 0 }), {
      min: 0,
      max: 1e6,
    });
  const drop = () =>
    confirming(t("remove", { label: join.name }), t("drop-member-help"), t("delete"), () =>
      post("party", { rules, drop: [join.id] }).then(closePanel, report),
    );
  edit(desk, member?.view.name ?? t("new-character"), join, {
    about: () =>
      textBox(t("player"), join.player ?? "", (player) => Object.assign(join, { player }), { maxlength: 100 }),
    more: () =>
      member &&
      h(
        "fieldset.entry.stack",
        { "aria-label": t("as-they-are") },
        h(
          "div.beside",
          null,
          h("h3", null, t("as-they-are")),
          toggle(t("sits-out"), given.absent, (absent) => Object.assign(given, { absent })),
        ),
        h("div.boxes", null, now.map(counter)),
        h("div.row", null, given.conditions?.map(condition)),
      ),
    buttons: () => member && button(".danger", drop, t("delete")),
    save,
  });
}

/** @param {Desk} desk @param {string} [stem] the squad's id */
export function editFoes(desk, stem) {
  const { draft, party } = desk;
  const { rules } = draft;
  const first = stem ? squads(draft).get(stem)?.[0] : undefined;
  /** @type {Data} */
  const join = { ...structuredClone(first ?? { sheet: {} }), name: first ? squadName(first) : "" };
  const given = { bench: !first };
  const save = async () => {
    const name = join.name.trim();
    const { sheet } = (await post("cards", { rules, join: { id: "x", name, sheet: join.sheet } })).join;
    if (given.bench) await post("bench", { rules, put: [{ id: freshId(name, []), name, sheet }] });
    if (given.bench) notify(t("on-bench", { name }), false);
    const count = stem && squads(draft).get(stem)?.length;
    // A changed sheet may have no room for the counters that a file gave.
    const like = {
      ...join,
      name,
      sheet,
      ...(JSON.stringify(sheet) !== JSON.stringify(first?.sheet) && { state: undefined }),
    };
    if (stem && count) muster(draft, stem, { ...like, side: join.side.trim() }, count);
    else addFoes(draft, party, like);
  };
  const flag = (/** @type {string} */ key) =>
    toggle(t(`begins-${key}`), Boolean(join[key]), (on) => Object.assign(join, { [key]: on }));
  const side = () =>
    textBox(t("side"), join.side, (side) => Object.assign(join, { side }), { required: true, maxlength: 100 });
  const tactics = () =>
    selectBox(
      t("order-tactics"),
      join.orders?.tactics ?? "",
      [["", "–"], ...TACTICS.map((each) => [each, t(`tactics-${each}`)])],
      (tactics) => Object.assign(join, { orders: { react: "defend", ...join.orders, tactics: tactics || undefined } }),
    );
  edit(desk, join.name || t("new-foe"), join, {
    about: () => [first && side(), tactics()],
    more: () =>
      h(
        "div.row.switches",
        null,
        flag("hidden"),
        flag("surprised"),
        toggle(t("keep-on-bench"), given.bench, (bench) => Object.assign(given, { bench })),
      ),
    save,
  });
}

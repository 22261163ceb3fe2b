// One character's form: one of the party, or a squad of foes.

import { h } from "../../../replays/drawing/dom.js";
import { notify } from "../browser/state.js";
import { capital, t } from "../browser/words.js";
import { counters, listed } from "../combatants/cards.js";
import { TACTICS } from "../combatants/orders.js";
import { nameWarnings } from "../combatants/sheet.js";
import { nested } from "../forms/arguments.js";
import { button, confirming, focusOnce, removable, selectBox, textBox, toggle } from "../forms/controls.js";
import { withLabels } from "../forms/sheet-words.js";
import { numberBox, settleOnEnter, sheetForm } from "../forms/typing.js";
import { post, Refusal, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { wordOf } from "../server/fight.js";
import { isOnBench } from "../server/kit.js";
import { powerInWords } from "./powers.js";
import { bodyOf } from "./riders.js";
import { closePanel, once, showPanel } from "./scene-draft.js";
import { addFoes, freshId, idsIn, muster, squadName, squads } from "./squads.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Data, Kit, Member} from "../types.js" */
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
    return once(() => save().then(closePanel, (error) => refuse(desk.kit, error)))();
  };
  const typed = { any: false };
  const oninput = () => Object.assign(typed, { any: true });
  const opened = JSON.stringify(join);
  // What is half typed may well be refused. That is told on saving.
  const check = () =>
    post("cards", {
      rules: draft.rules,
      house_rules: draft.options.house_rules,
      join: { id: "x", sheet: join.sheet },
    }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  const name = { required: true, maxlength: 90, pattern: ".*\\S.*", after: focusOnce() };
  const panel = () =>
    h(
      "form.panel",
      { key: `edit ${title} ${join.id}`, onsubmit, onkeydown: settleOnEnter, oninput },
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
        sheetForm(withHouseRules(kit, draft), join.sheet, {
          power: ({ field }, name) => powerInWords(desk, join, field.name, name),
        }),
      ),
      h(
        "div.cautions.stack",
        { role: "status" },
        nameWarnings(kit, fetched(`check ${title}`, JSON.stringify(join.sheet), check)?.view ?? {}),
      ),
      h("div.foot", null, buttons?.(), button("", closePanel, t("cancel")), h("button.primary", null, t("save"))),
    );
  showPanel(panel, () => typed.any || JSON.stringify(join) !== opened);
}

/** The table's own names are offered beside the game's. @param {Kit} kit @param {Desk["draft"]} draft */
function withHouseRules(kit, { options }) {
  const own = Object.keys(options.house_rules ?? {});
  const lists = ["talents", "traits", "weapons.qualities"].map((path) => [path, [...(kit.names[path] ?? []), ...own]]);
  return own.length ? { ...kit, names: { ...kit.names, ...Object.fromEntries(lists) } } : kit;
}

/** Tell of a refusal in the form's own words. @param {Kit} kit @param {unknown} error */
export function refuse(kit, error) {
  if (error instanceof Refusal) error.message = withLabels(kit, error);
  report(error);
}

/** @param {Data} join @param {string} name */
const hasGear = ({ sheet }, name) => Object.values(sheet).some((table) => Object.hasOwn(Object(table), name));

/** @param {Desk} desk @param {Member} [member] */
export function editMember(desk, member) {
  const { draft, kit, party } = desk;
  const { rules } = draft;
  const { state = {}, ...old } = structuredClone(member?.join ?? { sheet: {} });
  /** @type {Data} */
  const join = { ...old, name: old.name ?? old.id ?? "" };
  const now = member ? counters(kit, member.view).map((each) => ({ ...each, typed: each.value })) : [];
  const marked = member ? listed(kit, member.view) : [];
  const given = { listed: marked, absent: Boolean(member?.absent), conditions: state.conditions };
  const save = async () => {
    const id = join.id ?? freshId(join.name, idsIn(draft, party));
    const cured = given.conditions !== state.conditions && { state: { ...state, conditions: given.conditions } };
    const put = (/** @type {Data} */ join) => post("party", { rules, put: [join] });
    const mend = (/** @type {Data} */ set) => post("party/mend", { rules, who: id, set });
    const changed = { ...join, id, name: join.name.trim(), player: join.player?.trim() || null };
    await post("cards", { rules, join: changed }); // so that a sheet that is refused changes nothing
    if (cured) await put({ ...member?.join, ...cured });
    // A renamed weapon's counters are set under the name that it had, and the rest for the new sheet.
    const counts = now.filter((each) => (each.typed ?? each.value) !== each.value);
    for (const { path, typed } of counts) if (path[1] && !hasGear(join, path[1])) await mend(nested(path, typed));
    for (const { name } of marked.filter((each) => !given.listed.includes(each)))
      await mend({ [name]: given.listed.filter((each) => each.name === name).map(({ item }) => item) });
    await put(changed);
    join.id = id;
    for (const { path, typed } of counts) if (!path[1] || hasGear(join, path[1])) await mend(nested(path, typed));
    if (given.absent !== Boolean(member?.absent)) await post("party/mend", { rules, who: id, absent: given.absent });
  };
  const condition = (/** @type {string} */ name) => {
    const cure = () =>
      Object.assign(given, { conditions: given.conditions.filter((/** @type {string} */ each) => each !== name) });
    return removable(wordOf(kit, name), cure);
  };
  const mark = (/** @type {typeof marked[number]} */ one) =>
    removable(one.label, () => Object.assign(given, { listed: given.listed.filter((each) => each !== one) }));
  const counter = (/** @type {typeof now[number]} */ each) =>
    numberBox(each.label, each.typed, (typed) => Object.assign(each, { typed }), {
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
        h("div.row", null, given.conditions?.map(condition), given.listed.map(mark)),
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
  /** @type {{bench?: boolean}} */
  const given = {};
  const isBenched = () => isOnBench(rules, join.name.trim());
  const keeps = () => given.bench ?? (!first && !isBenched());
  const save = async () => {
    const name = join.name.trim();
    const { sheet } = (await post("cards", { rules, join: { id: "x", name, sheet: join.sheet } })).join;
    const benched = keeps();
    if (benched) await post("bench", { rules, put: [{ name, sheet }] });
    if (benched) notify(t("on-bench", { name }), false);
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
    about: () => [
      first && side(),
      bodyOf(draft, first?.sheet ?? {})?.seats
        ? numberBox(capital(wordOf(desk.kit, "facing")), join.facing, (facing) => Object.assign(join, { facing }), {
            min: -360,
            max: 360,
          })
        : tactics(),
    ],
    more: () =>
      h(
        "div.row.switches",
        null,
        flag("hidden"),
        flag("surprised"),
        toggle(t(isBenched() ? "replace-on-bench" : "keep-on-bench"), keeps(), (bench) =>
          Object.assign(given, { bench }),
        ),
      ),
    save,
  });
}

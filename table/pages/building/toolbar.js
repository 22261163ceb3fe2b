// The tools above a map that is being built on, and below it a hint, or all about what is picked.

import { h } from "../../../replays/drawing/dom.js";
import { t } from "../browser/words.js";
import { beside, button, chip, EYE, icon, stepper, toggle } from "../forms/controls.js";
import { asKind } from "./changes.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */
/** @import {Lamp, Stairs, Wall} from "../../../replays/drawing/ground-geometry.js" */
/** @import {Builder} from "./builder.js" */

const ICONS = {
  pick: "M5 3v13l3.5-3.2L11 18l2-1-2.4-5H15Z",
  room: "M3 4h14v12H3Z",
  wall: "M3 16V7h7V3h7",
  door: "M2 17h16M6 17V3h8v14M11.5 10v1",
  window: "M4 4h12v12H4ZM10 4v12M4 10h12",
  lock: "M5 9h10v8H5ZM7 9V6a3 3 0 0 1 6 0v3",
  lamp: "M7 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0M10 2v2m0 12v2M2 10h2m12 0h2M4.3 4.3l1.5 1.5m8.4 8.4 1.5 1.5m0-11.4-1.5 1.5m-8.4 8.4-1.5 1.5",
  stairs: "M3 17v-4h4.5V9H12V5h5",
  erase: "M8 16l-5-5 8-8 6 6-7 7Zm0 0h9M6.5 7.5l6 6",
  eyes: EYE,
  undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
};
const KINDS = ["wall", "door", "window", "low", "curtain"];

/** @param {keyof typeof ICONS} name @param {() => unknown} press @param {Record<string, any>} props */
function tool(name, press, props) {
  return button(".tool", press, [icon(ICONS[name]), h("span", null, t(`tool-${name}`))], {
    key: name,
    "data-tool": name,
    ...props,
  });
}

/** @param {Builder} builder */
export function toolbar(builder) {
  const tools = /** @type {(keyof typeof ICONS)[]} */ (Object.keys(ICONS)).map((name) =>
    name === "undo"
      ? tool(name, () => builder.undo(), { disabled: !builder.site.undoing() })
      : tool(name, () => builder.take(name), { "aria-pressed": builder.tool === name }),
  );
  return h("div.toolbar", { role: "group", "aria-label": t("build") }, tools);
}

/** Escape, Delete and Ctrl-Z, for what holds the tools and the map. @param {Builder} builder */
export const shortcuts = (builder) => ({
  onkeydown: (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, target }) => {
    if (target instanceof HTMLInputElement) return;
    if (key === "Escape") builder.take(builder.points.length ? builder.tool : "pick");
    else if (key === "Delete" || key === "Backspace") builder.remove(builder.picked);
    else if (key === "z" && (ctrlKey || metaKey)) builder.undo();
  },
});

/** @param {Builder} builder @param {string} [idle] the hint while no tool is held @param {Child} [more] */
export function details(builder, idle = t("hint-pick"), more = null) {
  const { wall, lamp, stairs } = builder.thing;
  const own = wall ? ofWall(builder, wall) : lamp ? ofLamp(builder, lamp) : stairs && ofStairs(builder, stairs);
  if (own)
    return h(
      "div.row.details",
      null,
      own,
      button(".danger", () => builder.remove(builder.picked), t("delete")),
    );
  const step = builder.points.length ? "-next" : "";
  const onchange = (/** @type {any} */ { target }) => builder.site.build({ light: target.value });
  return h(
    "div.row.details",
    null,
    h("p.soft", { role: "status" }, builder.tool === "pick" ? idle : t(`hint-${builder.tool}${step}`)),
    h(
      "select",
      { "aria-label": t("ground-light"), value: builder.site.ground().light ?? "bright", onchange },
      ["bright", "dim", "dark"].map((value) => h("option", { value }, t(`light-${value}`))),
    ),
    more,
  );
}

/** @param {Builder} builder @param {Wall} wall */
function ofWall({ site }, wall) {
  const set = (/** @type {Partial<Wall>} */ news) => site.build({ walls: [{ ...wall, ...news }] });
  const onchange = (/** @type {any} */ { target }) => site.build({ walls: [asKind(wall, target.value)] });
  return [
    h(
      "select",
      { key: "kind", "aria-label": t("wall-kind"), value: wall.kind ?? "wall", onchange },
      KINDS.map((value) => h("option", { value }, t(`kind-${value}`))),
    ),
    wall.kind === "door" && [
      ["open", "closed", "locked"].map((state) =>
        chip(t(`door-${state}`), (wall.state ?? "closed") === state, () => set({ state })),
      ),
      toggle(t("door-secret"), Boolean(wall.secret), (secret) => set({ secret })),
    ],
  ];
}

/** @param {Builder} builder @param {Lamp} lamp */
function ofLamp({ site }, lamp) {
  const radius = (/** @type {"bright" | "dim" | "dark"} */ name) => {
    const set = (metres = 0) => {
      const next = { ...lamp, [name]: metres };
      return (next.bright || next.dim || next.dark) && site.build({ lamps: [next] });
    };
    return beside(t(`radius-${name}`), stepper(t(`radius-${name}`), lamp[name] ?? 0, set, { min: 0, max: 1000 }));
  };
  const { id, at, on } = lamp;
  const flip = (/** @type {boolean} */ dark) =>
    site.build({ lamps: [{ id, at, on, ...(dark ? { dark: lamp.bright || lamp.dim } : { bright: lamp.dark }) }] });
  return [
    lamp.dark ? radius("dark") : [radius("bright"), radius("dim")],
    toggle(t("lamp-dark"), Boolean(lamp.dark), flip),
  ];
}

/** @param {Builder} builder @param {Stairs} stairs */
function ofStairs({ site }, stairs) {
  const set = (metres = 1) => site.build({ stairs: [{ ...stairs, metres }] });
  return beside(t("stairs-cost"), stepper(t("stairs-cost"), stairs.metres ?? 3, set, { min: 1, max: 1000 }));
}

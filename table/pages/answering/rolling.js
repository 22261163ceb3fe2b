// A roll: the table's dice, or real ones typed in by their faces or by their successes.

import { h } from "../../../replays/drawing/dom.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { button, chip, toggle } from "../forms/controls.js";
import { forecast } from "./odds.js";

/** @import {Draft} from "./draft.js" */

const KEYS = 20; // a die with more sides is typed digit by digit

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, place) => from + place);

/** @param {Draft} draft */
export function rollingPanel(draft) {
  const { actor, most_successes: most } = draft.prompt;
  const roll = { do: "roll", actor };
  const counting = most !== undefined && recall("counting") !== false;
  const ways = [true, false].map((each) =>
    chip(t(each ? "by-successes" : "by-faces"), counting === each, () => remember("counting", each)),
  );
  const pad = counting ? successes(draft, most) : faces(draft);
  return [
    h(
      "div.body.stack",
      { key: "roll" },
      forecast(draft, draft.preview(roll)),
      pad.body,
      most !== undefined && h("div.row", null, ways),
    ),
    h(
      "div.foot",
      null,
      button(pad.typed ? "" : ".primary", () => draft.send(roll), t("roll-for-me")),
      button(pad.typed ? ".primary" : "", () => draft.send({ ...roll, ...pad.typed }), t("send-dice"), {
        disabled: !pad.typed,
      }),
    ),
  ];
}

/** @param {Draft} draft @param {number} most */
function successes(draft, most) {
  const { extras } = draft;
  const key = (/** @type {number} */ count) =>
    button(".key", () => Object.assign(extras, { successes: count, botch: false }), count, {
      "aria-pressed": extras.successes === count,
    });
  const botch = (/** @type {boolean} */ on) => Object.assign(extras, { successes: 0, botch: on });
  return {
    body: [
      h("div.pad", { role: "group", "aria-label": t("by-successes") }, range(0, Math.min(most, 59)).map(key)),
      toggle(t("botch"), Boolean(extras.botch), botch),
    ],
    typed: extras.successes <= most && { successes: extras.successes, ...(extras.botch ? { botch: true } : {}) },
  };
}

/** @param {Draft} draft */
function faces(draft) {
  const { count = 1, sides = 1 } = draft.prompt;
  const width = String(sides - 1).length;
  const pending = draft.digits ? [Number(draft.digits) || sides] : [];
  const all = [...draft.faces, ...pending].slice(0, count);
  const press = (/** @type {number} */ number) => {
    if (draft.faces.length >= count) {
      // Two digits are a roll of a hundred, but for 1, 0, 0.
      if (sides > KEYS && `${draft.faces.at(-1)}${number}` === String(sides)) draft.faces.splice(-1, 1, sides);
      return;
    }
    if (sides <= KEYS) {
      draft.faces.push(number);
      return;
    }
    draft.digits += number;
    if (draft.digits.length < width) return;
    draft.faces.push(Number(draft.digits) || sides); // 00 is 100
    draft.digits = "";
  };
  const erase = () => (draft.digits ? Object.assign(draft, { digits: "" }) : draft.faces.pop());
  const shown = range(0, count - 1).map((place) =>
    h("span.die", null, draft.faces[place] ?? (place === draft.faces.length && draft.digits) ?? ""),
  );
  const keys = (sides <= KEYS ? range(1, sides) : [...range(1, 9), 0]).map((number) =>
    button(".key", () => press(number), number),
  );
  return {
    body: [
      h(
        "div.thrown",
        null,
        h("output", { "aria-label": t("by-faces") }, shown),
        button(".quiet", erase, "⌫", { "aria-label": t("erase") }),
      ),
      h("div.pad", { role: "group", "aria-label": t("by-faces") }, keys),
    ],
    typed: all.length === count && draft.digits !== "0" && { faces: all },
  };
}

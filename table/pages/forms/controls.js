// The small controls that every screen is made of.

import { h } from "../../../replays/drawing/dom.js";
import { showDialog } from "../browser/state.js";
import { t } from "../browser/words.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */

/**
 * @param {string} classes such as ".primary"
 * @param {() => unknown} press
 * @param {Child} content
 * @param {Record<string, any>} [props]
 */
export function button(classes, press, content, props = {}) {
  return h(`button${classes}`, { type: "button", onclick: press, ...props }, content);
}

export const EYE = "M2 10q8-10 16 0-8 10-16 0M8 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0";

/** @param {string} d a path in a square of 20 */
export const icon = (d) => h("svg.icon", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d }));

/** One of several, or a thing that is on or off. @param {Child} content @param {boolean} on @param {() => unknown} press @param {Record<string, any>} [props] */
export function chip(content, on, press, props = {}) {
  return button(".chip", press, content, { "aria-pressed": on, ...props });
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} set */
export function toggle(label, on, set) {
  return button(".switch", () => set(!on), h("span", null, label), { role: "switch", "aria-checked": on });
}

/**
 * A number with − and +. Below `min` it is unset again.
 * @param {string} label
 * @param {number | undefined} value
 * @param {(value: number | undefined) => unknown} set
 * @param {{min?: number, max?: number, step?: number, usual?: number | null}} [limits]
 */
export function stepper(label, value, set, { min = -1000, max = 1000, step = 1, usual = null } = {}) {
  const now = value ?? usual;
  /** @param {number} by */
  const shift = (by) => () => {
    const next = now === null && min > 0 ? min : (now ?? 0) + by;
    set(next < min ? undefined : Math.min(max, next));
  };
  const onchange = (/** @type {any} */ event) => {
    const typed = Number.parseInt(event.target.value, 10);
    set(Number.isNaN(typed) ? undefined : Math.max(min, Math.min(max, typed)));
  };
  return h(
    "span.stepper",
    { role: "group", "aria-label": label },
    button("", shift(-step), "−", { "aria-label": t("less", { label }) }),
    h("input", { type: "number", "aria-label": label, value: value ?? "", placeholder: usual ?? "–", onchange }),
    button("", shift(step), "+", { "aria-label": t("more-of", { label }) }),
  );
}

/** @param {string} label @param {string} value @param {(text: string) => unknown} set @param {Record<string, any>} [props] */
export function textBox(label, value, set, { lines = 0, ...props } = {}) {
  const oninput = (/** @type {any} */ event) => set(event.target.value);
  const box = h(lines ? "textarea" : "input", { value, oninput, dir: "auto", rows: lines || null, ...props });
  return h("label.labelled", null, h("span.soft", null, label), box);
}

/** A label above its controls. @param {string} label @param {...Child} controls */
export function labelled(label, ...controls) {
  return h(
    "div.labelled",
    { role: "group", "aria-label": label },
    h("span.soft", null, label),
    h("div.row", null, controls),
  );
}

/** A label beside its control. @param {string} label @param {Child} control */
export function beside(label, control) {
  return h("div.beside", null, h("span", null, label), control);
}

/** More, on request. @param {string} label @param {...Child} content */
export function folded(label, ...content) {
  return h("details", { key: label }, h("summary", null, label), h("div.stack", null, content));
}

/** Ask before something that cannot be taken back. @param {string} title @param {string} text @param {string} label @param {() => unknown} go */
export function confirming(title, text, label, go) {
  const close = () => showDialog(null);
  const agree = () => {
    close();
    return go();
  };
  showDialog(
    () => title,
    () => [h("p", null, text), h("div.row", null, button(".primary", agree, label), button("", close, t("cancel")))],
  );
}

/** A form that Enter sends. @param {() => unknown} send @param {...Child} content */
export function form(send, ...content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return send();
  };
  return h("form.stack", { onsubmit }, content);
}

/** @param {string} classes @param {Child} content @param {() => string} title @param {() => Child} body @param {Record<string, any>} [props] */
export function dialogButton(classes, content, title, body, props) {
  return button(classes, () => showDialog(title, body), content, props);
}

/** @param {string} label @param {string} value @param {string[][]} all values with their labels @param {(value: string) => unknown} set */
export function selectBox(label, value, all, set) {
  const onchange = (/** @type {any} */ event) => set(event.target.value);
  const options = all.map(([value, text]) => h("option", { value }, text));
  return h("label.labelled", null, h("span.soft", null, label), h("select", { value, onchange }, options));
}

/** The × that takes something away. @param {string} label @param {() => unknown} press */
export const remover = (label, press) => button(".quiet", press, "×", { "aria-label": t("remove", { label }) });

/** The same, as a chip that says what. @param {string} label @param {() => unknown} press @param {Record<string, any>} [props] */
export const removable = (label, press, props) =>
  button(".chip.removable", press, [h("bdi", null, label), "\u00a0×"], {
    "aria-label": t("remove", { label }),
    ...props,
  });

/** Whoever opens a panel by keyboard is taken there. */
export function focusOnce() {
  let done = false;
  return (/** @type {HTMLElement} */ element) => {
    if (!done) element.focus();
    done = true;
  };
}

// Keeping the page as its state says. It is drawn again after each of its handlers, when a handler's promise settles,
// and whenever something that is watched is changed, as by a timer or an answer of the server.

import { patch } from "../../../replays/drawing/dom.js";

/** @import {Child} from "../../../replays/drawing/dom.js" */

let paint = () => {};
let due = false;

function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    paint();
  });
}

/** Be told what a handler returned. @param {unknown} result */
export function handled(result) {
  changed();
  if (result instanceof Promise) result.finally(changed);
}

/** @param {Element} root @param {() => Child[]} picture */
export function keepDrawn(root, picture) {
  paint = () => patch(root, picture(), handled);
  changed();
}

/** State whose own properties are watched. @template {object} T @param {T} state @returns {T} */
export const watched = (state) =>
  new Proxy(state, {
    set(target, key, value) {
      if (!Object.is(Reflect.get(target, key), value)) changed();
      return Reflect.set(target, key, value);
    },
  });

/** The same, for the instances of a class. */
export class Watched {
  constructor() {
    // biome-ignore lint/correctness/noConstructorReturn: a subclass's private fields must be put on the proxy
    return watched(this);
  }
}

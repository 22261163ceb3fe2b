// Drawing from data. A page describes what it should show, and only what differs is touched, so that focus, scrolling
// and half-typed text survive. Text only ever goes in as text.

/** @typedef {{tag: string, props: Record<string, any>, children: (Sketch | string)[]}} Sketch */
/** @typedef {Sketch | string | number | false | null | undefined | any[]} Child */
/** @typedef {(result: unknown) => void} Handled */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/**
 * An element to be, such as `h("button.big", {onclick}, "Go")`. `key` tells siblings apart, `style` sets custom
 * properties, `after` is called with the element once it is drawn, and `foreign` leaves its children alone.
 * @param {string} selector
 * @param {Record<string, any> | null} [props]
 * @param {...Child} children
 * @returns {Sketch}
 */
export function h(selector, props, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  const all = [...classes, ...[props?.class].flat()].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || undefined }, children: flattened(children) };
}

/** @param {Child[]} children @returns {(Sketch | string)[]} */
function flattened(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flattened(child);
    if (typeof child === "number") return [String(child)];
    // A French quotation mark or colon must not be parted from its word.
    if (typeof child === "string" && child)
      return [child.replaceAll("« ", "«\u00a0").replace(/ (?=[»:;!?])/g, "\u00a0")];
    return child ? [child] : [];
  });
}

/** Make an element's children those described. @param {Element} parent @param {...Child} children */
export const draw = (parent, ...children) => patch(parent, children, () => {});

/** The same, and `handled` is given the result of each handler. @param {Element} parent @param {Child[]} children @param {Handled} handled */
export function patch(parent, children, handled) {
  const unused = new Set(parent.childNodes);
  const pairs = flattened(children).map((sketch) => {
    let found;
    for (const node of unused) {
      if (!fits(node, sketch)) continue;
      found = node;
      unused.delete(node);
      break;
    }
    return { sketch, node: found ?? created(parent, sketch) };
  });
  for (const node of unused) node.remove();
  pairs.forEach(({ sketch, node }, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    if (typeof sketch !== "string") update(/** @type {HTMLElement} */ (node), sketch, handled);
    else if (node.nodeValue !== sketch) node.nodeValue = sketch;
  });
}

/** @param {Node} node @param {Sketch | string} sketch */
function fits(node, sketch) {
  if (typeof sketch === "string") return node.nodeType === Node.TEXT_NODE;
  const old = drawn.get(node);
  return old?.tag === sketch.tag && old.props.key === sketch.props.key;
}

/** @param {Element} parent @param {Sketch | string} sketch @returns {ChildNode} */
function created(parent, sketch) {
  if (typeof sketch === "string") return document.createTextNode(sketch);
  return document.createElementNS(sketch.tag === "svg" ? SVG : parent.namespaceURI, sketch.tag);
}

/** @param {HTMLElement} element @param {Sketch} sketch @param {Handled} handled */
function update(element, sketch, handled) {
  const old = drawn.get(element)?.props ?? {};
  const { props } = sketch;
  drawn.set(element, sketch);
  if (!props.foreign) patch(element, sketch.children, handled);
  for (const name of Object.keys({ ...old, ...props })) {
    // What somebody is typing stays, unless the page itself has changed the value.
    const settled = name === "checked" || (name === "value" && document.activeElement !== element);
    if (settled || old[name] !== props[name]) setProperty(element, name, props[name], handled);
  }
  props.after?.(element);
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {Handled} handled */
function setProperty(element, name, value, handled) {
  if (name === "key" || name === "after" || name === "foreign") return;
  if (name === "style") {
    for (const [key, each] of Object.entries(value ?? {})) element.style.setProperty(key, each);
  } else if (name.startsWith("on")) {
    // A handler's result is dropped, as `false` would cancel the event.
    Reflect.set(element, name, value && ((/** @type {Event} */ event) => void handled(value(event))));
  } else if (name === "checked") {
    Reflect.set(element, name, value ?? null);
  } else if (name === "value") {
    Reflect.set(element, name, value ?? "");
    if (element.tagName === "OPTION") element.setAttribute(name, value ?? "");
  } else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === false || value === null || value === undefined) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}

// What a browser keeps of a table. Private windows may refuse to keep anything, and the pages work without.

/** Tables mounted under several paths of one host keep their own. @param {string} name */
const keyOf = (name) => `turnlog ${location.pathname} ${name}`;

/** @param {string} name @param {"localStorage" | "sessionStorage"} [shelf] @returns {any} */
export function recall(name, shelf = "localStorage") {
  try {
    return JSON.parse(window[shelf].getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value @param {"localStorage" | "sessionStorage"} [shelf] */
export function remember(name, value, shelf = "localStorage") {
  try {
    window[shelf].setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // It lasts as long as the page, then.
  }
}

/** What follows that beginning, in each name that has it. @param {string} start */
function namesAfter(start) {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(keyOf(start)) ? key.slice(keyOf(start).length) : [],
    );
  } catch {
    return [];
  }
}

/** @param {string} start @returns {Map<string, any>} by the rest of their names */
export const recallAll = (start) => new Map(namesAfter(start).map((rest) => [rest, recall(start + rest)]));

/** @param {string} start */
export function forgetAll(start) {
  for (const rest of namesAfter(start)) localStorage.removeItem(keyOf(start + rest));
}

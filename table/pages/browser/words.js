// The pages' words, which all come from the server.

/** @type {Record<string, string>} */
let known = {};

/** @param {Record<string, string>} words */
export function learn(words) {
  known = words;
}

/** Names keep their own direction, whatever stands round them. @param {string} text */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {string} id @param {Record<string, string | number>} [values] */
export function t(id, values = {}) {
  return (known[id] ?? id).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? "";
    return typeof value === "string" && /[^\u0020-\u058f\u2000-\u2027\u2190-\u2212]/.test(value)
      ? isolated(value)
      : String(value);
  });
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A refusal, without the marks that the command line needs. @param {{code: string, message: string}} reason */
export function sentence({ code, message }) {
  return known[`error-${code}`] ?? capital(message.replace(/`([^`]*)`/g, (_, word) => word.replaceAll("_", " ")));
}

/** With its sign, and a true minus. @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

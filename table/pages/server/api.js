// Talking to the server. A request that gets no answer is sent again until it does; its key keeps it from doubling.

import { app, notify } from "../browser/state.js";
import { sentence } from "../browser/words.js";
import { turnToWait } from "./polling.js";

/** @import {Data} from "../types.js" */

const LARGEST_FILE = 100e6; // bytes. The server hangs up on more, which would look like a lost connection.

export class Refusal extends Error {
  /** @param {number} status @param {{code: string, message: string, details?: Data}} error */
  constructor(status, error) {
    super(error.message);
    this.status = status;
    this.code = error.code;
    this.details = error.details ?? {};
  }
}

/** Plain HTTP has no `randomUUID`. */
export const freshKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");

/** Wait, but no longer once the phone is awake or online again. @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => {
    const stop = new AbortController();
    const done = () => resolve(stop.abort());
    setTimeout(done, ms);
    for (const event of ["online", "visibilitychange"]) addEventListener(event, done, { signal: stop.signal });
  });
}

/** @param {string} address @param {RequestInit} request @param {number} seconds */
async function once(address, request, seconds) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  // A phone that slept, or changed its network, may hold a connection that will never answer.
  const wake = () => request.method === "GET" && !document.hidden && stop.abort();
  for (const event of ["online", "visibilitychange"]) addEventListener(event, wake, { signal: stop.signal });
  try {
    const answer = await fetch(address, { ...request, signal: stop.signal });
    return { answer, content: await answer.blob() };
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

/**
 * @param {"GET" | "POST"} method
 * @param {string} path under `api/`
 * @param {Data} given the query or the body
 * @param {Blob} [file] the body, beside a query
 */
export async function exchange(method, path, given, file) {
  for (let failures = 0; ; failures++) {
    // After a failure it does not wait for news, so that the mended connection shows at once.
    const all = { ...given, lang: app.lang, wait: given.wait && (failures ? 0 : await turnToWait(given.wait)) };
    const data = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined && value !== null));
    const address =
      method === "GET" || file ? `api/${path}?${new URLSearchParams(/** @type {Data} */ (data))}` : `api/${path}`;
    const headers = { Authorization: `Bearer ${app.token}`, "Content-Type": "application/json" };
    const request = { method, headers, body: file ?? (method === "POST" ? JSON.stringify(data) : null) };
    const reply = await once(address, request, (given.wait ?? 0) + 60).catch(() => null);
    const error =
      reply &&
      !reply.answer.ok &&
      (
        await reply.content
          .text()
          .then(JSON.parse)
          .catch(() => null)
      )?.error;
    if (reply && (reply.answer.ok || (error && !["flood", "stopping"].includes(error.code)))) {
      app.online = true;
      if (!error) return { content: reply.content, ledger: Number(reply.answer.headers.get("Turnlog-Ledger")) };
      throw new Refusal(reply.answer.status, error);
    }
    if (failures) app.online = false;
    await pause(Math.min(2000, 250 * failures));
  }
}

/** @param {{content: Blob}} reply @returns {Promise<any>} */
export const parsed = async ({ content }) => JSON.parse(await content.text());

/** @param {string} path @param {Data} [query] */
export const get = (path, query = {}) => exchange("GET", path, query).then(parsed);

/** @param {string} path @param {Data} [body] */
export const post = (path, body = {}) => exchange("POST", path, body).then(parsed);

/** It is read first, so that a file that has gone is not taken for a lost connection. @param {string} path @param {File} file @param {Data} query */
export async function upload(path, file, query) {
  if (file.size > LARGEST_FILE) throw new Refusal(413, { code: "large_map", message: "" });
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(400, { code: "unreadable_file", message: "" });
  });
  return parsed(await exchange("POST", path, query, new Blob([bytes])));
}

/** Tell of a refusal. Anything else is a fault of the page's own. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  notify(sentence(error));
}

/** Save an answer as a file. @param {string} path @param {string} name @param {Data} [query] */
export async function download(path, name, query = {}) {
  saveAs((await exchange("GET", path, query)).content, name);
}

/** @param {Blob} content @param {string} name */
export function saveAs(content, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// Choosing a file, and making it fit in a request.

import { h } from "../../../replays/drawing/dom.js";
import { Refusal } from "../server/api.js";

export const MOST_BYTES = 700_000; // what a request has room for, in base64

/** @param {string} label @param {(files: File[]) => unknown} take @param {string} [accept] the kinds of file */
export function fileButton(label, take, accept) {
  const onchange = (/** @type {any} */ { target }) => {
    const files = [...target.files];
    target.value = "";
    return take(files);
  };
  return h("label.file", null, h("input", { type: "file", accept, multiple: true, onchange }), label);
}

/** The properties of what takes dropped files. @param {(files: File[]) => unknown} take */
export const dropZone = (take) => ({
  ondragover: (/** @type {DragEvent} */ event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  },
  ondrop: (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    return take([...event.dataTransfer.files]);
  },
});

/** @param {Blob} blob @returns {Promise<string>} */
export const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(new Refusal(400, { code: "unreadable_file", message: "" }));
    reader.readAsDataURL(blob);
  });

// Laying a picture under a scene's map.

import { notify } from "../browser/state.js";
import { t } from "../browser/words.js";
import { post, report } from "../server/api.js";
import { base64, MOST_BYTES } from "./files.js";

/** @import {Data} from "../types.js" */
/** @import {SceneDraft} from "./scene-draft.js" */

const MOST_PIXELS = 2400;

/** Any picture that the browser can read is made small enough for phones, and loses its metadata. @param {SceneDraft} draft @param {File} file */
export async function takePicture(draft, file) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return notify(t("error-no_picture"));
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, MOST_PIXELS / Math.max(image.width, image.height)); ; scale *= 0.8) {
    Object.assign(canvas, { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "#fff"; // JPEG would make what is transparent black, like the lines of a plan
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    /** @type {Blob} */
    const blob = await new Promise((resolve) =>
      canvas.toBlob(/** @type {BlobCallback} */ (resolve), "image/jpeg", 0.82),
    );
    if (blob.size > MOST_BYTES) continue;
    const lay = (/** @type {Data} */ { id }) =>
      layPicture(draft, id, draft.backdrop?.width ?? 30, image.height / image.width);
    return post("pictures", { content: await base64(blob) }).then(lay, report);
  }
}

/** Centre it on where everybody first stands. @param {SceneDraft} draft @param {string} picture @param {number} width @param {number} shape */
export function layPicture(draft, picture, width, shape) {
  draft.backdrop = { picture, width, left: Math.round(8 - width / 2), top: Math.round(4 + (width * shape) / 2) };
  draft.mapless = false;
}

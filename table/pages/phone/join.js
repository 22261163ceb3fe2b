// Taking a seat: tap your name.

import { h } from "../../../replays/drawing/dom.js";
import { remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { post, report } from "../server/api.js";
import { seats } from "../server/seats.js";

/** @import {SeatListing} from "../types.js" */

/** @param {unknown} version of the fight on the table, whose players can be seated */
export function joinScreen(version) {
  const all = seats(version);
  const sit = async (/** @type {string} */ name) => {
    const { token } = await post("seats", { name });
    remember("token", token, "sessionStorage");
    remember("seat", token);
    location.reload();
  };
  const row = (/** @type {SeatListing} */ { name, taken, plays }) =>
    h(
      "li",
      { key: name },
      button(
        ".tile",
        () => sit(name).catch(report),
        h("span.what", null, h("bdi", null, name), h("span.soft", null, taken ? t("seat-taken") : plays.join(", "))),
        {
          disabled: taken,
        },
      ),
    );
  return h(
    "main.door.stack",
    null,
    h("img", { src: "table/pages/icon.svg", alt: "" }),
    h("h1", null, t("who-are-you")),
    all?.length === 0 && h("p.soft", null, t("no-seats")),
    h("ul.stack", null, all?.map(row)),
    button(".quiet", () => remember("watching", true, "sessionStorage"), t("just-watch")),
  );
}

/** A page with nothing to do but wait, or ask the GM. @param {string} id */
export function messageScreen(id) {
  return h(
    "main.door.stack",
    null,
    h("img", { src: "table/pages/icon.svg", alt: "" }),
    h("h1", null, t(id)),
    h("p.soft", null, t(`${id}-help`)),
  );
}

// Taking a seat: tap your name. One that is taken can be asked for.

import { h } from "../../../replays/drawing/dom.js";
import { app } from "../browser/state.js";
import { recall, remember } from "../browser/storage.js";
import { t } from "../browser/words.js";
import { button } from "../forms/controls.js";
import { freshKey, post, Refusal, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { seats } from "../server/seats.js";

/** @import {SeatListing} from "../types.js" */

/** The server gives one seat for one key, however often it is asked. */
const key = recall("seat key", "sessionStorage") ?? freshKey() + freshKey();

/** @param {string} name */
async function sit(name) {
  remember("seat key", key, "sessionStorage");
  const { token } = await post("seats", { name, key });
  remember("token", token, "sessionStorage");
  remember("seat", token);
  for (const each of ["seat key", "asked for"]) remember(each, null, "sessionStorage");
  location.reload();
}

/** It may be this phone's own already, if the answer was lost. @param {string} name */
const sitOrAsk = (name) =>
  sit(name).catch(async (error) => {
    if (!(error instanceof Refusal && error.code === "seat_taken")) throw error;
    await post("seats/ask", { name, key });
    remember("asked for", name, "sessionStorage");
  });

/** @param {unknown} version of the fight on the table, whose players can be seated */
export function joinScreen(version) {
  const all = seats(version);
  const wanted = recall("asked for", "sessionStorage");
  // The GM's answer is a change to the ledger.
  if (wanted) fetched("asked for", app.me?.ledger, () => sit(wanted).catch(() => null));
  const row = (/** @type {SeatListing} */ { name, taken, asked, plays }) => {
    const about = asked && name === wanted ? t("seat-asked") : taken ? t("seat-taken") : plays.join(", ");
    const content = h("span.what", null, h("bdi", null, name), h("span.soft", null, about));
    return h(
      "li",
      { key: name },
      button(".tile", () => sitOrAsk(name).catch(report), content),
    );
  };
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

/** For whoever chose to watch. */
export function backToNames() {
  const back = () => {
    remember("watching", false, "sessionStorage");
    app.dialog = null;
  };
  return !app.shutOut && !app.me?.gm && !app.me?.player && button("", back, t("take-a-seat"));
}

/** A page with nothing to do but wait, or ask the GM. @param {string} id */
export function messageScreen(id) {
  return h(
    "main.door.stack",
    null,
    h("img", { src: "table/pages/icon.svg", alt: "" }),
    h("h1", null, t(id)),
    h("p.soft", null, t(`${id}-help`)),
    backToNames(),
  );
}

// The table's code, who is seated, and what any one of them sees.

import { h } from "../../../replays/drawing/dom.js";
import { app, showDialog } from "../browser/state.js";
import { t } from "../browser/words.js";
import { button, dialogButton, form, textBox } from "../forms/controls.js";
import { get, post, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { seats } from "../server/seats.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {SeatListing} from "../types.js" */

const entered = { name: "" };

/** @param {Fight | null} fight */
export function playersButton(fight) {
  const all = seats(fight?.id) ?? [];
  const label = t("players-seated", { seated: all.filter((each) => each.taken).length, all: all.length });
  const nobody = all.length > 0 && !all.some((each) => each.taken);
  return dialogButton(
    nobody ? ".primary" : "",
    nobody ? t("invite") : all.length ? label : t("players"),
    () => t("players"),
    () => players(fight),
    { "data-offer": "players" },
  );
}

/** @param {string[]} rows */
function code(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return h(
    "svg.code",
    { viewBox: `-3 -3 ${rows.length + 6} ${rows.length + 6}`, role: "img", "aria-label": t("scan") },
    h("path", { d: squares.join("") }),
  );
}

/** @param {Fight | null} fight */
function players(fight) {
  /** @type {{url: string, code: string[], reachable: boolean} | undefined} */
  const invitation = fetched("invitation", 0, () => get("invitation"));
  const free = (/** @type {string} */ name) => post("seats/free", { name }).catch(report);
  const look = (/** @type {string} */ name) =>
    showDialog(
      () => t("sees", { name }),
      () => h("iframe", { src: `./?${new URLSearchParams({ seat: name })}`, title: t("sees", { name }) }),
    );
  const row = (/** @type {SeatListing} */ { name, taken, plays }) =>
    h(
      "li.beside",
      { key: name },
      h(
        "span.what",
        null,
        h("bdi", null, name),
        h("span.soft", null, [plays.join(", "), t(taken ? "seated" : "not-seated")].filter(Boolean).join(" · ")),
      ),
      h(
        "span.row",
        null,
        taken && button("", () => free(name), t("free-seat")),
        app.me?.fight && button("", () => look(name), t("see-as")),
      ),
    );
  const add = () => {
    if (!seats(fight?.id)?.some((each) => each.name === entered.name.trim())) free(entered.name.trim());
    entered.name = "";
  };
  return [
    invitation &&
      h(
        "div.invitation",
        null,
        code(invitation.code),
        h(
          "div.stack",
          null,
          h("p", null, t("scan")),
          h("a", { href: invitation.url, target: "_blank" }, invitation.url),
          !invitation.reachable && h("p.warning", null, t("unreachable")),
        ),
      ),
    h("ul.stack", null, seats(fight?.id)?.map(row)),
    form(
      add,
      textBox(t("add-player"), entered.name, (name) => Object.assign(entered, { name }), { maxlength: 100 }),
      entered.name.trim() && h("button", null, t("add")),
    ),
  ];
}

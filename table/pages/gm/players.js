// The table's code, who is seated, and what any one of them sees.

import { h } from "../../../replays/drawing/dom.js";
import { app, showDialog } from "../browser/state.js";
import { t } from "../browser/words.js";
import { button, chip, dialogButton, folded, form, labelled, textBox } from "../forms/controls.js";
import { get, post, report } from "../server/api.js";
import { fetched } from "../server/fetched.js";
import { seats } from "../server/seats.js";

/** @import {Fight} from "../server/fight.js" */
/** @import {Invitation, SeatListing} from "../types.js" */

/** The name being added, and which of the table's addresses is shown. */
const entered = { name: "", address: 0 };

/** @param {Fight | null} fight */
export function playersButton(fight) {
  const all = seats(fight?.id) ?? [];
  const label = t("players-seated", { seated: all.filter((each) => each.taken).length, all: all.length });
  const nobody = all.length > 0 && !all.some((each) => each.taken);
  const asked = all.find((each) => each.asked);
  return [
    asked && seatRequest(asked.name),
    dialogButton(
      nobody ? ".primary" : "",
      nobody ? t("invite") : all.length ? label : t("players"),
      () => t("players"),
      () => players(fight),
      { "data-offer": "players" },
    ),
  ];
}

/** A phone asks for a name that is taken. @param {string} name */
function seatRequest(name) {
  const answer = (/** @type {boolean} */ agree) => () => post("seats/answer", { name, agree }).catch(report);
  return h(
    "div.row.request",
    { role: "alert", key: name },
    h("span", null, t("seat-wanted", { name })),
    button(".primary", answer(true), t("seat-agree")),
    button("", answer(false), t("seat-refuse")),
  );
}

/** What to show the players, and what to try if that fails. @param {Invitation} invitation */
function inviting({ others, reachable, ...first }) {
  const all = [first, ...others];
  const shown = all[entered.address] ?? first;
  const address = (/** @type {{url: string}} */ { url }, /** @type {number} */ n) =>
    chip(new URL(url).host, url === shown.url, () => Object.assign(entered, { address: n }));
  const advice = ["network", "firewall", "vpn", "hotspot"].map((each) => h("li", null, t(`advice-${each}`)));
  return [
    h(
      "div.invitation",
      null,
      code(shown.code),
      h(
        "div.stack",
        null,
        h("p", null, t("scan")),
        h("a", { href: shown.url, target: "_blank" }, shown.url),
        !reachable && h("p.warning", null, t("unreachable")),
      ),
    ),
    reachable &&
      folded(
        t("advice"),
        h("ul.stack", null, advice),
        others.length > 0 && labelled(t("advice-addresses"), all.map(address)),
      ),
  ];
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
  /** @type {Invitation | undefined} */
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
    seats(fight?.id)?.map(({ name, asked }) => asked && seatRequest(name)),
    invitation && inviting(invitation),
    h("ul.stack", null, seats(fight?.id)?.map(row)),
    form(
      add,
      textBox(t("add-player"), entered.name, (name) => Object.assign(entered, { name }), { maxlength: 100 }),
      entered.name.trim() && h("button", null, t("add")),
    ),
  ];
}

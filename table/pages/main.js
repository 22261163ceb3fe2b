// The page's beginning: who is here, which fight is on the table, and which screen that makes.

import { h } from "../../replays/drawing/dom.js";
import { keepDrawn, watched } from "./browser/redrawing.js";
import { app, showDialog } from "./browser/state.js";
import { recall, remember } from "./browser/storage.js";
import { learn, t } from "./browser/words.js";
import { button } from "./forms/controls.js";
import { applySettings } from "./forms/settings.js";
import { actForPlayer } from "./phone/automatic.js";
import { joinScreen, messageScreen } from "./phone/join.js";
import { phoneScreen } from "./phone/screen.js";
import { witness } from "./phone/witness.js";
import { get, pause, Refusal, report } from "./server/api.js";
import { Fight } from "./server/fight.js";
import { announceNotes } from "./story/disputing.js";

/** @type {{fight: Fight | null, opened: boolean}} */
const table = watched({ fight: null, opened: false });
/** Phones never load it. @type {typeof import("./gm/screen.js") | null} */
let gm = null;

function screen() {
  const [{ me }, { fight }] = [app, table];
  if (app.shutOut) return messageScreen("shut-out");
  if (!me || !table.opened) return null; // no other screen flashes up while the first fight opens
  if (gm) return gm.gmScreen(fight);
  if (!me.player && !me.gm && !recall("watching", "sessionStorage"))
    return joinScreen(Object.keys(fight?.view.combatants ?? {}).length);
  return fight ? phoneScreen(fight) : messageScreen("no-fight");
}

function notice() {
  const { notice, online } = app;
  const dismiss = () => Object.assign(app, { notice: null });
  return h(
    "div.notices",
    { role: "alert" },
    !online && h("p.notice.bad.offline", null, t("offline")),
    notice && button(".notice", dismiss, notice.text, { class: notice.bad && "bad" }),
  );
}

function dialog() {
  const { dialog } = app;
  const close = () => showDialog(null);
  const props = {
    "aria-labelledby": "dialog-title",
    after: (/** @type {HTMLDialogElement} */ element) => element.open || element.showModal(),
    oncancel: close,
    onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && close(),
  };
  return (
    dialog &&
    h(
      "dialog",
      props,
      h(
        "div.beside.head",
        null,
        h("h2", { id: "dialog-title" }, h("bdi", null, dialog.title())),
        button(".quiet", close, "×", { "aria-label": t("close") }),
      ),
      h("div.body.stack", { tabindex: 0, role: "group", "aria-labelledby": "dialog-title" }, dialog.body()),
      notice(),
    )
  );
}

/** The first token that the server knows: the link's, this tab's, or the last that this browser had. */
async function signIn() {
  const linked = location.hash.slice(1).replace(/^\w+=/, "");
  if (linked) history.replaceState(null, "", location.pathname + location.search);
  const tokens = linked
    ? [linked]
    : [recall("token", "sessionStorage"), recall("gm"), recall("seat"), recall("invitation")];
  // A tab that has lost its seat must not fall into another that this browser holds.
  if (!linked && tokens[0]) tokens.splice(1, 2);
  for (const token of tokens.filter((each) => /^[\w-]+$/.test(each ?? ""))) {
    if (!(await tryToken(token)) || !app.me) continue;
    const kind = app.me.gm ? "gm" : app.me.player ? "seat" : "invitation";
    remember(kind, token);
    // Somebody who scans the code again is put back in their seat.
    if (linked && kind === "invitation" && recall("seat") && !(await tryToken(recall("seat")))) await tryToken(token);
    remember("token", app.token, "sessionStorage");
    return true;
  }
  return false;
}

/** @param {string} token */
async function tryToken(token) {
  app.token = token;
  try {
    app.me = await get("me");
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return false;
    throw error;
  }
}

/** One wait for news, of the fight or of the table. */
async function follow() {
  const { fight: id = null, ledger = 0 } = app.me ?? {};
  const { fight } = table;
  if (id !== (fight?.id ?? null)) {
    table.fight = id ? await Fight.open(id) : null;
    if (table.fight) announceNotes(table.fight);
    if (table.fight) (gm ? gm.watch : app.me?.player ? actForPlayer : () => {})(table.fight);
    showDialog(null);
  } else if (!fight) app.me = await get("me", { wait: 25, ledger });
  else if ((await fight.listen(ledger)) !== ledger) app.me = await get("me");
}

async function main() {
  applySettings();
  const [words, known] = await Promise.all([get("words"), signIn()]);
  learn(words);
  app.shutOut = !known;
  if (app.me?.gm && !app.seat) gm = await import("./gm/screen.js");
  if (app.me?.player) witness(() => table.fight);
  keepDrawn(/** @type {Element} */ (document.getElementById("app")), () => [screen(), dialog() || notice()]);
  while (!app.shutOut) {
    if (!app.me?.fight) table.opened = true;
    await follow()
      .finally(() => Object.assign(table, { opened: true }))
      .catch(async (error) => {
        if (error instanceof Refusal && error.status === 401) {
          // A seat that the GM has freed can be taken again, with the invitation that led to it.
          app.shutOut = !(recall("invitation") && app.me?.player && (await tryToken(recall("invitation"))));
          return showDialog(null);
        }
        table.fight = null; // its store was replaced, or cannot be read for now
        report(error);
        await pause(3000);
        app.me = await get("me").catch(() => app.me);
      });
  }
}

addEventListener("hashchange", () => location.reload());
main();

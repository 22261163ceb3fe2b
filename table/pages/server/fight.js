// One fight as this screen knows it: the view, the recent story, and the way to ask about it and add to it.

import { Watched } from "../browser/redrawing.js";
import { app } from "../browser/state.js";
import { exchange, freshKey, get, parsed, post, Refusal, report } from "./api.js";
import { fetched } from "./fetched.js";
import { keepSalt } from "./salts.js";

/** @import {Ground} from "../../../replays/drawing/ground-geometry.js" */
/** @import {CombatantView, Data, Game, MenuOffer, Preview, PromptView, StoryEntry, Updates, View} from "../types.js" */

/** A moment of the past: just after an entry, or just before one `part` of it. @typedef {{at: number, part?: number}} Past */

const RECENT = 60; // entries that a screen begins with
const SETTLE = 300; // ms after an answer in which a tap is taken to be meant for what was there before

export class Fight extends Watched {
  /** @type {StoryEntry[]} */ entries = [];
  /** A command is on its way, or its news is. */
  busy = false;
  /** @type {((entries: StoryEntry[]) => void)[]} */ listeners = [];
  /** All whom this screen has shown, so that a name, mark or colour outlasts a sighting. @type {Map<string, {name: string, side: string, player?: string | null}>} */
  met = new Map();
  #writing = 0;
  /** @type {{past: Past | null, commands: Data[], answer: Promise<Preview[]>} | null} */ #batch = null;

  /** @param {string} id @param {View} view @param {Game} game */
  constructor(id, view, game) {
    super();
    this.id = id;
    this.view = view;
    this.game = game;
    this.lang = app.lang;
    this.path = `fights/${encodeURIComponent(id)}`;
  }

  /** @param {string} id */
  static async open(id) {
    const path = `fights/${encodeURIComponent(id)}`;
    const [view, game] = await Promise.all([get(`${path}/view`, { seat: app.seat }), get(`${path}/game`)]);
    const fight = new Fight(id, view, game);
    await fight.#beginAt(view.seq);
    return fight;
  }

  /** Fetch the story anew, from a little before that entry. @param {number} seq */
  async #beginAt(seq) {
    await this.#take(await get(`${this.path}/updates`, { since: Math.max(0, seq - RECENT), seat: app.seat }), true);
  }

  /** Fetch earlier pages of the story, until this screen has that entry. @param {number} seq */
  async reachBack(seq) {
    while ((this.entries[0]?.seq ?? 0) > Math.max(1, seq)) {
      const [before, at] = [this.entries[0]?.seq, this.view.seq];
      const page = await get(`${this.path}/story`, { before, at, seat: app.seat });
      // Otherwise it has come twice, or some of it may have been undone meanwhile.
      if (before === this.entries[0]?.seq && at === this.view.seq) this.entries = [...page, ...this.entries];
    }
  }

  /** Wait for news and take it in. Returns the length of the campaign's ledger. @param {number} ledger */
  async listen(ledger) {
    const since = this.view.seq;
    const reply = await exchange("GET", `${this.path}/updates`, { since, wait: 25, ledger, seat: app.seat });
    await this.#take(await parsed(reply), false, since);
    return reply.ledger;
  }

  /** Take in all that has been written so far. A wait that ends meanwhile may bring only a part of it. */
  async #catchUp() {
    for (let last = Infinity; this.view.seq < last; ) {
      const since = this.view.seq;
      const news = await get(`${this.path}/updates`, { since });
      await this.#take(news, false, since);
      last = Math.min(last, news.latest);
    }
  }

  /** @param {Updates} news @param {boolean} afresh @param {number} [since] @returns {Promise<void>} */
  async #take(news, afresh, since) {
    if (news.seq < news.latest) return this.#beginAt(news.latest); // too far behind to read it all
    if (afresh ? news.seq < this.view.seq : since !== this.view.seq || news.seq === since) return;
    this.entries = afresh ? news.entries : continued(this.entries, news);
    this.view = news.view;
    if (!news.view.ground) this.met.clear();
    for (const [id, each] of Object.entries({ ...news.view.combatants, ...news.view.lost })) this.met.set(id, each);
    for (const listener of this.listeners) listener(afresh ? [] : news.entries);
  }

  /** Give a command. Says whether it landed. @param {Data} command @param {string | number | null} [expect] */
  send(command, expect = null) {
    const salt = app.me?.player ? freshKey() : null; // the GM's commands are salted by a witness
    if (salt) keepSalt(this.id, salt, { seq: this.view.seq, command });
    return this.write("commands", { command, expect, key: freshKey(), time: Date.now(), salt });
  }

  /** @param {string} route @param {Data} body @returns {Promise<any>} the answer, or null if it was refused */
  async write(route, body) {
    if (app.seat) return null;
    this.#writing++;
    this.busy = true;
    app.notice = null;
    try {
      const answer = await post(`${this.path}/${route}`, body);
      if (!(answer.seq <= this.view.seq)) await this.#catchUp();
      return answer;
    } catch (error) {
      report(error);
      return null;
    } finally {
      setTimeout(() => {
        this.busy = --this.#writing > 0;
      }, SETTLE);
    }
  }

  /** @param {string | null} actor @param {Past | null} past @returns {MenuOffer[] | undefined} */
  menu(actor, past) {
    const load = () =>
      get(`${this.path}/menu`, { actor, ...past, seat: app.seat }).catch((error) => {
        if (error instanceof Refusal && error.status === 422) return []; // they have left meanwhile
        throw error;
      });
    return fetched(`${this.path} ${this.lang} menu ${JSON.stringify([past, actor])}`, past?.at ?? this.view.seq, load);
  }

  /** As this screen knows it. @param {{moment: Past, view: View} | null} [past] @returns {Ground | undefined} */
  ground(past) {
    const [version, at] = [(past?.view ?? this.view).ground, past?.view.seq];
    const load = () => get(`${this.path}/ground`, { at, seat: app.seat });
    return version ? fetched(`${this.path} ground ${at}`, version, load) : undefined;
  }

  /**
   * All that one drawing asks for goes in one request.
   * @param {Data} command
   * @param {string | number} [occasion] such as a prompt: while it lasts, an older answer stands in for a newer
   * @param {Past | null} [past]
   */
  preview(command, occasion = this.view.seq, past = null) {
    const load = async () => {
      if (this.#batch?.past !== past || this.#batch.commands.length >= 60) this.#batch = this.#newBatch(past);
      const place = this.#batch.commands.push(command) - 1;
      const seen = /** @type {Preview} */ ((await this.#batch.answer)[place]);
      return seen.roll?.follows ? { ...seen, roll: null } : seen; // its odds would pass for the command's
    };
    const key = `${this.path} ${this.lang} ${JSON.stringify([occasion, past, command])}`;
    return fetched(key, past?.at ?? this.view.seq, load);
  }

  /** @param {Past | null} past */
  #newBatch(past) {
    /** @type {Data[]} */
    const commands = [];
    const answer = Promise.resolve().then(() => {
      if (this.#batch?.commands === commands) this.#batch = null;
      return post(`${this.path}/previews`, { commands, ...past, seat: app.seat });
    });
    return { past, commands, answer };
  }

  /** @param {string | null | undefined} id @returns {CombatantView | undefined} */
  who(id) {
    return id && Object.hasOwn(this.view.combatants, id) ? this.view.combatants[id] : undefined;
  }

  /** @param {string | null | undefined} id */
  name(id) {
    return (this.who(id) ?? this.met.get(id ?? ""))?.name ?? id ?? "";
  }

  /** Whose phone answers for somebody: their player's, or their controller's. @param {string | null | undefined} id */
  playerOf(id) {
    const each = this.who(id);
    return each?.controller === undefined ? each?.player : this.who(each.controller)?.player;
  }

  /** @param {string} word */
  word(word) {
    return wordOf(this.game, word);
  }

  /** Everybody, in the order of play and then as they joined. @returns {[string, CombatantView][]} */
  get everybody() {
    const { order, combatants } = this.view;
    return [...new Set([...order, ...Object.keys(combatants)])].map((id) => [
      id,
      /** @type {CombatantView} */ (combatants[id]),
    ]);
  }

  /** Everybody's, as they joined. */
  get names() {
    return [...this.met.values()].map((each) => each.name);
  }

  /** The open prompts of this screen's player, the most pressing first. */
  get ownPrompts() {
    const player = app.seat ?? app.me?.player;
    const own = this.view.waiting.filter((prompt) => player && this.playerOf(prompt.actor) === player);
    return own.sort((a, b) => Number(a.kind === "held") - Number(b.kind === "held"));
  }

  /** Whether nothing is awaited but held actions, so that it is now or never for them. */
  get lastCall() {
    return this.view.waiting.every((each) => each.kind === "held");
  }

  /** Whether that is a held action whose player has asked the foes to wait, in this round. @param {PromptView} prompt */
  cutsIn({ kind, actor }) {
    const player = kind === "held" && this.playerOf(actor);
    const last = player ? this.entries.findLast((each) => each.hand?.player === player) : undefined;
    return Boolean(last?.hand?.raised && last.lines[0]?.round === this.view.round);
  }

  /** Ask the foes to wait, or let them go on. @param {boolean} raised */
  raiseHand(raised) {
    return this.send({ do: "note", text: raised ? "✋" : "👍", seq: this.view.seq });
  }

  /** The number of a side's colour. The players' side has the first. @param {string} side */
  side(side) {
    const all = [...this.met.values()];
    return [...new Set([...all.filter((each) => each.player), ...all].map((each) => each.side))].indexOf(side);
  }

  /** Whether one side alone is left standing. */
  get decided() {
    const all = Object.values(this.view.combatants).filter((each) => !(each.bystander || each.body?.inert));
    const standing = new Set(all.filter((each) => !isDown(each)).map((each) => each.side));
    return standing.size < 2 && all.some((each) => !standing.has(each.side));
  }
}

/** @param {StoryEntry[]} entries @param {Updates} news what came after them */
function continued(entries, news) {
  const [undone, restored] = [new Set(news.undone), new Set(news.restored)];
  for (const entry of entries) entry.live = restored.has(entry.seq) || (entry.live && !undone.has(entry.seq));
  return [...entries, ...news.entries];
}

/** @param {CombatantView | undefined} each */
export const isDown = (each) => Boolean(each?.conditions.includes("down"));

/** A condition, counter or purpose in this language. @param {Game} game @param {string} word */
export const wordOf = ({ words }, word) => (Object.hasOwn(words, word) && words[word]) || word.replaceAll("_", " ");

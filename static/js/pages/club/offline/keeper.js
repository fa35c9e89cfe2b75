/** All that a club's page does with no signal. It loads after the page, and before it is needed. */

import { post, Refusal } from "../../../lib/api.js";
import { t } from "../../../lib/i18n.js";
import { newId } from "../../../lib/ids.js";
import { recall, remember } from "../../../lib/storage.js";
import { withUnsent } from "../../../scorekeeping/club/provisional.js";
import { ClubQueue, isPassing } from "../../../scorekeeping/club/queue.js";
import { loadScoring, scorings } from "../../../scorekeeping/rules/scoring.js";
import { keptFrame } from "../../../scorekeeping/sync/kept-frames.js";
import { knownGames, roomsWithEntries } from "../../../scorekeeping/sync/outbox.js";
import { linkTo } from "../../../scorekeeping/sync/room-link.js";
import { loadStyles, loadTable } from "../../../shared/game-table.js";
import { toast } from "../../../ui/toasts.js";
import { askAbout } from "./questions.js";
import { openResultForm } from "./result-form.js";
import { TableScreen } from "./table-screen.js";
import { waitingLines } from "./waiting.js";

/** @import {StateFrame} from "types/room" */
/** @import {Arrival, Item} from "../../../scorekeeping/club/queue.js" */
/** @import {ClubPage} from "../page.js" */
/** @typedef {{game: string, players: string[], rules: Record<string, any>, cash: boolean, kitty: number}} Terms */

const STYLES = ["score-sheet.css", "scorekeeping/overlap.css", "club/offline.css"];

/** @param {ClubPage} page */
export async function loadOfflineKeeper(page) {
  const games = page.games.filter(({ modes }) => modes.includes("score")).map(({ name }) => name);
  new Image().src = new URL("../../../../art/bunting.svg", import.meta.url).href;
  await Promise.all([
    ...games.flatMap((game) => [loadTable(game, "score"), loadScoring(game)]),
    ...STYLES.map(loadStyles),
  ]);
  return new OfflineKeeper(page);
}

export class OfflineKeeper {
  /** The game that takes the place of the club's page. @type {TableScreen | null} */
  screen = null;
  /** The entry of each item that went through while this page was open. @type {Map<string, number | undefined>} */
  #entries = new Map();
  #asked = "";
  #constants;

  /** @param {ClubPage} page */
  constructor(page) {
    this.page = page;
    this.#constants = JSON.parse(page.root.dataset.constants ?? "{}");
    this.queue = new ClubQueue(page.id, {
      get online() {
        return page.online;
      },
      get entries() {
        return page.frame.entries;
      },
      redraw: () => page.redraw(),
      arrived: (item, arrival) => this.#arrived(item, arrival),
    });
    const playing = recall(`playing:${page.id}`, "");
    if (this.queue.find(playing) || keptFrame(playing)) this.screen = new TableScreen(this, playing);
  }

  /** Call it before each drawing. It gives the club with what this phone has yet to send. */
  tend() {
    const { page, queue } = this;
    this.#adoptNamesakes();
    queue.tend();
    const links = roomsWithEntries()
      .map((room) => linkTo(room, () => page.redraw()))
      .filter(({ frame }) => frame?.view && frame.room.parent?.path === `/c/${page.id}`);
    for (const link of links) link.tend();
    const ended = links.filter(({ outbox }) => outbox.view.result);
    const club = withUnsent(
      page.frame,
      queue,
      (game) => page.forMoney(game),
      links.flatMap((link) => this.#changeIn(link)),
    );
    return { ...club, unfinished: club.unfinished.filter(({ id }) => !ended.some(({ room }) => room === id)) };
  }

  /** Whether this phone is keeping a game, and so must not be led to another. */
  get isBusy() {
    return !!this.screen || this.queue.items.some(({ frame }) => frame);
  }

  /** Null where the club's own page is to show. */
  drawTable() {
    const table = this.screen?.draw() ?? null;
    if (this.screen && !table) this.#turnTo(null);
    return table;
  }

  /** A question or a refusal opens by itself, once. */
  afterDraw() {
    // A room's end screen asks for the next game so, since an address that differs would not open with no signal.
    const next = recall("next-game", /** @type {{path: string, rules: {}} | null} */ (null));
    if (next?.path === location.pathname) {
      remember("next-game", null);
      this.page.startGame(next.rules);
    }
    const item = this.queue.items.find(({ question, refusal }) => question || refusal);
    const asked = JSON.stringify(item ? [item.body.id, item.question, item.refusal] : "");
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (item) askAbout(this, item);
  }

  lines() {
    return waitingLines(this);
  }

  /** The latest game on this phone that is under way. */
  get underWay() {
    return this.queue.items.findLast((item) => item.frame && !this.queue.outboxOf(item).view.result);
  }

  /** @param {string | null} key An item's id or a room's. Null goes back to the club. */
  show(key) {
    this.#turnTo(key);
    this.page.redraw();
  }

  /** @param {string | null} key */
  #turnTo(key) {
    this.screen?.leave();
    this.screen = key ? new TableScreen(this, key) : null;
    remember(`playing:${this.page.id}`, key);
  }

  /** Refuses terms that the rules would. @param {Terms} terms */
  check({ game, players, rules }) {
    const message = scorings
      .get(game)
      ?.fault(rules, players.length, this.#constants[game], (amount) => this.page.money(amount));
    if (message) throw new Refusal({ code: "illegal", message });
  }

  /** Begins a game at a real table, on this phone alone. @param {Terms} terms */
  start(terms) {
    this.check(terms);
    this.show(this.queue.add("game", { id: newId(), ...terms }, { frame: this.#blankFrame(terms) }).id);
  }

  /** @param {Terms} terms @param {() => void} then */
  recordResult(terms, then) {
    this.check(terms);
    openResultForm(this, terms, then);
  }

  /** @param {string} name @returns {{id: string}} */
  addMember(name) {
    if (!name.trim()) throw new Refusal({ code: "malformed", message: t("A name cannot be empty.") });
    const alike = (/** @type {{name: string}} */ other) =>
      !other.name.localeCompare(name.trim(), undefined, { sensitivity: "accent" });
    return this.page.club.members.find(alike) ?? this.queue.add("member", { id: newId(), names: [name.trim()] });
  }

  /**
   * Sends it at once where it can, so that a refusal reaches its form, and otherwise keeps it.
   * @param {"payment" | "result"} kind @param {Item["body"]} given
   * @param {number} after How many of the ledger's entries there were when its form opened.
   * @returns {Promise<{kept: boolean, undo: () => Promise<unknown>}>}
   */
  async submit(kind, given, after = this.page.frame.entries) {
    const { page, queue } = this;
    const { entries } = page.frame;
    const body = queue.withRealIds(given);
    const direct = page.online && queue.items.every(({ refusal }) => refusal);
    /** @type {Item["tried"]} */
    let tried;
    if (kind === "result") knownGames.add(body.id);
    try {
      // A result may be that of a table that is still open, whose last rounds wait on another phone.
      const alike = direct && kind === "result" ? await queue.lookFor(body, { kind, after }) : null;
      if (direct && !alike?.question) {
        tried = { way: "whole", seq: alike?.seq, entries };
        const { entry } = await page.post(alike ? "/games" : "/payments", alike ? { ...body, seq: alike.seq } : body);
        return { kept: false, undo: () => this.#reverse(entry) };
      }
    } catch (error) {
      // Another phone got in first, so the queue compares it afresh.
      if (kind === "result" && /** @type {Refusal} */ (error).code === "stale") tried = undefined;
      else if (!isPassing(error)) throw error;
    }
    const item = queue.add(kind, body, { tried, after });
    return { kept: true, undo: () => this.#takeBack(item.id) };
  }

  /** @param {string} id */
  async #takeBack(id) {
    const [item, entry] = [this.queue.find(id), this.#entries.get(id)];
    if (item && !item.tried) this.queue.discard(item);
    else if (entry) await this.#reverse(entry);
    else toast(t("It may have reached the club already. Reverse it in the history once you have a signal."));
  }

  /** @param {number} entry */
  #reverse(entry) {
    return this.page.act(`/entries/${entry}/reverse`, { cause: "mistake" });
  }

  /** Takes a seat at the table where another phone keeps the same game, and sends the entries there. @param {Item} item @param {import("../../../scorekeeping/club/queue.js").AlikeGame} table */
  async join(item, { room, game_no, players }) {
    await post(`/api/rooms/${room}/seats`, { name: this.page.me?.name });
    const seats = item.body.players.map((/** @type {string} */ id) => players.indexOf(this.page.knownAs(id)));
    this.queue.mend(item, {}, { room: { id: room ?? "", game_no: game_no ?? 1, seats } });
  }

  /** @param {Item} item @param {Arrival} arrival */
  #arrived(item, arrival) {
    this.#entries.set(item.id, arrival.entry);
    if (this.screen?.key === item.id) this.screen.follow(item, arrival);
    else if (this.queue.items.length === 1 && !roomsWithEntries().length && !arrival.room)
      toast(t("Your unsent entries have gone through."));
  }

  /** A newcomer whom another phone has added meanwhile is that member. */
  #adoptNamesakes() {
    for (const item of this.queue.items.filter(({ kind }) => kind === "member")) {
      const member = this.page.frame.members.find(
        ({ name }) => name.toLowerCase() === item.body.names[0].toLowerCase(),
      );
      if (!member) continue;
      this.queue.rename(item.id, member.id);
      this.queue.remove(item);
    }
  }

  /** What this phone's entries in a room do to the result that the club has. @param {import("../../../scorekeeping/sync/room-link.js").RoomLink} link */
  #changeIn({ frame, outbox }) {
    const { game, seats, cash, kitty = 0 } = frame.room;
    const members = seats.map((seat) => this.page.frame.members.find(({ name }) => name === seat.name)?.id ?? "");
    if (!this.page.forMoney(game)) return [];
    return [frame.view.result, outbox.view.result].flatMap((result, isNew) => {
      const players = members.slice(0, result?.totals.length);
      return result && !players.includes("") ? [{ players, totals: result.totals, cash, kitty, undone: !isNew }] : [];
    });
  }

  /** As much of a room's frame as a score table reads. @param {Terms} terms */
  #blankFrame({ game, players, rules, cash, kitty }) {
    const { currency, digits, you } = this.page.club;
    const seats = players.map((id) => {
      const { name, colour } = this.page.member(id);
      return { player: id, name, colour, bot: false, online: true };
    });
    const view = scorings.get(game)?.blank(rules, players.length, this.#constants[game]);
    const room = {
      game,
      mode: "score",
      phase: "playing",
      game_no: 1,
      rules,
      seats,
      currency,
      digits,
      cash,
      kitty,
      paused: false,
    };
    const own = players.includes(you ?? "") ? players.indexOf(you ?? "") : null;
    const frame = {
      seq: 0,
      turn: 0,
      seat: null,
      room,
      you: { seats: [...players.keys()], own, host: true },
      view,
      events: [],
    };
    return /** @type {StateFrame} */ (/** @type {unknown} */ (frame));
  }
}

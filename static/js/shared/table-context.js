/** What a table needs besides its frame: names, money, memory, and the room's connection. */

import { Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { showMoney } from "../lib/money.js";
import { recall, remember } from "../lib/storage.js";
import { fill } from "../lib/text.js";
import { avatar } from "../ui/avatar.js";
import { icon } from "../ui/icons.js";
import { complain, toast } from "../ui/toasts.js";

/** @import {HintFrame, RoomAction, StateFrame} from "types/room" */
/** @typedef {{says: string, you?: Record<string, string | undefined>}} Said A sentence, and its form for each seat that it calls "you". */
/**
 * @typedef {object} TablePage The page around a live table.
 * @property {import("../lib/connection.js").Connection} connection
 * @property {() => StateFrame} latestFrame
 * @property {() => boolean} isCovered
 * @property {() => void} redraw
 * @property {() => void} openScores
 * @property {(seat: number) => void} openSeat
 */

const AT_ONCE_MS = 2_000;

/** Made anew for each frame, so an action carries the turn that the player saw. */
export class TableContext {
  #page;

  /** @param {string} roomId @param {StateFrame} frame @param {TablePage | null} [page] None for a replay or a TV. */
  constructor(roomId, frame, page = null) {
    this.roomId = roomId;
    this.frame = frame;
    this.#page = page;
    this.readOnly = page === null;
    /** The seat that is called "you". On a shared phone everybody goes by name. */
    this.you = page && frame.you.seats.length === 1 ? frame.seat : null;
    this.names = frame.room.seats.map((seat) => seat.name);
    /** Whether the seat whose view this is may move now. */
    this.myTurn = !!page && frame.seat !== null && frame.view?.to_move === frame.seat && !frame.room.paused;

    const owner = frame.seat === null ? "watcher" : frame.room.seats[frame.seat].player;
    const key = `table:${roomId}:${owner}`;
    const stored = () => {
      const { game, values } = recall(key, { game: 0, values: /** @type {Record<string, any>} */ ({}) });
      return page && game === frame.room.game_no ? values : {};
    };
    /** Kept across reloads for this room, game and seat. A read-only table keeps nothing. */
    this.store = {
      /** @template T @param {string} name @param {T} fallback @returns {T} */
      get: (name, fallback) => stored()[name] ?? fallback,
      /** @param {string} name @param {unknown} value */
      set: (name, value) => {
        if (page) remember(key, { game: frame.room.game_no, values: { ...stored(), [name]: value } });
      },
    };
  }

  get online() {
    return this.#page?.connection.status === "online";
  }

  /** Whether a shared phone's cover is over the table. */
  get covered() {
    return !!this.#page?.isCovered();
  }

  /** A seat's name as a label: "You", or "Ana". It is not for use inside a sentence. @param {number} seat */
  name(seat) {
    return seat === this.you ? t("You") : (this.names[seat] ?? t("The host"));
  }

  /**
   * What the engine says, in its "you" form if it has one for this reader, with names and amounts for its marks.
   * @param {Said | string} said A visible event, or a sentence.
   */
  say(said) {
    const sentence = typeof said === "string" ? said : (said.you?.[String(this.you)] ?? said.says);
    return fill(sentence, this.names, (amount) => this.money(amount));
  }

  /** @param {number} amount @param {Parameters<typeof showMoney>[2]} [how] */
  money(amount, how) {
    return showMoney(amount, this.frame.room, how);
  }

  /** @param {number} seat */
  avatar(seat) {
    return avatar(this.frame.room.seats[seat]);
  }

  /** A mark for a player who is away, or has a bot standing in. @param {number} seat */
  awayMark(seat) {
    const { online, hidden_since, bot, level } = this.frame.room.seats[seat];
    if ((online && !hidden_since) || bot || this.readOnly) return null;
    const [symbol, label] = level ? ["bot", t("a bot stands in")] : ["moon", t("away")];
    return h("span.away-mark", { role: "img", "aria-label": label }, icon(symbol, "small"));
  }

  /** Makes a move. Resolves to whether it was stored; a refusal is shown. @param {object} action */
  act(action, seat = this.frame.seat) {
    return this.#attempt({ type: "act", turn: this.frame.turn, action, seat }).then(Boolean);
  }

  /** As `act`, for a room action. @param {RoomAction} action */
  room(action) {
    return this.#attempt({ type: "room", action }).then(Boolean);
  }

  /** The coach's move and its reason. @returns {Promise<HintFrame | null>} */
  hint() {
    return this.#attempt({ type: "hint" });
  }

  /** Shows the coach's advice until the next move or the next advice. It is dropped if it comes late. @param {string} text */
  advise(text) {
    const timely = this.#page?.latestFrame().turn === this.frame.turn && this.#seatIsInView;
    if (timely) toast(text, "hint");
    return timely;
  }

  get #seatIsInView() {
    return this.#page?.latestFrame().seat === this.frame.seat;
  }

  /** The game's answer to a question. Rejects with a `Refusal`. @param {object} question */
  async ask(question, seat = this.frame.seat) {
    return (await this.send({ type: "ask", question, seat })).answer;
  }

  /**
   * Any message, under its own `id` if it has one. Rejects with a `Refusal`. A room action may wait for a signal, so
   * it names the game that it was meant for.
   * @type {TablePage["connection"]["send"]}
   */
  send(message) {
    const refusal = { code: "forbidden", message: t("This table is only for looking at.") };
    const inThisGame = message.type === "room" && {
      action: { game_no: this.frame.room.game_no, ...Object(message.action) },
    };
    return this.#page?.connection.send({ ...message, ...inThisGame }) ?? Promise.reject(new Refusal(refusal));
  }

  /** Opens the menu of what can be done with a seat. @param {number} seat */
  openSeat(seat) {
    this.#page?.openSeat(seat);
  }

  openScores() {
    this.#page?.openScores();
  }

  /** Redraws the table and all around it, as when its subtitle or pill changes between frames. */
  redraw() {
    this.#page?.redraw();
  }

  /** @param {Parameters<TableContext["send"]>[0]} message */
  #attempt(message) {
    const sentAt = Date.now();
    return this.send(message).catch((error) => {
      // A move that is stale at once is the second tap of two, and the table already shows what the first did.
      const doubleTap = message.type === "act" && error.code === "stale" && Date.now() - sentAt < AT_ONCE_MS;
      // The refusal of a move may name a piece, and the phone may have been passed on meanwhile.
      const anothers = message.type !== "room" && this.frame.room.mode === "play" && !this.#seatIsInView;
      if (!doubleTap && !anothers) complain(error);
      return null;
    });
  }
}

import { keepAwake } from "../../lib/awake.js";
import { Connection } from "../../lib/connection.js";
import { h, patch } from "../../lib/dom.js";
import { loadTable } from "../../shared/game-table.js";
import { TableContext } from "../../shared/table-context.js";
import { showReaction } from "../room/reactions.js";
import { TurnClock } from "../room/turn.js";
import { followNight } from "./night.js";
import { finish, fitResult, lobby, notice, roundResult } from "./screens.js";
import { standings, TURN_PAGE_MS } from "./standings.js";
import { Ticket } from "./ticket.js";
import { Totals } from "./totals.js";

/** @import {Frame, StateFrame} from "types/room" */

const RESULT_MS = 12_000;
const GLANCE_MS = 5_000;
const RELOAD_AFTER_MS = 5_000;

/** The page at /r/ROOM/tv. It follows the room as a stranger would, and asks nothing of anybody. */
export class TvPage {
  /** @type {TableContext | null} */
  #context = null;
  /** @type {import("../../shared/game-table.js").AnyTable | null} */
  #table = null;
  #tableFor = "";
  /** The last round whose result has had its time, or is having it. @type {string | number | undefined} */
  #resultKey;
  /** The turn at which it came, and whether there has been time for a glance. @type {{turn: number, glanced: boolean} | null} */
  #resultUp = null;
  #farewell = "";
  #clock = new TurnClock(() => this.#redraw());
  #root;
  #id;
  #title;
  #connection;
  #ticket;
  #totals;

  /** @param {HTMLElement} root @param {string} id @param {string} title The game's. */
  constructor(root, id, title) {
    const redraw = () => this.#redraw();
    this.#root = root;
    this.#id = id;
    this.#title = title;
    this.#ticket = new Ticket(`/api/rooms/${id}/invite`, redraw);
    this.#totals = new Totals(id, redraw);
    this.#connection = new Connection(`/ws/${id}?watch=1`, { onframe: (frame) => this.#hear(frame), onstatus: redraw });
    setInterval(redraw, TURN_PAGE_MS);
    addEventListener("resize", redraw);
    keepAwake(true);
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type === "state") {
      const { parent } = frame.room;
      if (!this.#context && parent?.kind === "night") followNight(parent.path, this.#id);
      this.#totals.follow(frame, this.#context?.frame);
      this.#setTable(frame);
      this.#context = new TableContext(this.#id, frame);
      this.#clock.set(frame.seconds_left);
      this.#redraw();
    } else if (frame.type === "reaction" && this.#context) {
      showReaction(this.#context, frame);
    } else if (frame.type === "error") {
      this.#farewell = frame.message;
    }
  }

  /** Each game gets a new element, whose script is loaded in the lobby already. @param {StateFrame} frame */
  async #setTable({ room, view }) {
    const wanted = `${room.game_no} ${room.mode} ${!!view}`;
    if (wanted === this.#tableFor) return;
    const justSwitchedOn = !this.#tableFor;
    this.#tableFor = wanted;
    this.#table = null;
    this.#resultKey = undefined;
    this.#resultUp = null;
    const table = await loadTable(room.game, room.mode === "score" ? "tv-score" : "tv").catch(() => null);
    if (!table) {
      // A browser never retries a script that failed to load. With no server, a reload would end on its error page.
      setInterval(() => this.#connection.status === "online" && location.reload(), RELOAD_AFTER_MS);
    } else if (view && wanted === this.#tableFor && this.#context) {
      this.#table = table;
      table.show(this.#context);
      if (justSwitchedOn) this.#resultKey = table.roundResult()?.key;
      this.#redraw();
    }
  }

  /** The last round's result, for a while after it has come: a short one if it hides new moves. @param {StateFrame} frame */
  #freshResult({ turn, room, view }) {
    const result = this.#table?.roundResult();
    if (!result || result.quiet) return null;
    if (result.key !== this.#resultKey) {
      const up = { turn, glanced: false };
      [this.#resultKey, this.#resultUp] = [result.key, up];
      setTimeout(() => {
        up.glanced = true;
        this.#redraw();
      }, GLANCE_MS);
      setTimeout(() => {
        if (this.#resultUp === up) this.#resultUp = null;
        this.#redraw();
      }, RESULT_MS);
    }
    const movedOn = room.mode === "play" && !view.result && turn !== this.#resultUp?.turn;
    return this.#resultUp && !(movedOn && this.#resultUp.glanced) ? result : null;
  }

  #redraw() {
    const [context, table] = [this.#context, this.#table];
    if (this.#connection.status === "closed") {
      const another = h("a.btn.main", { href: "/tv", ref: (/** @type {HTMLElement} */ a) => a.focus() }, "Type a code");
      patch(this.#root, h("main.tv-main", null, notice("tv", this.#farewell, another)));
    } else if (context) {
      table?.show(context);
      const wasShown = table?.isConnected;
      patch(this.#root, this.#header(context), this.#body(context), this.#ticket.directions());
      // A table may measure itself, which it can do only on the page.
      if (!wasShown && table?.isConnected) table.redraw();
      fitResult(this.#root);
    }
  }

  /** @param {TableContext} context */
  #header(context) {
    const { room, view } = context.frame;
    const waiting = `Waiting for ${room.host_name ?? "the host"} to start`;
    const stage = !view ? waiting : view.result ? "The final result" : this.#table?.subtitle();
    const numbered = room.parent?.kind === "night" && room.title;
    const line = [room.game_no > 1 && `Game ${room.game_no}`, stage, !numbered && (room.title ?? room.parent?.name)];
    return h(
      "header.tv-header",
      null,
      h("h1.cut", null, numbered || this.#title),
      h("small", null, line.filter(Boolean).join(" · ")),
      this.#pill(context),
    );
  }

  /** @param {TableContext} context */
  #pill(context) {
    const { room, view } = context.frame;
    if (this.#connection.status !== "online") return h("span.pill.warn", { role: "status" }, "Reconnecting…");
    if (!view || view.result || room.paused) return null;
    if (view.to_move === null) return this.#table?.pill();
    const seconds = this.#clock.left;
    return h(
      "span.pill.turn",
      null,
      h("span.whose", null, h("span.cut", null, context.names[view.to_move]), h("span", null, "’s turn")),
      seconds !== null && h("span.seconds", { role: "timer" }, `${seconds} s`),
    );
  }

  /** @param {TableContext} context */
  #body(context) {
    const { room, view } = context.frame;
    if (!view) return h("main.tv-main", null, lobby(context, this.#ticket));
    const ranks = this.#totals.ranks(context);
    const result = this.#freshResult(context.frame);
    const over = view.result && !result;
    const paused = room.paused && notice("pause", "Paused", h("p", null, "Everything stays as it is."));
    return [
      h(
        "main.tv-main",
        null,
        over ? finish(context, ranks) : (this.#table ?? notice("die-5", "Setting the table…")),
        result ? roundResult(result) : paused && h(".tv-felt.tv-over.veil", null, paused),
      ),
      h(
        "aside.tv-side",
        null,
        standings(ranks, this.#totals.note),
        this.#ticket.draw({ to: room.locked || room.parent?.kind === "night" ? "watch" : "join" }),
      ),
    ];
  }
}

import { get } from "../../lib/api.js";
import { keepAwake } from "../../lib/awake.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { loadTable } from "../../shared/game-table.js";
import { LivePage } from "../../shared/live-page.js";
import { TableContext } from "../../shared/table-context.js";
import { showReaction } from "../../shared/table-controls/reactions.js";
import { tellApart } from "../../ui/avatar.js";
import { TurnClock } from "../room/turn.js";
import { followNight } from "./night.js";
import { finish, fitResult, lobby, notice, roundResult } from "./screens.js";
import { standings, TURN_PAGE_MS } from "./standings.js";
import { Ticket } from "./ticket.js";
import { Totals } from "./totals.js";

/** @import {ErrorFrame, ReactionFrame, StateFrame} from "types/room" */

const RESULT_MS = 12_000;
const GLANCE_MS = 5_000;
/** The finished table comes first, for this long, where the game draws one. */
const SCENE_MS = 4_000;
const RELOAD_AFTER_MS = 5_000;

/**
 * The page at /r/ROOM/tv. It follows the room as a stranger would, and asks nothing of anybody.
 * @extends {LivePage<StateFrame, ReactionFrame>}
 */
export class TvPage extends LivePage {
  #context = /** @type {TableContext} */ (/** @type {unknown} */ (null));
  /** @type {import("../../shared/game-table.js").AnyTable | null} */
  #table = null;
  #tableFor = "";
  /** The last round whose result has had its time, or is having it. @type {string | number | undefined} */
  #resultKey;
  /** The turn at which it came, and whether there has been time for a glance. @type {{turn: number, glanced: boolean} | null} */
  #resultUp = null;
  /** While the finished table is shown: the view as the round left it, once it has come. @type {{view: unknown} | null} */
  #finished = null;
  #tableWasShown = false;
  #clock = new TurnClock(() => this.redraw());
  #id;
  #title;
  #ticket;
  #totals;

  /** @param {HTMLElement} root @param {string} id @param {string} title The game's. */
  constructor(root, id, title) {
    super(root, `/ws/${id}?watch=1`, { tv: true, redrawEveryMs: TURN_PAGE_MS });
    const redraw = () => this.redraw();
    this.#id = id;
    this.#title = title;
    this.#ticket = new Ticket(`/api/rooms/${id}/invite`, redraw);
    this.#totals = new Totals(id, redraw);
    addEventListener("resize", redraw);
    keepAwake(true);
  }

  /** @override @param {StateFrame | null} previous */
  receive(previous) {
    const { frame } = this;
    const { parent } = frame.room;
    if (!previous && parent?.kind === "night") followNight(parent.path, this.#id);
    tellApart(frame.room.seats);
    this.#totals.follow(frame, previous);
    this.#setTable(frame);
    this.#context = new TableContext(this.#id, frame);
    this.#clock.set(frame.seconds_left);
  }

  /** @override @param {ReactionFrame | ErrorFrame} frame */
  receiveOther(frame) {
    if (frame.type === "reaction" && this.#context) showReaction(this.#context, frame);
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
      setInterval(() => this.online && location.reload(), RELOAD_AFTER_MS);
    } else if (view && wanted === this.#tableFor) {
      this.#table = table;
      table.show(this.#context);
      if (justSwitchedOn) this.#resultKey = table.roundResult()?.key;
      this.redraw();
    }
  }

  /** The last round's result, for a while after it has come: a short one if it hides new moves. @param {StateFrame} frame */
  #freshResult({ turn, room, view }) {
    const result = this.#table?.roundResult();
    if (!result || result.quiet) return null;
    if (result.key !== this.#resultKey) {
      const up = { turn, glanced: false };
      [this.#resultKey, this.#resultUp] = [result.key, up];
      const first = result.scene ? SCENE_MS : 0;
      this.#finished = null;
      if (first) this.#showFinishedTable(room.game_no);
      setTimeout(() => {
        up.glanced = true;
        this.redraw();
      }, first + GLANCE_MS);
      setTimeout(() => {
        if (this.#resultUp === up) this.#resultUp = null;
        this.redraw();
      }, first + RESULT_MS);
    }
    const movedOn = room.mode === "play" && !view.result && turn !== this.#resultUp?.turn;
    return this.#resultUp && !(movedOn && this.#resultUp.glanced) ? result : null;
  }

  /** @param {number} game */
  #showFinishedTable(game) {
    const finished = { view: null };
    const putAway = () => {
      if (this.#finished === finished) this.#finished = null;
      this.redraw();
    };
    this.#finished = finished;
    setTimeout(putAway, SCENE_MS);
    get(`/api/rooms/${this.#id}/games/${game}/finished-table`).then(({ view }) => {
      finished.view = view;
      this.redraw();
    }, putAway);
  }

  /** @override */
  draw() {
    this.#table?.show(this.#context);
    this.#tableWasShown = !!this.#table?.isConnected;
    return [this.#header(this.#context), this.#body(this.#context), this.#ticket.directions()];
  }

  /** @override */
  afterDraw() {
    // A table may measure itself, which it can do only on the page.
    if (!this.#tableWasShown && this.#table?.isConnected) this.#table.redraw();
    fitResult(this.root);
  }

  /** @param {TableContext} context */
  #header(context) {
    const { room, view } = context.frame;
    const waiting = room.host_name
      ? t("Waiting for {name} to start", { name: room.host_name })
      : t("Waiting for the host to start");
    const stage = !view ? waiting : view.result ? t("The final result") : this.#table?.subtitle();
    const numbered = room.parent?.kind === "night" && room.title;
    const line = [
      room.game_no > 1 && t("Game {number}", { number: room.game_no }),
      stage,
      !numbered && (room.title ?? room.parent?.name),
    ];
    return h(
      "header.tv-header",
      null,
      h("h1.cut", null, numbered || this.#title),
      h("small", null, line.filter(Boolean).join(" · ")),
      this.troublePill() ?? this.#pill(context),
    );
  }

  /** @param {TableContext} context */
  #pill(context) {
    const { room, view } = context.frame;
    if (!view || view.result || room.paused) return null;
    if (view.to_move === null) return this.#table?.pill();
    const seconds = this.#clock.left;
    return h(
      "span.pill.turn",
      null,
      h("span.whose", null, rich("{name}’s turn", { name: h("span.cut", null, context.names[view.to_move]) })),
      seconds !== null && h("span.seconds", { role: "timer" }, t("{count} s", { count: seconds })),
    );
  }

  /** @param {TableContext} context */
  #body(context) {
    const { room, view } = context.frame;
    if (!view) return h("main.tv-main.alone", null, lobby(context, this.#ticket));
    const ranks = this.#totals.ranks(context);
    const result = this.#freshResult(context.frame);
    const over = view.result && !result;
    const paused = room.paused && notice("pause", t("Paused"), h("p", null, t("Everything stays as it is.")));
    return [
      h(
        "main.tv-main",
        null,
        over
          ? finish(context, ranks, this.#totals.forMoney)
          : (this.#table ?? notice("die-5", t("Setting the table…"))),
        result ? roundResult(result, this.#finished) : paused && h(".tv-felt.tv-over.veil", null, paused),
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

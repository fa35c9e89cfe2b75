import { keepAwake } from "../../lib/awake.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { reducedMotion } from "../../lib/motion.js";
import { keepForOffline } from "../../lib/offline.js";
import { recall, remember } from "../../lib/storage.js";
import { keepClubFresh } from "../../scorekeeping/club/from-table.js";
import { keepFrame, keptFrame } from "../../scorekeeping/sync/kept-frames.js";
import { tendOutbox } from "../../scorekeeping/sync/unsent.js";
import { loadTable } from "../../shared/game-table.js";
import { Invitation } from "../../shared/invitation.js";
import { LivePage } from "../../shared/live-page.js";
import { TableContext } from "../../shared/table-context.js";
import { sendReactionsOver, showReaction } from "../../shared/table-controls/reactions.js";
import { tellApart } from "../../ui/avatar.js";
import { closePassingDialogs } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { clearHint } from "../../ui/toasts.js";
import { banners } from "./banners.js";
import { bar } from "./bar.js";
import { CatchUp } from "./catch-up.js";
import { Cover } from "./cover.js";
import { door } from "./door.js";
import { ending } from "./ending.js";
import { lobby } from "./lobby.js";
import { Log } from "./log.js";
import { breakNews } from "./news.js";
import { RoundResults } from "./round-results.js";
import { openScoreSheet } from "./score-sheet.js";
import { openSeatMenu } from "./seat-menu.js";
import { cue, TurnClock } from "./turn.js";

/** @import {ErrorFrame, ReactionFrame, StateFrame} from "types/room" */
/** @import {AnyTable} from "../../shared/game-table.js" */

const LAST_MOVE_MS = 1_800;
const REFRESH_MS = 5_000;
/** By now the table has been painted, and its socket has had the signal to itself. */
const SETTLED_MS = 1_500;

/**
 * The page at /r/ROOM. It follows the room, and shows its door, lobby, table or ending.
 * @extends {LivePage<StateFrame, ReactionFrame>}
 */
export class RoomPage extends LivePage {
  /** The latest frame's. Nothing that reads it is drawn before the first. */
  context = /** @type {TableContext} */ (/** @type {unknown} */ (null));
  /** @type {AnyTable | null} */
  table = null;
  /** The finished table is being looked at, in place of the end screen. */
  lookingBack = location.hash === "#table";
  log = new Log(this);
  catchUp = new CatchUp(this);
  clock = new TurnClock(() => this.redraw());
  cover = new Cover(this);
  results = new RoundResults(this);

  #tableFor = "";
  #unloadable = false;
  #againAfterGame = 0;
  #tableWasShown = false;

  /** @param {HTMLElement} root @param {string} id @param {import("types/api").GameInfo} game @param {Element} art */
  constructor(root, id, game, art) {
    super(root, `/ws/${id}?page=room`, { redrawEveryMs: REFRESH_MS });
    this.id = id;
    this.game = game;
    this.art = art;
    this.invitation = new Invitation({
      api: `/api/rooms/${id}`,
      label: t("Room code"),
      game: game.title,
      rules: () => this.room.answers,
      redraw: () => this.redraw(),
    });
    sendReactionsOver(this.connection);
    addEventListener("resize", () => this.redraw());
    const kept = keptFrame(id);
    if (kept) this.adopt(kept);
  }

  get room() {
    return this.frame.room;
  }

  get seated() {
    return this.frame.you.seats.length > 0;
  }

  /** A night decides its tables' seats, rules and hosts, so the room offers no way to change them. */
  get arranged() {
    return this.room.parent?.kind === "night";
  }

  /** Whether this game's rounds are called deals. */
  get inDeals() {
    return this.frame.view?.deal !== undefined;
  }

  /** The host is away, and this device may take over. */
  get hostIsAway() {
    return !this.room.host_online || !!this.room.host_hidden;
  }

  get mayTakeHost() {
    return this.seated && !this.frame.you.host && this.hostIsAway && !this.arranged;
  }

  /** An unsent entry, such as an Undo made with no signal, reopens the table at once. */
  get isOver() {
    return !!this.frame.view?.result && !this.table?.hasUnsent;
  }

  /** One person plays against bots, and so has nobody to wait for between games. */
  get againstBots() {
    const seats = this.room.seats.filter((seat) => seat.status !== "removed");
    return !this.room.parent && seats.length > 1 && seats.filter((seat) => !seat.bot).length === 1;
  }

  /** Starts the next game, once the bots have played this one out. */
  async playAgain() {
    if (this.room.phase === "playing") {
      this.#againAfterGame = this.room.game_no;
      if (!(await this.context.room({ type: "skip_to_end" }))) this.#againAfterGame = 0;
    } else if (await this.context.room({ type: "rematch" })) {
      this.context.room({ type: "start" });
    }
  }

  /** @returns {"door" | "lobby" | "table" | "ending"} */
  get screen() {
    const stranger = !this.seated && !this.frame.you.host;
    if (stranger && !recall(`watching:${this.id}`, false)) return "door";
    if (this.room.phase === "lobby") return "lobby";
    return this.isOver && !this.lookingBack ? "ending" : "table";
  }

  /** @param {boolean} watching */
  watch(watching) {
    remember(`watching:${this.id}`, watching || null);
    this.redraw();
  }

  /** @param {boolean} back */
  lookBack(back) {
    this.lookingBack = back;
    this.redraw();
  }

  /** @override */
  draw() {
    if (this.room.mode === "score" && !this.table) tendOutbox(this.context);
    this.table?.show(this.context);
    if (this.room.phase === "over") keepFrame(this.id, this.frame);
    this.#tableWasShown = !!this.table?.isConnected;
    return [bar(this), h("main.stage", null, banners(this), this.#body())];
  }

  /** @override */
  afterDraw() {
    // A table may measure itself, which it can do only on the page.
    if (!this.#tableWasShown && this.table?.isConnected) this.table.redraw();
    this.results.check();
    keepAwake(this.screen === "table" && !this.room.paused);
  }

  #body() {
    const { screen, table } = this;
    if (screen === "door") return door(this);
    if (screen === "lobby") return lobby(this);
    const retry = h("button.btn.main", { onclick: () => location.reload() }, t("Try again"));
    if (!table && this.#unloadable) return notice(t("The table did not load."), retry);
    if (!table) return notice(t("Setting the table…"));
    if (screen === "ending") return ending(this, table);
    return this.cover.draw() || table;
  }

  /** @override @param {ReactionFrame | ErrorFrame} frame */
  receiveOther(frame) {
    if (frame.type === "reaction" && this.context) showReaction(this.context, frame);
  }

  /** @override @param {StateFrame | null} previous */
  receive(previous) {
    const { frame } = this;
    tellApart(frame.room.seats);
    this.cover.follow(previous);
    if (previous?.turn !== frame.turn) clearHint();
    keepFrame(this.id, this.frame);
    keepClubFresh(this.frame);
    const before = this.context;
    this.context = new TableContext(this.id, frame, {
      connection: this.connection,
      latestFrame: () => this.frame,
      isCovered: () => this.cover.isOn,
      redraw: () => this.redraw(),
      openScores: () => openScoreSheet(this),
      openSeat: (seat) => openSeatMenu(this, seat),
    });
    if (previous && (previous.room.phase !== frame.room.phase || previous.room.game_no !== frame.room.game_no)) {
      closePassingDialogs();
      // The move that ends a game is seen to land before the end screen comes.
      this.lookingBack = !!frame.view?.result && frame.events.length > 0 && !reducedMotion();
      if (this.lookingBack) setTimeout(() => this.lookBack(false), LAST_MOVE_MS);
    }
    if (previous) breakNews(this.context, previous);
    this.#setTable(frame);
    this.log.follow(previous);
    this.catchUp.follow();
    this.clock.set(frame.seconds_left);
    cue(this.context, before, this.game.title);
    const { parent, phase, game_no } = frame.room;
    if (phase === "over" && game_no === this.#againAfterGame) {
      this.#againAfterGame = 0;
      this.playAgain();
    }
    if (parent && this.arranged && (phase === "over" || !this.seated)) {
      import("../night/table-redirect.js").then(({ awaitNextTable }) => awaitNextTable(parent.path), console.warn);
    }
  }

  /**
   * Each game gets a new element, so nothing carries over into a rematch. Its script loads in the lobby already.
   * @param {StateFrame} frame
   */
  async #setTable({ room, view }) {
    const wanted = `${room.game_no} ${view ? "table" : "lobby"}`;
    if (wanted === this.#tableFor) return;
    this.#tableFor = wanted;
    this.table = null;
    try {
      const table = await loadTable(room.game, room.mode === "score" ? "score" : "table");
      if (view && wanted === this.#tableFor) this.table = table;
      if (room.mode === "score") keepForOffline();
      else if (view) setTimeout(keepForOffline, SETTLED_MS, `/preloads?game=${room.game}`);
    } catch (error) {
      this.#unloadable = true;
      console.warn(error);
    }
    this.redraw();
  }

  /** @override @param {import("../../lib/connection.js").Status} status */
  statusChanged(status) {
    // A browser never retries a script that failed to load, so the page starts again once the signal is back.
    if (status === "online" && this.#unloadable) location.reload();
  }
}

/** @param {string} text @param {import("../../lib/dom.js").Child} [way] */
function notice(text, way) {
  return h(".notice", null, icon("die-5"), h("h2", null, text), way);
}

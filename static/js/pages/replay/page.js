import { get, reason } from "../../lib/api.js";
import { h, patch } from "../../lib/dom.js";
import { LOCALE, t } from "../../lib/i18n.js";
import { coverNotice } from "../../shared/cover-notice.js";
import { tellApart } from "../../ui/avatar.js";
import { closeDialogs, redrawDialogs } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { controls, handButton, press } from "./controls.js";
import { Player } from "./player.js";
import { recapScreen } from "./recap.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Recap} from "types/recap" */
/**
 * @typedef {object} Setting
 * @property {string} room
 * @property {number} game_no
 * @property {number} games How many have started in this room.
 * @property {string} title
 * @property {boolean} for_money
 * @property {boolean} hands Whether there are hands to show.
 * @property {string[]} players Those whom this device plays.
 */

/** The page at /r/ROOM/replay. It shows the recap or, at `#move=N`, the replay. */
export class ReplayPage {
  /** Nothing that reads it is drawn before it has come. */
  recap = /** @type {Recap} */ (/** @type {unknown} */ (null));
  /** The game's own part of the recap. @type {((figures: any, page: ReplayPage) => Child) | null} */
  ownPart = null;
  /** The seat whose line stands out in the chart. */
  chosen = 0;
  showingMore = false;
  /** Only while the replay is on screen. @type {Player | null} */
  player = null;
  #root;

  /** @param {HTMLElement} root @param {Setting} setting */
  constructor(root, setting) {
    this.#root = root;
    this.setting = setting;
    this.api = `/api/rooms/${setting.room}/games/${setting.game_no}`;
  }

  /** The seats that this device plays, numbered as in this game. */
  get mySeats() {
    return [...this.recap.totals.keys()].filter((seat) =>
      this.setting.players.includes(this.recap.room.seats[seat].player),
    );
  }

  /** On a shared phone nobody's hand is shown unasked. */
  get ownSeat() {
    return this.setting.players.length === 1 ? (this.mySeats[0] ?? null) : null;
  }

  get coversHands() {
    return this.setting.players.length > 1 && !this.recap.over;
  }

  async load() {
    try {
      this.recap = await get(`${this.api}/recap`);
    } catch (error) {
      const notice = trouble(reason(error), () => this.load());
      return patch(this.#root, this.#bar(`/r/${this.setting.room}`, t("Recap")), h("main.body", null, notice));
    }
    tellApart(this.recap.room.seats);
    if (this.recap.figures) {
      const script = await import(`../../games/${this.recap.room.game}/recap.js`).catch(console.warn);
      this.ownPart = script?.default;
    }
    this.chosen = this.ownSeat ?? this.recap.places.indexOf(1);
    addEventListener("hashchange", () => this.#follow());
    addEventListener("resize", () => this.redraw());
    addEventListener("keydown", (event) => this.player && press(this.player, event));
    // The phone may be in other hands by the time the page is seen again.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.coversHands) this.player?.chooseHand(this.player.hand);
    });
    this.#follow();
  }

  /** @param {number} seat */
  choose(seat) {
    this.chosen = seat;
    this.showMore(true);
  }

  /** @param {boolean} more */
  showMore(more) {
    this.showingMore = more;
    this.redraw();
  }

  redraw() {
    const { player, setting, recap } = this;
    const game = setting.games > 1 && t("Game {game_no}", { game_no: recap.game_no });
    if (player) {
      const { table, fault } = player;
      const wasShown = table?.isConnected;
      const bar = this.#bar("#", table?.subtitle() || t("Replay"), setting.hands && handButton(this, player));
      const body = fault
        ? trouble(fault, () => player.retry())
        : (table ?? h(".notice", null, t("Setting the table…")));
      const cover = player.covered !== null && coverNotice(recap.room.seats[player.covered], () => player.liftCover());
      patch(this.#root, bar, h("main.replay-body", { key: "replay" }, cover || [body, controls(player)]));
      // A table may measure itself, which it can do only on the page.
      if (!wasShown && table?.isConnected) table.redraw();
    } else {
      const day = new Date(recap.started_at).toLocaleDateString(LOCALE, { dateStyle: "medium" });
      const subtitle = [game, day].filter(Boolean).join(" · ");
      patch(this.#root, this.#bar(`/r/${setting.room}`, subtitle), recapScreen(this));
    }
    redrawDialogs();
  }

  /** Shows what the address asks for. */
  #follow() {
    const move = /^#move=(\d+)$/.exec(location.hash)?.[1];
    closeDialogs();
    if (move === undefined) {
      this.player?.close();
      this.player = null;
    } else {
      this.player ??= new Player(this);
      this.player.seek(Number(move));
    }
    document.title = [this.player ? t("Replay") : t("Recap"), this.setting.title, "Cantina"].join(" · ");
    this.redraw();
  }

  /** @param {string} back @param {string} subtitle @param {Child} [tools] */
  #bar(back, subtitle, tools) {
    return h(
      "header.bar",
      null,
      h(
        "a.icon-btn",
        { href: back, "aria-label": this.player ? t("Back to the recap") : t("Back to the room") },
        icon("back"),
      ),
      h(".grow", null, h("h1", null, this.setting.title), h("small", null, subtitle)),
      tools,
    );
  }
}

/** @param {string} message @param {() => void} retry */
function trouble(message, retry) {
  return h(
    ".notice",
    null,
    h("p", { role: "alert" }, message),
    h("button.btn.main", { onclick: retry }, t("Try again")),
  );
}

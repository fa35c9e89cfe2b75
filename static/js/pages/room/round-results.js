import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { headline } from "../../shared/moment.js";
import { reactionButton } from "../../shared/table-controls/reactions.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { openScoreSheet } from "./score-sheet.js";
import { whoseTurn } from "./turn.js";

/** @import {RoundResult} from "../../shared/game-table.js" */
/** @import {Child} from "../../lib/dom.js" */

/**
 * Shows each round's result until it is dismissed, also on a phone that slept through it. The game goes on behind it,
 * so nobody waits for a player who is still looking.
 */
export class RoundResults {
  /** @type {import("../../ui/dialogs.js").Dialog | null} */
  #dialog = null;
  /** The table as a round left it, which only the server still has. @type {{of: string, view: any}} */
  #finished = { of: "", view: null };
  /** @type {Child} */
  #scene = null;
  #page;

  /** @param {import("./page.js").RoomPage} page */
  constructor(page) {
    this.#page = page;
  }

  check() {
    const { table, screen, id, room } = this.#page;
    const result = screen === "door" ? null : table?.roundResult();
    if (result && !result.quiet && recall(`dismissed:${id}`, "") !== `${room.game_no} ${result.key}`) this.open();
  }

  open() {
    const page = this.#page;
    const first = page.table?.roundResult();
    if (this.#dialog || !first) return;
    const game = page.room.game_no;
    let shown = first;
    const latest = () => {
      if (page.room.game_no === game) shown = page.table?.roundResult() ?? shown;
      return shown;
    };
    this.#dialog = openDialog({
      title: () => latest().title,
      fullScreen: first.scene && "finale",
      forEveryone: true,
      lasting: !!first.scene,
      draw: ({ close }) => (first.scene ? this.#finale(game, latest(), close) : this.#receipt(latest(), close)),
    });
    this.#dialog.closed.then(() => {
      remember(`dismissed:${page.id}`, `${game} ${shown.key}`);
      this.#dialog = null;
      this.check();
    });
  }

  /** @param {RoundResult} result @param {() => void} close */
  #receipt({ body, ready }, close) {
    return [
      body,
      h(
        ".form-end.sideways",
        null,
        h("button.btn.square", { onclick: () => openScoreSheet(this.#page) }, icon("sheet"), t("Scores")),
        h("button.btn.main.grow", { onclick: close, autofocus: true }, ready ?? t("Continue")),
      ),
    ];
  }

  /** @param {number} game @param {RoundResult} result @param {() => void} close */
  #finale(game, { key, title, subtitle, scene, body, ready }, close) {
    const { context, frame, room } = this.#page;
    const view = this.#finishedView(game, `${game} ${key}`);
    // After a rematch the scene's table is gone, so what it last drew stays.
    if (room.game_no === game) this.#scene = view && scene?.(view);
    const awaited = context.myTurn && frame.seat !== null && whoseTurn(context, frame.seat);
    return [
      h(".finale-head", { key }, headline(title, subtitle)),
      h(".finale-scene", null, this.#scene),
      h(".finale-slip.paper", { tabindex: 0, role: "group", "aria-label": t("Scores") }, body),
      h(
        ".finale-actions",
        null,
        reactionButton(context, "clap"),
        h(
          "button.btn.main.stacked.grow",
          { onclick: close, autofocus: true },
          ready ?? t("Continue"),
          awaited && h("small", null, awaited),
        ),
      ),
    ];
  }

  /** Null until it has come. @param {number} game @param {string} round */
  #finishedView(game, round) {
    const page = this.#page;
    if (this.#finished.of !== round && page.online) {
      const finished = { of: round, view: null };
      this.#finished = finished;
      get(`/api/rooms/${page.id}/games/${game}/finished-table`).then(({ view }) => {
        finished.view = view;
        this.#dialog?.redraw();
      }, console.warn);
    }
    return this.#finished.of === round ? this.#finished.view : null;
  }
}

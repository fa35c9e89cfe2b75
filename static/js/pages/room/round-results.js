import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { openScoreSheet } from "./score-sheet.js";

/** Shows each round's result until it is dismissed, also on a phone that slept through it. */
export class RoundResults {
  /** @type {import("../../ui/dialogs.js").Dialog | null} */
  #dialog = null;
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
      shown = page.table?.roundResult() ?? shown;
      return shown;
    };
    this.#dialog = openDialog({
      title: () => latest().title,
      forEveryone: true,
      draw: ({ close }) => [
        latest().body,
        h(
          ".form-end.sideways",
          null,
          h("button.btn.square", { onclick: () => openScoreSheet(page) }, icon("sheet"), t("Scores")),
          h("button.btn.main.grow", { onclick: close, autofocus: true }, t("Continue")),
        ),
      ],
    });
    this.#dialog.closed.then(() => {
      remember(`dismissed:${page.id}`, `${game} ${shown.key}`);
      this.#dialog = null;
      this.check();
    });
  }
}

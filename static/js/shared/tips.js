/** The prompts that teach a first game. A device shows each one once, when its rule first matters. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { announce } from "../ui/announce.js";
import { icon } from "../ui/icons.js";

/** @import {AnyTable} from "./game-table.js" */

export class Tips {
  #table;
  /** The name of the tip in view. */
  #shown = "";
  /** The turn in which one was closed. No other follows it until the next. */
  #closedIn = -1;

  /** @param {AnyTable} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * The first tip that applies and is new to this device. It stays until it is closed or stops applying.
   * @param {Record<string, string | false | null | undefined>} tips Each by a lasting name: its sentence if it applies now.
   */
  draw(tips) {
    const { context, frame } = this.#table;
    if (context.readOnly || context.covered || this.#closedIn === frame.turn) return null;
    const key = `tips:${frame.room.game}`;
    const seen = recall(key, /** @type {string[]} */ ([]));
    if (!tips[this.#shown]) {
      this.#shown = Object.keys(tips).find((name) => tips[name] && !seen.includes(name)) ?? "";
      if (!this.#shown) return null;
      remember(key, [...seen, this.#shown]);
      announce(String(tips[this.#shown]));
    }
    const close = () => {
      this.#shown = "";
      this.#closedIn = frame.turn;
      this.#table.redraw();
    };
    return h(
      ".tip",
      { key: "tip", role: "note" },
      icon("hint"),
      h("p.grow", null, tips[this.#shown]),
      h("button", { onclick: close }, t("Got it")),
    );
  }
}

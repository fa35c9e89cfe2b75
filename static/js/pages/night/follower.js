import { Connection } from "../../lib/connection.js";
import { showMoney } from "../../lib/money.js";

/** @import {GameInfo} from "types/api" */
/** @import {NightFrame} from "types/night" */

/** What the night's page and its TV share: following the night, and the words for its figures. */
export class Follower {
  /** The latest. Nothing that reads it is drawn before the first. */
  frame = /** @type {NightFrame} */ (/** @type {unknown} */ (null));
  /** Why the server sent this device away. */
  farewell = "";
  #heardAt = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.id = root.dataset.night ?? "";
    this.api = `/api/nights/${this.id}`;
    /** @type {GameInfo} */
    this.game = JSON.parse(root.dataset.game ?? "");
    this.connection = new Connection(`/ws/night/${this.id}`, {
      onframe: (frame) => this.#hear(frame),
      onstatus: () => this.redraw(),
    });
  }

  get night() {
    return this.frame.night;
  }

  /** @param {string | null} id */
  guest(id) {
    return this.night.guests.find((guest) => guest.id === id);
  }

  /** By the server's clock, since a television's may be anything. @param {number} time */
  secondsSince(time) {
    return this.frame.now - time + (performance.now() - this.#heardAt) / 1000;
  }

  /** Points, or net money. @param {number} total */
  total(total) {
    if (!this.game.for_money) return String(total);
    return showMoney(Math.round(total), this.night, { signed: true, bare: true });
  }

  /** @param {number | null} average */
  average(average) {
    if (average === null) return "–";
    return this.game.for_money ? this.total(average) : (Math.round(average * 10) / 10).toFixed(1);
  }

  redraw() {}

  /** @param {NightFrame | null} _before */
  changed(_before) {}

  /** @param {NightFrame | import("types/room").ErrorFrame} frame */
  #hear(frame) {
    if (frame.type === "error") {
      this.farewell = frame.message;
      return;
    }
    const before = this.frame;
    this.frame = frame;
    this.#heardAt = performance.now();
    this.changed(before);
    this.redraw();
  }
}

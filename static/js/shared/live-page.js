import { Connection } from "../lib/connection.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { closeDialogs, redrawDialogs } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";

/** @import {Status} from "../lib/connection.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {ErrorFrame} from "types/room" */

/** @type {Partial<Record<Status, string>>} */
const TROUBLE = { connecting: t("Connecting…"), offline: t("Reconnecting…"), unavailable: t("Not saved yet") };

/**
 * A page that follows one room, club or night over its socket. A subclass must define `draw`, and may define the
 * other methods that do nothing here.
 * @template {{type: "state"}} State The frame that holds all that the page shows.
 * @template {{type: string}} [Other=never] Its socket's other frames.
 */
export class LivePage {
  /** The latest state frame. Nothing that reads it is drawn before the first. */
  frame = /** @type {State} */ (/** @type {unknown} */ (null));
  /** Why the server sent this device away. */
  farewell = "";
  #tv;

  /**
   * @param {HTMLElement} root @param {string} path The socket's, such as `/ws/ROOM`.
   * @param {{tv?: boolean, redrawEveryMs?: number}} [options] A page that shows times is redrawn between frames.
   */
  constructor(root, path, { tv = false, redrawEveryMs } = {}) {
    this.root = root;
    this.#tv = tv;
    this.connection = new Connection(path, {
      onframe: (frame) => this.#route(frame),
      onstatus: (status) => {
        this.statusChanged(status);
        this.redraw();
      },
    });
    if (redrawEveryMs) setInterval(() => this.redraw(), redrawEveryMs);
  }

  get online() {
    return this.connection.status === "online";
  }

  /** Shows a state frame: one from the socket, or one that was kept for when there is no signal. @param {State} frame */
  adopt(frame) {
    const previous = this.frame;
    this.frame = frame;
    this.receive(previous);
    this.redraw();
  }

  /** Brings the page, and every open dialog, into line with what is known. */
  redraw() {
    const { status, problem } = this.connection;
    if (status === "closed") {
      closeDialogs();
      patch(this.root, this.notice(this.#tv ? "tv" : "die-5", this.farewell, this.#wayOut()));
    } else if (this.frame) {
      patch(this.root, problem && h("p.connection-problem", { role: "alert" }, problem), this.draw());
      redrawDialogs();
      this.afterDraw();
    } else {
      const content = this.drawWithoutFrame();
      if (content) patch(this.root, content);
    }
  }

  /** For the bar: what is wrong with the connection, or nothing. */
  troublePill() {
    const trouble = TROUBLE[this.connection.status];
    return trouble ? h("span.pill.warn", { role: "status" }, trouble) : null;
  }

  /** A whole page with one thing to say. @param {string} symbol @param {string} text @param {Child[]} more */
  notice(symbol, text, ...more) {
    const said = h(".notice", null, icon(symbol), h("h1", { "aria-live": "polite" }, text), more);
    return h(this.#tv ? "main.tv-main" : "main.body", { key: "notice" }, said);
  }

  /** A new `frame` is about to be drawn. @param {State | null} _previous */
  receive(_previous) {}

  /** Any frame but a state has come. After an error, `farewell` holds its message. @param {Other | ErrorFrame} _frame */
  receiveOther(_frame) {}

  /** @param {Status} _status */
  statusChanged(_status) {}

  /** All that the root holds. @returns {Child} */
  draw() {
    return null;
  }

  /** What `draw` gave is on the page. */
  afterDraw() {}

  /** Until the first frame. With nothing to show, the page stays as the server sent it. @returns {Child} */
  drawWithoutFrame() {
    const { status, problem } = this.connection;
    if (status !== "offline") return null;
    const text = t("The server cannot be reached. Trying again…");
    return problem
      ? this.notice("warning", t("Not connected yet"), h("p", { role: "alert" }, problem), this.#wayOut())
      : this.notice("warning", text, this.#wayOut());
  }

  /** @param {any} frame */
  #route(frame) {
    if (frame.type === "state") {
      this.adopt(frame);
    } else {
      if (frame.type === "error") this.farewell = frame.message;
      this.receiveOther(frame);
    }
  }

  #wayOut() {
    if (!this.#tv) return h("a.btn.main", { href: "/" }, t("Go to the start"));
    return h("a.btn.main", { href: "/tv", ref: (/** @type {HTMLElement} */ link) => link.focus() }, t("Type a code"));
  }
}

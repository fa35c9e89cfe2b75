/** A real table's room, reached from another page: to send the entries that wait for it, or to go on scoring. */

import { Connection } from "../../lib/connection.js";
import { t } from "../../lib/i18n.js";
import { announce } from "../../ui/announce.js";
import { redrawDialogs } from "../../ui/dialogs.js";
import { toast } from "../../ui/toasts.js";
import { keepFrame, keptFrame } from "./kept-frames.js";
import { outboxOf } from "./outbox.js";

/** @import {Frame, StateFrame} from "types/room" */

/** @type {Map<string, RoomLink>} */
const links = new Map();

/** @param {string} room @param {() => void} redrawPage */
export function linkTo(room, redrawPage) {
  const link = links.get(room) ?? new RoomLink(room, redrawPage);
  links.set(room, link);
  return link;
}

export class RoomLink {
  /** Why the room sent this phone away. */
  farewell = "";
  /** Whether the page is using the room, and so wants its socket whether or not anything waits. */
  held = false;
  /** Only while it is needed, since a socket counts as being at the table. @type {Connection | null} */
  #connection = null;
  #heard = false;
  #redrawPage;

  /** @param {string} room @param {() => void} redrawPage */
  constructor(room, redrawPage) {
    this.room = room;
    this.#redrawPage = redrawPage;
    /** The latest, or else the one that was kept. Nothing that needs it runs without one. */
    this.frame = /** @type {StateFrame} */ (keptFrame(room));
    this.outbox = outboxOf(room, this);
    document.addEventListener("visibilitychange", redrawPage);
  }

  get online() {
    return this.#connection?.status === "online" && this.#heard;
  }

  /** @type {Connection["send"]} */
  send(message) {
    return /** @type {Connection} */ (this.#connection).send(message);
  }

  /** Opens the socket if it is needed, and closes it if not. */
  tend() {
    // A tab in the background leaves it to the one in front, which may be the room's.
    if (this.held || (this.outbox.waiting.length && !document.hidden)) this.#connection ??= this.#connect();
    else if (!this.outbox.waiting.length) this.#hangUp();
    if (!this.held) this.outbox.tend(this);
  }

  redraw() {
    const { waiting, refused } = this.outbox;
    if (this.#heard) keepFrame(this.room, this.frame);
    if (this.#connection && !waiting.length && !this.held) {
      this.#hangUp();
      if (refused.length) announce(t("Not all of your entries were recorded."));
      else toast(t("Your unsent entries have gone through."));
    }
    this.#redrawPage();
    redrawDialogs();
  }

  #hangUp() {
    const connection = this.#connection;
    [this.#connection, this.#heard] = [null, false];
    connection?.close();
  }

  #connect() {
    return new Connection(`/ws/${this.room}`, {
      onframe: (/** @type {Frame} */ frame) => {
        if (frame.type === "error") this.farewell = frame.message;
        if (frame.type !== "state") return;
        [this.frame, this.#heard] = [frame, true];
        this.redraw();
      },
      onstatus: (status) => {
        if (status === "closed" && this.farewell) this.outbox.giveUp(this.farewell);
        if (this.#connection && status !== "online") this.#redrawPage();
      },
    });
  }
}

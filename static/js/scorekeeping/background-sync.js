/** Away from a room's page, this takes the entries that wait for it there, and shows those that are left. */

import { Connection } from "../lib/connection.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../ui/announce.js";
import { redrawDialogs } from "../ui/dialogs.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toasts.js";
import { Outbox, roomsWithEntries } from "./outbox.js";
import { ERASED_IN_A_WEEK, openOutbox, outboxTrouble } from "./unsent.js";

/** @import {Frame, StateFrame} from "types/room" */

/** @type {Map<string, BackgroundSync>} */
const syncs = new Map();

/** A line for each room that has such entries. @param {() => void} redraw Called when they change. */
export function strandedEntries(redraw) {
  return roomsWithEntries().map((room) => {
    const sync = syncs.get(room) ?? new BackgroundSync(room, redraw);
    syncs.set(room, sync);
    return sync.draw();
  });
}

class BackgroundSync {
  /** Nothing reads it before the socket is online. */
  frame = /** @type {StateFrame} */ (/** @type {unknown} */ (null));
  /** Only while something waits, since a socket counts as being at the table. @type {Connection | null} */
  #connection = null;
  #farewell = "";
  #room;
  #outbox;
  #redrawPage;

  /** @param {string} room @param {() => void} redrawPage */
  constructor(room, redrawPage) {
    this.#room = room;
    this.#redrawPage = redrawPage;
    this.#outbox = new Outbox(room, this);
    document.addEventListener("visibilitychange", redrawPage);
  }

  get online() {
    return this.#connection?.status === "online" && !!this.frame;
  }

  /** @type {Connection["send"]} */
  send(message) {
    return /** @type {Connection} */ (this.#connection).send(message);
  }

  redraw() {
    const { waiting, refused } = this.#outbox;
    if (this.#connection && !waiting.length) {
      this.#connection.close();
      this.#connection = null;
      syncs.delete(this.#room);
      if (refused.length) announce(t("Not all of your entries were recorded."));
      else toast(t("Your unsent entries have gone through."));
    }
    this.#redrawPage();
    redrawDialogs();
  }

  draw() {
    const outbox = this.#outbox;
    const { waiting, refused } = outbox;
    // A tab in the background leaves it to the one in front, which may be the room's.
    if (waiting.length && !document.hidden) this.#connection ??= this.#connect();
    const first = refused.at(0) ?? waiting.at(0);
    return (
      first &&
      h(
        "button.list-row.panel.lit",
        { key: `entries ${this.#room}`, onclick: () => openOutbox(outbox, this.#farewell ? null : this.#room) },
        icon(refused.length ? "warning" : "clock", "bad"),
        h(
          "span.grow",
          null,
          h("b", null, outboxTrouble(outbox)),
          h("small.cut", null, first.label),
          waiting.length > 0 && h("small", null, ERASED_IN_A_WEEK),
        ),
        icon("arrow"),
      )
    );
  }

  #connect() {
    return new Connection(`/ws/${this.#room}`, {
      onframe: (/** @type {Frame} */ frame) => {
        if (frame.type === "error") this.#farewell = frame.message;
        if (frame.type !== "state") return;
        this.frame = frame;
        this.#outbox.tend();
      },
      onstatus: (status) => {
        if (status === "closed" && this.#farewell) this.#outbox.giveUp(this.#farewell);
      },
    });
  }
}

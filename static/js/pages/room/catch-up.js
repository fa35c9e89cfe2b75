import { recall, remember } from "../../lib/storage.js";

/** Fewer lines than this can be read off the table. */
const WORTH_TELLING = 3;

/** Keeps track of how much of a game's log has been on this device's screen, so that the rest can be offered. */
export class CatchUp {
  /** The number of the last line that was seen, while there are later ones to catch up on. @type {number | null} */
  after = null;
  /** The number of a game whose end this device never showed, now that a rematch has cleared it. @type {number | null} */
  missedEnd = null;
  #page;

  /** @param {import("./page.js").RoomPage} page */
  constructor(page) {
    this.#page = page;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || !page.frame) return;
      this.#compare(0);
      page.redraw();
    });
  }

  /** Call it with each frame, after the log has had it. */
  follow() {
    const { ack, events, view, room } = this.#page.frame;
    const seen = this.#seen;
    if (seen && seen.game < room.game_no && !seen.over && room.mode === "play") this.missedEnd = seen.game;
    else if (view && ack && events.length) this.missedEnd = null;
    // Whoever moves has seen enough.
    if ((ack && events.length) || !view) this.#markSeen();
    else if (!document.hidden) this.#compare(events.length);
  }

  show() {
    if (this.after !== null) this.#page.log.openAfter(this.after);
    this.dismiss();
  }

  dismiss() {
    this.missedEnd = null;
    this.#markSeen();
    this.#page.redraw();
  }

  /** @returns {{game: number, line: number, over?: boolean} | null} */
  get #seen() {
    return recall(`caught-up:${this.#page.id}`, null);
  }

  /** @param {number} watched How many of the latest lines are being shown as they happen. */
  #compare(watched) {
    const { room, log } = this.#page;
    const seen = this.#seen;
    const line = seen && (seen.game === room.game_no ? seen.line : 0);
    if (room.mode === "play" && room.phase !== "over" && line !== null && log.latest - watched - line >= WORTH_TELLING)
      this.after = line;
    else this.#markSeen();
  }

  #markSeen() {
    const { id, room, log } = this.#page;
    this.after = null;
    remember(`caught-up:${id}`, { game: room.game_no, line: log.latest, over: room.phase === "over" });
  }
}

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheets.js";

const MOST_KEPT = 300;

/** What has happened in this game, in sentences: said as it happens, and kept for reading. */
export class Log {
  /** @type {string[]} Oldest first, with their marks unfilled. */
  #lines = [];
  #seq = -1;
  #game = 0;

  /** @param {import("../table/context.js").TableContext} context */
  hear(context) {
    const { seq, events, view, room } = context.frame;
    if (seq === this.#seq) return;
    const sentences = (/** @type {{says?: string}[]} */ seen) => seen.flatMap(({ says }) => says || []);
    const unbroken = seq === this.#seq + 1 && room.game_no === this.#game;
    const fresh = sentences(events);
    // After a gap, the view's recent moves are all that is known to be in order.
    this.#lines = unbroken ? [...this.#lines, ...fresh].slice(-MOST_KEPT) : sentences(view?.recent ?? events);
    this.#seq = seq;
    this.#game = room.game_no;
    if (fresh.length) announce(fresh.map((sentence) => context.say(sentence)).join(" "));
  }

  /** @param {import("./page.js").RoomPage} page */
  open(page) {
    openSheet({
      title: "What happened",
      draw: () => {
        const lines = this.#lines.map((line) => h("li", null, page.context.say(line))).reverse();
        return lines.length ? [h("small", null, "Latest first"), h("ol.log.list", null, lines)] : "Nothing yet.";
      },
    });
  }
}

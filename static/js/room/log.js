import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheets.js";

const MOST_KEPT = 300;
const GAP = "…";

/** @param {{says?: string}[]} seen */
function sentences(seen) {
  return seen.flatMap(({ says }) => says || []);
}

/** What was known before a lost connection, then the latest moves, each once. @param {string[]} known @param {string[]} latest */
function joined(known, latest) {
  if (!known.length) return latest;
  for (let shared = latest.length; shared > 0; shared--) {
    if (known.slice(-shared).join() === latest.slice(0, shared).join()) return [...known, ...latest.slice(shared)];
  }
  return [...known, GAP, ...latest];
}

/** What has happened in this game, in sentences: said as it happens, and kept for reading. */
export class Log {
  /** @type {string[]} Oldest first, with their marks unfilled. */
  #lines = [];
  #seq = -1;
  #reader = "";

  /** @param {import("../table/context.js").TableContext} context @param {boolean} hiddenHands */
  hear(context, hiddenHands) {
    const { seq, events, view, room, seat } = context.frame;
    // On a shared phone, what one seat was told is not for the next.
    const reader = `${room.game_no} ${hiddenHands && seat}`;
    const [fresh, recent] = [sentences(events), sentences(view?.recent ?? [])];
    if (reader !== this.#reader) this.#lines = recent;
    else if (seq === this.#seq + 1 && fresh.length) this.#lines = [...this.#lines, ...fresh].slice(-MOST_KEPT);
    else if (seq !== this.#seq) this.#lines = joined(this.#lines, recent);
    if (seq !== this.#seq && fresh.length) announce(fresh.map((sentence) => context.say(sentence)).join(" "));
    this.#seq = seq;
    this.#reader = reader;
  }

  /** @param {import("./page.js").RoomPage} page */
  open(page) {
    openSheet({
      title: "What happened",
      draw: () => {
        const lines = page.cover.isOn ? [] : this.#lines.map((line) => h("li", null, page.context.say(line))).reverse();
        return lines.length ? [h("small", null, "Latest first"), h("ol.log.list", null, lines)] : "Nothing yet.";
      },
    });
  }
}

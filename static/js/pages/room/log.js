import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { announce } from "../../ui/announce.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";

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
  /** The latest table's log outlives a reload. Its lines are oldest first, with their marks unfilled. */
  #kept = recall("log", { reader: "", seq: -1, lines: /** @type {string[]} */ ([]) });

  /** @param {import("../../shared/table-context.js").TableContext} context @param {boolean} hiddenHands */
  hear(context, hiddenHands) {
    const { seq, events, view, room, seat } = context.frame;
    // On a shared phone, what one seat was told is not for the next.
    const reader = `${context.roomId} ${room.game_no} ${hiddenHands && seat}`;
    const [fresh, recent] = [sentences(events), sentences(view?.recent ?? [])];
    const before = this.#kept;
    if (seq === before.seq && reader === before.reader) return;
    const known = reader === before.reader ? before.lines : [];
    const follows = known.length > 0 && seq === before.seq + 1 && fresh.length > 0;
    const lines = follows ? [...known, ...fresh] : joined(known, recent);
    this.#kept = { reader, seq, lines: lines.slice(-MOST_KEPT) };
    remember("log", this.#kept);
    if (fresh.length) announce(fresh.map((sentence) => context.say(sentence)).join(" "));
  }

  /** @param {import("./page.js").RoomPage} page */
  open(page) {
    openDialog({
      title: t("What happened"),
      draw: () => {
        const lines = page.cover.isOn ? [] : this.#kept.lines.map((line) => h("li", null, page.context.say(line)));
        if (!lines.length) return t("Nothing yet.");
        return [
          h("small", null, t("Latest first")),
          h("ol.log.list", null, lines.reverse()),
          h("a.btn.small", { href: `/r/${page.id}/replay` }, icon("chart"), t("Replay it from the start")),
        ];
      },
    });
  }
}

/** Away from a room's page, this takes the entries that wait for it there, and shows those that are left. */

import { h } from "../../lib/dom.js";
import { icon } from "../../ui/icons.js";
import { roomsWithEntries } from "./outbox.js";
import { linkTo } from "./room-link.js";
import { ERASED_IN_A_WEEK, openOutbox, outboxTrouble } from "./unsent.js";

/** A line for each room that has such entries. @param {() => void} redraw Called when they change. */
export function strandedEntries(redraw) {
  return roomsWithEntries().map((room) => {
    const link = linkTo(room, redraw);
    link.tend();
    const { outbox } = link;
    const { waiting, refused, overlap } = outbox;
    const first = refused.at(0) ?? waiting.at(0);
    const onclick = () => openOutbox(outbox, { room: link.farewell ? null : room });
    const notes = [first?.label, waiting.length > 0 && ERASED_IN_A_WEEK];
    return first && waitingLine(room, outboxTrouble(outbox), notes, refused.length > 0 || !!overlap, { onclick });
  });
}

/**
 * @param {string} key @param {string} title @param {(string | false | undefined)[]} notes
 * @param {boolean} needsAnswer @param {{onclick: () => unknown}} props
 */
export function waitingLine(key, title, notes, needsAnswer, props) {
  return h(
    "button.list-row.panel",
    { key: `entries ${key}`, class: { lit: needsAnswer }, ...props },
    icon(needsAnswer ? "warning" : "clock", needsAnswer ? "hot" : ""),
    h(
      "span.grow",
      null,
      h("b", null, title),
      notes.map((note) => note && h("small", null, note)),
    ),
    icon("arrow"),
  );
}

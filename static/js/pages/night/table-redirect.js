/** Takes a guest from the night's page to their table, and from a table that they are done with back again. */

import { Connection } from "../../lib/connection.js";
import { recall, remember } from "../../lib/storage.js";

/** @import {NightFrame} from "types/night" */

/** The room in which this device's guest should be playing. A host has other tables to see to. @param {NightFrame} frame */
function dueAt({ night, you }) {
  const number = night.guests.find((guest) => guest.id === you.guest)?.table;
  const table = night.tables.find((each) => each.number === number);
  return table && !table.over && !you.host ? table.room : null;
}

/**
 * Only once for each table, so that a guest can come back for the standings.
 * @param {string} night @param {NightFrame} frame
 */
export function showToTable(night, frame) {
  const room = dueAt(frame);
  if (!room || recall(`sent:${night}`, "") === room) return false;
  remember(`sent:${night}`, room);
  if (location.pathname !== `/r/${room}`) location.assign(`/r/${room}`);
  return true;
}

/** Only once, so that they can come back to watch. @param {string} night @param {NightFrame} frame */
function justUnseated(night, frame) {
  const seated = frame.night.guests.some((guest) => guest.id === frame.you.guest && guest.table !== null);
  if (seated || location.pathname !== `/r/${recall(`sent:${night}`, "")}`) return false;
  remember(`sent:${night}`, "");
  return true;
}

let waiting = false;

/**
 * For a table's page, once this device has nothing more to play there. It may be called at every frame.
 * @param {string} path The night's.
 */
export function awaitNextTable(path) {
  if (waiting) return;
  waiting = true;
  const night = path.slice(path.lastIndexOf("/") + 1);
  let before = { phase: "", sitting: 0 };
  new Connection(`/ws/night/${night}`, {
    /** @param {NightFrame | import("types/room").ErrorFrame} frame */
    onframe(frame) {
      if (frame.type !== "state" || !frame.you.guest || showToTable(night, frame)) return;
      // Only on a change, so that an old table can still be opened to correct it.
      const { phase, sitting } = frame.night;
      // A host is never taken to a table, so one who missed the seating goes back when the sitting starts.
      const started = frame.you.host && phase === "playing" && sitting > before.sitting;
      const called = before.phase !== phase && (phase === "seating" || phase === "finished");
      if (justUnseated(night, frame) || (before.phase && (called || started))) location.assign(path);
      before = { phase, sitting };
    },
  });
}

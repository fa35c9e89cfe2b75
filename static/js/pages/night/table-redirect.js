/** Takes a guest from the night's page to their table, and from a table that they are done with back again. */

import { Connection } from "../../lib/connection.js";
import { recall, remember } from "../../lib/storage.js";
import { roomsWithEntries } from "../../scorekeeping/sync/outbox.js";

/** @import {TableFollowerFrame} from "types/night" */

/**
 * Only once for each table, so that a guest can come back for the standings.
 * @param {string} night @param {string | null} room
 */
export function showToTable(night, room) {
  if (!room || recall(`sent:${night}`, "") === room) return false;
  remember(`sent:${night}`, room);
  if (location.pathname !== `/r/${room}`) location.assign(`/r/${room}`);
  return true;
}

/** What a phone is called to: a sitting's tables, or the podium. @param {{phase: string, sitting: number}} night */
function callOf({ phase, sitting }) {
  return `${phase === "finished" ? phase : "sitting"}:${sitting}`;
}

/**
 * A phone is called away from an old table only to what it has not yet seen, so that the table can still be opened.
 * @param {string} id @param {{phase: string, sitting: number}} night
 */
export function markSeen(id, night) {
  if (recall(`seen:${id}`, "") !== callOf(night)) remember(`seen:${id}`, callOf(night));
}

/** Only once, so that they can come back to watch. @param {string} night @param {string} room */
function wasSentTo(night, room) {
  if (room !== recall(`sent:${night}`, "")) return false;
  remember(`sent:${night}`, "");
  return true;
}

/**
 * Tells a table's page, or its TV, how the night stands.
 * @param {string} path The night's. @param {string} room @param {(frame: TableFollowerFrame, night: string) => void} receive
 */
export function followFromTable(path, room, receive) {
  const night = path.slice(path.lastIndexOf("/") + 1);
  new Connection(`/ws/night/${night}?page=table:${room}`, {
    onframe: (frame) => frame.type === "state" && receive(frame, night),
  });
}

let waiting = false;
const RECHECK_MS = 500;

/**
 * For a table's page, once this device has nothing more to play there. It may be called at every frame.
 * @param {string} path The night's.
 */
export function awaitNextTable(path) {
  if (waiting) return;
  waiting = true;
  const room = location.pathname.split("/")[2];
  /** Read once, so that another tab of the night does not leave this one behind. @type {string | null} */
  let seen = null;
  let recheck = 0;
  followFromTable(path, room, function follow(frame, night) {
    seen ??= recall(`seen:${night}`, "");
    clearTimeout(recheck);
    // Scores that were entered with no signal go through, or are answered for, first.
    if (roomsWithEntries().includes(room)) {
      recheck = setTimeout(() => follow(frame, night), RECHECK_MS);
      return;
    }
    if (!frame.you || showToTable(night, frame.due)) return;
    const behind = frame.phase === "finished" || frame.table?.sitting !== frame.sitting;
    const called = behind && seen !== callOf(frame);
    seen = callOf(frame);
    if (called || (!frame.you.seated && wasSentTo(night, room))) location.assign(path);
  });
}

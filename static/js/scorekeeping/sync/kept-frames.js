/** At a real table the last frame is enough to go on keeping score with no signal. */

import { recall, remember } from "../../lib/storage.js";
import { roomsWithEntries } from "./outbox.js";

/** @import {StateFrame} from "types/room" */

/** @param {string} room */
export function keptFrame(room) {
  return recall(`frame:${room}`, /** @type {StateFrame | null} */ (null));
}

/** @param {string} id @param {StateFrame} frame */
export function keepFrame(id, frame) {
  const { phase, mode } = frame.room;
  const underWay = phase === "playing" || (phase === "over" && roomsWithEntries().includes(id));
  remember(`frame:${id}`, mode === "score" && underWay ? { ...frame, events: [], ack: undefined } : null);
}

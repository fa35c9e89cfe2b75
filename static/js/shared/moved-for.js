/** Telling the moves that the clock or the host had made for a player from the player's own. */

/**
 * The line that says so, if an event belongs to a turn that the app finished.
 * @template {{type: string, says: string, seat?: number}} VisibleEvent
 * @param {VisibleEvent[]} recent @param {VisibleEvent | undefined} event @returns {VisibleEvent | null}
 */
export function movedFor(recent, event) {
  if (event?.seat === undefined) return null;
  for (const earlier of recent.slice(0, recent.indexOf(event) + 1).reverse()) {
    if (earlier.type === "dealt" || (earlier.seat ?? event.seat) !== event.seat) break;
    if (earlier.type === "moved_for") return earlier;
  }
  return null;
}

/**
 * What to say of the latest move, where there is room for one line.
 * @template {{type: string, says: string, seat?: number}} VisibleEvent
 * @param {VisibleEvent[]} recent
 */
export function latestLine(recent) {
  const latest = recent.at(-1);
  return movedFor(recent, latest) ?? latest;
}

/** Each sitting of a night opens new rooms. A table's TV waits on the night's own for the next one. */

import { followFromTable } from "../night/table-redirect.js";

/** @param {string} path The night's. @param {string} room */
export function followNight(path, room) {
  followFromTable(path, room, ({ phase, sitting, table }) => {
    const past = phase === "finished" || table?.sitting !== sitting;
    if (table?.over && past) location.replace(`${path}/tv?table=${table.number}`);
  });
}

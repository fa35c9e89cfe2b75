/** Each sitting of a night opens new rooms. A table's TV waits on the night's own for the next one. */

import { Connection } from "../../lib/connection.js";

/** @param {string} path The night's. @param {string} room */
export function followNight(path, room) {
  new Connection(`/ws/night/${path.slice(path.lastIndexOf("/") + 1)}`, {
    /** @param {import("types/night").NightFrame | import("types/room").ErrorFrame} frame */
    onframe(frame) {
      if (frame.type !== "state") return;
      const { earlier, tables, phase } = frame.night;
      const past = [...earlier.flat(), ...(phase === "finished" ? tables : [])];
      const table = past.find((each) => each.room === room);
      if (table?.over) location.replace(`${path}/tv?table=${table.number}`);
    },
  });
}

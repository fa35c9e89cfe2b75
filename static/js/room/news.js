/** Changes to one's own place in the room, which the screen alone would leave unexplained. */

import { play } from "../lib/sound.js";
import { toast } from "../lib/toasts.js";

/** @import {You} from "types/room" */

/** @param {You} now @param {You} before */
export function breakNews(now, before) {
  const knocks = (/** @type {You} */ you) => you.knocks?.length ?? 0;
  const outside = !now.seats.length && !now.host;
  if (outside && before.seats.length) toast("You no longer have a seat at this table.");
  if (outside && knocks(before) && !knocks(now) && !before.host) toast("The host did not let you in.", "bad");
  if (now.host && !before.host) toast("You are the host now.");
  if (now.host && knocks(now) > knocks(before)) play("piece");
}

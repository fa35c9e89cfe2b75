/** Changes, mostly to one's own place in the room, which the screen alone would leave unexplained. */

import { t } from "../../lib/i18n.js";
import { play } from "../../lib/sound.js";
import { withdrawn } from "../../shared/access/knocks.js";
import { toast } from "../../ui/toasts.js";

/** @import {StateFrame, You} from "types/room" */

/** @param {import("../../shared/table-context.js").TableContext} context @param {StateFrame} previous */
export function breakNews(context, previous) {
  const { frame } = context;
  const takenBack = frame.seq !== previous.seq && frame.events.find(({ type }) => type === "taken_back");
  if (takenBack) toast(context.say(takenBack));
  const [now, before] = [frame.you, previous.you];
  const lent = (/** @type {StateFrame} */ { you, room }) => you.seats.some((seat) => room.seats[seat].level);
  const knocks = (/** @type {You} */ you) => you.knocks?.length ?? 0;
  const outside = !now.seats.length && !now.host;
  if (outside && before.seats.length) toast(t("You no longer have a seat at this table."));
  const awaited = !before.host && before.knocks?.some(({ knock }) => !withdrawn.has(knock));
  if (outside && awaited && !knocks(now)) toast(t("The host did not let you in."), "bad");
  if (!outside && lent(previous) && !lent(frame)) toast(t("A bot stood in while you were away."));
  if (now.host && !before.host) toast(t("You are the host now."));
  if (now.host && knocks(now) > knocks(before)) {
    play("piece");
    if (document.querySelector("dialog[open]")) toast(t("Someone is asking for a seat. Close this to answer."));
  }
}

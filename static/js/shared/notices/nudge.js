/** Nudging whoever the game waits for. */

import { post } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { share } from "../../lib/share.js";
import { complain, toast } from "../../ui/toasts.js";

/** @type {Set<string>} */
const underWay = new Set();

/** Sends them a notice or, failing that, opens the share sheet. @param {string} room @param {number} seat @param {string} name */
export async function nudge(room, seat, name) {
  const key = `${room} ${seat}`;
  if (underWay.has(key)) return;
  underWay.add(key);
  try {
    /** @type {import("types/me").Nudged} */
    const { sent, link } = await post(`/api/rooms/${room}/nudge`, { seat });
    if (sent) toast(t("{name} has been sent a notice.", { name }));
    else await share({ text: t("{name}, it is your turn.", { name }), url: link });
  } catch (error) {
    complain(error);
  } finally {
    underWay.delete(key);
  }
}

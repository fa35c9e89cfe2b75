/** A club's table is on a page of its own. If the signal goes there, the evening carries on from the club's kept page. */

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";

/** @typedef {import("types/room").StateFrame} StateFrame */

let keptFor = "";

/** Otherwise the club as last seen would lack the games that were played since. @param {StateFrame} frame */
export async function keepClubFresh({ room, view }) {
  const club = room.mode === "score" && room.parent?.kind === "club" && room.parent.path.split("/").at(-1);
  const standing = JSON.stringify([room.game_no, room.phase, view?.result]);
  if (!club || standing === keptFor || !recall(`club:${club}`, null)) return;
  keptFor = standing;
  try {
    const [info, history] = await Promise.all(["", "/history"].map((path) => get(`/api/clubs/${club}${path}`)));
    if (standing !== keptFor) return;
    remember(`club:${club}`, { type: "state", ...info });
    remember(`club-history:${club}`, history);
  } catch {
    keptFor = "";
  }
}

/** Only a page that the browser has kept opens with no signal. @param {StateFrame["room"]} room */
export function nextGameLink({ parent, mode, game, rules }) {
  if (mode !== "score" || parent?.kind !== "club" || !navigator.serviceWorker?.controller) return null;
  const onclick = () => remember("next-game", { path: parent.path, rules: { [game]: rules } });
  return h("a.btn.main.grow", { key: "next game", href: parent.path, onclick }, t("Next game"));
}

/** Lines under the bar, for what a host must decide now. Each kind comes one at a time, since there may be dozens. */

import { h } from "../../lib/dom.js";
import { listed, plural, t, tc } from "../../lib/i18n.js";
import { confirm } from "../../ui/prompts.js";
import { knocksToAnswer } from "./door.js";
import { enterScores } from "./host/correcting.js";
import { openMove, openOwnTable } from "./host/moving.js";
import { notEntered } from "./text.js";

/** @import {NightPage} from "./page.js" */

const MOST_NAMED = 3;

/** @param {string} key @param {string} text @param {[string, () => unknown][]} buttons @param {number} [more] */
function banner(key, text, buttons, more = 0) {
  const drawn = buttons.map(([label, onclick]) => h("button.btn.small", { onclick }, label));
  const sentences = more ? [text, plural("{count} more to come.", "{count} more to come.", more)] : [text];
  return h(".banner", { key }, h("p.grow", { role: "status" }, sentences.join(" ")), drawn);
}

/** @param {NightPage} page */
export function banners(page) {
  return page.isHost && [knocksToAnswer(page), namesake(page), unseated(page), unentered(page)];
}

/** @param {NightPage} page */
function namesake(page) {
  const { guests, club } = page.night;
  const [guest, ...others] = guests.filter((each) => each.may_be_member);
  if (!guest || !club) return null;
  const answer = (/** @type {boolean} */ member) => () => page.act({ type: "mark_member", guest: guest.id, member });
  const text = t("{club} has a member called {name}. Is this guest that member?", {
    name: guest.name,
    club: club.name,
  });
  return banner(
    `member-${guest.id}`,
    text,
    [
      [t("Yes"), answer(true)],
      [t("No"), answer(false)],
    ],
    others.length,
  );
}

/** @param {NightPage} page */
function unseated(page) {
  const { phase, guests, seat_range } = page.night;
  const waiting = guests.filter((guest) => guest.playing && guest.arrived && guest.table === null);
  if (!waiting.length || (phase !== "playing" && phase !== "seating")) return null;
  const names = listed(waiting.map((guest) => guest.name));
  const stakesDown = phase === "playing" && page.game.for_money;
  const text = [
    waiting.length > MOST_NAMED
      ? plural("{count} guest has no seat.", "{count} guests have no seat.", waiting.length)
      : plural("{names} has no seat.", "{names} have no seat.", waiting.length, { names }),
    ...(stakesDown ? [t("The stakes are down, so they join the next sitting.")] : []),
  ].join(" ");
  /** @type {[string, () => unknown][]} */
  const buttons = stakesDown ? [] : [[tc("verb", "Seat"), () => openMove(page, waiting[0])]];
  if (phase === "playing" && waiting.length >= seat_range[0]) {
    buttons.push([t("New table"), () => openOwnTable(page, waiting.slice(0, seat_range[1]))]);
  }
  return banner("unseated", text, buttons);
}

/** @param {NightPage} page */
function unentered(page) {
  const [first, ...others] = page.night.unentered;
  if (!first) return null;
  const { room, table } = first;
  async function count() {
    const title = t("Count table {number} as it stands?", { number: table });
    const text = t("Only the rounds that have every score count. With none, nobody there scores for that sitting.");
    if (await confirm({ title, text, yes: t("Count it") })) page.act({ type: "count_table", room });
  }
  const enter = () => enterScores(page, room);
  return banner(
    room,
    notEntered(first),
    [
      [t("Enter"), enter],
      [t("Skip"), count],
    ],
    others.length,
  );
}

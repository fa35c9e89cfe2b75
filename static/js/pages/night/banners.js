/** Lines under the bar, for what a host must decide now. */

import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { openMove, openOwnTable } from "./host/moving.js";

/** @import {NightPage} from "./page.js" */

const MOST_NAMED = 3;

/** @param {string} key @param {string} text @param {Record<string, () => unknown>} buttons */
function strip(key, text, buttons) {
  const drawn = Object.entries(buttons).map(([label, onclick]) => h("button.btn.small", { onclick }, label));
  return h(".strip", { key }, h("p.grow", { role: "status" }, text), drawn);
}

/** @param {NightPage} page */
export function banners(page) {
  return page.isHost && [knock(page), unseated(page)];
}

/** One at a time, since a pasted list may bring dozens. @param {NightPage} page */
function knock(page) {
  const [first, ...others] = page.frame.you.knocks;
  const guest = first && page.guest(first.guest);
  if (!guest) return null;
  const answer = (/** @type {boolean} */ admit) => () => page.act({ type: "answer_knock", knock: first.knock, admit });
  const asks = `Is that ${guest.name}${guest.host ? ", a host," : ""} on ${guest.phone ? "another" : "their"} phone?`;
  const text = others.length ? `${asks} ${others.length} more to come.` : asks;
  return strip(first.knock, text, { "Let in": answer(true), No: answer(false) });
}

/** @param {NightPage} page */
function unseated(page) {
  const { phase, guests, seat_range } = page.night;
  const waiting = guests.filter((guest) => guest.playing && guest.table === null);
  if (!waiting.length || (phase !== "playing" && phase !== "seating")) return null;
  const who = waiting.length > MOST_NAMED ? `${waiting.length} guests` : listed(waiting.map((guest) => guest.name));
  const enough = phase === "playing" && waiting.length >= seat_range[0];
  return strip("unseated", `${who} ${waiting.length > 1 ? "have" : "has"} no seat.`, {
    Seat: () => openMove(page, waiting[0]),
    ...(enough && { "New table": () => openOwnTable(page, waiting.slice(0, seat_range[1])) }),
  });
}

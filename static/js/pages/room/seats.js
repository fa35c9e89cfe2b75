/** The seats, as tiles that say who is here. */

import { h } from "../../lib/dom.js";
import { duration } from "../../lib/text.js";
import { avatar } from "../../ui/avatar.js";
import { menuList, openDialog } from "../../ui/dialogs.js";
import { field, form, submitButton } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/toasts.js";

/** @import {SeatInfo} from "types/room" */
/** @import {RoomPage} from "./page.js" */

export const BOT_LEVELS = /** @type {const} */ ([
  { level: "casual", named: "a casual bot", detail: "Plays like a relaxed friend" },
  { level: "expert", named: "an expert bot", detail: "Plays to win" },
]);

/** In seconds; null for someone who is here. @param {SeatInfo} seat */
export function awayFor(seat) {
  if (seat.online || seat.bot) return null;
  return seat.away_since ? Math.max(0, Date.now() / 1000 - seat.away_since) : 0;
}

/**
 * @param {SeatInfo} seat @param {boolean} isHost @param {boolean} realTable
 * @returns {[symbol: string, words: string, tone?: string]}
 */
function presence(seat, isHost, realTable) {
  const away = awayFor(seat);
  if (seat.status === "left") return ["leave", "Left the game"];
  if (seat.status === "waiting") return ["clock", "In the next game"];
  if (seat.bot) return ["bot", `Bot · ${seat.level}`];
  if (seat.level) return ["bot", "A bot is standing in"];
  if (seat.keeper && (realTable || away === null)) return ["nophone", "No phone"];
  if (away !== null) return ["moon", `${isHost ? "Host, away" : "Away"} ${away < 60 ? "" : duration(away)}`, "bad"];
  return isHost ? ["crown", "Host"] : ["check", "Here", "good"];
}

/** @param {RoomPage} page */
export function seatTiles(page) {
  const { room, frame, context } = page;
  const tiles = room.seats.map((seat, number) => {
    if (seat.status === "removed") return null;
    const [symbol, words, tone] = presence(seat, number === room.host, room.mode === "score");
    const net = !!seat.net && h("small.net", null, context.money(seat.net, { signed: true, bare: true }));
    return h(
      "button.seat.panel",
      { key: seat.player, onclick: () => context.openSeat(number) },
      avatar(seat),
      h(
        "span.grow",
        null,
        h("span.row", null, h("b.grow.cut", null, number === frame.you.own ? "You" : seat.name), net),
        h("small.tag", { class: tone }, icon(symbol, "small"), h("span.cut", null, words)),
      ),
    );
  });
  const full = room.seats.length >= (room.seat_range?.[1] ?? Infinity);
  const mayAdd = !page.arranged && (frame.you.host || (page.seated && !room.locked));
  const add = h(
    "button.seat.vacant",
    { key: "add", onclick: () => openAddSeat(page) },
    h("span.avatar.plain", null, icon("plus")),
    h(
      "span",
      null,
      h("b", null, "Add a seat"),
      h("small", null, takesBots(page) ? "Friend or bot" : "No phone needed"),
    ),
  );
  return h(".seats", null, tiles, mayAdd && !full && add);
}

/** Bots never sit at a real table, or in a game for a club's money. @param {RoomPage} page */
export function takesBots({ room, frame, game }) {
  return frame.you.host && room.mode === "play" && !(game.for_money && room.parent);
}

/** @param {RoomPage} page */
function openAddSeat(page) {
  let added = 0;
  const sheet = openDialog({ title: "Add a seat", draw });

  /** @param {Record<string, string>} values */
  async function add({ name }) {
    await page.context.send({ type: "room", action: { type: "add_seat", name } });
    toast(`${name.trim()} has a seat.`);
    added++;
    sheet.redraw();
  }

  /** @param {import("../../ui/dialogs.js").Dialog} open */
  function draw(open) {
    const bots = BOT_LEVELS.map(({ level, named, detail }) => {
      const run = () => page.context.room({ type: "add_bot", level });
      return { icon: "bot", label: `Add ${named}`, detail, run };
    });
    const help = page.room.mode === "play" ? "They take their turns on this phone." : "Anyone can enter their scores.";
    // A new key empties the field, ready for the next name.
    const ref = (/** @type {HTMLElement} */ input) => added && input.focus();
    const name = field("A player with no phone", { key: added, name: "name", required: true, help, ref });
    return [form(add, name, submitButton("Add player")), takesBots(page) && menuList(bots, open)];
  }
}

/** @param {RoomPage} page */
export function openPlayers(page) {
  openDialog({
    title: "Players",
    draw: () => [seatTiles(page), page.room.watchers > 0 && h("small", null, `${page.room.watchers} watching`)],
  });
}

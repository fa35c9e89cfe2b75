/** The seats, as tiles that say who is here. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { duration } from "../../lib/text.js";
import { openMemberPicker } from "../../shared/member-picker.js";
import { avatar } from "../../ui/avatar.js";
import { menuList, openDialog } from "../../ui/dialogs.js";
import { field, form, submitButton } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/toasts.js";
import { otherNets, whoPaysWhom } from "./totals.js";

/** @import {SeatInfo} from "types/room" */
/** @import {RoomPage} from "./page.js" */

export const BOT_LEVELS = /** @type {const} */ ([
  { level: "casual", add: t("Add a casual bot"), use: t("Use a casual bot"), detail: t("Plays like a relaxed friend") },
  { level: "expert", add: t("Add an expert bot"), use: t("Use an expert bot"), detail: t("Plays to win") },
]);

/** In seconds; null for someone who is here. @param {SeatInfo} seat */
export function awayFor(seat) {
  if ((seat.online && !seat.hidden_since) || seat.bot) return null;
  const since = seat.hidden_since ?? seat.away_since;
  return since ? Math.max(0, Date.now() / 1000 - since) : 0;
}

/**
 * @param {SeatInfo} seat @param {boolean} isHost @param {boolean} realTable
 * @returns {[symbol: string, text: string, tone?: string]}
 */
function presence(seat, isHost, realTable) {
  const away = awayFor(seat);
  if (seat.status === "left") return ["leave", t("Left the game")];
  if (seat.status === "waiting") return ["clock", t("In the next game")];
  if (seat.bot) return ["bot", seat.level === "expert" ? t("Bot · expert") : t("Bot · casual")];
  if (seat.level) return ["bot", t("A bot is standing in")];
  if (seat.keeper && (realTable || away === null)) return ["nophone", t("No phone")];
  if (away !== null) return ["moon", awayText(away, isHost), "bad"];
  return isHost ? ["crown", t("Host")] : ["check", t("Here"), "good"];
}

/** @param {number} seconds @param {boolean} isHost */
function awayText(seconds, isHost) {
  if (seconds < 60) return isHost ? t("Host, away") : t("Away");
  return isHost ? t("Host, away {time}", { time: duration(seconds) }) : t("Away {time}", { time: duration(seconds) });
}

/**
 * @param {Pick<SeatInfo, "name" | "colour" | "net">} player @param {string} name @param {RoomPage} page
 * @param {ReturnType<typeof presence>} presence
 */
function seatContents(player, name, { context }, [symbol, text, tone]) {
  const net = !!player.net && h("small.net", null, context.money(player.net, { signed: true, bare: true }));
  return [
    avatar(player),
    h(
      "span.grow",
      null,
      h("span.row", null, h("b.grow.cut", null, name), net),
      h("small.tag", { class: tone }, icon(symbol, "small"), h("span.cut", null, text)),
    ),
  ];
}

/** @param {RoomPage} page */
export function seatTiles(page) {
  const { room, frame, context } = page;
  const tiles = room.seats.map((seat, number) => {
    if (seat.status === "removed") return null;
    const name = number === frame.you.own ? t("You") : seat.name;
    return h(
      "button.seat.panel",
      { key: seat.player, onclick: () => context.openSeat(number) },
      seatContents(seat, name, page, presence(seat, number === room.host, room.mode === "score")),
    );
  });
  const seated = room.seats.filter((seat) => seat.status !== "removed");
  const gone = otherNets(page, seated).map((other) =>
    h(".seat.gone", { key: other.player }, seatContents(other, other.name, page, ["leave", t("Left the table")])),
  );
  const full = room.seats.length >= (room.seat_range?.[1] ?? Infinity);
  const mayAdd = !page.arranged && (frame.you.host || (page.seated && !room.locked));
  const add = h(
    "button.seat.vacant",
    { key: "add", onclick: () => openAddSeat(page) },
    h("span.avatar.plain", null, icon("plus")),
    h(
      "span",
      null,
      h("b", null, t("Add a seat")),
      h("small", null, takesBots(page) ? t("Friend or bot") : t("No phone needed")),
    ),
  );
  return h(".seats", null, tiles, mayAdd && !full && add, gone);
}

/** Bots never sit at a real table, or in a game for a club's money. @param {RoomPage} page */
export function takesBots({ room, frame, game }) {
  return frame.you.host && room.mode === "play" && !(game.for_money && room.parent);
}

/** @param {RoomPage} page */
export function seatedNames({ room }) {
  return room.seats.filter((seat) => seat.status !== "removed").map((seat) => seat.name);
}

/** @param {RoomPage} page */
function openAddSeat(page) {
  const title = t("Add a seat");
  const help =
    page.room.mode === "play" ? t("They take their turns on this phone.") : t("Anyone can enter their scores.");
  const bots = () =>
    BOT_LEVELS.map(({ level, add: label, detail }) => {
      const run = () => page.context.room({ type: "add_bot", level });
      return takesBots(page) && { icon: "bot", label, detail, run };
    });

  /** @param {string} name */
  async function seat(name) {
    await page.context.send({ type: "room", action: { type: "add_seat", name } });
    toast(t("{name} has a seat.", { name: name.trim() }));
  }

  const { parent } = page.room;
  if (parent) {
    openMemberPicker({ clubPath: parent.path, title, help, seated: () => seatedNames(page), pick: seat, others: bots });
    return;
  }
  let added = 0;
  const dialog = openDialog({ title, draw });

  /** @param {Record<string, string>} values */
  async function add({ name }) {
    await seat(name);
    added++;
    dialog.redraw();
  }

  /** @param {import("../../ui/dialogs.js").Dialog} open */
  function draw(open) {
    // A new key empties the field, ready for the next name.
    const ref = (/** @type {HTMLElement} */ input) => added && input.focus();
    const name = field(t("A player with no phone"), { key: added, name: "name", required: true, help, ref });
    return [form(add, name, submitButton(t("Add player"))), menuList(bots(), open)];
  }
}

/** @param {RoomPage} page */
export function openPlayers(page) {
  openDialog({
    title: t("Players"),
    draw: () => [
      seatTiles(page),
      whoPaysWhom(page),
      page.room.watchers > 0 && h("small", null, plural("{count} watching", "{count} watching", page.room.watchers)),
    ],
  });
}

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { duration } from "../../lib/text.js";
import { nextGameLink } from "../../scorekeeping/club/from-table.js";
import { icon } from "../../ui/icons.js";
import { linkAdvice } from "./access.js";
import { awayFor, seatTiles, takesBots } from "./seats.js";
import { openHouseRules } from "./settings.js";
import { whoPaysWhom } from "./totals.js";

/** @import {RoomPage} from "./page.js" */

/** Bots are being seated, so a second tap must not order more. */
let filling = false;

/** @param {RoomPage} page */
export function lobby(page) {
  const { room, frame, seated } = page;
  const count = [
    plural("{taken} of {count} seat", "{taken} of {count} seats", room.seat_range?.[1] ?? 0, {
      taken: room.seats.length,
    }),
    room.watchers > 0 && plural("{count} watching", "{count} watching", room.watchers),
    room.locked && t("locked"),
  ];
  return [
    h(
      ".body.lobby",
      { key: "lobby" },
      (seated || frame.you.host) && !page.arranged && page.invitation.ticket(),
      h(
        "section.sitters",
        null,
        h(".head", null, h("h2", null, t("At the table")), h("small", null, count.filter(Boolean).join(" · "))),
        seatTiles(page),
      ),
      h(".column", null, whoPaysWhom(page), houseRules(page), linkAdvice(page)),
    ),
    h(".actions.column", { key: "start" }, frame.you.host ? start(page) : wait(page)),
  ];
}

/** The answers that people care about come first. @param {RoomPage["room"]} room */
export function rulesInShort({ answers = [], minutes, summary = [] }) {
  const length = minutes ? [plural("About {count} minute", "About {count} minutes", minutes)] : [];
  return [...new Set([...answers, ...length, ...summary])];
}

/** @param {RoomPage} page */
function houseRules(page) {
  const { room } = page;
  const phrases = [
    ...rulesInShort(room),
    room.mode === "play" &&
      (room.turn_seconds ? t("{time} a turn", { time: duration(room.turn_seconds) }) : t("No turn clock")),
    room.coach && t("The coach is on"),
    room.cash && t("Cash on the table"),
    room.kitty > 0 && t("{percent}% of the winnings go to the kitty", { percent: room.kitty }),
  ];
  const more = icon("next", "small");
  return h(
    "section.house-rules.panel.padded",
    null,
    h(
      ".head",
      null,
      h("h2", null, t("House rules")),
      page.frame.you.host && !page.arranged
        ? h(
            "button.tag",
            { onclick: () => openHouseRules(page), "aria-label": t("Change house rules") },
            t("Change"),
            more,
          )
        : h("a.tag", { href: `/r/${page.id}/rules` }, t("How to play"), more),
    ),
    h(
      "ul",
      null,
      phrases.map((phrase) => phrase && h("li", null, icon("check", "small good"), phrase)),
    ),
  );
}

/** @param {RoomPage} page */
function start(page) {
  const { room, context, frame } = page;
  const withNoSignal = !page.online && nextGameLink(room);
  if (withNoSignal) return withNoSignal;
  const missing = (room.seat_range?.[0] ?? 0) - room.seats.length;
  const fillable = missing > 0 && takesBots(page) && !page.arranged;
  const bots = Math.min(page.game.best_with, room.seat_range?.[1] ?? 0) - room.seats.length;
  const away = room.seats.filter((seat) => !seat.keeper && awayFor(seat) !== null).map((seat) => seat.name);
  const guests = frame.you.seats.filter((seat) => seat !== frame.you.own).map((seat) => context.names[seat]);
  const remarks = [
    missing > 0 && !fillable && t("Share the link, or add a seat."),
    away.length > 0 &&
      plural("{names} keeps their seat.", "{names} keep their seats.", away.length, { names: few(away) }),
    guests.length > 0 &&
      room.mode === "play" &&
      plural("{names} plays on your phone.", "{names} play on your phone.", guests.length, { names: few(guests) }),
  ].filter(Boolean);
  const label =
    missing > 0
      ? plural("Needs {count} more player", "Needs {count} more players", missing)
      : plural("Start with {count} player", "Start with {count} players", room.seats.length);
  return [
    remarks.length > 0 && h("small.centred", null, remarks.join(" ")),
    fillable &&
      h(
        "button.btn.small",
        { disabled: filling, onclick: () => fillUp(page, bots) },
        icon("bot"),
        plural("Fill up with {count} bot", "Fill up with {count} bots", bots),
      ),
    h(
      "button.btn.main",
      { key: "start", disabled: missing > 0, onclick: () => context.room({ type: "start" }) },
      label,
    ),
  ];
}

/** @param {RoomPage} page @param {number} bots */
async function fillUp(page, bots) {
  filling = true;
  page.redraw();
  for (let added = 0; added < bots; added++) {
    if (!(await page.context.room({ type: "add_bot", level: "casual" }))) break;
  }
  filling = false;
  page.redraw();
}

/** @param {string[]} names */
function few(names) {
  return names.length > 3 ? plural("{count} player", "{count} players", names.length) : listed(names);
}

/** @param {RoomPage["room"]} room */
function waitingFor({ phase, host_name: name }) {
  if (phase === "lobby")
    return name ? t("Waiting for {name} to start.", { name }) : t("Waiting for the host to start.");
  return name ? t("Waiting for {name} to call a rematch.", { name }) : t("Waiting for the host to call a rematch.");
}

/** What everyone but the host has under their thumb between games. @param {RoomPage} page */
export function wait(page) {
  const { room, context, seated } = page;
  return [
    h("p.centred.waiting", { role: "status" }, waitingFor(room)),
    !seated && !page.arranged && h("button.btn.main", { onclick: () => page.watch(false) }, t("Take a seat")),
    page.mayTakeHost &&
      h("button.btn.small", { onclick: () => context.room({ type: "take_host" }) }, t("The host is away: be the host")),
  ];
}

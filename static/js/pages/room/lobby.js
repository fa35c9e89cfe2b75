import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { counted, duration } from "../../lib/text.js";
import { icon } from "../../ui/icons.js";
import { awayFor, seatTiles, takesBots } from "./seats.js";
import { openHouseRules } from "./settings.js";

/** @import {RoomPage} from "./page.js" */

/** Bots are being seated, so a second tap must not order more. */
let filling = false;

/** @param {RoomPage} page */
export function lobby(page) {
  const { room, frame, seated } = page;
  const count = [
    `${room.seats.length} of ${room.seat_range?.[1]} seats`,
    room.watchers > 0 && `${room.watchers} watching`,
    room.locked && "locked",
  ];
  return [
    h(
      ".body.lobby",
      { key: "lobby" },
      (seated || frame.you.host) && !page.arranged && page.invitation.ticket(),
      h(
        "section.sitters",
        null,
        h(".head", null, h("h2", null, "At the table"), h("small", null, count.filter(Boolean).join(" · "))),
        seatTiles(page),
      ),
      houseRules(page),
    ),
    h(".actions.column", { key: "start" }, frame.you.host ? start(page) : wait(page)),
  ];
}

/** @param {RoomPage} page */
function houseRules(page) {
  const { room } = page;
  const phrases = [
    ...(room.summary ?? []),
    room.mode === "play" && (room.turn_seconds ? `${duration(room.turn_seconds)} a turn` : "No turn clock"),
    room.coach && "The coach is on",
    room.cash && "Cash on the table",
  ];
  const more = icon("next", "small");
  return h(
    "section.house-rules.panel.padded",
    null,
    h(
      ".head",
      null,
      h("h2", null, "House rules"),
      page.frame.you.host && !page.arranged
        ? h(
            "button.tag",
            { onclick: () => openHouseRules(page) },
            "Change",
            h("span.unseen", null, " house rules"),
            more,
          )
        : h("a.tag", { href: `/r/${page.id}/rules` }, "How to play", more),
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
  const missing = (room.seat_range?.[0] ?? 0) - room.seats.length;
  const fillable = missing > 0 && takesBots(page) && !page.arranged;
  const away = room.seats.filter((seat) => !seat.keeper && awayFor(seat) !== null).map((seat) => seat.name);
  const guests = frame.you.seats.filter((seat) => seat !== frame.you.own).map((seat) => context.names[seat]);
  const remarks = [
    missing > 0 && !fillable && "Share the link, or add a seat.",
    away.length > 0 && `${few(away)} ${away.length > 1 ? "keep their seats" : "keeps their seat"}.`,
    guests.length > 0 &&
      room.mode === "play" &&
      `${few(guests)} ${guests.length > 1 ? "play" : "plays"} on your phone.`,
  ].filter(Boolean);
  const label =
    missing > 0 ? `Needs ${counted(missing, "more player")}` : `Start with ${counted(room.seats.length, "player")}`;
  return [
    remarks.length > 0 && h("small.centred", null, remarks.join(" ")),
    fillable &&
      h(
        "button.btn.small",
        { disabled: filling, onclick: () => fillUp(page, missing) },
        icon("bot"),
        `Fill up with ${counted(missing, "bot")}`,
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
  return names.length > 3 ? `${names.length} players` : listed(names);
}

/** What everyone but the host has under their thumb between games. @param {RoomPage} page */
export function wait(page, what = "start") {
  const { room, context, seated } = page;
  const host = room.host_name ?? "the host";
  return [
    h("p.centred.waiting", { role: "status" }, `Waiting for ${host} to ${what}.`),
    !seated && !page.arranged && h("button.btn.main", { onclick: () => page.watch(false) }, "Take a seat"),
    page.mayTakeHost &&
      h("button.btn.small", { onclick: () => context.room({ type: "take_host" }) }, "The host is away: be the host"),
  ];
}

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { duration } from "../../lib/text.js";
import { barReactions } from "../../shared/table-controls/reactions.js";
import { icon } from "../../ui/icons.js";
import { openRoomMenu } from "./menu.js";
import { callLink } from "./menus/call.js";
import { whoseTurn } from "./turn.js";

/** @import {RoomPage} from "./page.js" */

const HURRY_SECONDS = 10;

/** @param {RoomPage} page */
export function bar(page) {
  const { room, screen, table } = page;
  const atTable = screen === "table" && table;
  const kind = room.mode === "score" ? t("Keeping score") : page.game.subtitle;
  // A night's host goes from table to table, and must see which this is.
  const title = (page.arranged && room.title) || page.game.title;
  const subtitle = (atTable && table.subtitle()) || (!page.arranged && room.title) || room.parent?.name || kind;
  const back = {
    href: room.parent?.path ?? "/",
    "aria-label": room.parent ? t("Back to {name}", { name: room.parent.name }) : t("Back to the start"),
  };
  const coached = atTable && room.coach && room.mode === "play" && page.context.myTurn && !page.cover.isOn;
  return h(
    "header.bar",
    { class: { "offers-language": screen !== "door" } },
    h("a.icon-btn", back, icon("back")),
    h(".grow", null, h("h1", null, title), h("small.parts", null, inParts(subtitle))),
    h(".bar-state", null, (atTable && table.pill()) || page.troublePill() || pill(page)),
    atTable && room.mode === "play" && barReactions(page.context),
    coached && h("button.icon-btn", { "aria-label": t("Hint"), onclick: () => showHint(page) }, icon("hint")),
    screen !== "door" && callLink(page, "icon"),
    screen === "lobby" && h("a.icon-btn", { href: `/r/${page.id}/tv`, "aria-label": t("Show on a TV") }, icon("tv")),
    screen !== "door" &&
      h("button.icon-btn", { "aria-label": t("Menu"), onclick: () => openRoomMenu(page) }, icon("menu")),
  );
}

/** A part that does not fit is left out whole, since half an amount is worse than none. @param {string} line */
function inParts(line) {
  return line.split(/(?= · )/).map((part) => h("span", null, part));
}

/** @param {RoomPage} page */
function pill({ context, frame, room, screen, clock }) {
  const seat = frame.view?.to_move ?? null;
  if (screen !== "table" || seat === null || room.paused || room.mode === "score") return null;
  const left = clock.left;
  const hurry = left !== null && left <= HURRY_SECONDS;
  const whose = h("span.cut", null, left === null ? whoseTurn(context, seat) : context.name(seat));
  return h(
    "span.pill",
    { class: { turn: context.myTurn && !hurry, warn: hurry } },
    whose,
    left !== null && h("span.tag", { role: "timer" }, icon("clock", "small"), countdown(left)),
  );
}

/** @param {number} seconds */
function countdown(seconds) {
  return seconds > 3600 ? duration(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {RoomPage} page */
async function showHint(page) {
  const { context } = page;
  const hint = await context.hint();
  if (hint?.turn === context.frame.turn && context.advise(hint.why)) page.table?.showHint(hint.action);
}

/** Every table of the sitting, live, and those of earlier sittings. */

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/text.js";
import { avatar } from "../../ui/avatar.js";
import { segments } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { openCorrection } from "./host/correcting.js";
import { openGuestMenu } from "./host/guest-menu.js";
import { hasResult, holdUp, MODES } from "./text.js";

/** @import {PlayerInfo, TableInfo} from "types/night" */
/** @import {NightPage} from "./page.js" */

const SEEN_AT_A_GLANCE = 3;
const STATUSES = { here: "", away: "Away", lent: "Bot playing", gone: "Left" };

/** @param {NightPage} page */
export function tables(page) {
  const { night } = page;
  const done = night.tables.filter((table) => table.over).length;
  const note =
    night.phase === "seating"
      ? page.isHost && "Tap a name to move them"
      : `${done} of ${counted(night.tables.length, "table")} finished`;
  return [
    night.tables.length > 0 &&
      h(
        "section",
        { "aria-label": "Tables" },
        h(".head", null, h("h2", null, `Sitting ${night.sitting}`), h("small", null, note)),
        page.isHost && night.tables.length > 1 && heldUp(page),
        grid(page, night.tables),
      ),
    night.earlier
      .map((its, at) => h("details.earlier", { key: at }, h("summary", null, `Sitting ${at + 1}`), grid(page, its)))
      .reverse(),
  ];
}

/** So that a host need not scroll through the tables for the one that needs them. @param {NightPage} page */
function heldUp(page) {
  const lines = page.night.tables.flatMap((table) => {
    const { text, time, stuck } = holdUp(page, table);
    const words = [h("b", null, `Table ${table.number}`), h("span.grow", null, text), h("small", null, time)];
    const line = h("a.list-row", { href: `/r/${table.room}` }, icon("warning", "small bad"), words);
    return stuck ? h("li", { key: table.number }, line) : [];
  });
  const few = page.night.tables.length <= SEEN_AT_A_GLANCE;
  return lines.length > 0 && h("ul.panel.list.held-up", { "aria-label": "Held up", class: { few } }, lines);
}

/** @param {NightPage} page @param {TableInfo[]} some */
function grid(page, some) {
  return h(
    "ul.table-cards",
    null,
    some.map((table) => tableCard(page, table)),
  );
}

/** @param {NightPage} page @param {TableInfo} table */
function tableCard(page, table) {
  const name = `Table ${table.number}`;
  const mine = table === page.myTable;
  const players = table.over ? [...table.players].sort((a, b) => (a.place ?? 0) - (b.place ?? 0)) : table.players;
  return h(
    "li.table-card.panel",
    { key: table.number, "aria-label": name, class: { mine } },
    h(
      ".row",
      null,
      h("h3.grow", null, name, h("small", null, mine ? `Yours · ${MODES[table.mode]}` : MODES[table.mode])),
      h("span.pill", { class: { done: table.over } }, table.room ? table.stage : counted(players.length, "player")),
    ),
    h(
      "ul.players",
      null,
      players.map((player, seat) => h("li", { key: player.guest ?? seat }, playerRow(page, table, player))),
    ),
    table.room ? progress(page, table) : page.isHost && page.night.phase === "seating" && setUp(page, table),
  );
}

/** @param {NightPage} page @param {TableInfo} table @param {PlayerInfo} player */
function playerRow(page, table, player) {
  const guest = page.guest(player.guest);
  const keeper = table.mode === "play" && player.keeper && `On ${player.keeper}’s phone`;
  const corrected = player.as_played !== undefined && `Was ${player.as_played}`;
  const note = corrected || STATUSES[player.status] || keeper || (guest && !guest.phone && !table.room && "No phone");
  const onclick = guest && page.isHost && (() => openGuestMenu(page, guest.id));
  return h(
    onclick ? "button.player" : ".player",
    { onclick, class: { awaited: player.awaited && table.mode === "play", gone: player.status === "gone" } },
    avatar(guest ?? { name: player.name, colour: 6, bot: true }),
    h(
      "span.grow",
      null,
      h("span.cut", null, player.name),
      note && h("small.cut", { class: { bad: player.status === "away" } }, note),
    ),
    player.total !== null && h("b", null, page.total(player.total)),
  );
}

/** @param {NightPage} page @param {TableInfo} table */
function progress(page, table) {
  const { text, time, stuck } = holdUp(page, table);
  const [label, path] = wayIn(page, table);
  const correctable = page.isHost && hasResult(table) && table.mode === "play" && !page.game.for_money;
  const correct = { onclick: () => openCorrection(page, table), "aria-label": `Correct: table ${table.number}` };
  return h(
    ".row.hold-up",
    null,
    h(
      "p.grow",
      { class: { bad: stuck } },
      text,
      time && h("span.tag", null, icon(stuck ? "warning" : "clock", "small"), time),
    ),
    h("a.btn.small", { href: `/r/${table.room}${path}`, "aria-label": `${label}: table ${table.number}` }, label),
    correctable && h("button.btn.small", correct, "Correct"),
  );
}

/** The button's label, and where in the room it leads. @param {NightPage} page @param {TableInfo} table */
function wayIn(page, table) {
  if (page.isHost && table.mode === "score") return table.over ? ["Correct", "#table"] : ["Scores", ""];
  if (table.over) return ["Recap", "/replay"];
  return [table === page.myTable ? "Open" : "Watch", ""];
}

/** @param {NightPage} page @param {TableInfo} table */
function setUp(page, table) {
  const choices = page.game.modes.map((value) => ({ value, label: MODES[value] }));
  const size = table.players.length;
  const [least, most] = page.night.seat_range;
  const phoneless = table.players.every((player) => !page.guest(player.guest)?.phone);
  const remarks = [
    !size && "It stays shut while it is empty.",
    size > 0 && (size < least || size > most) && `It needs ${least} to ${most} players.`,
    size > 0 && phoneless && "Nobody here has a phone, so it would use a host’s.",
  ];
  return [
    remarks.map((remark) => remark && h("small.bad", null, remark)),
    segments(`How table ${table.number} plays`, choices, table.mode, (mode) =>
      page.act({ type: "set_mode", table: table.number, mode }),
    ),
  ];
}

/** Every table of the sitting, live, and those of earlier sittings. */

import { h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { avatar } from "../../ui/avatar.js";
import { segments } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { enterScores, openCorrection } from "./host/correcting.js";
import { openGuestMenu } from "./host/guest-menu.js";
import { setUpRow } from "./host/setting-up.js";
import { unmetWishes } from "./host/wishes.js";
import { showAllButton } from "./show-all.js";
import { hasResult, holdUp, MODES, playerCount, present, tableName } from "./text.js";

/** @import {PlayerInfo, TableInfo} from "types/night" */
/** @import {NightPage} from "./page.js" */

const SEEN_AT_A_GLANCE = 3;
const STATUSES = { here: "", away: t("Away"), lent: t("Bot playing"), gone: tc("has gone", "Left") };

/** @param {NightPage} page */
export function tables(page) {
  const { night } = page;
  const { counts } = night;
  const note =
    night.phase === "seating"
      ? page.isHost && (night.draft ? t("Only hosts see this. Tap a name to move them.") : t("Tap a name to move them"))
      : plural("{done} of {count} table finished", "{done} of {count} tables finished", counts.tables, {
          done: counts.finished,
        });
  const earlier = Array.from({ length: night.whole ? night.sitting - 1 : 0 }, (_, at) => night.sitting - 1 - at);
  return [
    night.tables.length > 0 &&
      h(
        "section",
        { "aria-label": t("Tables") },
        h(".head", null, h("h2", null, t("Sitting {number}", { number: night.sitting })), h("small", null, note)),
        page.isHost && [
          night.phase === "seating" && [unmetWishes(page), unequalTables(page)],
          gridLink(page),
          night.tables.length > 1 && heldUp(page),
        ],
        grid(page, night.tables, night.sitting),
      ),
    showAllButton(page, t("Show every table")),
    earlier.map((number) => earlierSitting(page, number)),
  ];
}

/** @param {NightPage} page @param {number} number */
function earlierSitting(page, number) {
  const its = page.earlier.tables(number);
  /** @param {Event} event */
  const ontoggle = ({ target }) => page.earlier.toggle(number, /** @type {HTMLDetailsElement} */ (target).open);
  return h(
    "details.earlier",
    { key: number, ontoggle },
    h("summary", null, t("Sitting {number}", { number })),
    its && grid(page, its, number),
  );
}

/** @param {NightPage} page */
function gridLink({ night, game, id }) {
  const real = night.tables.some((table) => table.mode === "score" && (table.room || night.sitting > 1));
  const row = setUpRow(
    { href: `/n/${id}/scores` },
    "sheet",
    t("Enter every table’s scores"),
    t("In one grid, by keyboard"),
  );
  return real && !game.for_money && h("ul.panel.list.held-up", null, row);
}

/** Before any score is in, while another way to win changes nobody's place. @param {NightPage} page */
function unequalTables(page) {
  const { tables, sitting, rounds_counted } = page.night;
  const sizes = new Set(tables.map((table) => table.players.length).filter(Boolean));
  if (sitting > 1 || rounds_counted === null || sizes.size < 2) return null;
  const onclick = () => page.act({ type: "configure", ranking: "places" });
  return h(
    ".panel.list-row.held-up",
    null,
    h("span.grow", null, t("These tables are not equal, and so deal different hands. Best places would be fairer.")),
    h("button.btn.small", { onclick }, t("Go by places")),
  );
}

/** So that a host need not scroll through the tables for the one that needs them. @param {NightPage} page */
function heldUp(page) {
  const lines = page.night.tables.flatMap((table) => {
    const { text, time, stuck } = holdUp(page, table);
    const parts = [h("b", null, tableName(table.number)), h("span.grow", null, text), h("small", null, time)];
    const line = h("a.list-row", { href: `/r/${table.room}` }, icon("warning", "small bad"), parts);
    return stuck && !table.over ? h("li", { key: table.number }, line) : [];
  });
  const few = page.night.tables.length <= SEEN_AT_A_GLANCE;
  return lines.length > 0 && h("ul.panel.list.held-up", { "aria-label": t("Held up"), class: { few } }, lines);
}

/** @param {NightPage} page @param {TableInfo[]} some @param {number} sitting */
function grid(page, some, sitting) {
  return h(
    "ul.table-cards",
    null,
    some.map((table) => tableCard(page, table, sitting)),
  );
}

/** @param {NightPage} page @param {TableInfo} table @param {number} sitting */
function tableCard(page, table, sitting) {
  const name = tableName(table.number);
  const mine = table === page.myTable;
  const rank = (/** @type {PlayerInfo} */ player) => player.place ?? table.players.length + 1;
  const players = table.over ? [...table.players].sort((a, b) => rank(a) - rank(b)) : table.players;
  return h(
    "li.table-card.panel",
    { key: table.number, "aria-label": name, class: { mine } },
    h(
      ".row",
      null,
      h(
        "h3.grow",
        null,
        name,
        h("small", null, mine ? [t("Yours"), MODES[table.mode]].join(" · ") : MODES[table.mode]),
      ),
      h("span.pill", { class: { done: table.over } }, table.room ? table.stage : playerCount(players.length)),
    ),
    h(
      "ul.players",
      null,
      players.map((player, seat) => h("li", { key: player.guest ?? seat }, playerRow(page, table, player))),
    ),
    !!table.pot && h("small", null, t("{amount} in the pot", { amount: showMoney(table.pot, page.night) })),
    table.room ? progress(page, table, sitting) : page.isHost && page.night.phase === "seating" && setUp(page, table),
  );
}

/** @param {NightPage} page @param {TableInfo} table @param {PlayerInfo} player */
function playerRow(page, table, player) {
  const guest = page.guest(player.guest);
  const keeper = table.mode === "play" && player.keeper && t("On {name}’s phone", { name: player.keeper });
  const corrected = player.as_played !== undefined && t("Was {total}", { total: player.as_played });
  const moved = player.total !== null && player.place === null;
  const note =
    (moved && t("Moved")) ||
    corrected ||
    STATUSES[player.status] ||
    (wonOnTieBreak(table, player) && t("On the tie-break")) ||
    (!!guest?.card && !table.room && t("Card says table {number}", { number: guest.card })) ||
    keeper ||
    (guest && !guest.phone && !table.room && t("No phone"));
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
    player.total !== null && (!moved || page.game.for_money) && h("b", null, page.total(player.total)),
  );
}

/** Somebody who stayed has the same total and a worse place. @param {TableInfo} table @param {PlayerInfo} player */
function wonOnTieBreak(table, { total, place }) {
  return (
    table.over && present(table).some((other) => other.total === total && (other.place ?? 0) > (place ?? Infinity))
  );
}

/** @param {NightPage} page @param {TableInfo} table @param {number} sitting */
function progress(page, table, sitting) {
  const { text, time, stuck } = holdUp(page, table);
  const [label, name, path] = wayIn(page, table);
  // Totals from paper are held by the night, and not by the table's room.
  const href = page.isHost && table.paper ? `/n/${page.id}/scores#${sitting}` : `/r/${table.room}${path}`;
  const correctable = page.isHost && hasResult(table) && table.mode === "play" && !page.game.for_money;
  const correct = {
    onclick: () => openCorrection(page, table),
    "aria-label": t("Correct: table {number}", { number: table.number }),
  };
  return h(
    ".row.hold-up",
    null,
    h(
      "p.grow",
      { class: { bad: stuck } },
      text,
      time && h("span.tag", null, icon(stuck ? "warning" : "clock", "small"), time),
    ),
    page.isHost && table.uncounted === "unentered" && !table.paper
      ? h("button.btn.small", { onclick: () => enterScores(page, table.room ?? ""), "aria-label": name }, label)
      : h("a.btn.small", { href, "aria-label": name }, label),
    correctable && h("button.btn.small", correct, tc("verb", "Correct")),
  );
}

/** The button's label, its name for a screen reader, and where in the room it leads. @param {NightPage} page @param {TableInfo} table */
function wayIn(page, table) {
  const { number } = table;
  if (page.isHost && table.mode === "score") {
    if (hasResult(table)) return [tc("verb", "Correct"), t("Correct: table {number}", { number }), "#table"];
    return [t("Scores"), t("Scores: table {number}", { number }), table.over ? "#table" : ""];
  }
  if (table.over) return [t("Recap"), t("Recap: table {number}", { number }), "/replay"];
  if (table === page.myTable) return [tc("verb", "Open"), t("Open: table {number}", { number }), ""];
  return [t("Watch"), t("Watch: table {number}", { number }), ""];
}

/** @param {NightPage} page @param {TableInfo} table */
function setUp(page, table) {
  const choices = page.game.modes.map((value) => ({ value, label: MODES[value] }));
  const size = table.players.length;
  const [least, most] = page.night.seat_range;
  const phoneless = table.players.every((player) => !page.guest(player.guest)?.phone);
  const remarks = [
    !size && t("It stays shut while it is empty."),
    size > 0 && (size < least || size > most) && t("It needs {least} to {most} players.", { least, most }),
    size > 0 && phoneless && table.mode === "play" && t("Nobody here has a phone, so it would use a host’s."),
  ];
  return [
    remarks.map((remark) => remark && h("small.bad", null, remark)),
    segments(t("How table {number} plays", { number: table.number }), choices, table.mode, (mode) =>
      page.act({ type: "set_mode", table: table.number, mode }),
    ),
  ];
}

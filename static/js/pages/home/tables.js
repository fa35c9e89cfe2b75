/** The rooms that this device has a seat in. */

import { get, reason } from "../../lib/api.js";
import { find, h, patch } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { duration } from "../../lib/text.js";

/** @import {GameInfo, TableSummary} from "types/api" */

const SHOWN_AT_FIRST = 3;
const RECENT_SECONDS = 3600;

let showingAll = false;

/** @param {HTMLElement} section @param {GameInfo[]} games */
export async function showTables(section, games) {
  /** @type {TableSummary[]} */
  let tables = recall("tables", []);
  let fault = "";
  try {
    tables = await get("/api/tables");
    // With no signal, this list is the way back to a real table's score sheet.
    remember("tables", tables);
  } catch (error) {
    fault = reason(error);
  }
  // Unfinished games first, each kind still the latest first.
  tables.sort((one, other) => Number(one.phase === "over") - Number(other.phase === "over"));

  function draw() {
    const shown = showingAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
    const onclick = () => {
      showingAll = true;
      draw();
    };
    patch(
      find(".list", section),
      shown.map((table) => h("li", { key: table.room }, tableRow(table, games))),
      shown.length < tables.length &&
        h("li", null, h("button.list-row", { onclick }, t("Show all {count}", { count: tables.length }))),
      fault && h("li.list-row", null, fault),
    );
    section.hidden = !tables.length && !fault;
  }
  draw();
}

/** @param {TableSummary} table @param {GameInfo[]} games */
function tableRow(table, games) {
  const idle = Date.now() / 1000 - table.last_played;
  const facts = [
    table.paused ? t("Paused") : table.stage,
    table.pot
      ? t("{amount} pot", { amount: table.pot })
      : plural("{count} player", "{count} players", table.players.length),
    idle > RECENT_SECONDS && t("{duration} ago", { duration: duration(idle) }),
  ];
  const yourTurn = table.your_turn && !table.paused;
  const next = yourTurn
    ? t("Your turn")
    : { lobby: tc("verb", "Open"), playing: t("Resume"), over: t("Result") }[table.phase];
  const title = table.title ?? games.find((game) => game.name === table.game)?.title;
  return h(
    "a.list-row",
    { href: `/r/${table.room}` },
    h("span.badge", null, find(`[data-game="${table.game}"] .game-art`).cloneNode(true)),
    h("span.grow", null, h("b.cut", null, title), h("small.cut", null, facts.filter(Boolean).join(" · "))),
    h("span.pill", { class: { turn: yourTurn } }, next),
  );
}

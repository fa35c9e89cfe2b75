/** The end of a game at a real table, as the phone works it out. */

import { h } from "../lib/dom.js";
import { listed, number, plural, t } from "../lib/i18n.js";
import { headline } from "../shared/moment.js";
import { icon } from "../ui/icons.js";
import { nextGameLink } from "./club/from-table.js";

/** @import {Child} from "../lib/dom.js" */
/** @typedef {import("./real-table.js").RealTable<any>} Table */
/** @typedef {{winners: number[], totals: number[], places: number[], early: boolean}} Result */
/**
 * @typedef {object} AfterGame
 * @property {string} title Where the game is now.
 * @property {string} [detail]
 * @property {Child} next The main button.
 * @property {ReturnType<Table["wayBack"]> | null} [wayBack] In place of the table's own. Null for none.
 */

const MOST_FACES = 3;

export const SAVED_HERE = {
  title: t("Saved on this phone"),
  detail: t("The club gets it when you have a signal again."),
};

/** @param {Table} table */
export function ending(table) {
  const { context, scoring } = table;
  /** @type {Result} */
  const result = table.view.result;
  const { winners, totals, places } = result;
  const decided = winners.length > 0 && winners.length < totals.length;
  const { title, detail, next, wayBack = table.mayEnter && table.wayBack() } = table.afterGame?.() ?? inRoom(table);
  const alone = decided && winners.length === 1 && scoring.forMoney;
  const others = [...totals.keys()].filter((seat) => !alone || seat !== winners[0]);
  const faces = decided && winners.slice(0, MOST_FACES).map((seat) => context.avatar(seat));
  const note = result.early ? t("The game was ended early.") : table.winnerNote();
  return [
    h(
      ".finish",
      { key: "finish", tabindex: 0 },
      h(
        "section.rays",
        null,
        headline(decided ? whoWins(table, result) : t("All square"), note),
        h(".winners", null, faces && icon("crown"), h(".row", null, faces)),
      ),
      h(
        "ol.panel.list",
        { "aria-label": t("Standings") },
        others.sort((one, other) => places[one] - places[other]).map((seat) => line(table, seat, totals[seat])),
      ),
      kittyNote(table),
      h(
        "p.row.whereabouts",
        { role: "status" },
        icon("check", "good"),
        h("span.grow", null, h("b.good", null, title), detail && h("small", null, detail)),
      ),
    ),
    h(
      ".actions",
      { key: "after" },
      wayBack && h("button.btn", { onclick: wayBack.run }, icon(wayBack.icon), wayBack.label),
      next,
    ),
  ];
}

/** @param {Table} table @returns {AfterGame} */
function inRoom({ frame }) {
  if (frame.room.parent?.kind === "club") return { ...SAVED_HERE, next: nextGameLink(frame.room) };
  return { ...SAVED_HERE, detail: t("The table gets it when you have a signal again."), next: null };
}

/** @param {Table} table */
export function kittyNote({ frame }) {
  const { kitty } = frame.room;
  return kitty > 0 && h("small.centred", null, t("{percent}% of the winnings go to the kitty.", { percent: kitty }));
}

/** @param {Table} table @param {Result} result */
function whoWins({ context, scoring }, { winners, totals }) {
  const names = listed(winners.map((seat) => context.names[seat]));
  if (!scoring.forMoney || winners.length > 1)
    return plural("{names} wins!", "{names} win!", winners.length, { names });
  return t("{name} takes {amount}", { name: names, amount: context.money(totals[winners[0]]) });
}

/** @param {Table} table @param {number} seat @param {number} total */
function line(table, seat, total) {
  const { context } = table;
  return h(
    "li.row",
    null,
    context.avatar(seat),
    h("b.cut", null, context.names[seat]),
    h("small.grow", null, table.finishNote(seat)),
    h("b.amount", null, table.scoring.forMoney ? context.money(total, { signed: true, bare: true }) : number(total)),
  );
}

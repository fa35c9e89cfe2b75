/** A card for each player: their roll, lives and money. */

import { h } from "../../lib/dom.js";
import { icon } from "../../ui/icons.js";
import { die, lives } from "./pieces.js";

/** @import MexicoTable from "./table.js" */

/** @param {MexicoTable} table */
export function rollers(table) {
  const count = table.view.money.length;
  const size = count > 12 ? "crowd" : count > 6 ? "many" : count === 2 || count === 4 ? "pairs" : "few";
  const cards = table.view.money.map((_, seat) => h("li", { key: seat }, roller(table, seat)));
  return h("ul.rollers", { class: size, "aria-label": "Players" }, cards);
}

/** @param {MexicoTable} table @param {number} seat */
function roller(table, seat) {
  const { view, context } = table;
  const { roll, words, low } = table.betweenRounds ? lastRound(table, seat) : thisRound(table, seat);
  const face = view.opening?.[seat];
  return h(
    context.readOnly ? ".roller" : "button.roller",
    {
      class: { lit: seat === view.to_move, low, out: !view.lives[seat], past: table.betweenRounds },
      "data-seat": seat,
      onclick: () => context.openSeat(seat),
    },
    h("span.row", null, context.avatar(seat), h("b.grow.cut", null, context.name(seat)), context.awayMark(seat)),
    h("span.roll", null, face ? die(face) : (roll ?? "–")),
    h("small.tag.standing", null, low && icon("down", "small"), h("span.cut", null, words)),
    h(
      "span.purse",
      null,
      lives(view.lives[seat], view.full_lives),
      h("span.cash.cut", null, context.money(view.money[seat], { bare: true })),
    ),
  );
}

/** @typedef {{roll?: number | null, words: string, low?: boolean}} Standing */

/** @param {MexicoTable} table @param {number} seat @returns {Standing} */
function thisRound({ view }, seat) {
  const { order, to_move, phase } = view;
  const roll = view.rolls[seat];
  if (!view.lives[seat]) return { words: "Out" };
  if (!order.includes(seat)) return { roll: view.round_rolls?.[seat], words: phase === "opening" ? "" : "Safe" };
  if (seat === to_move) return { roll: view.roll, words: view.roll ? "Not final" : "To roll" };
  if (view.lowest.includes(seat)) return { roll, words: "Lowest", low: true };
  if (roll) return { roll, words: roll === view.ladder.at(-1) ? "Mexico!" : "Safe" };
  if (view.opening?.[seat] || to_move === null) return { words: "" };
  const next = order[order.indexOf(to_move) + 1];
  return { words: seat === next ? "Up next" : seat === order.at(-1) ? "Rolls last" : "" };
}

/** The last round's rolls stay on the cards until the next is begun. @param {MexicoTable} table @param {number} seat @returns {Standing} */
function lastRound({ view }, seat) {
  const roll = view.last_round?.rolls[seat];
  if (!view.lives[seat]) return { roll, words: "Out" };
  if (view.last_round?.paid.some((payment) => payment.seat === seat)) return { roll, words: "Paid", low: true };
  return { roll, words: seat === view.to_move ? "Leads" : "" };
}

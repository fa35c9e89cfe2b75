/** A card for each player: their roll, lives and money. */

import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { die, lives, pairOfDice, spoken } from "./pieces.js";

/** @import MexicoTable from "./table.js" */

/** @param {MexicoTable} table */
export function rollers(table) {
  const count = table.view.money.length;
  const size = count > 12 ? "crowd" : count > 6 ? "many" : count === 2 || count === 4 ? "pairs" : "few";
  // On a wide screen they sit clockwise round the dice: up the left side from the viewer, and down the right.
  const first = table.context.you ?? 0;
  const left = Math.ceil(count / 2);
  const cards = table.view.money.map((_, seat) => {
    const place = (seat - first + count) % count;
    const vars = { "--side": place < left ? 1 : 3, "--place": place < left ? left - place : place - left + 1 };
    return h("li", { key: seat, vars }, roller(table, seat));
  });
  return h(
    "ul.rollers",
    { class: size, tabindex: table.context.readOnly ? 0 : null, "aria-label": t("Players") },
    cards,
  );
}

/** @param {MexicoTable} table @param {number} seat */
function roller(table, seat) {
  const { view, context } = table;
  const { roll, label, low } = view.after_round ? lastRound(table, seat) : thisRound(table, seat);
  const face = view.opening?.[seat];
  return h(
    context.readOnly ? ".roller" : "button.roller",
    {
      class: { lit: seat === view.to_move, low, out: !view.lives[seat], past: !!view.after_round },
      "data-seat": seat,
      "data-plate": seat,
      onclick: () => context.openSeat(seat),
    },
    h("span.row", null, context.avatar(seat), h("b.grow.cut", null, context.name(seat)), context.awayMark(seat)),
    h("span.roll", null, face ? die(face) : roll ? spoken(view, roll) : "–"),
    roll && pairOfDice(roll, { "aria-hidden": true }),
    h("small.tag.standing", null, low && icon("down", "small"), h("span.cut", null, label)),
    h(
      "span.purse",
      null,
      lives(view.lives[seat], view.full_lives),
      h("span.cash.cut", null, context.money(view.money[seat], { bare: true })),
    ),
  );
}

/** @typedef {{roll?: number | null, label: string, low?: boolean}} Standing */

/** @param {MexicoTable} table @param {number} seat @returns {Standing} */
function thisRound({ view, sent }, seat) {
  const { order, to_move, phase } = view;
  const roll = view.rolls[seat];
  if (!view.lives[seat]) return { label: tc("has no lives left", "Out") };
  if (!order.includes(seat)) return { roll: view.round_rolls?.[seat], label: phase === "opening" ? "" : t("Safe") };
  if (seat === to_move && sent?.type === "stand") return { roll: view.roll, label: t("Stands") };
  if (seat === to_move && sent) return { label: t("Rolling…") };
  if (seat === to_move) return { roll: view.roll, label: view.roll ? t("Not final") : t("To roll") };
  if (view.lowest.includes(seat)) return { roll, label: t("Lowest"), low: true };
  if (roll) return { roll, label: roll === view.ladder.at(-1) ? t("Mexico!") : t("Safe") };
  if (view.opening?.[seat] || to_move === null) return { label: "" };
  const next = order[order.indexOf(to_move) + 1];
  return { label: seat === next ? t("Up next") : seat === order.at(-1) ? t("Rolls last") : "" };
}

/** The last round's rolls stay on the cards until the next is begun. @param {MexicoTable} table @param {number} seat @returns {Standing} */
function lastRound({ view }, seat) {
  if (view.after_round === "all_mexico") {
    if (!view.lives[seat]) return { label: tc("has no lives left", "Out") };
    return { roll: view.ladder.at(-1), label: seat === view.to_move ? t("Leads") : t("Mexico!") };
  }
  const roll = view.last_round?.rolls[seat];
  if (!view.lives[seat]) return { roll, label: tc("has no lives left", "Out") };
  if (view.last_round?.paid.some((payment) => payment.seat === seat)) return { roll, label: t("Paid"), low: true };
  return { roll, label: seat === view.to_move ? t("Leads") : "" };
}

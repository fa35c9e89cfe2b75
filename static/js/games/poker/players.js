/** Everyone's contract, cards and standing: at a glance, and in full. */

import { h } from "../../lib/dom.js";
import { counted } from "../../lib/text.js";
import { seatColour } from "../../ui/avatar.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { cardRow, shortName } from "./card.js";

/** @import {View} from "types/poker-play" */
/** @import {TableContext} from "../../shared/table-context.js" */
/** @import PokerTable from "./table.js" */

/** The seats to show. @param {View} view @param {TableContext} context */
export function seatsAt(view, context) {
  return [...view.contracts.keys()].filter((seat) => context.frame.room.seats[seat].status !== "removed");
}

/** Why a seat holds no cards, if it is not in the deal. @param {View} view @param {number} seat */
export function absence({ left, waiting }, seat) {
  return waiting.includes(seat) ? "Next deal" : left.includes(seat) ? "Left" : "";
}

/** @param {PokerTable} table */
export function rivals(table) {
  const seats = seatsAt(table.view, table.context);
  const across = seats.length > 6 ? Math.ceil(seats.length / 2) : seats.length;
  return h(
    "section.rivals",
    {
      class: { crowd: seats.length > 4 },
      vars: { "--across": across, "--seats": seats.length },
      "aria-label": "Players",
    },
    // A tile of twelve is too small for a thumb, so they are one target together.
    h("button", { "aria-label": "More about the players", onclick: () => openPlayers(table) }),
    h(
      "ul",
      null,
      seats.map((seat) => rival(seat, table)),
    ),
  );
}

/** @param {number} seat @param {PokerTable} table */
function rival(seat, { view, context }) {
  const { colour } = context.frame.room.seats[seat];
  const [down, cards, took] = [view.down[seat], view.hand_sizes[seat], view.taken[seat].at(-1)];
  const moving = seat === view.to_move;
  const word = (/** @type {string} */ text) => h("span.word", null, text);
  const facts = [
    h("span.contract", null, "C", word("ontract "), view.contracts[seat]),
    h("span.count", null, cards, word(down ? " left" : cards === 1 ? " card" : " cards")),
    down && h("b.state.good", null, icon("check", "small"), word("Down")),
  ];
  const taken =
    !down && took && h("span.state.took", null, h("span.unseen", null, "took "), icon("up", "small"), shortName(took));
  return h(
    "li.rival",
    { key: seat, class: { lit: moving, down }, vars: { "--seat": seatColour(colour) }, "data-seat": seat },
    h("span.who", null, h("b.cut", null, context.name(seat)), context.awayMark(seat), taken),
    h("span.unseen", null, moving && "to move, "),
    absence(view, seat) ? h("span.contract", null, absence(view, seat)) : facts,
  );
}

/** @param {PokerTable} table */
function openPlayers(table) {
  openDialog({
    title: "Contracts and cards",
    draw: ({ close }) =>
      h(
        "ul.panel.list",
        null,
        seatsAt(table.view, table.context).map((seat) => h("li", null, player(seat, table, close))),
      ),
  });
}

/** @param {number} seat @param {PokerTable} table @param {() => void} close */
function player(seat, { view, context }, close) {
  const taken = view.taken[seat];
  const holding = `${view.down[seat] ? "Down, " : ""}${counted(view.hand_sizes[seat], "card")}`;
  const onclick = () => {
    close();
    context.openSeat(seat);
  };
  return h(
    context.readOnly ? ".list-row" : "button.list-row",
    context.readOnly ? null : { onclick },
    context.avatar(seat),
    h(
      "span.grow",
      null,
      h("b.cut", null, context.name(seat)),
      h("small", null, `Contract ${view.contracts[seat]}: ${view.needs[seat]}`),
      taken.length > 0 && h("span.row.taken", null, h("small", null, "Took"), cardRow(taken)),
    ),
    h(
      "span.holding",
      null,
      h("b", { class: { good: view.down[seat] } }, absence(view, seat) || holding),
      h("small", null, counted(view.totals[seat], "point")),
    ),
  );
}

/** Everyone's contract, cards and standing: at a glance, and in full. */

import { h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { seatColour } from "../../ui/avatar.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { cardName, cardRow, shortName } from "./card.js";

/** @import {View} from "types/poker-play" */
/** @import {TableContext} from "../../shared/table-context.js" */
/** @import PokerTable from "./table.js" */

/** The seats to show. @param {View} view @param {TableContext} context */
export function seatsAt(view, context) {
  return [...view.contracts.keys()].filter((seat) => context.frame.room.seats[seat].status !== "removed");
}

/** Why a seat holds no cards, if it is not in the deal. @param {View} view @param {number} seat */
export function absence({ left, waiting }, seat) {
  return waiting.includes(seat) ? t("Next deal") : left.includes(seat) ? tc("has left the game", "Left") : "";
}

/** A label, and what is shown in its place where the styles find no room for it. @param {string} full @param {string | number} brief */
function shortened(full, brief) {
  return [h("span.word", null, full), h("span.brief", { "aria-hidden": true }, brief)];
}

/** @param {number} contract */
export function contractLabel(contract) {
  return shortened(t("Contract {contract}", { contract }), tc("short for Contract", "C{contract}", { contract }));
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
      "aria-label": t("Players"),
    },
    // A tile of twelve is too small for a thumb, so they are one target together.
    h("button", { "aria-label": t("More about the players"), onclick: () => openPlayers(table) }),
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
  const holding = down ? plural("{count} left", "{count} left", cards) : plural("{count} card", "{count} cards", cards);
  const facts = [
    h("span.contract", null, contractLabel(view.contracts[seat])),
    h("span.count", null, shortened(holding, cards)),
    down && h("b.state.good", null, icon("check", "small"), h("span.word", null, tc("has laid the contract", "Down"))),
  ];
  const taken =
    !down &&
    took &&
    h(
      "span.state.took",
      { role: "img", "aria-label": t("took {card}", { card: cardName(took) }) },
      icon("up", "small"),
      shortName(took),
    );
  return h(
    "li.rival",
    { key: seat, class: { lit: moving, down }, vars: { "--seat": seatColour(colour) }, "data-seat": seat },
    h("span.who", null, h("b.cut", null, context.name(seat)), context.awayMark(seat), taken),
    h("span.unseen", null, moving && t("to move")),
    absence(view, seat) ? h("span.contract", null, absence(view, seat)) : facts,
  );
}

/** @param {PokerTable} table */
function openPlayers(table) {
  openDialog({
    title: t("Contracts and cards"),
    forEveryone: true,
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
  const cards = view.hand_sizes[seat];
  const holding = view.down[seat]
    ? plural("Down, {count} card", "Down, {count} cards", cards)
    : plural("{count} card", "{count} cards", cards);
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
      h("small", null, t("Contract {contract}: {needs}", { contract: view.contracts[seat], needs: view.needs[seat] })),
      taken.length > 0 && h("span.row.taken", null, h("small", null, t("Took")), cardRow(taken)),
    ),
    h(
      "span.holding",
      null,
      h("b", { class: { good: view.down[seat] } }, absence(view, seat) || holding),
      h("small", null, plural("{count} point", "{count} points", view.totals[seat])),
    ),
  );
}

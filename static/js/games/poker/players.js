/** The dialogs about the players: their contracts and cards in full, and their penalties. Loaded when one is opened. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialogs.js";
import { cardRow } from "./card.js";
import { absence, seatsAt } from "./cloth.js";

/** @import PokerTable from "./table.js" */

/** @param {PokerTable} table */
export function openPlayers(table) {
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
      view.rules.buys > 0 && h("small", null, plural("{count} buy left", "{count} buys left", view.buys_left[seat])),
      taken.length > 0 && h("span.row.taken", { "data-faces": "plain" }, h("small", null, t("Took")), cardRow(taken)),
    ),
    h(
      "span.holding",
      null,
      h("b", { class: { good: view.down[seat] } }, absence(view, seat) || holding),
      h("small", null, plural("{count} point", "{count} points", view.totals[seat])),
    ),
  );
}

/** @param {PokerTable} table */
export function openPenalties(table) {
  openDialog({
    title: t("Penalties"),
    forEveryone: true,
    draw() {
      const { view, context } = table;
      const mayPardon = context.frame.you.host && !view.result;
      const rows = [...view.penalties].reverse().map(({ number, deal, seat, points, reason, pardoned }) => {
        const onclick = () => context.room({ type: "pardon", penalty: number });
        return h(
          "li.list-row",
          { key: number },
          context.avatar(seat),
          h(
            "span.grow",
            null,
            h("b.cut", null, context.name(seat)),
            h(
              "small",
              null,
              plural("Deal {deal}, {count} point: {reason}", "Deal {deal}, {count} points: {reason}", points, {
                deal,
                reason,
              }),
            ),
          ),
          pardoned
            ? h("small", null, t("Taken back"))
            : mayPardon && h("button.btn.small", { onclick }, t("Take back")),
        );
      });
      return [
        rows.length ? h("ul.panel.list", null, rows) : h("p", null, t("Nobody has had a penalty.")),
        mayPardon &&
          h("small", null, t("To give one, tap a player’s name on the table, and then the player in the list.")),
      ];
    },
  });
}

/** How a deal ended, and the game; and the penalties. */

import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { counted } from "../../lib/text.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { cardRow } from "./card.js";
import { COMPARE } from "./hand.js";

/** @import {LastDeal, Mark, View} from "types/poker-play" */
/** @import {TableContext} from "../../shared/table-context.js" */
/** @typedef {{view: View, context: TableContext}} Table */

const ENDINGS = { stock: "the stock ran out", stalled: "only discards were taken", deserted: "one player was left" };

/** @param {LastDeal} last @param {TableContext} context */
export function dealTitle({ deal, ending, went_out }, context) {
  return context.say(
    ending === "out" ? `{seat:${went_out}} went out in deal ${deal}` : `Deal ${deal}: ${ENDINGS[ending]}`,
  );
}

/** Each player's cards left, points and next contract, the best first. @param {LastDeal} last @param {Table} table */
export function dealRows(last, { view, context }) {
  const marked = last.marks.flatMap((mark, seat) => (mark ? { mark, seat } : []));
  const rows = marked
    .sort((one, other) => one.mark.points - other.mark.points)
    .map(({ mark, seat }) => {
      const cards = [...last.cards_left[seat]].sort(COMPARE.rank);
      const fines = view.penalties.filter((each) => each.deal === last.deal && each.seat === seat && !each.pardoned);
      const movedOn = last.moved_on.includes(seat);
      return h(
        "li",
        null,
        context.avatar(seat),
        h(
          "span.grow",
          null,
          h("b.cut", null, context.name(seat)),
          h("small", { class: { good: movedOn } }, progress(mark, movedOn, view)),
        ),
        h(
          "span.holding",
          null,
          h("b.points", null, `+${mark.points}`),
          h("small", null, `${view.totals[seat]} in all`),
        ),
        cards.length > 0 && cardRow(cards),
        fines.map(({ points, reason }) => h("small.bad.fine", null, `+${points} penalty: ${reason}`)),
      );
    });
  return h("ul.deal-result.list", null, rows);
}

/** @param {Mark} mark @param {boolean} movedOn @param {View} view */
function progress({ contract, down, missed }, movedOn, { rules, result }) {
  if (missed) return "Missed this deal";
  if (result || contract === rules.contracts) return `${down ? "Made" : "Did not make"} contract ${contract}`;
  return movedOn ? `Moves on to contract ${contract + 1}` : `Stays on contract ${contract}`;
}

/** Who lost and who finished, and the last deal. @param {Table} table */
export function gameResult(table) {
  const { view, context } = table;
  const { result, last_round: last } = view;
  if (!result) return null;
  const { losers, finishers, totals } = result;
  /** @param {string} picture @param {number[]} seats @param {string} what */
  const line = (picture, seats, what) =>
    h(
      "p.row",
      null,
      icon(picture),
      h("b", null, context.say(`${listed(seats.map((seat) => `{seat:${seat}}`))} ${what}.`)),
    );
  return h(
    "section.panel.padded.column",
    null,
    finishers.length > 0 && line("flag", finishers, `finished contract ${view.rules.contracts}`),
    losers.length > 0 && line("down", losers, `lost, with ${counted(totals[losers[0]], "point")}`),
    last && [h("small", null, dealTitle(last, context)), dealRows(last, table)],
  );
}

/** @param {Table} table */
export function openPenalties(table) {
  openDialog({
    title: "Penalties",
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
            h("small", null, `Deal ${deal}, ${points} points: ${reason}`),
          ),
          pardoned ? h("small", null, "Taken back") : mayPardon && h("button.btn.small", { onclick }, "Take back"),
        );
      });
      return [
        rows.length ? h("ul.panel.list", null, rows) : h("p", null, "Nobody has had a penalty."),
        mayPardon && h("small", null, "To give one, tap the players at the top of the table, and then the player."),
      ];
    },
  });
}

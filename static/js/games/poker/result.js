/** How a deal ended, and the game. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { cardRow } from "./card.js";
import { COMPARE } from "./hand.js";

/** @import {LastDeal, Mark, View} from "types/poker-play" */
/** @import {TableContext} from "../../shared/table-context.js" */
/** @typedef {{view: View, context: TableContext}} Table */

const CARDS_BESIDE_A_NAME = 5;

/** @param {LastDeal} last @param {TableContext} context */
export function dealTitle({ deal, ending, went_out }, context) {
  if (ending === "stock") return t("Deal {deal}: the stock ran out", { deal });
  if (ending === "stalled") return t("Deal {deal}: only discards were taken", { deal });
  if (went_out === null) return t("Deal {deal}: one player was left", { deal });
  if (went_out === context.you) return t("You went out in deal {deal}", { deal });
  return t("{name} went out in deal {deal}", { name: context.names[went_out], deal });
}

/** The last deal, with who went out and who leads. @param {Table} table */
export function dealResult(table) {
  const { view, context } = table;
  const last = view.last_round;
  if (!last) return null;
  const { deal, went_out: out } = last;
  const isOut = out === context.you ? t("You are out!") : t("{name} is out!", { name: context.names[out ?? 0] });
  return {
    key: deal,
    title: out === null ? t("Deal {deal} is over", { deal }) : isOut,
    subtitle: out === null ? dealTitle(last, context) : lead(last, table),
    body: dealRows(last, table),
    ready: view.result ? t("See who won") : t("Ready for deal {deal}", { deal: deal + 1 }),
  };
}

/** @param {View} view @param {number} deal @param {number} seat */
function totalAfter({ scores }, deal, seat) {
  return scores.slice(0, deal).reduce((/** @type {number} */ sum, row) => sum + (row[seat] ?? 0), 0);
}

/** @param {LastDeal} last @param {Table} table */
function lead({ deal, marks }, { view, context }) {
  if (view.result) return t("That was the last deal.");
  const totals = marks.map((mark, seat) =>
    mark && !view.left.includes(seat) ? totalAfter(view, deal, seat) : Infinity,
  );
  const [seat, ...level] = [...totals.keys()].filter((each) => totals[each] === Math.min(...totals));
  if (level.length) return t("The lead is shared after deal {deal}.", { deal });
  if (seat === context.you) return t("You lead after deal {deal}.", { deal });
  return t("{name} leads after deal {deal}.", { name: context.names[seat], deal });
}

/** Each player's cards left, points and next contract, the best first. @param {LastDeal} last @param {Table} table */
export function dealRows(last, { view, context }) {
  const marked = last.marks.flatMap((mark, seat) => (mark ? { mark, seat } : []));
  const rows = marked
    .sort((one, other) => one.mark.points - other.mark.points)
    .map(({ mark, seat }) => {
      const cards = [...last.cards_left[seat]].sort(COMPARE.rank);
      const fines = view.penalties.filter((each) => each.deal === last.deal && each.seat === seat && !each.pardoned);
      const total = totalAfter(view, last.deal, seat);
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
        cards.length > 0 && cards.length <= CARDS_BESIDE_A_NAME && cardRow(cards),
        h(
          "span.holding",
          null,
          h("b.points", null, `+${mark.points}`),
          h("small", null, t("{total} in all", { total })),
        ),
        cards.length > CARDS_BESIDE_A_NAME && h(".under", null, cardRow(cards)),
        fines.map(({ points, reason }) =>
          h("small.bad.under", null, t("+{points} penalty: {reason}", { points, reason })),
        ),
      );
    });
  return h("ul.deal-result.list", { "data-faces": "plain" }, rows);
}

/** @param {Mark} mark @param {boolean} movedOn @param {View} view */
function progress({ contract, down, missed }, movedOn, { rules, result }) {
  if (missed) return t("Missed this deal");
  if (result || contract === rules.contracts)
    return down ? t("Made contract {contract}", { contract }) : t("Did not make contract {contract}", { contract });
  return movedOn
    ? t("Moves on to contract {contract}", { contract: contract + 1 })
    : t("Stays on contract {contract}", { contract });
}

/** Who finished the last contract and who lost, each with its icon. @param {NonNullable<View["result"]>} result @param {number} contract @param {TableContext} context */
export function outcomes({ finishers, losers, totals }, contract, context) {
  const isYou = (/** @type {number[]} */ seats) => seats.length === 1 && seats[0] === context.you;
  const named = (/** @type {number[]} */ seats) => listed(seats.map((seat) => context.names[seat]));
  const points = plural("{count} point", "{count} points", totals[losers[0]] ?? 0);
  const finished = isYou(finishers)
    ? t("You finished contract {contract}.", { contract })
    : plural("{names} finished contract {contract}.", "{names} finished contract {contract}.", finishers.length, {
        names: named(finishers),
        contract,
      });
  const lost = isYou(losers)
    ? t("You lost, with {points}.", { points })
    : plural("{names} lost, with {points}.", "{names} lost, with {points}.", losers.length, {
        names: named(losers),
        points,
      });
  return [
    finishers.length > 0 && h("p.row", null, icon("flag"), h("b", null, finished)),
    losers.length > 0 && h("p.row", null, icon("down"), h("b", null, lost)),
  ];
}

/** Who lost and who finished, and the last deal. @param {Table} table */
export function gameResult(table) {
  const { view, context } = table;
  const { result, last_round: last } = view;
  if (!result) return null;
  return h(
    "section.panel.padded.column",
    null,
    outcomes(result, view.rules.contracts, context),
    last && [h("small", null, dealTitle(last, context)), dealRows(last, table)],
  );
}

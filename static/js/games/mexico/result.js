/** How a round ended. */

import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { pairOfDice, spoken } from "./pieces.js";

/** @import {RoundResult} from "types/mexico-play" */

/** @param {RoundResult} result @param {import("../../shared/table-context.js").TableContext} context */
export function resultTitle({ round, paid, rolls, tie_break }, { you, names, frame }) {
  const [{ seat }] = paid;
  const [name, roll] = [names[seat], spoken(frame.view, (tie_break ?? rolls)[seat] ?? 0)];
  if (paid.length > 1) {
    return t("{names} lost round {round} with {roll}", {
      names: listed(paid.map((each) => names[each.seat])),
      round,
      roll,
    });
  }
  if (tie_break) {
    return seat === you
      ? t("You lost round {round} with {roll} in a tie-break", { round, roll })
      : t("{name} lost round {round} with {roll} in a tie-break", { name, round, roll });
  }
  return seat === you
    ? t("You lost round {round} with {roll}", { round, roll })
    : t("{name} lost round {round} with {roll}", { name, round, roll });
}

/** @param {RoundResult} result @param {import("../../shared/table-context.js").TableContext} context */
export function resultDetail({ paid, out }, context) {
  const amount = context.money(paid.reduce((all, each) => all + each.amount, 0));
  const gone = out.map((seat) =>
    seat === context.you ? t("That put you out.") : t("That put {player} out.", { player: context.names[seat] }),
  );
  return [t("{amount} went into the pot.", { amount }), ...gone].join(" ");
}

/** Everyone's roll, the best first. @param {RoundResult} result @param {import("./table.js").default} table */
export function resultRows({ rolls, tie_break, paid, out }, { context, view }) {
  const rank = (/** @type {number | null | undefined} */ roll) => view.ladder.indexOf(roll ?? 0);
  const rows = [...rolls.keys()]
    .filter((seat) => rolls[seat])
    .sort((a, b) => rank(rolls[b]) - rank(rolls[a]) || rank(tie_break?.[b]) - rank(tie_break?.[a]))
    .map((seat) => {
      const payment = paid.find((each) => each.seat === seat);
      const amount = payment && context.money(payment.amount);
      const loss =
        amount && (out.includes(seat) ? t("Paid {amount}, out", { amount }) : t("Paid {amount}", { amount }));
      const deciding = tie_break?.[seat];
      return h(
        "li.row",
        null,
        context.avatar(seat),
        h("b.grow.cut", null, context.name(seat)),
        loss && h("b.bad", null, loss),
        deciding && h("small", null, t("tie-break {roll}", { roll: spoken(view, deciding) })),
        pairOfDice(rolls[seat] ?? 0),
      );
    });
  return h("ul.round-rolls", null, rows);
}

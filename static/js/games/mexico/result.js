/** How a round ended. */

import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { die } from "./pieces.js";

/** @import {RoundResult} from "types/mexico-play" */

/** @param {RoundResult} result @param {import("../../shared/table-context.js").TableContext} context */
export function resultTitle({ round, paid, rolls, tie_break }, context) {
  const losers = listed(paid.map(({ seat }) => `{seat:${seat}}`));
  const roll = (tie_break ?? rolls)[paid[0].seat];
  return context.say(`${losers} lost round ${round} with ${roll}${tie_break ? " in a tie-break" : ""}`);
}

/** @param {RoundResult} result @param {import("../../shared/table-context.js").TableContext} context */
export function resultDetail({ paid, out }, context) {
  const sum = paid.reduce((all, { amount }) => all + amount, 0);
  const gone = out.length ? ` That put ${listed(out.map((seat) => `{seat:${seat}}`))} out.` : "";
  return context.say(`{money:${sum}} went into the pot.${gone}`);
}

/** Everyone's roll, the best first. @param {RoundResult} result @param {import("./table.js").default} table */
export function resultRows({ rolls, tie_break, paid, out }, { context, view }) {
  const rank = (/** @type {number | null | undefined} */ roll) => view.ladder.indexOf(roll ?? 0);
  const rows = [...rolls.keys()]
    .filter((seat) => rolls[seat])
    .sort((a, b) => rank(rolls[b]) - rank(rolls[a]) || rank(tie_break?.[b]) - rank(tie_break?.[a]))
    .map((seat) => {
      const payment = paid.find((each) => each.seat === seat);
      const loss = payment && `Paid ${context.money(payment.amount)}${out.includes(seat) ? ", out" : ""}`;
      return h(
        "li.row",
        null,
        context.avatar(seat),
        h("b.grow.cut", null, context.name(seat)),
        loss && h("b.bad", null, loss),
        tie_break?.[seat] && h("small", null, `tie-break ${tie_break[seat]}`),
        h(
          "span.pair-of-dice",
          null,
          [...String(rolls[seat])].map(Number).map((face) => die(face)),
        ),
      );
    });
  return h("ul.round-rolls", null, rows);
}

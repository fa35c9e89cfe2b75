/** The middle of the table: the melds, the piles and the last move. */

import { h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { latestLine } from "../../shared/moved-for.js";
import { cardBack, cardName, cardRow, playingCard } from "./card.js";
import { meldName } from "./melds.js";

/** @import {Meld, View} from "types/poker-play" */
/** @import {TableContext} from "../../shared/table-context.js" */
/** @import PokerTable from "./table.js" */

/** @param {PokerTable} table */
export function board(table) {
  const { view, context } = table;
  const melds = view.melds.map((meld, index) => meldButton(meld, index, table));
  const { stock, discard } = piles(view);
  const hinted = table.hinted?.type === "draw" ? table.hinted.from : null;
  /** @param {"stock" | "discard"} from @param {import("../../lib/dom.js").Child} picture */
  const pile = (from, picture) => {
    const receives = from === "discard" && table.canDiscard(table.inPlay) && !!table.step;
    const open = table.canDraw(from) || receives;
    const props = {
      class: { [from]: true, inviting: open, hinted: from === hinted || (receives && table.dropOn === from) },
      disabled: table.busy || !(open || table.strict),
      "data-drop": from,
      onclick: () => table.tapPile(from),
    };
    return h("button.pile", props, picture);
  };
  return h(
    "section.board.panel",
    { "aria-label": t("The table") },
    h(".melds", { role: "group", "aria-label": t("Melds") }, melds.length ? melds : noMelds(view)),
    h(".piles", null, pile("stock", stock), pile("discard", discard)),
    h("p.last-move", null, lastMove(view, context)),
  );
}

/** @param {Meld} meld @param {number} index @param {PokerTable} table */
function meldButton(meld, index, table) {
  const { context, hinted } = table;
  const takes = table.lit.has(index);
  const pointedAt = (hinted?.type === "add" && hinted.meld === index) || table.dropOn === `meld:${index}`;
  const props = {
    key: `${table.view.deal} ${index}`,
    class: { takes, hinted: takes && pointedAt },
    "data-drop": `meld:${index}`,
    onclick: () => table.tapMeld(index),
  };
  const name = meldName(meld, context);
  const label = takes ? t("{meld}, which takes the card:", { meld: name }) : t("{meld}:", { meld: name });
  return h(
    "button.meld",
    props,
    h("span.unseen", null, label),
    context.avatar(meld.owner),
    cardRow(meld.cards, meld.faces),
  );
}

/** @param {View} view */
export function noMelds({ deal }) {
  return h(
    "p.no-melds",
    null,
    h("b.serif", null, t("Deal {deal}", { deal })),
    h("small", null, t("Nobody is down yet.")),
  );
}

/** @param {View} view */
export function piles({ stock, discard }) {
  const caption = (/** @type {string} */ text) => h("small", { "aria-hidden": true }, text);
  return {
    stock: [
      h("span.unseen", null, plural("Stock, {count} card", "Stock, {count} cards", stock)),
      cardBack(h("span", null, stock)),
      caption(t("Stock")),
    ],
    discard: [
      h(
        "span.unseen",
        null,
        discard ? t("Discard pile, {card}", { card: cardName(discard) }) : t("Discard pile, empty"),
      ),
      discard ? playingCard(discard) : h("span.playing-card.none"),
      caption(tc("noun", "Discard")),
    ],
  };
}

/** The latest thing that happened, after the taking of a discard in the same turn. @param {View} view @param {TableContext} context */
export function lastMove({ recent }, context) {
  const last = latestLine(recent);
  if (last?.type === "moved_for") return context.say(last);
  const drew = recent.findLast((event) => event.type === "drew" || event.type === "dealt");
  const took = drew?.type === "drew" && drew.source === "discard" && drew !== last ? drew : null;
  return [took, last].flatMap((event) => (event ? context.say(event) : [])).join(" ");
}

/** "Deal 2 of 4 · to draw". @param {View} view */
export function stage({ deal, final_deal, drawn, to_move, rules }) {
  const numbered =
    rules.advance === "everyone"
      ? t("Deal {deal} of {deals}", { deal, deals: rules.contracts })
      : t("Deal {deal}", { deal });
  const step = to_move !== null && (drawn ? t("card drawn") : t("to draw"));
  return [final_deal ? t("Last deal") : numbered, step].filter(Boolean).join(" · ");
}

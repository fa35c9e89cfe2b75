/** The moves that need a question first, or more than one card. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialogs.js";
import { confirm } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { cardName, cardRow, isWild } from "./card.js";
import { meldName } from "./melds.js";

/** @import {Action, Add, Coached} from "types/poker-play" */
/** @import {Held} from "./hand.js" */
/** @import PokerTable from "./table.js" */

/** @param {PokerTable} table @param {Held} held */
export async function discard(table, held) {
  // The question may be answered late, and the move belongs to the turn on which it was asked.
  const { context } = table;
  const question = {
    title: t("Discard a wild?"),
    text: t("The {card} can stand for any card, and the next player may take it.", { card: cardName(held.card) }),
    yes: t("Discard it"),
    no: t("Keep it"),
    danger: true,
  };
  const asks = isWild(held.card) && table.hand.held.length > 1;
  if (!asks || (await confirm(question))) table.move({ type: "discard", card: held.card }, [held], context);
}

/** Lays every slot that is good. @param {PokerTable} table */
export function lay(table) {
  const good = table.slots.filter((slot) => slot.isGood);
  const melds = good.flatMap(({ verdict, meld }) =>
    verdict ? { kind: verdict.kind, cards: meld.cards, low: verdict.low } : [],
  );
  const cards = good.flatMap((slot) => slot.held);
  table.move(/** @type {Action} */ ({ type: "lay", melds }), cards);
}

/** Adds a card in one of these ways: the player chooses, if there are several. @param {PokerTable} table @param {Held} held @param {Add[]} adds */
export function add(table, held, adds) {
  const { context, view, hinted } = table;
  if (adds.length === 1) return table.move(adds[0], [held]);
  /** @param {Add} action @param {() => void} close */
  const way = (action, close) => {
    const meld = view.melds[action.meld];
    const row = cardRow(meld.cards, meld.faces);
    const extra = h("span.extra", null, cardRow([held.card]));
    const name = meldName(meld, context);
    const ends = { low: t("{meld}, low end", { meld: name }), high: t("{meld}, high end", { meld: name }) };
    const onclick = () => {
      close();
      table.move(action, [held], context);
    };
    return h(
      "button.panel.way.stacked",
      { onclick, class: { lit: hinted?.type === "add" && hinted.meld === action.meld && hinted.end === action.end } },
      h("b", null, action.end ? ends[action.end] : name),
      h("span.row", null, action.end === "low" ? [extra, row] : [row, extra]),
    );
  };
  openDialog({
    title: t("Where does the {card} go?", { card: cardName(held.card) }),
    draw: ({ close }) => {
      if (table.frame.turn !== context.frame.turn) queueMicrotask(close);
      return adds.map((action) => way(action, close));
    },
  });
}

/** @param {PokerTable} table @param {Held} held @param {number} index */
export function addTo(table, held, index) {
  const adds = table.addsOf(held).filter((action) => action.meld === index);
  // A card that does not fit is sent all the same, so that the server says why.
  const end = table.view.melds[index].low === null ? null : "high";
  add(table, held, adds.length ? adds : [{ type: "add", meld: index, card: held.card, end }]);
}

/** The coach fills my contract's slots as far as they go, and says which cards would help. @param {PokerTable} table */
export async function fillSlots(table) {
  const { context, hand } = table;
  const cards = String(table.view.hand);
  /** @type {Coached | void} */
  const plan = await context.ask({ type: "plan" }).catch(complain);
  if (!plan || table.hand !== hand || String(table.view.hand) !== cards) return;
  table.change(() => {
    hand.fill(plan.melds.map(({ kind, low, cards }) => ({ kind, low, cards: cards.filter((card) => card !== null) })));
    table.coached = plan.says;
  });
  const line = table.querySelector(".say > p");
  if (line?.textContent !== plan.says || line.scrollHeight > line.clientHeight + 2) context.advise(plan.says);
}

/** Sets the table up for the coach's move, which is then one tap away. @param {PokerTable} table @param {Action} action */
export function prepare(table, action) {
  const { hand } = table;
  if (action.type === "lay") hand.fill(action.melds.map(({ kind, cards, low }) => ({ kind, cards, low: low ?? null })));
  else hand.pickOnly(action.type === "draw" ? [] : [hand.spare(action.card)]);
}

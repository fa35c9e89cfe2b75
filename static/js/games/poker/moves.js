/** The moves that need a question first, and how a move looks before the server has answered. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialogs.js";
import { confirm } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { cardName, cardRow, isWild, meldName } from "./card.js";

/** @import {Action, Add, Coached, Meld, View} from "types/poker-play" */
/** @import {Held} from "./hand.js" */
/** @import PokerTable from "./table.js" */

/** @param {PokerTable} table @param {Held} held */
export async function discard(table, held) {
  // The question may be answered late, and the move belongs to the turn on which it was asked.
  const { turn } = table.frame;
  const question = {
    title: t("Discard a wild?"),
    text: t("The {card} can stand for any card, and the next player may take it.", { card: cardName(held.card) }),
    yes: t("Discard it"),
    no: t("Keep it"),
    danger: true,
  };
  const asks = isWild(held.card) && table.hand.held.length > 1;
  if (asks && !(await confirm(question))) return;
  if (table.frame.turn === turn) table.move({ type: "discard", card: held.card }, [held]);
}

/** Adds a card in one of these ways: the player chooses, if there are several. @param {PokerTable} table @param {Held} held @param {Add[]} adds */
export function add(table, held, adds) {
  const { context, view, hinted } = table;
  const { turn } = table.frame;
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
      if (table.frame.turn === turn) table.move(action, [held]);
    };
    return h(
      "button.panel.way",
      { onclick, class: { lit: hinted?.type === "add" && hinted.meld === action.meld && hinted.end === action.end } },
      h("b", null, action.end ? ends[action.end] : name),
      h("span.row", { "data-faces": "plain" }, action.end === "low" ? [extra, row] : [row, extra]),
    );
  };
  openDialog({
    title: t("Where does the {card} go?", { card: cardName(held.card) }),
    draw: ({ close }) => {
      if (table.frame.turn !== turn) queueMicrotask(close);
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
  if (action.type === "lay") hand.fill(action.melds);
  else hand.pickOnly("card" in action ? [hand.spare(action.card)] : []);
}

/**
 * The table as a move will leave it, so far as that is certain: not whose turn comes, nor what a wild will stand for.
 * @param {View} view @param {Action} action @param {Meld[]} laid The melds of a `lay`, as the server has checked them.
 * @returns {View}
 */
export function afterMove(view, action, laid) {
  const { buried, stock, discard, melds } = view;
  if (action.type === "draw" && action.from === "stock") return { ...view, stock: stock - 1 };
  if (action.type === "draw") return { ...view, discard: buried.at(-1) ?? null, buried: buried.slice(0, -1) };
  if (action.type === "discard")
    return { ...view, discard: action.card, buried: discard ? [...buried, discard] : buried };
  if (action.type === "lay")
    return { ...view, melds: [...melds, ...laid], down: view.down.map((down, seat) => down || seat === view.seat) };
  if (action.type !== "add") return view;
  const longer = (/** @type {string[]} */ list, /** @type {string} */ item) =>
    action.end === "low" ? [item, ...list] : [...list, item];
  const { cards, faces } = melds[action.meld];
  const extended = { ...melds[action.meld], cards: longer(cards, action.card), faces: longer(faces, "") };
  return { ...view, melds: melds.map((meld, at) => (at === action.meld ? extended : meld)) };
}

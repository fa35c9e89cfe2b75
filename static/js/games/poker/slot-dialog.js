/** One slot from close up: whether it is good, where its wilds stand, and taking cards back. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { cardName, cardRow, playingCard } from "./card.js";
import { kindName } from "./melds.js";

/** @import {SetAside} from "types/poker-play" */
/** @import {Slot} from "./slots.js" */
/** @import PokerTable from "./table.js" */

/** Other ways in which a good meld might be laid, for the server to check. @param {Slot} slot @returns {SetAside[]} */
function readings({ verdict, meld: { cards }, owed }) {
  if (verdict?.status !== "good") return [];
  const otherKinds = owed ? [] : verdict.kinds.filter((kind) => kind !== verdict.kind);
  return [
    ...(verdict.lows.length ? verdict.lows : [null]).map((low) => ({ kind: verdict.kind, cards, low })),
    ...otherKinds.map((kind) => ({ kind, cards, low: null })),
  ];
}

/** @param {Slot} slot @param {PokerTable} table @param {() => void} chosen */
function ways(slot, table, chosen) {
  const melds = readings(slot);
  if (melds.length < 2) return null;
  table.checker.consult(melds);
  const buttons = melds.flatMap((meld) => {
    const verdict = table.checker.verdict(meld);
    if (verdict?.status !== "good") return [];
    const now = verdict.kind === slot.verdict?.kind && verdict.low === slot.verdict.low;
    const onclick = () => {
      table.change(() => {
        table.hand.readings[slot.number] = { kind: meld.kind, low: meld.low };
      });
      chosen();
    };
    return h(
      "button.panel.way",
      { key: `${verdict.kind} ${verdict.low}`, class: { lit: now }, "aria-pressed": now, onclick },
      cardRow(verdict.cards, verdict.faces),
      h("span.tag", null, !slot.owed && kindName(verdict.kind), now && icon("check")),
    );
  });
  return buttons.length > 1 && h(".column", { role: "group", "aria-label": t("Ways to lay it") }, buttons);
}

/** @param {number} number @param {PokerTable} table @param {string} title @param {(slot: Slot, close: () => void) => import("../../lib/dom.js").Child} draw */
function openOn(number, table, title, draw) {
  const { hand } = table;
  const { deal } = hand;
  openDialog({
    title,
    draw: ({ close }) => {
      const same = table.hand === hand && hand.deal === deal;
      const slot = table.slots.find((each) => each.number === number);
      if (same && slot?.held.length) return draw(slot, close);
      queueMicrotask(close);
      return null;
    },
  });
}

/** @param {Slot} slot @param {PokerTable} table */
export function askWhereWildsStand({ number }, table) {
  openOn(number, table, t("Where does the wild stand?"), (slot, close) => [
    h("p", null, t("Once laid, it keeps its place.")),
    ways(slot, table, close),
  ]);
}

/** @param {Slot} opened @param {PokerTable} table */
export function openSlot(opened, table) {
  const takeBack = (/** @type {Slot["held"]} */ these) => table.change(() => table.hand.setAside(these, null));
  openOn(opened.number, table, opened.name, (slot) => {
    const { verdict } = slot;
    const cards = slot.places
      .filter((held) => held !== null)
      .map((held) =>
        h(
          "button",
          { key: held.id, onclick: () => takeBack([held]) },
          h("span.unseen", null, t("Take back the {card}", { card: cardName(held.card) })),
          playingCard(held.card, slot.faceOf(held)),
        ),
      );
    return [
      h(
        "p",
        { class: { good: slot.isGood, bad: verdict?.status === "bad" } },
        slot.isGood ? t("It is good.") : verdict?.why,
      ),
      h(".slot-cards", null, cards),
      h("small", null, t("Tap a card to take it back.")),
      ways(slot, table, () => {}),
      h("button.btn", { onclick: () => takeBack(slot.held) }, t("Take them all back")),
    ];
  });
}

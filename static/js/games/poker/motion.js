/** Cards on the move, and their sounds. It serves the phone's table and the television's. */

import { t } from "../../lib/i18n.js";
import { arrive, travel } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { celebrate } from "../../shared/moment.js";
import { cardBack, playingCard } from "./card.js";
import { wentDown } from "./cloth.js";

/** @import {Action, VisibleEvent, View} from "types/poker-play" */
/** @typedef {import("../../shared/game-table.js").GameTable<View, Action, VisibleEvent>} Table */

/** @param {Element} table @param {string} name */
export function pileCard(table, name) {
  return table.querySelector(`.pile.${name} .playing-card`);
}

/** @param {Element} table @param {number} index */
export function meldOn(table, index) {
  return table.querySelector(`[data-meld="${index}"]`);
}

/** @param {Table} table @param {VisibleEvent[]} events */
export function showMoves(table, events) {
  const { view, context } = table;
  if (!table.isConnected) return;
  if (events.some(({ type }) => type === "deal_ended")) {
    if (view.last_round?.ending === "out" && !view.result) play("fanfare");
    return;
  }
  for (const event of events) {
    if (!("seat" in event)) continue;
    const hand = event.seat === view.seat ? table.querySelector(".hand") : null;
    if (event.type === "laid" && event.contract !== null) {
      const detail = t("Contract {contract}: {needs}", { contract: event.contract, needs: view.needs[event.seat] });
      celebrate(table, { title: wentDown(event.seat, context), detail, sound: "strum" });
    }
    // The player's own move was shown as it was sent.
    if (hand && table.confirmed) continue;
    const player = hand ?? table.querySelector(`[data-plate="${event.seat}"]`);
    if (event.type === "drew") {
      if (hand) arrive(hand.querySelector(".held.new"), pileCard(table, event.source));
      else travel(event.card ? playingCard(event.card) : cardBack(), pileCard(table, event.source), player);
    } else if (event.type === "bought") {
      travel(playingCard(event.card), pileCard(table, "discard"), player);
      if (event.count > 1) travel(cardBack(), pileCard(table, "stock"), player, { delay: 120 });
    } else if (event.type === "discarded") {
      arrive(pileCard(table, "discard"), player);
      play("piece");
    } else if (event.type === "added") {
      reveal(meldOn(table, event.meld));
      travel(playingCard(event.card), player, meldOn(table, event.meld));
      play("piece");
    } else if (event.type === "laid") {
      showLaid(table, view.melds.length - event.count, event.count, player);
    }
  }
}

/** @param {Element} table @param {number} first The index of the first meld. @param {number} count @param {Element | null} from */
export function showLaid(table, first, count, from) {
  reveal(meldOn(table, first + count - 1));
  for (let at = 0; at < count; at++) arrive(meldOn(table, first + at), from, { delay: at * 90 });
  play("piece");
}

/** Scrolls the players' places to something among them, and nothing around them. @param {Element | null} element */
export function reveal(element) {
  const panel = element?.closest(".places");
  if (!element || !panel) return;
  const [inner, outer] = [element.getBoundingClientRect(), panel.getBoundingClientRect()];
  panel.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}

/** Cards on the move. It serves the phone's table and the television's, which mark their places alike. */

import { arrive, reducedMotion, travel } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { cardBack, playingCard } from "./card.js";

/** @import {VisibleEvent, View} from "types/poker-play" */

/** @param {Element} table @param {View} view @param {VisibleEvent[]} events */
export function showMoves(table, view, events) {
  if (!table.isConnected || events.some((event) => event.type === "dealt")) return;
  const melds = [...table.querySelectorAll(".meld")];
  const pile = (/** @type {string} */ name) => table.querySelector(`.pile.${name} .playing-card`);
  for (const event of events) {
    if (!("seat" in event)) continue;
    const hand = event.seat === view.seat ? table.querySelector(".hand") : null;
    const player = hand ?? table.querySelector(`[data-seat="${event.seat}"]`);
    if (event.type === "drew") {
      if (hand) arrive(hand.querySelector(".playing-card:has(.new)"), pile(event.source));
      else travel(event.card ? playingCard(event.card) : cardBack(), pile(event.source), player);
    } else if (event.type === "discarded") {
      arrive(pile("discard"), player);
      play("piece");
    } else if (event.type === "added") {
      reveal(melds[event.meld]);
      travel(playingCard(event.card), player, melds[event.meld]);
      play("piece");
    } else if (event.type === "laid") {
      reveal(melds.at(-1));
      for (const [at, meld] of melds.slice(-event.count).entries()) arrive(meld, player, { delay: at * 70 });
      play("piece");
    }
  }
}

/** Scrolls the meld panel, and nothing around it. @param {Element | null | undefined} meld */
export function reveal(meld) {
  const panel = meld?.parentElement;
  if (!meld || !panel) return;
  const [inner, outer] = [meld.getBoundingClientRect(), panel.getBoundingClientRect()];
  panel.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}

/** Lets the cards in hand slide to where `redraw` puts them. @param {Element} table @param {() => void} redraw */
export function sliding(table, redraw) {
  const cards = reducedMotion() ? [] : [...table.querySelectorAll(".held")];
  const before = cards.map((card) => card.getBoundingClientRect());
  redraw();
  for (const [at, card] of cards.entries()) {
    const { x, y } = card.getBoundingClientRect();
    const moved = card.isConnected && (x !== before[at].x || y !== before[at].y);
    if (moved) arrive(card.lastElementChild, before[at], { duration: 200 });
  }
}

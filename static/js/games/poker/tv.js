/** The table for a television: the players, the melds and the piles, all in sight at once. */

import { find, h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { GameTable } from "../../shared/game-table.js";
import { icon } from "../../ui/icons.js";
import { lastMove, noMelds, piles, stage } from "./board.js";
import { cardRow } from "./card.js";
import { meldName } from "./melds.js";
import { showMoves } from "./motion.js";
import { absence, contractLabel, seatsAt } from "./players.js";
import { dealRows, dealTitle, gameResult } from "./result.js";

/** @import {Action, VisibleEvent, View} from "types/poker-play" */

const SEATS_WITH_NEEDS = 5;
const ROOMY_SEATS = 7;
const SHRINK = 0.95;
/** Below this, the room that the owners’ discs and the cards’ margins take is better given to the numerals. */
const TIGHT_BELOW = 0.7;
const SMALLEST_FIT = 0.2;

/** @extends {GameTable<View, Action, VisibleEvent>} */
export default class PokerTv extends GameTable {
  #resizes = new ResizeObserver(() => this.#fit());

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  redraw() {
    super.redraw();
    this.#fit();
  }

  draw() {
    const { view, context } = this;
    const seats = seatsAt(view, context);
    const melds = view.melds.map((meld, index) =>
      h(
        ".meld",
        { key: `${view.deal} ${index}`, role: "group", "aria-label": meldName(meld, context) },
        context.avatar(meld.owner),
        cardRow(meld.cards, meld.faces),
      ),
    );
    const { stock, discard } = piles(view);
    return h(
      ".poker-stage",
      null,
      h(
        "ul.sitting",
        {
          class: { few: seats.length <= SEATS_WITH_NEEDS, crowd: seats.length > ROOMY_SEATS },
          "aria-label": t("Players"),
        },
        seats.map((seat) => this.#player(seat)),
      ),
      h(".melds", null, melds.length ? melds : noMelds(view)),
      h(
        ".foot",
        null,
        h(".pile.stock", null, stock),
        h(".pile.discard", null, discard),
        h("p.last-move", null, lastMove(view, context)),
      ),
    );
  }

  /** @param {number} seat */
  #player(seat) {
    const { view, context } = this;
    const [down, cards] = [view.down[seat], view.hand_sizes[seat]];
    return h(
      "li",
      { key: seat, class: { moving: seat === view.to_move }, "data-seat": seat },
      context.avatar(seat),
      h("b.cut", null, context.name(seat)),
      h("span.contract", null, absence(view, seat) || contractLabel(view.contracts[seat])),
      h("span.needs", null, view.needs[seat]),
      down && h("b.down", null, icon("check"), h("span.word", null, tc("has laid the contract", "Down"))),
      !absence(view, seat) &&
        h("b.count", { role: "img", "aria-label": plural("{count} card", "{count} cards", cards) }, cards),
    );
  }

  /** Nobody can scroll a television, so the melds shrink until they all show. */
  #fit() {
    if (!this.isConnected || !this.frame) return;
    const panel = find(".melds", this);
    for (let fit = 1; fit > SMALLEST_FIT; fit *= SHRINK) {
      panel.style.setProperty("--fit", String(fit));
      panel.toggleAttribute("data-tight", fit < TIGHT_BELOW);
      const last = /** @type {HTMLElement} */ (panel.lastElementChild);
      // Offsets, unlike the panel's scroll size, leave out melds that are still on their way in.
      if (last.offsetTop + last.offsetHeight <= panel.clientHeight) break;
    }
  }

  subtitle() {
    return stage(this.view);
  }

  roundResult() {
    const last = this.view.last_round;
    return last && { key: last.deal, title: dealTitle(last, this.context), body: dealRows(last, this) };
  }

  finalResult() {
    return gameResult(this);
  }

  /** @param {VisibleEvent[]} events */
  animateEvents(events) {
    showMoves(this, this.view, events);
  }
}

/** "May I?": asking for the discard out of turn, for any seat on this device. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { openMenu } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { cardName, playingCard } from "./card.js";

/** @import {Choices} from "./choices.js" */

export class Buying {
  #table;
  /** Whether each seat with an unanswered "May I?" is asking, or withdrawing. @type {Map<number, boolean>} */
  #asking = new Map();

  /** @param {Choices} table */
  constructor(table) {
    this.#table = table;
  }

  /** The seats on this device that may ask for the discard, or have. */
  get buyers() {
    const { frame, context } = this.#table;
    const { you, out_of_turn, room } = frame;
    return context.readOnly || room.paused ? [] : you.seats.filter((seat) => out_of_turn?.includes(seat));
  }

  /** What stands by the discard pile, where the table plays with buying. */
  beside() {
    const { view, frame, context } = this.#table;
    const { buyers } = this;
    if (!view.rules.buys || context.readOnly || view.seat === null) return null;
    if (!buyers.length) return h(".buying", null, !view.down[view.seat] && h("small", null, this.#buysLeft(view.seat)));
    if (frame.you.seats.length === 1) return h(".buying", null, this.#button(buyers[0]));
    const label = [h("b.serif", null, t("May I?")), h("small", null, t("Choose who"))];
    return h(".buying", null, h("button.btn.stacked.light.may-i", { onclick: () => this.#chooseWho() }, label));
  }

  /** Under a shared phone's cover: the discard, and a button for each of its seats that may ask. */
  underCover() {
    const { view, context } = this.#table;
    if (!this.buyers.length || !view.on_offer) return null;
    return h(
      ".cover-buying",
      { role: "group", "aria-label": whoWants(view.on_offer) },
      playingCard(view.on_offer),
      this.buyers.map((seat) => this.#button(seat, context.names[seat])),
    );
  }

  #chooseWho() {
    const table = this.#table;
    const card = table.view.on_offer;
    openMenu(whoWants(card ?? ""), () =>
      (table.view.on_offer === card ? this.buyers : []).map((seat) => ({
        icon: this.#hasAsked(seat) ? "check" : "person",
        label: table.context.names[seat],
        detail: this.#hasAsked(seat) ? t("Asked. Tap to withdraw") : this.#buysLeft(seat),
        run: () => this.#toggle(seat),
      })),
    );
  }

  /** @param {number} seat @param {string} [name] */
  #button(seat, name) {
    const asked = this.#hasAsked(seat);
    return h(
      "button.btn.stacked.may-i",
      { key: seat, class: asked || name ? "light" : "main", "aria-pressed": asked, onclick: () => this.#toggle(seat) },
      name && h("span.cut", null, name),
      h("b.serif", null, asked && icon("check"), asked ? t("Asked") : t("May I?")),
      h("small", null, asked ? t("Tap to withdraw") : this.#buysLeft(seat)),
    );
  }

  /** @param {number} seat */
  #buysLeft(seat) {
    const count = this.#table.view.buys_left[seat];
    return count ? plural("{count} buy left", "{count} buys left", count) : t("No buys left");
  }

  /** @param {number} seat */
  #hasAsked(seat) {
    return this.#asking.get(seat) ?? this.#table.view.asked.includes(seat);
  }

  /** Asks, or takes that back. It holds up no other move. @param {number} seat */
  async #toggle(seat) {
    if (this.#asking.has(seat)) return;
    const asks = !this.#hasAsked(seat);
    this.#asking.set(seat, asks);
    this.#table.context.redraw();
    await this.#table.context.act({ type: asks ? "buy" : "withdraw" }, seat);
    this.#asking.delete(seat);
    this.#table.context.redraw();
  }
}

/** @param {string} card */
function whoWants(card) {
  return t("Who wants the {card}?", { card: cardName(card) });
}

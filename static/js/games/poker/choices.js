/** What may be done now with the cards in hand, by the server's legal moves and its word on melds. It draws nothing. */

import { GameTable } from "../../shared/game-table.js";
import { Hand } from "./hand.js";
import { bestSlot, MeldChecker } from "./slots.js";

/** @import {Action, Add, Draw, SetAside, VisibleEvent, View} from "types/poker-play" */
/** @import {Held} from "./hand.js" */
/** @import {Slot} from "./slots.js" */

/** @extends {GameTable<View, Action, VisibleEvent>} */
export class Choices extends GameTable {
  hand = new Hand();
  checker = this.newMeldChecker();
  /** @type {Slot[]} */
  slots = [];
  /** The cards being dragged. @type {Held[]} */
  lifted = [];
  arranging = false;

  newMeldChecker() {
    return new MeldChecker(
      (question) => this.context.ask(question),
      () => this.context.redraw(),
    );
  }

  get melds() {
    return this.slots.filter((slot) => slot.held.length).map((slot) => slot.meld);
  }

  /** Asks what each slot would be with these cards. @param {Held[]} these */
  weigh(these) {
    return this.checker.consult(this.slots.map((slot) => slot.with(these)));
  }

  /** The server's word on all that is set aside. */
  get check() {
    return this.checker.check(this.melds);
  }

  /**
   * What "Lay down" starts from: my slots if they are right, or else my contract as the server found it, or, once I am
   * down, the selected cards. @returns {{melds: readonly SetAside[], slots?: boolean}}
   */
  get offer() {
    const { hand, view, context, checker, target } = this;
    if (context.readOnly) return { melds: [] };
    const selection = hand.down && target?.with(hand.picked);
    if (selection && checker.verdict(selection)?.status === "good") return { melds: [selection] };
    if (this.check?.ready) return { melds: this.melds, slots: true };
    if (hand.down) {
      const good = this.slots.filter((slot) => slot.isGood);
      return { melds: good.length < this.melds.length ? good.map((slot) => slot.meld) : [] };
    }
    return { melds: this.legal.find((action) => action.type === "lay")?.melds ?? checker.holds(view) };
  }

  get layable() {
    return this.offer.melds.length > 0;
  }

  /** The house rules allow nothing else first. */
  get mustLay() {
    return this.legal.some(({ type }) => type === "lay");
  }

  /** The cards that a move would be made with. */
  get inPlay() {
    return this.lifted.length ? this.lifted : this.arranging ? [] : this.hand.picked;
  }

  /** The slot that the selection would be kept in. */
  get target() {
    const { picked } = this.hand;
    const loose = !this.arranging && picked.some((held) => held.slot === null);
    return loose ? bestSlot(this.slots, picked, this.checker) : null;
  }

  /** Where my turn is; null when it is not mine. */
  get step() {
    if (!this.context.myTurn) return null;
    return this.view.drawn ? "play" : "draw";
  }

  /** At a strict table nothing stops a move out of turn: it costs a penalty. */
  get strict() {
    const { view, context, frame } = this;
    return view.rules.strict && !!view.hand?.length && !context.readOnly && !view.result && !frame.room.paused;
  }

  get hasCoach() {
    return this.frame.room.coach && !this.hand.down && !!this.view.hand?.length && !this.view.result;
  }

  get legal() {
    return this.context.myTurn ? this.frame.legal : [];
  }

  /** The ways to add the one card in play. */
  get adds() {
    return this.inPlay.length === 1 ? this.addsOf(this.inPlay[0]) : [];
  }

  /** @param {Held} held */
  addsOf({ card }) {
    return /** @type {Add[]} */ (this.legal.filter((action) => action.type === "add" && action.card === card));
  }

  /** The melds that take a card: now, or as things stand on my next turn. @param {Held} held */
  meldsTaking(held) {
    const { hand, view, context } = this;
    const ahead = hand.down && !context.readOnly && !(this.step && view.drawn);
    const fits = ahead ? this.checker.fits(view).filter(({ card }) => card === held.card) : this.addsOf(held);
    return new Set(fits.map(({ meld }) => meld));
  }

  /** The melds that take the one card in play. @returns {Set<number>} */
  get lit() {
    return this.inPlay.length === 1 ? this.meldsTaking(this.inPlay[0]) : new Set();
  }

  /** @param {Draw["from"]} from */
  canDraw(from) {
    return this.legal.some((action) => action.type === "draw" && action.from === from);
  }

  /** @param {Held[]} these */
  canDiscard(these) {
    return these.length === 1 && ((this.strict && !this.mustLay) || this.legal.some(({ type }) => type === "discard"));
  }
}

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { GameTable } from "../../shared/game-table.js";
import { toast } from "../../ui/toasts.js";
import { board, stage } from "./board.js";
import { buttons } from "./buttons.js";
import { Hand } from "./hand.js";
import { MeldChecker } from "./meld-checker.js";
import { meldName } from "./melds.js";
import { reveal, showMoves, sliding } from "./motion.js";
import { addTo, discard, fillSlots, prepare } from "./moves.js";
import { rivals } from "./players.js";
import { rack } from "./rack.js";
import { dealRows, dealTitle, gameResult, openPenalties } from "./result.js";
import { askWhereWildsStand, openSlot } from "./slot-dialog.js";
import { bestSlot, slotsOf } from "./slots.js";

/** @import {Action, Add, Draw, VisibleEvent, View} from "types/poker-play" */
/** @import {Held} from "./hand.js" */
/** @import {Slot} from "./slots.js" */

/** @extends {GameTable<View, Action, VisibleEvent>} */
export default class PokerTable extends GameTable {
  hand = new Hand();
  checker = this.#newMeldChecker();
  /** @type {Slot[]} */
  slots = [];
  /** The hand, in the order on screen. @type {Held[]} */
  shown = [];
  /** The cards being dragged. @type {Held[]} */
  lifted = [];
  /** The `data-drop` of what they are over. */
  dropOn = "";
  /** The id of the card at which the keyboard enters the hand. */
  focused = 0;
  arranging = false;
  /** A move has been sent, and not yet answered. */
  busy = false;
  /** @type {Action | null} */
  hinted = null;
  /** What the coach said of this hand. */
  coached = "";
  /** @type {number[]} */
  #played = [];

  #newMeldChecker() {
    return new MeldChecker(
      (question) => this.context.ask(question),
      () => sliding(this, () => this.context.redraw()),
    );
  }

  /** @param {typeof this.frame | null} previous */
  receive(previous) {
    const { view, context } = this;
    const before = previous?.view;
    const down = view.seat !== null && view.down[view.seat];
    const otherHand = this.handChangedSince(previous);
    if (otherHand || previous?.turn !== this.frame.turn) {
      if (this.hinted) this.hand.pickOnly([]);
      this.hinted = null;
    }
    if (otherHand || context.readOnly) this.hand = Hand.from(context.store.get("hand", {}));
    if (otherHand) {
      Object.assign(this, { lifted: [], dropOn: "", focused: 0 });
      this.#played = [];
    }
    if (otherHand || before?.deal !== view.deal || down !== this.hand.down) {
      this.checker = this.#newMeldChecker();
      this.arranging = false;
    }
    if (otherHand || String(before?.hand) !== String(view.hand)) {
      this.checker.handChanged();
      this.coached = "";
    }
    if (!view.hand) return;
    this.hand.follow(view.hand, view.deal, down, this.#played);
    this.#save();
  }

  /** The coach's choice must not come back with a reload, or with the phone, after its move has gone. */
  #save() {
    const { hand, hinted, context } = this;
    context.store.set("hand", hinted ? { ...hand, held: hand.held.map((held) => ({ ...held, picked: false })) } : hand);
  }

  draw() {
    const { view, hand, context } = this;
    this.slots = slotsOf(view, hand, this.checker);
    const melded = this.slots.flatMap((slot) => slot.places);
    this.shown = hand.ordered(melded, this.drawn);
    const holds = !!view.hand?.length;
    const plays = holds && !context.readOnly && !view.result;
    if (plays && hand.aside.length) this.checker.consult(this.#melds);
    if (plays && this.target) this.#weigh(hand.picked);
    const mine = holds && !view.result && h(".mine", null, rack(this), plays && buttons(this));
    return h(".poker", null, rivals(this), board(this), mine);
  }

  get #melds() {
    return this.slots.filter((slot) => slot.held.length).map((slot) => slot.meld);
  }

  /** Asks what each slot would be with these cards. @param {Held[]} these */
  #weigh(these) {
    return this.checker.consult(this.slots.map((slot) => slot.with(these)));
  }

  /** The server's word on all that is set aside. */
  get check() {
    return this.checker.check(this.#melds);
  }

  get drawn() {
    return this.hand.newest(this.view.new_card);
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
    if (!this.view.drawn) return "draw";
    return this.check?.ready || this.frame.legal.some(({ type }) => type === "add") ? "play" : "discard";
  }

  /** At a strict table nothing stops a move out of turn: it costs a penalty. */
  get strict() {
    const { view, context, frame } = this;
    return view.rules.strict && !!view.hand?.length && !context.readOnly && !view.result && !frame.room.paused;
  }

  get hasCoach() {
    return this.frame.room.coach && !this.hand.down && !!this.view.hand?.length && !this.view.result;
  }

  get #legal() {
    return this.context.myTurn ? this.frame.legal : [];
  }

  /** The ways to add the one card in play. */
  get adds() {
    return this.inPlay.length === 1 ? this.addsOf(this.inPlay[0]) : [];
  }

  /** @param {Held} held */
  addsOf({ card }) {
    return /** @type {Add[]} */ (this.#legal.filter((action) => action.type === "add" && action.card === card));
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
    return this.#legal.some((action) => action.type === "draw" && action.from === from);
  }

  /** @param {Held[]} these */
  canDiscard(these) {
    return these.length === 1 && (this.strict || this.#legal.some(({ type }) => type === "discard"));
  }

  /** Rearranges the hand, and keeps it for a reload. @param {() => unknown} how */
  change(how) {
    this.hinted = null;
    how();
    this.#save();
    sliding(this, () => this.context.redraw());
    reveal(this.querySelector(".meld.hinted") ?? this.querySelector(".meld.takes"));
  }

  /** @param {Action} action @param {Held[]} [cards] Which copies it plays. */
  async move(action, cards = [], context = this.context) {
    if (this.busy) return;
    this.busy = true;
    this.#played = cards.map((held) => held.id);
    this.redraw();
    await context.act(action);
    this.busy = false;
    this.#played = [];
    this.redraw();
  }

  /** @param {Held} held */
  tapCard(held) {
    const { hand } = this;
    const moves = this.arranging && hand.picked.length > 0 && !held.picked;
    this.change(() => {
      if (!moves) {
        held.picked = !held.picked;
        return;
      }
      hand.move(this.shown, hand.picked, held);
      hand.pickOnly([]);
    });
  }

  /** @param {Slot} slot */
  tapSlot(slot) {
    const { picked } = this.hand;
    if (picked.length) this.keep(picked, picked.every((held) => held.slot === slot.number) ? null : slot.number);
    else if (slot.held.length) openSlot(slot, this);
    else toast(t("Tap some of your cards first, and then this slot."));
  }

  /** @param {number} index */
  tapMeld(index, these = this.inPlay) {
    if (these.length === 1 && this.step && this.view.drawn) addTo(this, these[0], index);
    else toast(meldName(this.view.melds[index], this.context));
  }

  /** @param {Draw["from"]} from */
  tapPile(from) {
    if (from === "discard" && this.step && this.view.drawn && this.inPlay.length === 1) discard(this, this.inPlay[0]);
    else this.move({ type: "draw", from });
  }

  /** @param {Held[]} these @param {number | null} number The slot, or null to put them back. */
  async keep(these, number) {
    this.change(() => {
      this.hand.setAside(these, number);
      this.coached = "";
    });
    if (number === null) return;
    await this.checker.consult(this.#melds);
    if (!this.#holds(these)) return;
    const slot = this.slots.find((each) => each.number === number);
    if (slot?.isGood && slot.meld.low === null && (slot.verdict?.lows.length ?? 0) > 1) askWhereWildsStand(slot, this);
  }

  /** @param {Held[]} these */
  async keepInBest(these) {
    if (this.context.online) await this.#weigh(these);
    if (this.#holds(these)) this.keep(these, bestSlot(this.slots, these, this.checker).number);
  }

  /** Whether cards that were taken up a moment ago are still in this hand. @param {Held[]} these */
  #holds(these) {
    return these.every((held) => this.hand.held.includes(held));
  }

  /** @param {boolean} on */
  arrange(on) {
    this.change(() => {
      this.arranging = on;
    });
  }

  /** @param {Held[]} these @param {string} over */
  carry(these, over) {
    const held = this.#holds(these);
    this.lifted = held ? these : [];
    this.dropOn = held ? over : "";
    this.redraw();
  }

  /** @param {Held[]} these @param {string} on A `data-drop`, such as "slot:2". */
  drop(these, on) {
    if (!this.#holds(these)) return;
    const [place, number] = on.split(":");
    const target = place === "held" && this.shown.find((held) => held.id === Number(number));
    if (target) this.change(() => this.hand.move(this.shown, these, target));
    if (place === "slot") this.keep(these, Number(number));
    if (place === "meld") this.tapMeld(Number(number), these);
    if (place === "discard" && this.canDiscard(these)) discard(this, these[0]);
  }

  subtitle() {
    return stage(this.view);
  }

  menu() {
    return [
      this.hasCoach && {
        icon: "hint",
        label: t("Fill my slots"),
        detail: t("And say which cards would help"),
        run: () => fillSlots(this),
      },
      { icon: "warning", label: t("Penalties"), run: () => openPenalties(this) },
    ];
  }

  /** @param {Action} action */
  showHint(action) {
    this.change(() => {
      this.arranging = false;
      prepare(this, action);
      this.hinted = action;
    });
  }

  roundResult() {
    const last = this.view.last_round;
    // The end screen shows the final deal itself.
    const quiet = !!this.view.result;
    return last && { key: last.deal, quiet, title: dealTitle(last, this.context), body: dealRows(last, this) };
  }

  finalResult() {
    return gameResult(this);
  }

  /** @param {VisibleEvent[]} events */
  animateEvents(events) {
    showMoves(this, this.view, events);
    if (this.context.readOnly) return;
    for (const event of events) {
      const tells =
        event.type === "penalised" ||
        event.type === "pardoned" ||
        (event.type === "moved_for" && event.seat === this.context.you);
      if (tells) toast(this.context.say(event), event.type === "penalised" ? "bad" : "plain");
    }
  }
}

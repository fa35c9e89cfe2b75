import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { animate, arrive, travel } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { GameTable } from "../../shared/game-table.js";
import { Tips } from "../../shared/tips.js";
import { complain, toast } from "../../ui/toasts.js";
import { buying, buyingUnderCover } from "./buttons.js";
import { meldName, playingCard } from "./card.js";
import { cloth, stage } from "./cloth.js";
import { Hand } from "./hand.js";
import { roomFor } from "./hand-layout.js";
import { meldOn, pileCard, reveal, showLaid, showMoves } from "./motion.js";
import { addTo, afterMove, discard, prepare } from "./moves.js";
import { rack, slotRow } from "./rack.js";
import { dealResult, gameResult } from "./result.js";
import { bestSlot, MeldChecker, slotsOf } from "./slots.js";

/** @import {Action, Add, Draw, Meld, SetAside, VisibleEvent, View} from "types/poker-play" */
/** @import {Cloth, Controls} from "./cloth.js" */
/** @import {Held} from "./hand.js" */
/** @import {Layout, Spot} from "./hand-layout.js" */
/** @import {Slot} from "./slots.js" */

const loadPlayers = () => import("./players.js");
const loadPreview = () => import("./preview.js");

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
  /** @type {Action | null} */
  hinted = null;
  /** What the coach said of this hand. */
  coached = "";
  tips = new Tips(this);
  /** The cards that have just come: drawn, or bought. @type {Held[]} */
  fresh = [];
  /** @type {Layout | null} */
  layout = null;
  /** Where each card in hand lies, by its id. @type {Map<number, Spot>} */
  spots = new Map();
  #size = { width: innerWidth, height: innerHeight };
  room = roomFor(this.#size);
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    this.#size = contentRect;
    this.spots.clear();
    this.redraw();
    if (!this.lit.size) reveal(this.querySelector(".moving .plate"));
  });
  /** What goes with the move last sent: the ids of the cards that it plays, and the melds that it lays. */
  #playing = { ids: /** @type {number[]} */ ([]), laid: /** @type {Meld[]} */ ([]), allowed: false };
  /** @type {Held[]} */
  #bought = [];
  /** Whether each seat with an unanswered "May I?" is asking, or withdrawing. @type {Map<number, boolean>} */
  #asking = new Map();

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  #newMeldChecker() {
    return new MeldChecker(
      (question) => this.context.ask(question),
      () => this.context.redraw(),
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
      this.spots.clear();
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
    const { nextId } = this.hand;
    this.hand.follow(view.hand, view.deal, down, otherHand ? [] : this.#playing.ids);
    if (this.frame.events.some((event) => event.type === "bought" && event.seat === view.seat) && !otherHand)
      this.#bought = this.hand.held.filter(({ id }) => id >= nextId);
    else if (view.new_card) this.#bought = [];
    this.#save();
  }

  /** The coach's choice must not come back with a reload, or with the phone, after its move has gone. */
  #save() {
    const { hand, hinted, context } = this;
    context.store.set("hand", hinted ? { ...hand, held: hand.held.map((held) => ({ ...held, picked: false })) } : hand);
  }

  /** The cards in hand slide to their new places. */
  redraw() {
    const before = this.spots;
    super.redraw();
    /** @type {Cloth} */ (this.querySelector("poker-cloth")).fit();
    for (const [id, { x, y }] of this.spots) {
      const from = before.get(id);
      if (!from || (from.x === x && from.y === y)) continue;
      animate(this.#element(id), [{ translate: `${from.x - x}px ${from.y - y}px`, offset: 0 }], { duration: 200 });
    }
  }

  /** @param {number} id A card's, in hand. */
  #element(id) {
    return this.querySelector(`[data-drop="held:${id}"]`);
  }

  draw() {
    const { view, hand, context } = this;
    const made = this.#playing.allowed ? this.sent : null;
    this.room = roomFor(this.#size);
    this.slots = slotsOf(view, hand, this.checker);
    const drawn = hand.newest(view.new_card);
    const melded = this.slots.flatMap((slot) => slot.places);
    this.shown = hand.ordered(melded, drawn).filter(({ id }) => !made || !this.#playing.ids.includes(id));
    this.fresh = drawn ? [drawn] : this.#bought;
    if (made?.type === "draw") {
      // It has the id that the real card will get, and from the stock it comes face down.
      const card = made.from === "discard" ? (view.discard ?? "") : "";
      this.shown.push({ id: hand.nextId, card, slot: null, picked: false });
    }
    const holds = !!view.hand?.length && !view.result;
    if (holds && !context.readOnly) this.#askAhead();
    const { roomy, beside } = this.room;
    return h(
      ".poker",
      { class: { roomy, beside: holds && beside } },
      cloth(made ? afterMove(view, made, this.#playing.laid) : view, context, { roomy, controls: this.#controls() }),
      beside && slotRow(this),
      holds && rack(this),
    );
  }

  /** Has the answers, and the preview's script, ready for the next tap. */
  #askAhead() {
    if (this.hand.aside.length) this.checker.consult(this.#melds);
    if (this.target) this.#weigh(this.hand.picked);
    if (!this.layable) return;
    this.checker.consult(this.offer.melds);
    if (this.context.online) loadPreview().catch(console.warn);
  }

  /** @returns {Controls} */
  #controls() {
    const { hinted, lit, dropOn } = this;
    return {
      openPlayers: () => loadPlayers().then(({ openPlayers }) => openPlayers(this), complain),
      meld: (index) => {
        const pointedAt = (hinted?.type === "add" && hinted.meld === index) || dropOn === `meld:${index}`;
        return {
          class: { takes: lit.has(index), hinted: lit.has(index) && pointedAt },
          "data-drop": `meld:${index}`,
          onclick: () => this.tapMeld(index),
        };
      },
      pile: (from) => {
        const receives = from === "discard" && this.canDiscard(this.inPlay) && this.step === "play";
        const open = !this.sent && (this.canDraw(from) || receives);
        const pointedAt = (hinted?.type === "draw" && hinted.from === from) || (receives && dropOn === from);
        return {
          class: { inviting: open || (from === "discard" && this.buyers.length > 0), hinted: pointedAt },
          disabled: !open && (!this.strict || !!this.sent),
          "data-drop": from,
          onclick: () => this.tapPile(from),
        };
      },
      beside: buying(this),
      mine: this.room.roomy && slotRow(this),
    };
  }

  onCover() {
    return buyingUnderCover(this);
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

  /**
   * What "Lay down" starts from: my slots if they are right, or else my contract as the server found it, or, once I am
   * down, the selected cards. @returns {{melds: readonly SetAside[], slots?: boolean}}
   */
  get offer() {
    const { hand, view, context, checker, target } = this;
    if (context.readOnly) return { melds: [] };
    const selection = hand.down && target?.with(hand.picked);
    if (selection && checker.verdict(selection)?.status === "good") return { melds: [selection] };
    if (this.check?.ready) return { melds: this.#melds, slots: true };
    if (hand.down) {
      const good = this.slots.filter((slot) => slot.isGood);
      return { melds: good.length < this.#melds.length ? good.map((slot) => slot.meld) : [] };
    }
    return { melds: this.#legal.find((action) => action.type === "lay")?.melds ?? checker.holds(view) };
  }

  get layable() {
    return this.offer.melds.length > 0;
  }

  /** The house rules allow nothing else first. */
  get mustLay() {
    return this.#legal.some(({ type }) => type === "lay");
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
    return these.length === 1 && ((this.strict && !this.mustLay) || this.#legal.some(({ type }) => type === "discard"));
  }

  /** Rearranges the hand, and keeps it for a reload. @param {() => unknown} how */
  change(how) {
    this.hinted = null;
    how();
    this.#save();
    this.context.redraw();
    reveal(this.querySelector(".meld.hinted") ?? this.querySelector(".meld.takes"));
  }

  /** Sends a move, and shows it at once if the rules allow it. @param {Action} action @param {Held[]} [cards] Which copies it plays. @param {Meld[]} [laid] */
  async move(action, cards = [], laid = []) {
    if (this.sent) return;
    const listed =
      action.type === "add" ? this.#legal.includes(action) : this.#legal.some(({ type }) => type === action.type);
    const playing = { ids: cards.map((held) => held.id), laid, allowed: listed || action.type === "lay" };
    const from = this.#element(playing.ids[0])?.getBoundingClientRect();
    this.#playing = playing;
    const answered = this.send(action);
    if (playing.allowed) this.#showSent(action, from);
    await answered;
    playing.ids = [];
  }

  /** @param {Action} action @param {DOMRect} [from] Where its card was in the hand. */
  #showSent(action, from) {
    if (action.type === "draw") return arrive(this.#element(this.hand.nextId), pileCard(this, action.from));
    if (action.type === "lay")
      return showLaid(this, this.view.melds.length, action.melds.length, this.querySelector(".hand"));
    if (action.type === "add") travel(playingCard(action.card), from, meldOn(this, action.meld), { duration: 250 });
    else arrive(pileCard(this, "discard"), from);
    play("piece");
  }

  async layDown() {
    const { turn } = this.frame;
    const preview = await loadPreview().catch(complain);
    if (this.frame.turn === turn && this.layable && !document.querySelector("dialog[open]")) preview?.openPreview(this);
  }

  /** @param {Slot[]} slots Each is good. */
  lay(slots) {
    const owner = this.view.seat ?? 0;
    const laid = slots.flatMap(({ verdict }) =>
      verdict ? { ...verdict, cards: verdict.cards.filter((card) => card !== null), owner } : [],
    );
    const melds = laid.map(({ kind, cards, low }) => ({ kind, cards, low }));
    this.move(
      { type: "lay", melds },
      slots.flatMap((slot) => slot.held),
      laid,
    );
  }

  /** The seats on this device that may ask for the discard, or have. */
  get buyers() {
    const { you, out_of_turn, room } = this.frame;
    return this.context.readOnly || room.paused ? [] : you.seats.filter((seat) => out_of_turn?.includes(seat));
  }

  /** @param {number} seat */
  hasAsked(seat) {
    return this.#asking.get(seat) ?? this.view.asked.includes(seat);
  }

  /** "May I?", or taking that back. It holds up no other move. @param {number} seat */
  async toggleAsk(seat) {
    if (this.#asking.has(seat)) return;
    const asks = !this.hasAsked(seat);
    this.#asking.set(seat, asks);
    this.context.redraw();
    await this.context.act({ type: asks ? "buy" : "withdraw" }, seat);
    this.#asking.delete(seat);
    this.context.redraw();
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
    else if (slot.held.length) this.change(() => this.hand.pickOnly(slot.held));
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
  keep(these, number) {
    this.change(() => {
      this.hand.setAside(these, number);
      this.coached = "";
    });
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
    const run = () => loadPlayers().then(({ openPenalties }) => openPenalties(this), complain);
    return [{ icon: "warning", label: t("Penalties"), run }];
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
    const result = dealResult(this);
    const { roomy } = roomFor({ width: innerWidth, height: innerHeight });
    const scene = (/** @type {View} */ ended) =>
      cloth({ ...ended, seat: this.view.seat }, this.context, { roomy, finished: true });
    return result && { ...result, scene };
  }

  finalResult() {
    return gameResult(this);
  }

  /** @param {VisibleEvent[]} events */
  animateEvents(events) {
    showMoves(this, events);
    if (events.some(({ type }) => type === "discarded") && !this.lit.size) reveal(this.querySelector(".moving .plate"));
    if (this.context.readOnly) return;
    for (const event of events) {
      const tells =
        event.type === "penalised" ||
        event.type === "pardoned" ||
        ((event.type === "moved_for" || event.type === "bought") && event.seat === this.context.you);
      if (tells) toast(this.context.say(event), event.type === "penalised" ? "bad" : "plain");
    }
  }
}

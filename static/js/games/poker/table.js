import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { animate, arrive, travel } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { Tips } from "../../shared/tips.js";
import { complain, toast } from "../../ui/toasts.js";
import { Buying } from "./buying.js";
import { playingCard } from "./card.js";
import { Choices } from "./choices.js";
import { cloth, stage } from "./cloth.js";
import { Hand } from "./hand.js";
import { roomFor } from "./hand-layout.js";
import { tapMeld, tapPile } from "./handling.js";
import { meldOn, pileCard, reveal, showLaid, showMoves } from "./motion.js";
import { afterMove, prepare } from "./moves.js";
import { rack, slotRow } from "./rack.js";
import { dealResult, gameResult } from "./result.js";
import { slotsOf } from "./slots.js";

/** @import {Action, Meld, VisibleEvent, View} from "types/poker-play" */
/** @import {Cloth, Controls} from "./cloth.js" */
/** @import {Held} from "./hand.js" */
/** @import {Layout, Spot} from "./hand-layout.js" */
/** @import {Slot} from "./slots.js" */

const loadPlayers = () => import("./players.js");
const loadPreview = () => import("./preview.js");

export default class PokerTable extends Choices {
  /** The hand, in the order on screen. @type {Held[]} */
  shown = [];
  /** The `data-drop` of what the lifted cards are over. */
  dropOn = "";
  /** The id of the card at which the keyboard enters the hand. */
  focused = 0;
  /** @type {Action | null} */
  hinted = null;
  /** What the coach said of this hand. */
  coached = "";
  tips = new Tips(this);
  buying = new Buying(this);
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

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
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
      this.checker = this.newMeldChecker();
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
    for (const [id, { x, y }] of this.spots) {
      const from = before.get(id);
      if (!from || (from.x === x && from.y === y)) continue;
      animate(this.#element(id), [{ translate: `${from.x - x}px ${from.y - y}px`, offset: 0 }], { duration: 200 });
    }
  }

  measure() {
    /** @type {Cloth} */ (this.querySelector("poker-cloth")).fit();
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
    if (this.hand.aside.length) this.checker.consult(this.melds);
    if (this.target) this.weigh(this.hand.picked);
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
          onclick: () => tapMeld(this, index),
        };
      },
      pile: (from) => {
        const receives = from === "discard" && this.canDiscard(this.inPlay) && this.step === "play";
        const open = !this.sent && (this.canDraw(from) || receives);
        const pointedAt = (hinted?.type === "draw" && hinted.from === from) || (receives && dropOn === from);
        return {
          class: { inviting: open || (from === "discard" && this.buying.buyers.length > 0), hinted: pointedAt },
          disabled: !open && (!this.strict || !!this.sent),
          "data-drop": from,
          onclick: () => tapPile(this, from),
        };
      },
      beside: this.buying.beside(),
      mine: this.room.roomy && slotRow(this),
    };
  }

  onCover() {
    return this.buying.underCover();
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
      action.type === "add" ? this.legal.includes(action) : this.legal.some(({ type }) => type === action.type);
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

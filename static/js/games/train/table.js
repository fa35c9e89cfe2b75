import { reason } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { arrive } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { plannedMoves, sendPlan } from "../../shared/table-controls/plan.js";
import { Tips } from "../../shared/tips.js";
import { complain, toast } from "../../ui/toasts.js";
import { choices } from "./choices.js";
import { HandLayout } from "./hand-layout.js";
import { newsLine } from "./news.js";
import { rack } from "./rack.js";
import { resultRows } from "./result.js";
import { faces, tileName } from "./tile.js";
import { TrainBoard } from "./train-board.js";
import { board, isMexican } from "./trains.js";

/** @import {Action, Play, VisibleEvent} from "types/train-play" */

/** For comparing plans. @param {readonly Record<string, any>[]} moves */
const tilesOf = (moves = []) => moves.map(({ tile }) => tile).join();

export default class TrainTable extends TrainBoard {
  handLayout = new HandLayout();
  /** @type {{name: string, target: import("./handling.js").Target} | null} */
  dragged = null;
  /** The tile that the keyboard was last on. @type {string | null} */
  cursor = null;
  /** @type {Action | null} */
  hinted = null;
  /** Why the chosen tile cannot be played. */
  why = "";
  /** The hand's tools are out. */
  arranging = false;
  /** The tile was chosen with the keyboard or a screen reader. */
  byKeys = false;
  tips = new Tips(this);
  #scrolled = false;

  connectedCallback() {
    super.connectedCallback();
    // They are fetched once the table is in use, so that they hold up neither it nor a tap.
    this.addEventListener("pointerdown", () => this.openDialog(() => {}), { once: true });
  }

  /** @param {(dialogs: typeof import("./dialogs.js")) => void} open */
  async openDialog(open) {
    const asked = this.frame;
    const dialogs = await import("./dialogs.js").catch(console.warn);
    if (dialogs && !this.handChangedSince(asked)) open(dialogs);
  }

  /** @param {typeof this.frame | null} previous */
  receive(previous) {
    const { view, context } = this;
    const otherHand = this.handChangedSince(previous);
    const moved = otherHand || previous?.turn !== this.frame.turn;
    if (moved && this.hinted) this.handLayout.selected = null;
    if (moved) this.hinted = null;
    if (otherHand || context.readOnly || previous?.view.round !== view.round) {
      const saved = context.store.get("bench", { round: 0, bench: {} });
      this.handLayout = new HandLayout(saved.round === view.round ? saved.bench : {});
      this.dragged = null;
      this.cursor = null;
      this.arranging = false;
    }
    this.handLayout.hold(view.hand ?? []);
    if (!this.frame.ack && (otherHand || tilesOf(previous?.plan) !== tilesOf(this.frame.plan))) this.#showServersPlan();
    if (view.drawn && context.myTurn) this.handLayout.selected = tileName(view.drawn);
    this.#save();
    if (moved) this.#explain();
  }

  draw() {
    const { view, context } = this;
    faces.show(context.store.get("pips", null));
    const line = (this.screen !== "wide" || !this.hasRack) && newsLine(this);
    return [board(this), line, this.hasRack ? rack(this) : !context.readOnly && !view.result && choices(this)];
  }

  /** The table with a tile that has been sent already on its train. What follows from that is the server's to say. */
  get shown() {
    const { view, sent } = this;
    if (sent?.type !== "play") return view;
    const { tiles, end, marker } = view.trains[sent.train];
    const far = sent.tile[0] === end ? sent.tile[1] : sent.tile[0];
    /** @type {(typeof view.trains)[number]} */
    const longer = { tiles: [...tiles, [end, far]], end: far, marker };
    return {
      ...view,
      trains: view.trains.map((train, index) => (index === sent.train ? longer : train)),
      hand_sizes: view.hand_sizes.map((size, seat) => (seat === view.seat ? size - 1 : size)),
      open_trains: [],
    };
  }

  /** The tile that has been sent. */
  get leaving() {
    return this.sent?.type === "play" ? tileName(this.sent.tile) : null;
  }

  /** The moves that can be made now. */
  get legal() {
    return this.context.myTurn && !this.sent ? this.frame.legal : [];
  }

  redraw() {
    const focused = this.contains(document.activeElement) ? document.activeElement : null;
    super.redraw();
    // A button that has done its job is gone, and the hand is where play goes on.
    const stop = /** @type {HTMLElement | null} */ (this.querySelector('.slot[tabindex="0"]'));
    if (focused && !focused.isConnected) stop?.focus({ preventScroll: true });
  }

  measure() {
    super.measure();
    const hand = this.querySelector(".hand");
    hand?.classList.toggle("scrolls", hand.scrollHeight > hand.clientHeight);
    this.#showOwnTrain();
  }

  /** The tile in the player's fingers, or else the chosen one. */
  get held() {
    return this.dragged?.name ?? this.handLayout.selected;
  }

  /** The number that a plan begins from. */
  get start() {
    return this.view.trains[this.view.seat ?? 0].end;
  }

  /** @param {string | null | undefined} name */
  slotOf(name) {
    return /** @type {HTMLElement | null} */ (this.querySelector(`.slot[data-tile="${name}"]`));
  }

  /** @param {string | null} name */
  plays(name) {
    return /** @type {Play[]} */ (
      this.legal.filter((action) => action.type === "play" && tileName(action.tile) === name)
    );
  }

  /** The trains that take a tile now or, while waiting, that are open and show one of its numbers. @param {string | null} name */
  takers(name) {
    if (this.context.myTurn) return this.plays(name).map(({ train }) => train);
    const numbers = this.handLayout.find(name);
    return this.view.open_trains.filter((index) => numbers?.includes(this.view.trains[index].end));
  }

  /** @param {number} index */
  marks(index) {
    const takes = this.takers(this.held).includes(index);
    return {
      lit: takes && this.context.myTurn,
      promising: takes && !this.context.myTurn,
      aimed: takes && this.dragged?.target.train === index,
      hinted: this.plays(this.held).some((play) => play.train === index && this.isHinted(play)),
    };
  }

  /** @param {number} index */
  tapTrain = (index) => {
    const play = this.plays(this.handLayout.selected).find(({ train }) => train === index);
    if (play) return this.move(play);
    // The table may change while the dialog's script loads.
    const [mexican, refusal] = [isMexican(this.view, index), this.#whyNot(index)];
    return this.openDialog((dialogs) => dialogs.openWholeTrain(this, index, mexican, refusal));
  };

  /** @param {string | null} name @param {Action | null} [hinted] The coach's move, if the choice is the coach's. */
  select(name, hinted = null) {
    this.hinted = hinted;
    this.handLayout.selected = name;
    this.#save();
    this.#explain();
    this.redraw();
    this.slotOf(name)?.scrollIntoView({ block: "nearest" });
    this.querySelector(".scrolls > .train.lit")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} arranging */
  setArranging(arranging) {
    this.arranging = arranging;
    this.redraw();
  }

  /** Changes the arrangement, and slides the tiles to their new places. @param {(handLayout: HandLayout) => void} change */
  arrange(change) {
    const places = [...this.querySelectorAll(".slot")].map((slot) => ({ slot, was: slot.getBoundingClientRect() }));
    change(this.handLayout);
    const [sent, planned] = [plannedMoves(this.context), this.planAsMoves()];
    if (sent.length && tilesOf(sent) !== tilesOf(planned)) sendPlan(this.context, planned);
    this.select(this.handLayout.selected, this.hinted);
    for (const { slot, was } of places) arrive(slot, was, { duration: 160 });
  }

  /** Shows a move at once. A refused tile slides back to its place. @param {Action} action */
  async move(action) {
    if (this.sent) return;
    const name = action.type === "play" ? tileName(action.tile) : "";
    // A tile dropped where it cannot go stays in the hand, and the server says why.
    if (action.type === "play" && !this.plays(name).some(({ train }) => train === action.train)) {
      await this.context.act(action);
      return;
    }
    const from = this.slotOf(name)?.getBoundingClientRect();
    this.arranging = false;
    const answer = this.send(action);
    if (action.type !== "done") play("piece");
    arrive(this.carOf(name), from, { duration: 260 });
    arrive(this.querySelector(".face-down"), this.yard, { duration: 260 });
    const laid = this.carOf(name)?.getBoundingClientRect();
    if (!(await answer)) arrive(this.slotOf(name), laid);
  }

  /** The plan's first tile onto the player's own train, if that is legal. */
  nextOfPlan() {
    const [first] = this.handLayout.plan;
    return first && this.plays(tileName(first)).find(({ train }) => train === this.view.seat);
  }

  /** The plan as far as it joins up, for the server to play on the player's own train. @returns {Play[]} */
  planAsMoves() {
    const { handLayout, start, view } = this;
    const broken = handLayout.plan.findIndex((_, place) => !handLayout.joins(place, start));
    const joined = broken < 0 ? handLayout.plan : handLayout.plan.slice(0, broken);
    return joined.map((tile) => ({ type: "play", tile, train: view.seat ?? 0 }));
  }

  /** Lays an opening chain tile by tile, for as long as the server takes them. */
  async playPlan() {
    const { seat, round } = this.view;
    for (let play = this.nextOfPlan(); play; play = this.nextOfPlan()) {
      const { turn } = this.frame;
      await this.move(play);
      if (this.frame.turn === turn || this.view.seat !== seat || this.view.round !== round) return;
      if (this.view.step !== "chain") return;
    }
  }

  async coach() {
    const { handLayout, context } = this;
    const answer = await context.ask({ type: "plan" }).catch(complain);
    if (!answer || handLayout !== this.handLayout) return;
    if (answer.tiles.length) this.arrange(() => handLayout.layOut(answer.tiles));
    this.querySelector(".hand")?.scrollTo(0, 0);
    context.advise(context.say(answer));
  }

  /** @param {Action} action */
  showHint(action) {
    this.arranging = false;
    this.select(action.type === "play" ? tileName(action.tile) : null, action);
  }

  /** @param {Action} action */
  isHinted(action) {
    const gist = (/** @type {Action} */ move) =>
      move.type === "play" ? `${tileName(move.tile)} ${move.train}` : move.type;
    return !!this.hinted && gist(this.hinted) === gist(action);
  }

  menu() {
    const run = () => {
      const pips = !faces.pips;
      this.context.store.set("pips", pips);
      if (this.frame.you.seats.length <= 1) faces.keep(pips);
      this.redraw();
    };
    return [{ label: faces.pips ? t("Show numerals") : t("Show pips"), icon: "die-5", run }];
  }

  finalResult() {
    const last = this.view.last_round;
    if (!last) return null;
    return h(
      "section.panel.padded",
      null,
      h("b", null, t("Round {round}", { round: last.round })),
      resultRows(last, this),
    );
  }

  /** @param {VisibleEvent[]} events */
  animateEvents(events) {
    super.animateEvents(events);
    const finished = events.find((event) => event.type === "moved_for" && event.seat === this.context.you);
    if (finished) toast(this.context.say(finished));
  }

  /** It comes last, so trains that have just begun to scroll would hide it. */
  #showOwnTrain() {
    const trains = this.querySelector(".trains.scrolls");
    if (trains && !this.#scrolled && this.hasRack) trains.scrollTop = trains.scrollHeight;
    this.#scrolled = !!trains?.clientHeight;
  }

  /** It may have been made on another device, and the next change to the hand here would call it off. */
  #showServersPlan() {
    const sent = plannedMoves(this.context).map(({ tile }) => tile);
    if (sent.join() !== this.handLayout.plan.slice(0, sent.length).join()) this.handLayout.layOut(sent);
  }

  #save() {
    // The coach's choice must not come back with a reload, or with the phone, after its move has gone.
    const layout = this.hinted ? { ...this.handLayout, selected: null } : this.handLayout;
    if (this.view.hand) this.context.store.set("bench", { round: this.view.round, bench: layout });
  }

  async #explain() {
    const [name, asked] = [this.handLayout.selected, this.frame];
    this.why = "";
    const why = this.plays(name).length ? null : await this.#whyNot(null);
    if (!why || name !== this.handLayout.selected || asked.turn !== this.frame.turn || this.handChangedSince(asked))
      return;
    this.why = why;
    this.redraw();
  }

  /** Asks the server about the chosen tile. @param {number | null} train @returns {Promise<string> | null} */
  #whyNot(train) {
    const tile = this.handLayout.find(this.handLayout.selected);
    if (!tile || !this.context.myTurn) return null;
    return this.context.ask({ type: "why_not", tile, train }).then(({ says }) => this.context.say(says), reason);
  }
}

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { animate, arrive, travel } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { GameTable } from "../../shared/game-table.js";
import { grid, hub, kindOf, leastHeight, screenOf } from "./layout.js";
import { resultRows, resultSubtitle, resultTitle } from "./result.js";
import { tileName } from "./tile.js";
import { board, seatOrder } from "./trains.js";

/** @import {Action, VisibleEvent, View} from "types/train-play" */

/** The table's size sets the rack's, and that leaves the room for the trains. */
const MEASURINGS = 3;

/**
 * What the table and the TV share: the trains, fitted to the room that they have.
 * @extends {GameTable<View, Action, VisibleEvent>}
 */
export class TrainBoard extends GameTable {
  /** The whole table's size. */
  outer = { width: innerWidth, height: innerHeight - 48 };
  /** The room for the trains. */
  size = { width: 336, height: 240 };
  /** It shows a round that is over. */
  finished = false;
  /** Makes each train a button. @type {((index: number) => void) | null} */
  tapTrain = null;
  #measurings = 0;
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.frame && this.#resized()));
  /** @type {FinishedTrains | undefined} */
  #scene;

  /** The view to draw the trains from. */
  get shown() {
    return this.view;
  }

  /** @returns {import("./layout.js").Screen} */
  get screen() {
    return screenOf(this.outer);
  }

  get kind() {
    return this.finished ? "hub" : kindOf(this.screen, this.outer, this.#count, this.hasRack);
  }

  get layout() {
    const { screen, size, finished } = this;
    return this.kind === "grid" ? grid(size, this.#count) : hub(screen, size, this.#count, finished);
  }

  get leastHeight() {
    return leastHeight(this.screen, this.kind, this.#count);
  }

  get #count() {
    return seatOrder(this).length + 1;
  }

  get hasRack() {
    const { seat, presence } = this.view;
    return seat !== null && (presence[seat] !== "left" || this.context.readOnly);
  }

  /** The classes that pick a train out. @param {number} _index @returns {Record<string, boolean>} */
  marks(_index) {
    return {};
  }

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @returns {import("../../lib/dom.js").Child} */
  draw() {
    return board(this);
  }

  redraw() {
    this.dataset.screen = this.screen;
    super.redraw();
  }

  measure() {
    const trains = this.querySelector(".trains");
    if (!trains?.clientWidth || this.#measurings === MEASURINGS) return;
    const sizes = [this, trains].map((box) => ({ width: box.clientWidth, height: box.clientHeight }));
    if (JSON.stringify(sizes) === JSON.stringify([this.outer, this.size])) return;
    [this.outer, this.size] = sizes;
    this.#measurings++;
    this.redraw();
    this.#measurings--;
  }

  #resized() {
    const { screen } = this;
    this.redraw();
    // The subtitle depends on it.
    if (this.screen !== screen) this.context.redraw();
  }

  subtitle() {
    const { round, rounds, boneyard } = this.view;
    // A phone's bar has no room for the yard, which is under the trains.
    const yard =
      ["wide", "tv"].includes(this.screen) && plural("{count} tile in the yard", "{count} tiles in the yard", boneyard);
    return [t("Round {round} of {rounds}", { round, rounds }), yard].filter(Boolean).join(" · ");
  }

  /** @returns {import("../../shared/game-table.js").RoundResult | null} */
  roundResult() {
    const { view, context } = this;
    const last = view.last_round;
    return (
      last && {
        key: last.round,
        title: resultTitle(last, context),
        subtitle: resultSubtitle(last, this),
        body: resultRows(last, this),
        ready: view.result ? t("See who won") : t("Ready for round {round}", { round: last.round + 1 }),
        scene: (/** @type {View} */ finished) => {
          this.#scene ??= new FinishedTrains();
          return this.#scene.of(finished, this.context);
        },
      }
    );
  }

  /** @param {VisibleEvent[]} events */
  animateEvents(events) {
    if (!this.isConnected) return;
    const { confirmed, view } = this;
    if (events.some(({ type }) => type === "round_ended") && view.last_round?.out.length) play("whistle");
    for (const event of events) {
      if (event.type === "played") {
        if (confirmed?.type === "play" && tileName(confirmed.tile) === tileName(event.tile)) continue;
        play("piece");
        arrive(this.carOf(tileName(event.tile)), this.#handOf(event.seat));
      } else if (event.type === "drew") {
        if (confirmed?.type !== "draw") travel(h("i.back.drawn"), this.yard, this.#handOf(event.seat));
      } else if (event.type === "marked") {
        const toy = this.querySelector(`[data-train="${event.seat}"] .toy`);
        animate(toy, [{ translate: "-150% 0", opacity: 0, offset: 0 }], { duration: 700 });
      } else if (event.type === "engine_laid") {
        arrive(this.querySelector(".turntable .car"), this.#handOf(event.seat), { duration: 700 });
      }
    }
  }

  /** Where a drawn tile comes from. */
  get yard() {
    return this.querySelector(".yard") ?? this.querySelector(".turntable");
  }

  /** @param {string} name */
  carOf(name) {
    return this.querySelector(`.car[data-tile="${name}"]`);
  }

  /** @param {number} seat */
  #handOf(seat) {
    return (seat === this.view.seat && this.querySelector(".hand")) || this.querySelector(`[data-plate="${seat}"]`);
  }
}

/** The trains as a round left them, to stand over its result. */
class FinishedTrains extends TrainBoard {
  finished = true;

  /** @returns {import("./layout.js").Screen} */
  get screen() {
    if (this.closest(".tv")) return "tv";
    return this.outer.width >= 560 && this.outer.height >= 260 ? "wide" : "phone";
  }

  /** @param {View} view @param {TrainBoard["context"]} context */
  of(view, context) {
    this.context = context;
    this.frame = { ...context.frame, view, legal: [], events: [] };
    this.redraw();
    return this;
  }
}
customElements.define("train-finished", FinishedTrains);

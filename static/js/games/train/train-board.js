import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { animate, travel } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { GameTable } from "../../shared/game-table.js";
import { layOut } from "./layout.js";
import { resultRows, resultTitle } from "./result.js";
import { tile, tileName } from "./tile.js";
import { seatOrder } from "./trains.js";

/** @import {Action, VisibleEvent, View} from "types/train-play" */

/** The room for the trains sets their layout, and that sets the length of a track. */
const MEASURINGS = 2;
const PHONE_PX = 480;

/**
 * What the table and the TV share: the trains, fitted to the room that they have.
 * @extends {GameTable<View, Action, VisibleEvent>}
 */
export class TrainBoard extends GameTable {
  /** The room for all the trains, and along one of them. */
  size = { width: 344, height: 260, track: 200 };
  alwaysHub = false;
  /** Makes each train a button. @type {((index: number) => void) | null} */
  tapTrain = null;
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.frame && this.redraw()));

  get layout() {
    const { alwaysHub, size } = this;
    return layOut(size.width, size.height, seatOrder(this).length + 1, { alwaysHub, rackless: !this.hasRack });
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

  redraw() {
    super.redraw();
    this.#fit();
  }

  #fit() {
    for (let pass = 0; pass < MEASURINGS; pass++) {
      const [trains, track] = [this.querySelector(".trains"), this.querySelector(".cars")];
      if (!trains?.clientWidth || !track) return;
      const size = { width: trains.clientWidth, height: trains.clientHeight, track: track.clientWidth };
      if (JSON.stringify(size) === JSON.stringify(this.size)) return;
      this.size = size;
      super.redraw();
    }
  }

  subtitle() {
    const { round, rounds, boneyard } = this.view;
    // A phone's bar has no room for the yard, which is under the trains.
    const yard =
      (this.alwaysHub || innerWidth > PHONE_PX) && plural("{count} in the yard", "{count} in the yard", boneyard);
    return [t("Round {round} of {rounds}", { round, rounds }), yard].filter(Boolean).join(" · ");
  }

  roundResult() {
    const last = this.view.last_round;
    return last && { key: last.round, title: resultTitle(last, this.context), body: resultRows(last, this) };
  }

  /** @param {VisibleEvent[]} events */
  animateEvents(events) {
    if (!this.isConnected) return;
    for (const event of events) {
      if (event.type === "played") {
        const car = this.querySelector(`.car[data-tile="${tileName(event.tile)}"]`);
        play("piece");
        travel(tile(event.tile), this.#handOf(event.seat), car);
        animate(car, [{ opacity: 0 }, { opacity: 0, offset: 0.8 }, { opacity: 1 }], { easing: "linear" });
      } else if (event.type === "drew") {
        travel(h("i.back.drawn"), this.querySelector(".yard, .turntable"), this.#handOf(event.seat));
      } else if (event.type === "marked") {
        animate(this.querySelector(`[data-train="${event.seat}"] .signal .icon`), [
          { scale: 3, opacity: 0, offset: 0 },
        ]);
      }
    }
  }

  /** @param {number} seat */
  #handOf(seat) {
    return (
      (seat === this.view.seat && this.querySelector(".hand")) || this.querySelector(`[data-train="${seat}"] .cut`)
    );
  }
}

/** The page at /n/NIGHT/tv. It needs no input: what does not fit is shown a page at a time. */

import { keepAwake } from "../../lib/awake.js";
import { find, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { Ticket } from "../tv/ticket.js";
import { Countdown, keepHallTime } from "./clock.js";
import { Follower } from "./follower.js";
import { stage } from "./text.js";
import { arrivals, finish, seating, standings } from "./tv/scenes.js";
import { besideThePlay, clockFace, waysIn } from "./tv/side.js";

/** @import {Child} from "../../lib/dom.js" */

/** A table's TV waits here between sittings. */
const OWN_TABLE = Number(new URLSearchParams(location.search).get("table"));
const TURN_PAGE_MS = 10_000;
const OFFER_SOUND_MS = 120_000;

export class NightTv extends Follower {
  /** How often the page has turned in this phase of the night. */
  turns = 0;
  ticket = new Ticket(`${this.api}/invite`, () => this.redraw());
  countdown = new Countdown(this, clockFace);
  #turning = 0;
  #offersSound = true;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root, "tv");
    keepAwake(true);
    const stopOffering = () => {
      this.#offersSound = false;
      this.redraw();
    };
    addEventListener("click", stopOffering);
    // A page that is cast has nothing to press it with.
    setTimeout(stopOffering, OFFER_SOUND_MS);
  }

  /** @override @param {import("types/night").PageFrame | null} before */
  receive(before) {
    keepHallTime(this.night);
    const table = this.night.tables.find(({ number }) => number === OWN_TABLE);
    if (table?.room && !table.over) location.replace(`/r/${table.room}/tv`);
    if (before?.night.phase === this.night.phase && before.night.draft === this.night.draft) return;
    this.turns = 0;
    clearInterval(this.#turning);
    this.#turning = setInterval(() => {
      this.turns++;
      this.redraw();
    }, TURN_PAGE_MS);
  }

  /** @override */
  draw() {
    const [main, side] = this.#scene();
    const pill = this.troublePill() ?? h("span.pill", null, stage(this.night));
    // A browser plays no chime until something has been pressed.
    const focus = (/** @type {HTMLElement} */ button) => button.focus();
    const sound =
      this.night.clock && this.#offersSound && h("button.pill.turn", { ref: focus }, icon("sound"), t("Turn sound on"));
    return [
      h("header.tv-header", null, h("h1.cut", null, this.night.title), pill, sound),
      h("main.tv-main", null, main),
      side && h("aside.tv-side", null, side),
    ];
  }

  /** @returns {[Child, Child]} The main panel, and what stands beside it. */
  #scene() {
    const { phase, draft, standings: ranks, sitting } = this.night;
    if (phase === "finished") return finish(this);
    if (phase === "check_in" || (draft && !ranks.length)) return [arrivals(this), waysIn(this)];
    if (phase === "seating" && !draft) return [seating(this), sitting > 1 ? besideThePlay(this) : waysIn(this)];
    return [ranks.length ? standings(this) : seating(this), besideThePlay(this)];
  }

  /**
   * Pages are of even length, so that the last is never a lone line.
   * @template T @param {T[]} items @param {number} most
   */
  page(items, most) {
    const pages = Math.max(1, Math.ceil(items.length / most));
    const size = Math.ceil(items.length / pages);
    const at = this.turns % pages;
    return {
      shown: items.slice(at * size, (at + 1) * size),
      size,
      mark: pages > 1 && t("{page} of {pages}", { page: at + 1, pages }),
    };
  }
}

new NightTv(find("#night-tv"));

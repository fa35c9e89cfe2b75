import { number, t } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { LivePage } from "../../shared/live-page.js";
import { tellApart } from "../../ui/avatar.js";
import { points, showScore } from "./text.js";

/** @import {GameInfo} from "types/api" */
/** @import {PageFrame, RankView} from "types/night" */

/**
 * What the night's page and its TV share: following the night, and writing its figures.
 * @extends {LivePage<PageFrame>}
 */
export class Follower extends LivePage {
  #receivedAt = 0;

  /** @param {HTMLElement} root @param {"night" | "tv"} page @param {number} [redrawEveryMs] */
  constructor(root, page, redrawEveryMs) {
    super(root, `/ws/night/${root.dataset.night}?page=${page}`, { tv: page === "tv", redrawEveryMs });
    this.id = root.dataset.night ?? "";
    this.api = `/api/nights/${this.id}`;
    /** @type {GameInfo} */
    this.game = JSON.parse(root.dataset.game ?? "");
  }

  get night() {
    return this.frame.night;
  }

  /** @param {string | null} id */
  guest(id) {
    return this.night.guests.find((guest) => guest.id === id);
  }

  /** By the server's clock, since a television's may be anything. @param {number} time */
  secondsSince(time) {
    return this.frame.now - time + (performance.now() - this.#receivedAt) / 1000;
  }

  /** Points, or net money. @param {number} total */
  total(total) {
    if (!this.game.for_money) return String(total);
    return showMoney(Math.round(total), this.night, { signed: true, bare: true });
  }

  /** The figure that a guest is ranked by. @param {RankView} rank */
  merit(rank) {
    return this.night.ranking === "totals" ? this.total(rank.counted) : showScore(rank.score);
  }

  /** "96 pips", or net money. @param {RankView} rank */
  inAll(rank) {
    return this.game.for_money
      ? showMoney(rank.counted, this.night, { signed: true })
      : points(this.night, rank.counted);
  }

  /** "8.5 a round", for one whose place a tie-break decided. @param {RankView} rank */
  tieBreak(rank) {
    return rank.tie_break && t("Tie-break: {average} a round", { average: this.average(rank.average) });
  }

  /** @param {number | null} average */
  average(average) {
    if (average === null) return "–";
    if (this.game.for_money) return this.total(average);
    return number(Math.round(average * 10) / 10, { minimumFractionDigits: 1 });
  }

  /** @override @param {PageFrame} frame */
  adopt(frame) {
    this.#receivedAt = performance.now();
    tellApart(frame.night.guests);
    super.adopt(frame);
  }
}

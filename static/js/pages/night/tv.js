/** The page at /n/NIGHT/tv. It needs no input: what does not fit is shown a page at a time. */

import { keepAwake } from "../../lib/awake.js";
import { find, h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { avatar } from "../../ui/avatar.js";
import { standings, TURN_PAGE_MS } from "../tv/standings.js";
import { Ticket } from "../tv/ticket.js";
import { finalStandings } from "./final-standings.js";
import { Follower } from "./follower.js";
import { finishes, holdUp, MODES, shape, showScore, stage, tableName } from "./text.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {RankView, TableInfo} from "types/night" */

/** A table's TV waits here between sittings. */
const OWN_TABLE = Number(new URLSearchParams(location.search).get("table"));

const FIT = {
  guests: 64,
  ranksDown: 11,
  ranksAcross: 3,
  ranksBeside: 16,
  phrases: 2,
  tablesBeside: 11,
  tablesInFull: 6,
  cards: 12,
  seats: 84,
};

class NightTv extends Follower {
  #turns = 0;
  #turning = 0;
  #ticket = new Ticket(`${this.api}/invite`, () => this.redraw());

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root, "tv");
    keepAwake(true);
  }

  /** @override @param {import("types/night").PageFrame | null} before */
  receive(before) {
    const table = this.night.tables.find(({ number }) => number === OWN_TABLE);
    if (table?.room && !table.over) location.replace(`/r/${table.room}/tv`);
    if (before?.night.phase === this.night.phase) return;
    this.#turns = 0;
    clearInterval(this.#turning);
    this.#turning = setInterval(() => {
      this.#turns++;
      this.redraw();
    }, TURN_PAGE_MS);
  }

  /** @override */
  draw() {
    const [main, side] = this.#scene();
    const pill = this.troublePill() ?? h("span.pill.turn", null, stage(this.night));
    return [
      h("header.tv-header", null, h("h1.cut", null, this.night.title), pill),
      h("main.tv-main", null, main),
      side && h("aside.tv-side", null, side),
    ];
  }

  /** @returns {[Child, Child]} The main panel, and what stands beside it. */
  #scene() {
    const { night } = this;
    const ticket = (/** @type {boolean} */ large) => !night.locked && this.#ticket.draw({ large, to: "check_in" });
    if (night.phase === "check_in") return [this.#arrivals(), ticket(true)];
    if (night.phase === "seating") return [this.#seating(), night.tables.length <= FIT.cards / 2 && ticket(true)];
    if (night.phase !== "finished") {
      return [night.standings.length ? this.#standings() : this.#seating(), [this.#progress(), ticket(false)]];
    }
    // Paged here, so that the leaders are what comes up with the podium.
    const { shown, mark } = this.#page(night.standings, FIT.ranksBeside);
    const ranks = shown.map(({ guest, place, score }) => ({
      place,
      name: this.guest(guest)?.name ?? "",
      total: showScore(score),
    }));
    return [
      h("section.tv-felt.tv-finish", null, finalStandings(this)),
      standings(ranks, mark || t("Score"), FIT.ranksBeside),
    ];
  }

  /**
   * Pages are of even length, so that the last is never a lone line.
   * @template T @param {T[]} items @param {number} most
   */
  #page(items, most) {
    const pages = Math.max(1, Math.ceil(items.length / most));
    const size = Math.ceil(items.length / pages);
    const at = this.#turns % pages;
    return {
      shown: items.slice(at * size, (at + 1) * size),
      size,
      mark: pages > 1 && t("{page} of {pages}", { page: at + 1, pages }),
    };
  }

  #arrivals() {
    const { night, game } = this;
    const { shown, size, mark } = this.#page(night.guests, FIT.guests);
    const across = size > 39 ? 5 : size > 21 ? 4 : 3;
    const names = shown.map((guest) => h("li", { key: guest.id }, avatar(guest), h("span.cut", null, guest.name)));
    return h(
      "section.tv-felt",
      null,
      head(
        plural("{count} guest so far", "{count} guests so far", night.guests.length),
        game.title,
        shape(night),
        mark,
      ),
      h("ul.arrivals", { class: { crowd: across > 3, packed: across > 4 }, vars: { "--across": across } }, names),
    );
  }

  #seating() {
    const tables = this.night.tables.filter((table) => table.players.length);
    const largest = Math.max(1, ...tables.map((table) => table.players.length));
    const { shown, size, mark } = this.#page(tables, Math.min(FIT.cards, Math.floor(FIT.seats / (largest + 1))));
    const across = size <= 4 ? size : Math.ceil(size / 2);
    const lines = Math.ceil(size / across) * (largest + 2.2);
    const card = (/** @type {TableInfo} */ table) =>
      h(
        "li",
        { key: table.number },
        h("h3", null, tableName(table.number)),
        across <= 4 && h("small", null, MODES[table.mode]),
        table.players.map((player) => player.status !== "gone" && h("span.cut", null, player.name)),
      );
    return h(
      "section.tv-felt",
      null,
      head(t("Find your table"), ...this.night.summary.slice(0, FIT.phrases), mark),
      h("ul.seating", { vars: { "--across": across, "--lines": lines } }, shown.map(card)),
    );
  }

  #standings() {
    const { shown, size, mark } = this.#page(this.night.standings, FIT.ranksDown * FIT.ranksAcross);
    const across = Math.ceil(size / FIT.ranksDown);
    const vars = { "--across": across, "--down": Math.max(Math.ceil(size / across), 6) };
    return h(
      "section.tv-felt",
      null,
      head(t("Standings"), across < 3 ? t("Average per round, and score") : t("Score"), mark),
      h(
        "ol.ranks",
        { vars },
        shown.map((rank) => this.#rank(rank, across)),
      ),
      h("small", null, this.night.method),
    );
  }

  /** @param {RankView} rank @param {number} across The fewer the columns, the more each can say. */
  #rank(rank, across) {
    const guest = this.guest(rank.guest);
    return h(
      "li",
      { key: rank.guest, class: { first: rank.place === 1 } },
      h("span.place", null, rank.place),
      across < 3 && guest && avatar(guest),
      h("span.grow.cut", null, guest?.name),
      across < 2 && h("small", null, finishes(rank)),
      across < 3 && h("small.average", null, this.average(rank.average)),
      h("b", null, showScore(rank.score)),
    );
  }

  #progress() {
    const { shown, size, mark } = this.#page(this.night.tables, FIT.tablesBeside);
    const row = (/** @type {TableInfo} */ table) => {
      const { text, stuck } = holdUp(this, table);
      return h(
        "li",
        { key: table.number, class: { good: table.over } },
        h(".row", null, h("b", null, tableName(table.number)), h("span.grow.cut", null, table.stage)),
        size <= FIT.tablesInFull && h("small", { class: { bad: stuck, cut: size > 3 } }, text),
      );
    };
    return h("section.panel.tables", null, head(t("Tables"), "", mark), h("ul.progress", null, shown.map(row)));
  }
}

/** @param {string} title @param {(string | false)[]} notes */
function head(title, ...notes) {
  return h(".head", null, h("h2", null, title), h("small", null, notes.filter(Boolean).join(" · ")));
}

new NightTv(find("#night-tv"));

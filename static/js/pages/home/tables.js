/** The rooms that this device has a seat in. The one that has waited longest for it comes first, and large. */

import { get, reason } from "../../lib/api.js";
import { find, h, patch } from "../../lib/dom.js";
import { listed, plural, t, tc } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { duration } from "../../lib/text.js";
import { loadStyles } from "../../shared/game-table.js";
import { nudge } from "../../shared/notices/nudge.js";
import { avatar } from "../../ui/avatar.js";
import { icon } from "../../ui/icons.js";

/** @import {GameInfo, TableSummary} from "types/api" */

const SHOWN_AT_FIRST = 3;
const MOST_NAMED = 3;
const RECENT_SECONDS = 3600;

export class Tables {
  /** As last fetched, so that the page does not jump, and is the way back to a score sheet with no signal. @type {TableSummary[]} */
  #tables = recall("tables", []);
  #fault = "";
  #showingAll = false;
  /** A look at the table that leads the page. @type {{of: string, drawn: import("../../lib/dom.js").Child}} */
  #glimpse = { of: "", drawn: null };
  #section;
  #games;

  /** @param {HTMLElement} section @param {GameInfo[]} games */
  constructor(section, games) {
    this.#section = section;
    this.#games = games;
    this.#draw();
  }

  async refresh() {
    try {
      this.#tables = await get("/api/tables");
      this.#fault = "";
      remember("tables", this.#tables);
    } catch (error) {
      this.#fault = reason(error);
    }
    this.#draw();
  }

  #draw() {
    const yours = (/** @type {TableSummary} */ table) => table.your_turn && !table.paused;
    // Bots do not mind waiting.
    const alone = (/** @type {TableSummary} */ table) => Number(othersAt(table).every(({ bot }) => bot));
    const [first, ...waiting] = this.#tables
      .filter(yours)
      .sort((one, other) => alone(one) - alone(other) || one.last_played - other.last_played);
    const rest = this.#tables
      .filter((table) => !yours(table))
      .sort((one, other) => Number(one.phase === "over") - Number(other.phase === "over"));
    const rows = [...waiting, ...rest];
    const shown = this.#showingAll ? rows : rows.slice(0, SHOWN_AT_FIRST);
    const onclick = () => {
      this.#showingAll = true;
      this.#draw();
    };
    const lines = [
      ...shown.map((table) => h("li.row", { key: table.room }, this.#row(table, yours(table)))),
      shown.length < rows.length &&
        h("li", null, h("button.list-row", { onclick }, t("Show all {count}", { count: this.#tables.length }))),
      this.#fault && h("li.list-row", null, this.#fault),
    ];
    patch(
      this.#section,
      h(".head", { class: { unseen: !!first } }, h("h2", null, t("Your tables"))),
      first && this.#card(first),
      lines.some(Boolean) && h("ul.panel.list", null, lines),
    );
    this.#section.hidden = !this.#tables.length && !this.#fault;
  }

  /** @param {TableSummary} table */
  #card(table) {
    return h(
      "article.your-turn",
      { key: table.room, vars: { "--cloth": `var(--cloth-${table.game})` } },
      h(".row", null, h("b.eyebrow.grow", null, t("Your turn")), faces(table)),
      h("h3", null, this.#name(table)),
      h("p", null, this.#facts(table, table.stage, table.standing)),
      h(".glimpse", { "aria-hidden": true }, this.#glimpseOf(table)),
      h("a.btn.main", { href: `/r/${table.room}` }, t("Play your turn"), icon("arrow")),
    );
  }

  /** Nothing until it has come. It is only a picture, so the page does without it. @param {TableSummary} table */
  #glimpseOf({ room, game, last_played }) {
    const of = `${room} ${last_played}`;
    if (this.#glimpse.of !== of) {
      const glimpse = { of, drawn: null };
      this.#glimpse = glimpse;
      const parts = [import(`../../games/${game}/glimpse.js`), get(`/api/rooms/${room}/view`)];
      Promise.all([...parts, loadStyles(`games/${game}/glimpse.css`)]).then(([script, { view }]) => {
        glimpse.drawn = view && script.default(view);
        this.#draw();
      }, console.warn);
    }
    return this.#glimpse.drawn;
  }

  /** @param {TableSummary} table @param {boolean} yourTurn */
  #row(table, yourTurn) {
    const awaited = othersAt(table).find((other) => other.awaited);
    const stage = table.paused ? t("Paused") : (table.phase === "over" && table.standing) || table.stage;
    const state = awaited ? t("Waiting for {name}", { name: awaited.name }) : stage;
    const next = { lobby: tc("verb", "Open"), playing: t("Resume"), over: t("Result") }[table.phase];
    return [
      h(
        "a.list-row",
        { href: `/r/${table.room}` },
        faces(table),
        h("span.grow", null, h("b.cut", null, this.#name(table)), h("small", null, this.#facts(table, state))),
        !awaited && h("span.pill", { class: { turn: yourTurn } }, yourTurn ? t("Your turn") : next),
      ),
      awaited &&
        h(
          "button.btn.small",
          {
            "aria-label": t("Nudge {name}", { name: awaited.name }),
            onclick: () => nudge(table.room, awaited.seat, awaited.name),
          },
          t("Nudge"),
        ),
    ];
  }

  /** Who is at it. @param {TableSummary} table */
  #name(table) {
    const people = othersAt(table).filter(({ bot }) => !bot);
    const names = people.slice(0, MOST_NAMED).map(({ name }) => name);
    const more = people.length - names.length;
    if (more) return listed([...names, plural("{count} more", "{count} more", more)]);
    if (names.length) return listed(names);
    const bots = othersAt(table).length;
    return bots ? plural("You and {count} bot", "You and {count} bots", bots) : t("Only you so far");
  }

  /** @param {TableSummary} table @param {(string | null)[]} state */
  #facts(table, ...state) {
    const idle = Date.now() / 1000 - table.last_played;
    const facts = [
      table.title ?? this.#games.find((game) => game.name === table.game)?.title,
      ...state,
      table.pot && t("{amount} pot", { amount: table.pot }),
      idle > RECENT_SECONDS && t("{duration} ago", { duration: duration(idle) }),
    ];
    return facts.filter(Boolean).join(" · ");
  }
}

/** A list that an earlier release kept has only names. @param {TableSummary} table @returns {TableSummary["others"]} */
function othersAt({ others, players, your_name }) {
  const named = players.map((name, seat) => ({ seat, name, colour: seat, bot: false, awaited: false }));
  return others ?? named.filter(({ name }) => name !== your_name);
}

/** People before bots or, at an empty table, the game's picture. @param {TableSummary} table */
function faces(table) {
  const others = [...othersAt(table)].sort((one, other) => Number(one.bot) - Number(other.bot));
  if (!others.length) return h("span.badge", null, find(`[data-game="${table.game}"] .game-art`).cloneNode(true));
  return h(
    "span.faces",
    null,
    others.slice(0, MOST_NAMED).map((other) => avatar(other, others)),
  );
}

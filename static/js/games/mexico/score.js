/** Mexico with real dice: one tap on whoever lost the round. */

import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { travel } from "../../lib/motion.js";
import { counted } from "../../lib/text.js";
import { RealTable } from "../../scorekeeping/real-table.js";
import { seatColour } from "../../ui/avatar.js";
import { segments } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { confirm } from "../../ui/prompts.js";
import { lives } from "./pieces.js";
import { absenceEntry } from "./score-absence.js";
import { openLoss, openRounds, whoPaid, whoSaidSo } from "./score-rounds.js";
import { Tab } from "./score-tab.js";

/** @import {View} from "types/mexico-score" */

/** No round is rolled faster, so a tap this soon after someone else's is probably for the same round. */
const QUICKEST_ROUND_MS = 6_000;
const UNSEATED_HOST = -1;

/** @extends {RealTable<View>} */
export default class MexicoScore extends RealTable {
  #increments = 1;
  #heardAt = Number.NEGATIVE_INFINITY;

  get tab() {
    return new Tab(this.view, this.unsent);
  }

  /** @param {{view: View} | null} previous */
  receive(previous) {
    if (!previous || this.view.entries.length === previous.view.entries.length) return;
    const byAnother =
      this.view.entries.length > previous.view.entries.length && !this.#isMine(this.view.last_round?.by);
    this.#heardAt = byAnother && this.frame.events.length ? performance.now() : Number.NEGATIVE_INFINITY;
    if (byAnother) this.#increments = 1;
  }

  subtitle() {
    return `${this.frame.room.cash ? "For cash" : "Real dice"} · ${this.context.money(this.view.increment)} a life`;
  }

  menu() {
    const correctable = this.mayEnter && this.tab.rounds.length > 0;
    const playing = this.mayEnter && !this.tab.isOver;
    return [
      correctable && { icon: "edit", label: "Correct a round", run: () => openRounds(this) },
      playing && absenceEntry(this),
    ];
  }

  finalResult() {
    const { tab } = this;
    return [
      super.finalResult(),
      this.mayEnter && tab.rounds.length > 0 && h(".panel.row.last-word", null, this.#last(tab)),
    ];
  }

  draw() {
    const { tab, view } = this;
    const seats = [...tab.lives.keys()];
    const taking = this.mayEnter && !tab.isOver;
    const losses = view.likely_losses.map((value) => ({ value, label: counted(value, "life", "lives") }));
    const raise = (/** @type {number} */ value) => {
      this.#increments = value;
      this.redraw();
    };
    const more = { "aria-label": "More lives or losers", onclick: () => openLoss(this, tab.round) };
    return [
      this.#potLine(tab),
      h("h2.ask", null, this.#question(tab)),
      taking && losses.length > 0 && segments("The loss", losses, this.#increments, raise),
      h(
        ".losers",
        { "data-crowd": seats.length > 15 ? "packed" : seats.length > 8 ? "full" : "few" },
        seats.map((seat) => this.#card(tab, seat, taking)),
      ),
      h(".actions", null, this.#last(tab, taking && h("button.btn.square", more, icon("plus"), "More"))),
    ];
  }

  /** @param {{type: string}[]} events */
  animateEvents(events) {
    if (!this.isConnected || !events.some(({ type }) => type === "recorded")) return;
    for (const seat of this.view.last_round?.losers ?? []) {
      travel(icon("coin"), this.querySelectorAll(".loser")[seat], this.querySelector(".pot-line > .icon"));
    }
  }

  /** @param {number} round @param {number[]} loser @param {number} increments @param {string | null} replaces */
  record(round, loser, increments, replaces) {
    const names = listed(loser.map((seat) => this.context.names[seat]));
    const label = `${names} lost round ${round}${increments > 1 ? `, for ${increments} lives` : ""}`;
    this.#increments = 1;
    this.enter({ type: "lost", round, loser, increments, replaces }, label);
  }

  /** @param {number | undefined} seat */
  #isMine(seat) {
    const { you } = this.frame;
    return seat === UNSEATED_HOST ? you.host : you.seats.some((mine) => mine === seat);
  }

  /** @param {Tab} tab */
  #question(tab) {
    if (tab.isOver) return tab.pencilled ? "That ends it, once it is sent" : "The game is over";
    const round = `round ${tab.round}${tab.round === this.view.final_round ? ", the last" : ""}`;
    return this.mayEnter ? `Who lost ${round}?` : `Rolling ${round}`;
  }

  /** @param {Tab} tab */
  #potLine(tab) {
    const { context } = this;
    const leader = tab.isOver ? null : tab.leader;
    const paidOut = tab.isOver && !tab.pencilled;
    const pot = context.money(tab.pot);
    const sum = h("b.sum", { vars: { "--letters": String(pot.length) } }, pot);
    return h(
      ".pot-line",
      null,
      icon("coins"),
      h(".grow", null, h("small", null, paidOut ? "The pot held" : "In the pot"), sum),
      leader !== null &&
        h(
          ".panel.row.leads",
          null,
          context.avatar(leader),
          h("div", null, h("small", null, "Leads next"), h("b.cut", null, context.names[leader])),
        ),
    );
  }

  /** @param {Tab} tab @param {number} seat @param {boolean} taking */
  #card(tab, seat, taking) {
    const { context, view } = this;
    const { name, colour, player, status } = this.frame.room.seats[seat];
    const left = tab.lives[seat];
    const lastLife = left === 1 && view.full_lives > 1;
    const gone = status === "left" || status === "removed" ? "Resigned" : `Out in round ${tab.outIn(seat)}`;
    return h(
      "button.loser",
      {
        key: player,
        class: left ? "paper" : "vacant",
        vars: { "--seat": seatColour(colour), "--letters": String(Math.min(name.length, 9)) },
        disabled: !taking || !left,
        onclick: () => this.#lost(seat),
      },
      h("span.row", null, context.avatar(seat), h("b.cut", null, name)),
      lives(left, view.full_lives),
      h(
        "small.cut",
        { class: { bad: lastLife } },
        left ? `${context.money(left * view.increment)} left` : gone,
        lastLife && h("span.last-life", null, " · last life"),
      ),
      seat === tab.leader &&
        !tab.isOver &&
        h("span.pill", null, icon("flag", "small"), h("span", { class: { unseen: lastLife } }, "Leads")),
    );
  }

  /** The latest round, and the way to take it back. @param {Tab} tab @param {import("../../lib/dom.js").Child} [more] */
  #last(tab, more) {
    const { context, mayEnter } = this;
    const last = tab.rounds.at(-1);
    const undo = () => {
      // The end screen puts its Undo under the finger that has just ended the game.
      if (!last || this.isDoubleTap("undo", tab.isOver ? `lost ${last.losers[0]}` : "undo")) return;
      this.enter({ type: "undo", round: last.round, replaces: last.id }, `Undo round ${last.round}`);
    };
    const lines = last
      ? [whoPaid(last, context), whoSaidSo(last, context)]
      : ["Highest die leads", mayEnter ? "Then tap whoever rolls lowest" : "No round has been lost yet"];
    return [
      h(
        "button.grow.last-round",
        { disabled: !last || !mayEnter, onclick: () => openRounds(this) },
        h("b.cut", null, lines[0]),
        h("small.cut", null, lines[1]),
      ),
      more,
      mayEnter && h("button.btn", { disabled: !last, onclick: undo }, icon("undo"), "Undo"),
    ];
  }

  /** @param {number} seat */
  async #lost(seat) {
    if (this.isDoubleTap(`lost ${seat}`)) return;
    const { round } = this.tab;
    const increments = this.#increments;
    const last = this.view.last_round;
    if (last && performance.now() - this.#heardAt < QUICKEST_ROUND_MS) {
      const title = this.context.say(`{seat:${last.by}} just recorded round ${last.round}`);
      const yes = `${this.context.names[seat]} lost round ${round}`;
      const text = `${whoPaid(last, this.context)}. Is your tap for the next round?`;
      if (!(await confirm({ title, text, yes, no: "No, it was the same round" }))) return;
    }
    this.record(round, [seat], increments, null);
  }
}

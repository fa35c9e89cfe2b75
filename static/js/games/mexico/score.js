/** Mexico with real dice: one tap on whoever lost the round. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { travel } from "../../lib/motion.js";
import { RealTable } from "../../scorekeeping/real-table.js";
import scoring from "../../scorekeeping/rules/mexico.js";
import { seatColour } from "../../ui/avatar.js";
import { segments } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { confirm } from "../../ui/prompts.js";
import { lives } from "./pieces.js";
import { absenceEntry } from "./score-absence.js";
import { openLoss, openRounds, whoPaid, whoSaidSo } from "./score-rounds.js";

/** @import {View} from "types/mexico-score" */

/** No round is rolled faster, so a tap this soon after someone else's is probably for the same round. */
const QUICKEST_ROUND_MS = 6_000;
const UNSEATED_HOST = -1;

/** @extends {RealTable<View>} */
export default class MexicoScore extends RealTable {
  scoring = scoring;
  #increments = 1;
  #heardAt = Number.NEGATIVE_INFINITY;

  /** The round being played. */
  get round() {
    return this.view.entries.length + 1;
  }

  get stillIn() {
    return [...this.view.lives.keys()].filter((seat) => this.view.lives[seat] > 0);
  }

  /** @param {{view: View} | null} previous */
  receive(previous) {
    const { entries, last_round } = this.frame.view;
    if (!previous || entries.length === previous.view.entries.length) return;
    const byAnother = entries.length > previous.view.entries.length && !this.#isMine(last_round?.by);
    this.#heardAt = byAnother && this.frame.events.length ? performance.now() : Number.NEGATIVE_INFINITY;
    if (byAnother) this.#increments = 1;
  }

  subtitle() {
    const life = t("{amount} a life", { amount: this.context.money(this.view.increment) });
    return [this.frame.room.cash ? t("For cash") : t("Real dice"), life].join(" · ");
  }

  menu() {
    const correctable = this.mayEnter && this.view.entries.length > 0;
    const playing = this.mayEnter && !this.view.result;
    return [
      correctable && { icon: "edit", label: t("Correct a round"), run: () => openRounds(this) },
      playing && absenceEntry(this),
    ];
  }

  finalResult() {
    return [
      super.finalResult(),
      this.mayEnter && this.view.entries.length > 0 && h(".panel.row.last-word", null, this.#last()),
    ];
  }

  winnerNote() {
    const { lives, result, entries } = this.view;
    const left = lives[result?.winners[0] ?? 0];
    const round = entries.length;
    return plural("{count} life left after round {round}", "{count} lives left after round {round}", left, { round });
  }

  /** @param {number} seat */
  finishNote(seat) {
    const { out_in, resignations } = this.view;
    if (out_in[seat] === null) return "";
    const resigned = resignations?.some((each) => each.seat === seat && each.round === out_in[seat]);
    return resigned ? t("Resigned") : t("Out in round {round}", { round: out_in[seat] });
  }

  wayBack() {
    const own = super.wayBack();
    const early = this.view.called_off || ["end", "resign"].includes(this.unsent.at(-1)?.action.type ?? "");
    return early || !this.view.last_round ? own : { label: t("Undo"), icon: "undo", run: () => this.#undo() };
  }

  /** @param {import("../../scorekeeping/rules/scoring.js").Entry} action */
  editor({ type, round = 0, replaces }) {
    const past = (replaces || this.view.result) && Math.min(round, this.view.entries.length);
    return type === "lost" ? () => openLoss(this, past || this.round) : null;
  }

  #undo() {
    const last = this.view.last_round;
    if (last) this.enter({ type: "undo", round: last.round, replaces: last.id }, undoLabel(last.round));
  }

  draw() {
    const { view } = this;
    const seats = [...view.lives.keys()];
    const taking = this.mayEnter && !view.result;
    const losses = view.likely_losses.map((value) => ({
      value,
      label: plural("{count} life", "{count} lives", value),
    }));
    const raise = (/** @type {number} */ value) => {
      this.#increments = value;
      this.redraw();
    };
    const more = { "aria-label": t("More lives or losers"), onclick: () => openLoss(this, this.round) };
    const back = { onclick: () => this.correct(false) };
    const toResult = this.showsResult && h("button.btn.square", back, icon("trophy"), t("Result"));
    return [
      this.#potLine(),
      h("h2.ask", null, this.#question()),
      taking && losses.length > 0 && segments(t("The loss"), losses, this.#increments, raise),
      h(
        ".losers",
        { "data-crowd": seats.length > 15 ? "packed" : seats.length > 8 ? "full" : "few" },
        seats.map((seat) => this.#card(seat, taking)),
      ),
      h(".actions", null, this.#last(taking ? h("button.btn.square", more, icon("plus"), t("More")) : toResult)),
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
    const lost =
      loser.length > 1
        ? t("{names} lost round {round}", { names, round })
        : t("{name} lost round {round}", { name: names, round });
    const label = increments > 1 ? [lost, plural("{count} life", "{count} lives", increments)].join(" · ") : lost;
    this.#increments = 1;
    this.enter({ type: "lost", round, loser, increments, replaces }, label);
  }

  /** @param {number | undefined} seat */
  #isMine(seat) {
    const { you } = this.frame;
    return seat === UNSEATED_HOST ? you.host : you.seats.some((mine) => mine === seat);
  }

  #question() {
    if (this.view.result) return t("The game is over");
    const { round } = this;
    if (round === this.view.final_round) {
      return this.mayEnter
        ? t("Who lost round {round}, the last?", { round })
        : t("Rolling round {round}, the last", { round });
    }
    return this.mayEnter ? t("Who lost round {round}?", { round }) : t("Rolling round {round}", { round });
  }

  #potLine() {
    const { context } = this;
    const { result: paidOut, lives, stake, increment } = this.view;
    const leader = paidOut ? null : this.view.leader;
    const pot = context.money(lives.reduce((all, left) => all + stake - left * increment, 0));
    const sum = h("b.sum", { vars: { "--letters": String(pot.length) } }, pot);
    return h(
      ".pot-line",
      null,
      icon("coins"),
      h(".grow", null, h("small", null, paidOut ? t("The pot held") : t("In the pot")), sum),
      leader !== null &&
        h(
          ".panel.row.leads",
          null,
          context.avatar(leader),
          h("div", null, h("small", null, t("Leads next")), h("b.cut", null, context.names[leader])),
        ),
    );
  }

  /** @param {number} seat @param {boolean} taking */
  #card(seat, taking) {
    const { context, view } = this;
    const { name, colour, player, status } = this.frame.room.seats[seat];
    const left = view.lives[seat];
    const lastLife = left === 1 && view.full_lives > 1;
    const gone = status === "left" || status === "removed" ? t("Resigned") : this.finishNote(seat);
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
        left ? t("{amount} left", { amount: context.money(left * view.increment) }) : gone,
        lastLife && h("span.last-life", null, " · ", t("last life")),
      ),
      seat === view.leader &&
        !view.result &&
        h("span.pill", null, icon("flag", "small"), h("span", { class: { unseen: lastLife } }, t("Leads"))),
    );
  }

  /** The latest round, and the way to take it back. @param {import("../../lib/dom.js").Child} [more] */
  #last(more) {
    const { context, mayEnter } = this;
    const last = this.view.last_round;
    const undoing = { "aria-label": last && undoLabel(last.round), disabled: !last, onclick: () => this.#undo() };
    const lines = last
      ? [whoPaid(last, context), whoSaidSo(last, context)]
      : [t("Highest die leads"), mayEnter ? t("Then tap whoever rolls lowest") : t("No round has been lost yet")];
    return [
      h(
        "button.grow.last-round",
        { disabled: !last || !mayEnter, onclick: () => openRounds(this) },
        h("b", { class: { cut: !!last } }, lines[0]),
        h("small", { class: { cut: !!last } }, lines[1]),
      ),
      more,
      mayEnter && h("button.btn", undoing, icon("undo"), t("Undo")),
    ];
  }

  /** @param {number} seat */
  async #lost(seat) {
    const { round } = this;
    const increments = this.#increments;
    const last = this.frame.view.last_round;
    if (last && performance.now() - this.#heardAt < QUICKEST_ROUND_MS) {
      const name = this.context.names[last.by];
      const title = name
        ? t("{name} just recorded round {round}", { name, round: last.round })
        : t("The host just recorded round {round}", { round: last.round });
      const yes = t("{name} lost round {round}", { name: this.context.names[seat], round });
      const text = t("{payments}. Is your tap for the next round?", { payments: whoPaid(last, this.context) });
      if (!(await confirm({ title, text, yes, no: t("No, it was the same round") }))) return;
    }
    this.record(round, [seat], increments, null);
  }
}

/** It names the round, so that a second tap is not taken for the round before. @param {number} round */
function undoLabel(round) {
  return t("Undo round {round}", { round });
}

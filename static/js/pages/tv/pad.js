import { h } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { GameTable } from "../../shared/game-table.js";
import { icon } from "../../ui/icons.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Params} from "../../lib/i18n.js" */
/** @typedef {Omit<import("types/train-score").View, "engine" | "dealt_engine" | "hand_size" | "plan" | "tile_points">} PadView */

/**
 * A real table's score pad on a television: how to set up the round, and the latest rounds as their scores come in.
 * @template {PadView} View
 * @extends {GameTable<View>}
 */
export class PadTv extends GameTable {
  /** A game that has another word for a round replaces these. @type {Record<"heading" | "progress" | "scored", (params: Params) => string>} */
  roundText = {
    heading: ({ round }) => t("Round {round}", { round }),
    progress: ({ round, rounds }) => t("Round {round} of {rounds}", { round, rounds }),
    scored: ({ round }) => t("Round {round} is scored", { round }),
  };
  roundsShown = 5;

  /** How to set up this round. @returns {Child} */
  setting() {
    return null;
  }

  /** What this seat must do in this round. @param {number} _seat @returns {Child} */
  task(_seat) {
    return null;
  }

  get seats() {
    return [...this.view.totals.keys()].filter((seat) => !this.view.left.includes(seat));
  }

  draw() {
    const { view, context } = this;
    this.classList.add("with-pad");
    const rounds = Array.from({ length: view.round }, (_, before) => before + 1).slice(-this.roundsShown);
    const heads = rounds.map((round) =>
      h(
        "th",
        { scope: "col", class: { now: round === view.round } },
        round === view.round ? this.roundText.heading({ round }) : round,
      ),
    );
    const rows = this.seats.map((seat) =>
      h(
        "tr",
        { key: seat },
        h(
          "th",
          { scope: "row" },
          h("span.row", null, context.avatar(seat), h("b.cut", null, context.name(seat)), this.task(seat)),
        ),
        rounds.map((round) => h("td", { class: { now: round === view.round } }, this.#points(round, seat))),
      ),
    );
    return [
      h(".tv-setting", null, this.setting()),
      h(
        "table.tv-pad",
        { vars: { "--rows": String(rows.length) } },
        h("thead", null, h("tr", null, h("th", { scope: "col" }, h("span.unseen", null, t("Player"))), heads)),
        h("tbody", null, rows),
      ),
    ];
  }

  /** @param {number} round @param {number} seat */
  #points(round, seat) {
    const counts = this.view.scores[round - 1]?.[seat];
    const figures = this.view.entries[round - 1]?.[seat]?.figures;
    if (counts == null && !figures) return h("span.soft", null, round === this.view.round ? "…" : "–");
    const points = counts ?? (figures?.points == null ? "–" : figures.points + figures.penalty);
    const down =
      figures?.down &&
      h("span.good", { role: "img", "aria-label": tc("has laid the contract down", "down") }, icon("check"));
    return h("span.tag", { class: { good: points === 0 } }, down, points);
  }

  subtitle() {
    return this.roundText.progress({ round: this.view.round, rounds: this.view.most_rounds });
  }

  pill() {
    const { waiting_for: missing, starter } = this.view;
    const awaited =
      missing.length > 1
        ? plural("{count} score to come", "{count} scores to come", missing.length)
        : t("Waiting for {name}", { name: this.context.names[missing[0]] });
    const text =
      missing.length < this.seats.length ? awaited : t("{name} starts", { name: this.context.names[starter] });
    return h("span.pill.turn", null, h("span.cut", null, text));
  }

  roundResult() {
    const { view, context } = this;
    if (!view.last_round) return null;
    const { round, tally } = view.last_round;
    const scored = (/** @type {number} */ seat) => view.scores[round - 1][seat] ?? 0;
    const rows = this.seats
      .sort((one, other) => scored(one) - scored(other))
      .map((seat) =>
        h(
          "li.row",
          null,
          context.avatar(seat),
          h("b.grow.cut", null, context.name(seat)),
          h("small", null, tally.missed.includes(seat) ? t("Missed") : tally.down.includes(seat) && t("Down")),
          h("b.points", { class: { good: scored(seat) === 0 } }, `+${scored(seat)}`),
        ),
      );
    return { key: round, title: this.roundText.scored({ round }), body: h("ol.tv-scored", null, rows) };
  }
}

/** For a `setting`. @param {string} label @param {Child} value */
export function fact(label, value) {
  return h("p", null, h("small", null, label), h("b.cut", null, value));
}

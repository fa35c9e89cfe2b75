/** The rounds so far, and the dialog for any loss that one tap cannot say. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { stepper } from "../../scorekeeping/stepper.js";
import { menuList, openDialog, openMenu } from "../../ui/dialogs.js";
import { absenceEntry } from "./score-absence.js";

/** @import {TableContext} from "../../shared/table-context.js" */
/** @import MexicoScore from "./score.js" */
/** @typedef {Omit<import("types/mexico-score").View["entries"][number], "by"> & {by?: number}} Round `by` is missing while it is unsent. */

/** "Luis paid $5". @param {Round} round @param {TableContext} context */
export function whoPaid({ paid }, context) {
  const payments = paid.map(({ seat, amount: minor }) => {
    const [name, amount] = [context.names[seat], context.money(minor)];
    return seat === context.you ? t("You paid {amount}", { amount }) : t("{name} paid {amount}", { name, amount });
  });
  return payments.join(" · ");
}

/** "Round 15 · tapped by Ana". @param {Round} round @param {TableContext} context */
export function whoSaidSo({ round, by, corrected }, { you, names }) {
  if (by === undefined) return t("Round {round} · unsent", { round });
  if (by === you) {
    return corrected ? t("Round {round} · corrected by you", { round }) : t("Round {round} · tapped by you", { round });
  }
  const name = names[by];
  if (!name) {
    return corrected
      ? t("Round {round} · corrected by the host", { round })
      : t("Round {round} · tapped by the host", { round });
  }
  return corrected
    ? t("Round {round} · corrected by {name}", { round, name })
    : t("Round {round} · tapped by {name}", { round, name });
}

/** @param {MexicoScore} table */
export function openRounds(table) {
  openMenu(t("Correct a round"), () =>
    table.view.entries
      .map((round) => ({
        icon: "edit",
        label: whoPaid(round, table.context),
        detail: whoSaidSo(round, table.context),
        run: () => openLoss(table, round.round),
      }))
      .reverse(),
  );
}

/** @param {MexicoScore} table @param {number} round One that is past, or the one being played. */
export function openLoss(table, round) {
  const { entries, lives, out_in } = table.view;
  const held = entries[round - 1];
  const seats = held ? [...lives.keys()].filter((seat) => (out_in[seat] ?? round) >= round) : table.stillIn;
  const losers = new Set(held?.losers);
  let increments = held?.increments ?? 1;
  // The usual mistake is the wrong name, so the first tap on another takes its place.
  let swapping = losers.size === 1;

  openDialog({
    title: held ? t("Correct round {round}", { round }) : t("Who lost round {round}?", { round }),
    draw(dialog) {
      const { context, view } = table;
      const set = (/** @type {number} */ value) => {
        increments = value;
        dialog.redraw();
      };
      const save = () => {
        dialog.close();
        table.record(round, [...losers], increments, held?.id ?? null);
      };
      const choices = seats.map((seat) => {
        const onclick = () => {
          if (swapping && !losers.has(seat)) losers.clear();
          swapping = false;
          if (!losers.delete(seat)) losers.add(seat);
          dialog.redraw();
        };
        const props = { "aria-pressed": losers.has(seat), class: { lit: losers.has(seat) }, onclick };
        return h("button.panel.row", props, context.avatar(seat), h("b.cut", null, context.names[seat]));
      });
      const cost = context.money(increments * view.increment);
      const text = [plural("{count} life", "{count} lives", increments), cost].join(" · ");
      const names = listed([...losers].map((seat) => context.names[seat]));
      const lost = losers.size > 1 ? t("{names} lost", { names }) : t("{name} lost", { name: names });
      const everyone = !held && losers.size === seats.length;
      const verdict = everyone ? t("Not everyone can lose") : names ? lost : t("Choose who lost");
      return [
        h("small", null, t("Choose several where everyone in a tie pays.")),
        h(".loser-choices", { role: "group", "aria-label": t("Who lost") }, choices),
        stepper({
          fewer: t("Fewer lives"),
          more: t("More lives"),
          text,
          value: increments,
          least: 1,
          most: view.full_lives,
          set,
        }),
        !held && menuList([absenceEntry(table)], dialog),
        h(".form-end", null, h("button.btn.main", { disabled: !names || everyone, onclick: save }, verdict)),
      ];
    },
  });
}

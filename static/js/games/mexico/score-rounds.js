/** The rounds so far, and the sheet for any loss that one tap cannot say. */

import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { counted } from "../../lib/text.js";
import { stepper } from "../../scorekeeping/stepper.js";
import { menuList, openDialog, openMenu } from "../../ui/dialogs.js";
import { absenceEntry } from "./score-absence.js";

/** @import {TableContext} from "../../shared/table-context.js" */
/** @import {Round} from "./score-tab.js" */
/** @import MexicoScore from "./score.js" */

/** "Luis paid $5". @param {Round} round @param {TableContext} context */
export function whoPaid({ paid }, context) {
  return context.say(listed(paid.map(({ seat, amount }) => `{seat:${seat}} paid {money:${amount}}`)));
}

/** "Round 15 · tapped by Ana". @param {Round} round @param {TableContext} context */
export function whoSaidSo({ round, by, corrected }, context) {
  const source = by === undefined ? "unsent" : `${corrected ? "corrected" : "tapped"} by {seat:${by}}`;
  return context.say(`Round ${round} · ${source}`);
}

/** @param {MexicoScore} table */
export function openRounds(table) {
  openMenu("Correct a round", () =>
    table.tab.rounds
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
  const { rounds, lives, stillIn } = table.tab;
  const held = rounds[round - 1];
  const seats = held
    ? [...lives.keys()].filter((seat) => lives[seat] || (table.tab.outIn(seat) ?? 0) >= round)
    : stillIn;
  const losers = new Set(held?.losers);
  let increments = held?.increments ?? 1;
  // The usual mistake is the wrong name, so the first tap on another takes its place.
  let swapping = losers.size === 1;

  openDialog({
    title: held ? `Correct round ${round}` : `Who lost round ${round}?`,
    draw(sheet) {
      const { context, view } = table;
      const set = (/** @type {number} */ value) => {
        increments = value;
        sheet.redraw();
      };
      const save = () => {
        sheet.close();
        table.record(round, [...losers], increments, held?.id ?? null);
      };
      const choices = seats.map((seat) => {
        const onclick = () => {
          if (swapping && !losers.has(seat)) losers.clear();
          swapping = false;
          if (!losers.delete(seat)) losers.add(seat);
          sheet.redraw();
        };
        const props = { "aria-pressed": losers.has(seat), class: { lit: losers.has(seat) }, onclick };
        return h("button.panel.row", props, context.avatar(seat), h("b.cut", null, context.names[seat]));
      });
      const text = `${counted(increments, "life", "lives")} · ${context.money(increments * view.increment)}`;
      const names = listed([...losers].map((seat) => context.names[seat]));
      const everyone = !held && losers.size === seats.length;
      const verdict = everyone ? "Not everyone can lose" : names ? `${names} lost` : "Choose who lost";
      return [
        h("small", null, "Choose several where everyone in a tie pays."),
        h(".loser-choices", { role: "group", "aria-label": "Who lost" }, choices),
        stepper({ label: "lives", text, value: increments, least: 1, most: view.full_lives, set }),
        !held && menuList([absenceEntry(table)], sheet),
        h(".form-end", null, h("button.btn.main", { disabled: !names || everyone, onclick: save }, verdict)),
      ];
    },
  });
}

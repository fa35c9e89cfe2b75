/** Two phones have kept one game. This shows both lists, and asks which were the same rounds and which came after. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { loadStyles } from "../../shared/game-table.js";
import { openDialog } from "../../ui/dialogs.js";
import { selectField } from "../../ui/forms.js";
import { provisional } from "../rules/scoring.js";

/** @import {Answer, Overlap, Round, Scoring} from "../rules/scoring.js" */
/** @import {Outbox} from "./outbox.js" */
/** @typedef {Map<string, Answer>} Answers By the key of each of this phone's rounds. */

/** Pairs off as many rounds as can be, in their order. @param {Scoring} scoring @param {Overlap} overlap @returns {Answers} */
function bestGuess(scoring, { mine, theirs }) {
  /** The most pairs among the rounds from each place on. */
  const most = Array.from({ length: mine.length + 1 }, () => Array(theirs.length + 1).fill(0));
  const alike = (/** @type {number} */ m, /** @type {number} */ o) => scoring.resemble(mine[m], theirs[o]);
  for (let m = mine.length - 1; m >= 0; m--) {
    for (let o = theirs.length - 1; o >= 0; o--) {
      most[m][o] = alike(m, o) ? most[m + 1][o + 1] + 1 : Math.max(most[m + 1][o], most[m][o + 1]);
    }
  }
  let o = 0;
  return new Map(
    mine.map(({ key }, m) => {
      while (most[m][o] > 0 && !alike(m, o) && most[m][o + 1] === most[m][o]) o++;
      if (most[m][o] > 0 && alike(m, o)) return [key, { is: "same", key: theirs[o++].key }];
      const missed = most[m][o] > 0 && scoring.forMoney;
      return [key, /** @type {Answer} */ (missed ? { is: "before", key: theirs[o].key } : { is: "after" })];
    }),
  );
}

/** Who lost, or what each scored. A cell below zero is a missed round. @param {Scoring} scoring @param {string[]} names @param {Round["cells"]} cells */
export function roundText(scoring, names, cells) {
  if (!scoring.forMoney) {
    const scored = (/** @type {number} */ points, /** @type {string} */ name) =>
      points < 0 ? t("{name} missed it", { name }) : `${name}\u00a0${points}`;
    return cells.flatMap((points, seat) => (points === null ? [] : scored(points, names[seat]))).join(" · ");
  }
  const lives = Math.max(...cells.map(Number));
  const losers = listed(names.filter((_, seat) => cells[seat]));
  return lives > 1 ? [losers, plural("{count} life", "{count} lives", lives)].join(" · ") : losers;
}

/** Two lists of rounds, side by side. @param {{title: string, summary?: string, lines: {round: number, text: string}[]}[]} lists */
export function sideBySide(lists) {
  const columns = lists.map(({ title, summary, lines }) =>
    h(
      "section.panel",
      null,
      h("h3", null, title),
      summary && h("p.hot", null, summary),
      h(
        "ol",
        null,
        lines.map(({ round, text }) => h("li", null, h("small", null, round), h("span", null, text))),
      ),
      !lines.length && h("small", null, t("No rounds")),
    ),
  );
  return h(".two-lists", null, columns);
}

/** @param {Outbox} outbox */
export function openOverlap(outbox) {
  loadStyles("scorekeeping/overlap.css")?.catch(console.warn);
  /** @type {Answers} */
  let answers = new Map();
  let asked = "";

  return openDialog({
    title: t("Two phones kept this game"),
    draw(dialog) {
      const { overlap, scoring, frame } = outbox;
      if (!overlap || !scoring) return h("p", null, t("There is nothing left to compare."));
      // More of the other phone's rounds may arrive while this is open.
      if (asked !== JSON.stringify(overlap)) answers = bestGuess(scoring, overlap);
      asked = JSON.stringify(overlap);
      const names = frame.room.seats.map(({ name }) => name);
      const line = (/** @type {Round} */ { round, cells }) => ({ round, text: roundText(scoring, names, cells) });
      const allAfter = () => {
        answers = new Map(overlap.mine.map(({ key }) => [key, { is: "after" }]));
        dialog.redraw();
      };
      const questions = overlap.mine.map((mine) => {
        const choices = choicesFor(scoring, mine, overlap.theirs, (round) => line(round).text);
        const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
          answers.set(mine.key, JSON.parse(target.value));
          dialog.redraw();
        };
        const label = t("Your round {round}: {figures}", { round: mine.round, figures: line(mine).text });
        return selectField(label, choices, { value: JSON.stringify(answers.get(mine.key)), onchange });
      });
      const fault = hasTwoForOne(answers) && t("Two of your rounds cannot both be the same round.");
      const settle = () => {
        dialog.close();
        outbox.settle(answers);
      };
      return [
        h(
          "p",
          null,
          t("The table has rounds that this phone had not seen. Yours wait until you say which were the same."),
        ),
        sideBySide([
          { title: t("At the table"), lines: overlap.theirs.map(line) },
          { title: t("On this phone"), lines: overlap.mine.map(line) },
        ]),
        h("button.btn.small", { onclick: allAfter }, t("All of mine came after")),
        questions,
        h(
          ".form-end",
          null,
          h("p", { role: "status", class: { bad: !!fault } }, fault || consequence(outbox, scoring, answers)),
          h("button.btn.main", { disabled: !!fault, onclick: settle }, t("That’s how it went")),
        ),
      ];
    },
  });
}

/** @param {Scoring} scoring @param {Round} mine @param {Round[]} theirs @param {(round: Round) => string} text */
function choicesFor(scoring, mine, theirs, text) {
  /** @param {Answer} answer @param {string} label */
  const choice = (answer, label) => ({ value: JSON.stringify(answer), label });
  const each = theirs.flatMap((other) => {
    const { key, round } = other;
    const parts = { round, figures: text(other) };
    const same = scoring.agree(mine, other)
      ? [choice({ is: "same", key }, t("The same as their round {round}", parts))]
      : [
          choice({ is: "same", key }, t("Their round {round}, and they are right: {figures}", parts)),
          choice({ is: "corrected", key }, t("Their round {round}, but mine is right", parts)),
        ];
    // Where everyone scores in every round, the order of the rounds changes no total.
    const missed = scoring.forMoney
      ? [choice({ is: "before", key }, t("Missed, before their round {round}", parts))]
      : [];
    return [...same, ...missed];
  });
  return [choice({ is: "after" }, t("Came after theirs")), ...each];
}

/** @param {Answers} answers */
function hasTwoForOne(answers) {
  const paired = [...answers.values()].filter(({ is }) => is === "same" || is === "corrected");
  return new Set(paired.map(({ key }) => key)).size < paired.length;
}

/** @param {Outbox} outbox @param {Scoring} scoring @param {Answers} answers */
function consequence(outbox, scoring, answers) {
  const { frame } = outbox;
  const { view, misfits } = provisional(scoring, frame.view, outbox.answered(answers), frame.room.rules);
  const count = view.entries.length;
  const unfit = plural(
    "{count} of your entries will not fit, and will be shown to you.",
    "{count} of your entries will not fit, and will be shown to you.",
    misfits.length,
  );
  const rounds = plural("That makes {count} round in all.", "That makes {count} rounds in all.", count);
  return [rounds, misfits.length > 0 && unfit].filter(Boolean).join(" ");
}

/** Mexico's part of the recap: luck apart from skill, and the faces rolled beside what fair dice give. */

import { h } from "../../lib/dom.js";
import { number, plural, t } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { fill } from "../../lib/text.js";
import { avatar } from "../../ui/avatar.js";
import { die } from "./pieces.js";

/** @import {Recap} from "types/mexico-play" */
/** @import {ReplayPage} from "../../pages/replay/page.js" */

/** Chi-squared with five degrees of freedom passes this one time in twenty. */
const UNUSUAL = 11.07;
/** With fewer of each face expected than this, that test says nothing. */
const FEWEST_TO_JUDGE = 5;

/** @param {Recap} figures @param {ReplayPage} page */
export default function mexicoRecap(figures, page) {
  return [luckAndSkill(figures, page), faces(figures)];
}

/** @param {number} value @param {number} decimals */
function fixed(value, decimals) {
  return number(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** "+0.42", "−1.30", "0". @param {number} rounds */
function signed(rounds) {
  const size = Math.abs(rounds);
  return size < 0.005 ? number(0) : `${rounds < 0 ? "−" : "+"}${fixed(size, 2)}`;
}

/** @param {Recap} figures @param {ReplayPage} page */
function luckAndSkill({ players, exact }, { recap: { room, places } }) {
  const names = room.seats.map(({ name }) => name);
  const ranked = [...players.keys()].sort((one, other) => places[one] - places[other]);
  const most = Math.max(1, ...players.flatMap(({ luck, cost }) => [Math.abs(luck), cost]));
  /** @param {string} label @param {number} rounds */
  const gauge = (label, rounds) =>
    h(
      ".gauge",
      { class: rounds < 0 ? "loss" : "gain", vars: { "--size": `${(50 * Math.abs(rounds)) / most}%` } },
      h("small", null, label),
      h("i"),
      h("b", null, signed(rounds)),
    );
  const lines = ranked.map((seat) => {
    const { luck, cost, lost, rounds, fair_share, choices, slips, worst_slip, mexicos } = players[seat];
    const record = plural(
      "Lost {lost} of {count} round, where a fair share is {share}.",
      "Lost {lost} of {count} rounds, where a fair share is {share}.",
      rounds,
      { lost, share: fixed(fair_share, 2) },
    );
    const skill = choices
      ? plural("Chose best in {best} of {count} choice.", "Chose best in {best} of {count} choices.", choices, {
          best: choices - slips,
        })
      : t("No choices to make.");
    const slip = worst_slip && fill(worst_slip.says, names, (amount) => showMoney(amount, room));
    return h(
      "li",
      null,
      h(
        ".row",
        null,
        avatar(room.seats[seat]),
        h("b.cut.grow", null, names[seat]),
        mexicos > 0 && h("span.pill", null, plural("{count} Mexico", "{count} Mexicos", mexicos)),
      ),
      gauge(t("Luck"), luck),
      gauge(t("Choices"), -cost),
      h("small", null, [record, skill].join(" ")),
      slip && h("small.slip", null, h("b", null, t("Costliest slip.")), " ", slip),
    );
  });
  const footnote = exact
    ? t("Choices are weighed against exact play, which scores 0. Luck is all the rest.")
    : t(
        "Choices are weighed against the best play, estimated for a table of this size, which scores 0. Luck is all the rest.",
      );
  return h(
    "section.luck",
    null,
    h(".head", null, h("h2", null, t("Luck and skill")), h("small", null, t("+ rounds saved, − rounds lost"))),
    h("ul.panel.list", null, lines),
    h("small.footnote", null, footnote),
  );
}

/** @param {Recap} figures */
function faces({ faces, fair_faces: fair }) {
  if (!fair) return null;
  const tallest = Math.max(...faces);
  const rolled = faces.reduce((sum, count) => sum + count);
  const columns = faces.map((count, index) =>
    h(
      "li",
      null,
      h(".stack", null, h("i", { vars: { "--size": `${(100 * count) / tallest}%` } })),
      die(index + 1),
      h("b", { "aria-hidden": true }, count),
      h("span.unseen", null, plural("{count} time", "{count} times", count)),
    ),
  );
  const unevenness = faces.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0);
  const judged =
    unevenness > UNUSUAL
      ? t("Fair dice fall this unevenly in fewer than 1 game in 20.")
      : t("Fair dice often fall at least this unevenly.");
  return h(
    "section.face-counts",
    null,
    h(".head", null, h("h2", null, t("Faces rolled")), h("small", null, plural("{count} die", "{count} dice", rolled))),
    h(
      ".panel.padded",
      null,
      h("ol", { vars: { "--fair": `${(100 * fair) / tallest}%` } }, columns),
      h("small.fair", null, t("Fair dice give each face {times} times on average.", { times: fixed(fair, 1) })),
      h("small", null, fair < FEWEST_TO_JUDGE ? t("These are too few to judge.") : judged),
    ),
  );
}

/** Mexico's part of the recap: luck apart from skill, and the faces rolled beside what fair dice give. */

import { h } from "../../lib/dom.js";
import { showMoney } from "../../lib/money.js";
import { counted, fill } from "../../lib/text.js";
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

/** "+0.42", "−1.30", "0". @param {number} rounds */
function signed(rounds) {
  const size = Math.abs(rounds).toFixed(2);
  return Number(size) ? `${rounds < 0 ? "−" : "+"}${size}` : "0";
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
    const record = `Lost ${lost} of ${counted(rounds, "round")}, where a fair share is ${fair_share.toFixed(2)}.`;
    const skill = choices
      ? `Chose best in ${choices - slips} of ${counted(choices, "choice")}.`
      : "No choices to make.";
    const slip = worst_slip && fill(worst_slip.says, names, (amount) => showMoney(amount, room));
    return h(
      "li",
      null,
      h(
        ".row",
        null,
        avatar(room.seats[seat]),
        h("b.cut.grow", null, names[seat]),
        mexicos > 0 && h("span.pill", null, counted(mexicos, "Mexico")),
      ),
      gauge("Luck", luck),
      gauge("Choices", -cost),
      h("small", null, `${record} ${skill}`),
      slip && h("small.slip", null, h("b", null, "Costliest slip. "), slip),
    );
  });
  const against = exact ? "exact play" : "the best play, estimated for a table of this size";
  return h(
    "section.luck",
    null,
    h(".head", null, h("h2", null, "Luck and skill"), h("small", null, "+ rounds saved, − rounds lost")),
    h("ul.panel.list", null, lines),
    h("small.footnote", null, `Choices are weighed against ${against}, which scores 0. Luck is all the rest.`),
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
      h("b", null, count, h("span.unseen", null, " times")),
    ),
  );
  const unevenness = faces.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0);
  const judged =
    unevenness > UNUSUAL
      ? "Fair dice fall this unevenly in fewer than 1 game in 20."
      : "Fair dice often fall at least this unevenly.";
  return h(
    "section.face-counts",
    null,
    h(".head", null, h("h2", null, "Faces rolled"), h("small", null, counted(rolled, "die", "dice"))),
    h(
      ".panel.padded",
      null,
      h("ol", { vars: { "--fair": `${(100 * fair) / tallest}%` } }, columns),
      h("small.fair", null, `Fair dice give each face ${fair.toFixed(1)} times on average.`),
      h("small", null, fair < FEWEST_TO_JUDGE ? "These are too few to judge." : judged),
    ),
  );
}

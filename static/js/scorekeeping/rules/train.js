/** Mexican Train's pad: an engine a round, and the lowest total wins. */

import { ROUNDS } from "../wording.js";
import { columnSums, padScoring } from "./pad.js";
import { places, sum } from "./scoring.js";

/** @import {View} from "types/train-score" */
/** @import {Rules} from "./scoring.js" */

/** @param {Rules} rules */
function roundsOf({ set, first_engine, rounds }) {
  const top = first_engine ?? set;
  return { top, count: rounds ?? top + 1 };
}

/** @type {import("./pad.js").PadGame<View>} */
const train = {
  label: ROUNDS.label,

  headCounts(rules, { hand_sizes }) {
    const { top, count } = roundsOf(rules);
    // The engine and one tile to draw are kept back.
    const toDeal = ((rules.set + 1) * (rules.set + 2)) / 2 - 2;
    const counts = top > rules.set || count > top + 1 ? [] : Object.keys(hand_sizes[rules.set]).map(Number);
    return counts.filter((players) => players * (rules.hand_size ?? 0) <= toDeal);
  },

  blank(rules, seats, { hand_sizes }) {
    const { top, count } = roundsOf(rules);
    const tile_points = Array.from({ length: rules.set + 1 }, (_, high) =>
      Array.from({ length: high + 1 }, (_, low) => high + low || rules.double_blank),
    );
    const plan = Array.from({ length: count }, (_, before) => {
      const engine = top - before;
      return { engine, most_points: sum(tile_points.flat()) - tile_points[engine][engine] };
    });
    const hand_size = rules.hand_size ?? hand_sizes[rules.set][seats];
    return { plan, tile_points, hand_size, dealt_engine: rules.engine === "dealt" };
  },

  figures: (_view, { points }) => ({ points, down: false, penalty: 0 }),
  allows: (view, round, { points }) => (points ?? 0) <= view.plan[round - 1].most_points,
  length: (view) => view.plan.length,

  counted(view, tallies) {
    const scores = tallies.map((tally) => tally.map(({ points }) => points));
    return { ...view, scores, totals: columnSums(view, scores), engine: view.plan[view.round - 1].engine };
  },

  // By the lowest total, then the most rounds of zero, then the lowest round above zero. A leaver comes last.
  result({ totals, left }, tallies) {
    const ranks = places(
      totals.map((total, seat) => {
        const above = tallies.map((tally) => tally[seat].points).filter(Boolean);
        return [Number(left.includes(seat)), total, above.length, above.length && Math.min(...above)];
      }),
    );
    const decided = tallies.length > 0 || left.length === totals.length - 1;
    return { places: ranks, winners: [...totals.keys()].filter((seat) => decided && ranks[seat] === 1) };
  },
};

export default padScoring(train);

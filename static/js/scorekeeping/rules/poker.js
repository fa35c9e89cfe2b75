/** Mexican Poker's pad: contracts, penalties, and the end when someone is past the last contract. */

import { DEALS } from "../wording.js";
import { columnSums, padScoring } from "./pad.js";
import { places, sum } from "./scoring.js";

/** @import {View} from "types/poker-score" */
/** @import {Tally} from "./pad.js" */

/** What each seat plays after these deals, which may be one past the last. @param {View} view @param {Tally[]} tallies */
function contractsAfter({ rules, totals }, tallies) {
  return totals.map(
    (_, seat) => 1 + tallies.filter((tally) => rules.advance === "everyone" || tally[seat].down).length,
  );
}

/** @type {import("./pad.js").PadGame<View>} */
const poker = {
  label: DEALS.label,
  headCounts: (_rules, { decks }) => Object.keys(decks).map(Number),

  blank: (rules, seats, { decks, needs, ...figures }) => ({
    ...figures,
    rules,
    decks: decks[seats],
    needs: needs.slice(0, rules.contracts),
    penalties: [],
  }),

  figures: (view, { points, down = false, penalties = 0 }) => ({
    points,
    down,
    penalty: penalties * view.penalty_points,
  }),

  allows: (view, _deal, { points, down }) => (points === null ? !down : points <= view.most_points),

  length(view, tallies) {
    const { advance, contracts } = view.rules;
    if (advance === "everyone") return contracts;
    const made = view.totals.map(() => 0);
    const last = tallies.findIndex((tally) => tally.some(({ down }, seat) => down && ++made[seat] === contracts));
    return last < 0 ? view.deal_sizes.length : last + 1;
  },

  counted(view, tallies) {
    /** The host's penalties. @param {number} seat @param {(deal: number) => boolean} within */
    const given = (seat, within) =>
      sum(view.penalties.map((each) => (each.seat === seat && !each.pardoned && within(each.deal) ? each.points : 0)));
    const scores = tallies.map((tally, before) =>
      tally.map(({ points, penalty }, seat) => points + penalty + given(seat, (deal) => deal === before + 1)),
    );
    const totals = columnSums(view, scores).map((total, seat) => total + given(seat, (deal) => deal > scores.length));
    const contracts = contractsAfter(view, tallies).map((contract) => Math.min(contract, view.rules.contracts));
    const hand_sizes = contracts.map(
      (contract) => view.deal_sizes[(view.rules.deal_size === "by_deal" ? view.round : contract) - 1],
    );
    return { ...view, scores, totals, contracts, hand_sizes, deal: view.round };
  },

  result(view, tallies) {
    const { rules, totals, left } = view;
    const seats = [...totals.keys()];
    const [played, next] = [contractsAfter(view, tallies.slice(0, -1)), contractsAfter(view, tallies)];
    const finishers = seats.filter((seat) => tallies.at(-1)?.[seat].down && played[seat] === rules.contracts);
    const behind = (/** @type {number} */ seat) => rules.winner !== "finisher" || !finishers.includes(seat);
    const ranks = places(
      seats.map((seat) => [Number(left.includes(seat)), Number(behind(seat)), totals[seat], -next[seat]]),
    );
    const stayed = seats.filter((seat) => !left.includes(seat));
    const contenders = tallies.length || stayed.length === 1 ? stayed : [];
    const beaten = contenders.filter((seat) => ranks[seat] > 1);
    const most = Math.max(...beaten.map((seat) => totals[seat]));
    const winners = contenders.filter((seat) => ranks[seat] === 1);
    return { places: ranks, winners, finishers, losers: beaten.filter((seat) => totals[seat] === most) };
  },
};

export default padScoring(poker);

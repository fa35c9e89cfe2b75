"""What the rest of a deal is likely to cost a player who is not down, against what it costs the others.

Turn by turn the deal may end, and the hand may come a card closer. The player may also give the contract up, and shed
the costliest cards, wilds too. The weights were fitted on deals against three casual bots.
"""

import math
from dataclasses import dataclass, replace

from cantina_engine.poker.bots.rivals import MEAN_POINTS
from cantina_engine.poker.cards import JOKER, POINTS

TURNS = 7
"""How far ahead it looks."""
LOOKS = 1.6
"""How many fresh cards a turn offers, in effect: the stock's, and the discard."""
LOOKS_BY_BUYING = 0.8
LATE_DANGER = 0.35
"""The chance that a lap of the table ends a deal that has been going for a while."""
DANGER_RISE = 0.4
"""How much of the way there the danger goes with each lap."""
RIVALS_FALL = 0.8
"""The share of the others' points that is left after each lap."""
RIVALS_WEIGHT = 0.5
"""What a point of theirs is worth, against one of this player's own."""
CATCHING = 0.7
"""The share of the others' points that they are caught with, once this player is down."""
GOING_DOWN = 15
"""The least that it is worth, so that a better chance of it is never counted as a loss."""
STUCK_WEIGHT = 0.4
"""For the points that could not be played on going down."""


@dataclass(frozen=True)
class Prospect:
    """A hand between turns."""

    short: int
    wilds: int
    helps: float
    """The share of the unseen cards, wilds apart, that would bring it closer."""
    held: float
    spare: tuple[float, ...]
    """The points of each card that the contract does not need, costliest first."""
    stuck: float
    """The points that might be left after going down."""

    def with_card(self, worth: float, helps: bool, wild: bool = False) -> "Prospect":
        held = self.held + worth
        if not helps or not self.short:
            return replace(self, held=held, spare=tuple(sorted([*self.spare, worth], reverse=True)))
        gaps = self.short + self.wilds
        still_helps = self.helps if wild else self.helps * (gaps - 1) / gaps
        return replace(self, held=held, short=self.short - 1, wilds=self.wilds + wild, helps=still_helps)


@dataclass(frozen=True, kw_only=True)
class Outlook:
    wild_share: float
    exposure: float
    may_buy: bool
    moving_on: float
    """What it costs in later deals to make this contract."""

    def after_stock(self, hand: Prospect) -> list[tuple[float, Prospect]]:
        """What a card from the stock may make of a hand, with each chance. A third of the ranks cost 20 points."""
        useless = max(0, 1 - self.wild_share - hand.helps)
        return [
            (self.wild_share, hand.with_card(POINTS[JOKER], helps=True, wild=True)),
            (hand.helps, hand.with_card(10, helps=True)),
            (useless / 3, hand.with_card(20, helps=False)),
            (useless * 2 / 3, hand.with_card(5.6, helps=False)),
        ]

    def cost(self, hand: Prospect, danger: float) -> float:
        """`danger` is the chance that the deal ends before the next turn."""
        dangers, held = [danger], [hand.held]
        for turn in range(TURNS):
            dangers.append(dangers[-1] + DANGER_RISE * (LATE_DANGER - dangers[-1]))
            swapped = hand.spare[turn] - MEAN_POINTS if turn < len(hand.spare) else 0
            held.append(held[-1] - max(0, swapped))
        steps = [self._chance_of_a_step(hand, short) for short in range(hand.short + 1)]
        theirs = [RIVALS_WEIGHT * self.exposure * RIVALS_FALL**turn for turn in range(TURNS + 1)]
        down = STUCK_WEIGHT * hand.stuck + self.moving_on

        # Backwards from the last turn: `costs` is by cards short, and `idle` is for a hand that tries no more.
        # `saved` is what that hand gains by shedding each number of wilds first.
        idle = held[TURNS] - theirs[TURNS]
        costs, saved = [idle] * (hand.short + 1), [0.0] * (hand.wilds + 1)
        for turn in reversed(range(TURNS)):
            ends, now = dangers[turn], held[turn] - theirs[turn]
            lasts = 1 - dangers[turn + 1]
            gain = POINTS[JOKER] - MEAN_POINTS - (held[turn] - held[turn + 1])
            saved = [0.0, *(gain + lasts * fewer for fewer in saved[:-1])]
            given_up = idle - saved[-1]
            costs[0] = min(down, held[turn + 1] - GOING_DOWN) - CATCHING * theirs[turn + 1]
            on = [costs[0], *(min(cost, given_up) for cost in costs[1:])]
            costs = [
                ends * now + (1 - ends) * (step * on[max(0, short - 1)] + (1 - step) * on[short])
                for short, step in enumerate(steps)
            ]
            idle = ends * now + (1 - ends) * idle
        return costs[hand.short]

    def _chance_of_a_step(self, hand: Prospect, short: int) -> float:
        """Fewer cards help as the gaps fill. A wild seldom comes from another player."""
        helps = hand.helps * (short + hand.wilds) / max(1, hand.short + hand.wilds)
        looks = LOOKS + LOOKS_BY_BUYING * self.may_buy
        return 1 - (1 - self.wild_share) * math.pow(1 - min(1, helps), looks)

"""Everyone's chance of paying a round, when each player makes their own as small as it can be.

A player who is above the lowest roll is safe. So all that matters part-way through a round is the lowest rank, how
many are tied on it, how many have yet to roll, and how many rolls they are allowed. The tied and the waiting are the
players still *at risk*, and a `OddsGrid` holds every position with one number of them. It builds on the smaller tables.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from cantina_engine.mexico.bots.turns import Risks, endings, rolling
from cantina_engine.mexico.dice import LADDER, MEXICO, MOST_ROLLS, RANK
from cantina_engine.mexico.options import House

MOST_REPLAYED = 7
"""Where more players than this would all have to roll alike, they are given even chances in the round that would
follow. Under the classic rules that moves no figure before its eighth decimal place."""

_RANKS = range(len(LADDER))
_TOP = RANK[MEXICO]
_MOST_PASSES = 8


@dataclass(frozen=True)
class Contest:
    house: House
    most_rolls: int = MOST_ROLLS
    last_lives: bool = False
    """Under `all_pay`: a tie of everyone would put everyone out."""

    def roll_off(self) -> "Contest":
        """A roll-off is a round of one roll each, whose ties are played again."""
        return Contest(replace(self.house, ties="subround"), most_rolls=1)

    @property
    def roll_off_has_choices(self) -> bool:
        return self.house.free_31 and self.house.hold

    def is_exact(self, players: int) -> bool:
        """A big tie is taken as even, which it is not quite where the order of rolling counts."""
        rolls_off = self.house.ties == "rolloff" or self.last_lives
        order_counts = self.house.ties == "subround" or (rolls_off and self.roll_off_has_choices)
        return players <= MOST_REPLAYED or not order_counts


class _Follow(NamedTuple):
    """How the turn of a player who follows ends."""

    lower: list[float]
    """The chance of each rank below the lowest."""
    tied: float
    safe: float
    lower_risk: float
    """The chance of ending lower and then paying."""


class _Position(NamedTuple):
    """A position with somebody yet to roll."""

    follow: _Follow
    tie_risk: float
    if_ties_were_safe: _Follow


class OddsGrid:
    """Every position with `size` players at risk, by (rolls allowed, lowest rank) and then by the number tied."""

    def __init__(self, contest: Contest, size: int, replays: bool) -> None:
        self.contest = contest
        self.size = size
        self.exact = contest.is_exact(size)
        self._smaller = [odds_grid(replace(contest, last_lives=False), fewer) for fewer in range(1, size)]
        self._tied_risks: dict[tuple[int, int], list[list[float]]] = {}
        self._positions: dict[tuple[int, int], list[_Position]] = {}
        self._alone = {allowed: [1.0] * len(_RANKS) for allowed in range(1, contest.most_rolls + 1)}

        self.at_start = [1 / size] * size
        """Each player's chance as a round begins, in the order of rolling. Worked out only with `replays`."""
        self._played_again = _RANKS if contest.house.ties == "subround" else _RANKS[_TOP:]
        self._fill(_RANKS)
        if replays and size > 1:
            self._settle_replays()

    def leading(self) -> Risks:
        """The leader's risks: ending on a later roll allows everyone else as many."""
        return list(self._alone.values())

    def following(self, allowed: int, lowest: int, tied: int) -> Risks:
        return [[*self._lower_risks(allowed, lowest, tied), self._tied_risks[allowed, lowest][tied][-1]]] * allowed

    def _of_size(self, size: int) -> "OddsGrid":
        return self if size == self.size else self._smaller[size - 1]

    def _lower_risks(self, allowed: int, lowest: int, tied: int) -> list[float]:
        return self._of_size(self.size - tied)._alone[allowed][:lowest]

    def _tie_break(self, lowest: int) -> list[float]:
        """The chances of those at risk, if all of them end on `lowest`."""
        contest, size = self.contest, self.size
        if lowest in self._played_again:
            return self.at_start
        if contest.house.ties == "all_pay" and not contest.last_lives:
            return [1.0] * size
        if contest.roll_off_has_choices and size <= MOST_REPLAYED:
            return odds_grid(contest.roll_off(), size).at_start
        return [1 / size] * size

    def _settle_replays(self) -> None:
        """A round that everyone ties is played again, so its figures rest on themselves. Repeat until play holds."""
        for _ in range(_MOST_PASSES):
            played = self._play()
            self.at_start = self._play_round()
            self._fill(self._played_again)
            if self._play() == played:
                return

    def _play(self) -> object:
        """How every turn ends, for comparing."""
        follows = [(each.follow.lower, each.follow.tied) for row in self._positions.values() for each in row]
        return endings(self.contest.house, self.leading()), follows

    def _fill(self, ranks: range) -> None:
        for lowest in ranks:
            all_tied = self._tie_break(lowest)
            for allowed in self._alone:
                key = (allowed, lowest)
                risks, positions = [all_tied], []
                for tied in range(self.size - 1, 0, -1):
                    if_tied, if_safe = risks[-1], self._smaller[-1]._tied_risks[key][tied - 1]
                    position = self._position(allowed, lowest, tied, tie_risk=if_tied[-1])
                    _, ties, safe, _ = position.follow
                    positions.append(position)
                    risks.append([safe * if_safe[each] + ties * if_tied[each] for each in range(tied)])
                self._tied_risks[key], self._positions[key] = risks[::-1], positions[::-1]
                self._alone[allowed][lowest] = risks[-1][0]

    def _position(self, allowed: int, lowest: int, tied: int, tie_risk: float) -> _Position:
        if tied == 1:
            if_ties_were_safe = self._follow(allowed, lowest, tied, 0.0)
        else:
            # With one fewer tied, only the risk of a tie differs. Play that is best at two such risks is best between.
            fewer = self._smaller[-1]._positions[allowed, lowest][tied - 2]
            if_ties_were_safe = fewer.if_ties_were_safe
            if tie_risk <= fewer.tie_risk and fewer.follow == if_ties_were_safe:
                return _Position(if_ties_were_safe, tie_risk, if_ties_were_safe)
        return _Position(self._follow(allowed, lowest, tied, tie_risk), tie_risk, if_ties_were_safe)

    def _follow(self, allowed: int, lowest: int, tied: int, tie_risk: float) -> _Follow:
        lower_risks = self._lower_risks(allowed, lowest, tied)
        by_roll = endings(self.contest.house, [[*lower_risks, tie_risk]] * allowed)
        *lower, ties = (sum(chances) for chances in zip(*by_roll, strict=True))
        safe = 0.0 if lowest == _TOP else 1 - ties - sum(lower)
        return _Follow(lower, ties, safe, sum(map(mul, lower, lower_risks)))

    def _play_round(self) -> list[float]:
        """Each player's chance over a whole round, with everyone playing as the table now says."""
        risks = [rolling(self.contest.house, self.leading())[0][0]] + [0.0] * (self.size - 1)
        replayed = 0.0
        for allowed, led in enumerate(endings(self.contest.house, self.leading()), 1):
            reached = {(lowest, 1): chance for lowest, chance in enumerate(led) if chance}
            for player in range(1, self.size):
                following: defaultdict[tuple[int, int], float] = defaultdict(float)
                for (lowest, tied), chance in reached.items():
                    position = self._of_size(tied + self.size - player)._positions[allowed, lowest][tied - 1]
                    follow = position.follow
                    risks[player] += chance * (follow.lower_risk + follow.tied * position.tie_risk)
                    following[lowest, tied] += chance * follow.safe
                    following[lowest, tied + 1] += chance * follow.tied
                    for rank, share in enumerate(follow.lower):
                        if share:
                            following[rank, 1] += chance * share
                reached = following
            replayed += sum(reached.get((lowest, self.size), 0.0) for lowest in self._played_again)
        return [(risk - replayed * guess) / (1 - replayed) for risk, guess in zip(risks, self.at_start, strict=True)]


def odds_grid(contest: Contest, size: int, replays: bool = False) -> OddsGrid:
    """The solved table. `replays` works out a replayed round even above `MOST_REPLAYED` players.

    >>> round(odds_grid(Contest(House()), 3).at_start[0], 4)
    0.2376
    """
    return _solved(contest, size, replays or size <= MOST_REPLAYED)


_solved = lru_cache(maxsize=96)(OddsGrid)

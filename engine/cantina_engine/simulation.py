"""Bots against bots, in any game: who wins how often, and how long games last."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, median

from cantina_engine.core.chance import SeededChance
from cantina_engine.core.game import AnyGame
from cantina_engine.core.match import Match
from cantina_engine.core.values import Level, Rules

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Outcome:
    """One game. Players are numbered as they were listed, wherever they sat."""

    winners: tuple[int, ...]
    totals: tuple[int, ...]
    rounds: int
    moves: int


@dataclass(frozen=True)
class Spread:
    least: int
    median: float
    mean: float
    most: int

    @classmethod
    def of(cls, values: Sequence[int]) -> "Spread":
        return cls(min(values), median(values), fmean(values), max(values))


@dataclass(frozen=True, kw_only=True)
class Report:
    """Many games, with one figure per player as listed."""

    games: int
    wins: tuple[int, ...]
    """Games won, alone or jointly."""
    shared_games: int
    """Games with more than one winner."""
    win_rates: tuple[float, ...]
    """A joint win is split between its winners, so that these add up to one."""
    intervals: tuple[tuple[float, float], ...]
    mean_totals: tuple[float, ...]
    """Points, or net money."""
    rounds: Spread
    moves: Spread


def play_games(game: AnyGame, rules: Rules, players: Sequence[Level], games: int, seed: int) -> Iterator[Outcome]:
    """Play game after game, with everyone moving one seat on each time. Raises `IllegalMove` if they do not fit."""
    count = len(players)
    for number in range(games):
        match = Match(game, rules, count, SeededChance(f"{seed}:{number}"))
        seats = [(player + number) % count for player in range(count)]
        moves = sum(1 for _ in match.bot_moves([players[(seat - number) % count] for seat in range(count)]))
        result = match.state.result
        yield Outcome(
            winners=tuple(player for player, seat in enumerate(seats) if seat in result.winners),
            totals=tuple(result.totals[seat] for seat in seats),
            rounds=game.standing(match.state).rounds_done,
            moves=moves,
        )


def report(outcomes: Sequence[Outcome]) -> Report:
    games, players = len(outcomes), range(len(outcomes[0].totals))
    won = [[outcome for outcome in outcomes if player in outcome.winners] for player in players]
    rates = tuple(sum(1 / len(outcome.winners) for outcome in theirs) / games for theirs in won)
    return Report(
        games=games,
        wins=tuple(map(len, won)),
        shared_games=sum(len(outcome.winners) > 1 for outcome in outcomes),
        win_rates=rates,
        intervals=tuple(wilson(rate, games) for rate in rates),
        mean_totals=tuple(fmean(outcome.totals[player] for outcome in outcomes) for player in players),
        rounds=Spread.of([outcome.rounds for outcome in outcomes]),
        moves=Spread.of([outcome.moves for outcome in outcomes]),
    )


def wilson(rate: float, games: int) -> tuple[float, float]:
    """Wilson's confidence interval, which stays honest for few games and for rates near 0 or 1.

    >>> [round(end, 4) for end in wilson(0.5, 100)]
    [0.4038, 0.5962]
    """
    weight = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) ** 2 / games
    middle = (rate + weight / 2) / (1 + weight)
    margin = sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return max(0.0, middle - margin), min(1.0, middle + margin)

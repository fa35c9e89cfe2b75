"""Mexican Train's engine: the expert bot's strength and speed, the solver's speed, and how fast a game folds.

    python -m bench.train [--games 1000] [--casual-games 100] [--preset classic] [--players 4] [--seed bench]

One expert plays whole games against a table of one other kind, moving one seat on each game. Times are CPU time.
"""

import argparse
import random
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import sqrt
from statistics import median
from time import process_time
from typing import Any

from cantina_engine import Match, SeededChance
from cantina_engine.core.values import Action
from cantina_engine.train import BOX, TrainRules, longest_train
from cantina_engine.train.actions import Play
from cantina_engine.train.tiles import Tile, full_set, upright

GAME = BOX.modes["play"]
Player = Callable[[Match, Sequence[Action]], Action]


@lru_cache(maxsize=64)
def _chain(hand: tuple[Tile, ...], end: int) -> list[Tile]:
    return [upright(tile) for tile in longest_train(hand, end)]


def chain_planner(match: Match, legal: Sequence[Action]) -> Action:
    """The baseline. It keeps its longest chain for its own train, and first sheds its heaviest spare elsewhere."""
    seat = match.state.to_move
    chain = _chain(match.state.hands[seat], match.state.trains[seat].end)

    def merit(play: Play) -> tuple[bool, bool, int]:
        own = play.train == seat
        return not own and play.tile not in chain, own and [play.tile] == chain[:1], sum(play.tile)

    return max((action for action in legal if isinstance(action, Play)), key=merit)


def casual(match: Match, legal: Sequence[Action]) -> Action:
    return GAME.advise(match.view(match.state.to_move), legal, "casual", match.chance).action


class TimedExpert:
    def __init__(self) -> None:
        self.times: list[float] = []

    def __call__(self, match: Match, legal: Sequence[Action]) -> Action:
        view = match.view(match.state.to_move)
        began = process_time()
        advice = GAME.advise(view, legal, "expert", match.chance)
        self.times.append(process_time() - began)
        return advice.action


def play(rules: TrainRules, players: Sequence[Player], seed: str) -> Match:
    match = Match(GAME, rules, len(players), SeededChance(seed))
    while (seat := match.state.to_move) is not None:
        legal = match.legal(seat)
        match.act(seat, legal[0] if len(legal) == 1 else players[seat](match, legal))
    return match


def contest(title: str, other: Player, games: int, options: argparse.Namespace) -> None:
    if not games:
        return
    expert, seats = TimedExpert(), options.players
    wins = ours = theirs = 0.0
    for game in range(games):
        seat = game % seats
        players = [expert if each == seat else other for each in range(seats)]
        result = play(BOX.rules(options.preset), players, f"{options.seed} {game}").state.result
        wins += (seat in result.winners) / len(result.winners)
        ours += result.totals[seat]
        theirs += (sum(result.totals) - result.totals[seat]) / (seats - 1)
    share = wins / games
    margin = 1.96 * sqrt(share * (1 - share) / games)
    print(f"Expert against {title}: won {share:.1%} ± {margin:.1%} of {games} games ({1 / seats:.0%} is even)")
    print(f"  {ours / games:.0f} points a game to their {theirs / games:.0f}; a choice took {spread(expert.times)}")


def spread(times: Sequence[float]) -> str:
    return f"{median(times) * 1000:.1f} ms at the median, {max(times) * 1000:.1f} ms at worst, of {len(times)}"


def timed(job: Callable[[], Any]) -> float:
    began = process_time()
    job()
    return process_time() - began


def speeds(seed: str) -> None:
    for size, seats in ((30, 4), (67, 2)):
        expert = TimedExpert()
        for preset in ("classic", "common"):
            play(BOX.rules(preset, {"set": 15, "hand_size": size, "rounds": 3}), [expert] * seats, seed)
        print(f"Expert dealt {size} tiles of a double-15 set: {spread(expert.times)}")
    rng = random.Random(seed)
    for size in (15, 30, 60):
        hands = [rng.sample(full_set(15), size) for _ in range(200)]
        print(f"longest_train, {size} tiles: {spread([timed(partial(longest_train, hand, 15)) for hand in hands])}")
    events = play(BOX.rules(), [casual] * 4, seed).events
    fold = partial(GAME.fold, GAME.set_up(BOX.rules(), 4), events)
    print(f"Folding a 13-round game of {len(events)} events: {spread([timed(fold) for _ in range(10)])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000, help="against chain planners")
    parser.add_argument("--casual-games", type=int, default=100)
    parser.add_argument("--preset", choices=[preset.name for preset in BOX.presets], default="classic")
    parser.add_argument("--players", type=int, choices=GAME.seat_range(BOX.rules()), default=4)
    parser.add_argument("--seed", default="bench")
    options = parser.parse_args()
    contest("chain planners", chain_planner, options.games, options)
    contest("casual bots", casual, options.casual_games, options)
    speeds(options.seed)


if __name__ == "__main__":
    main()

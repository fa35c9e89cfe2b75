"""Mexican Poker's engine: the solver's speed, the expert bot's strength, and how long games are.

Run as `python -m bench.poker`. Times are CPU time; `python -m bench.bots poker` times the bots' decisions.
"""

import random
from collections.abc import Callable
from functools import partial
from statistics import fmean, median
from time import process_time
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from cantina_engine import Match, SeededChance
from cantina_engine.poker import BOX, CONTRACTS, PokerRules, find_contract, shortfall
from cantina_engine.poker.cards import DECK, WILDS, Card
from cantina_engine.poker.events import Discarded
from cantina_engine.simulation import play_games, report

GAME = BOX.modes["play"]
HAND = 21


def milliseconds(job: Callable[[], object]) -> float:
    began = process_time()
    job()
    return (process_time() - began) * 1000


def awkward_hand(rng: random.Random) -> list[Card]:
    """From few ranks and suits, with any number of wilds: melds compete for cards, and many choices tie."""
    ranks = rng.sample(range(13), rng.randint(1, 13))
    suits = rng.sample(range(4), rng.randint(1, 4))
    wilds = rng.randrange(HAND)
    plain = [DECK[4 * rng.choice(ranks) + rng.choice(suits)] for _ in range(HAND - wilds)]
    return [*plain, *rng.choices(sorted(WILDS), k=wilds)]


def solver_speed(hands: int, seed: int) -> Table:
    rng = random.Random(seed)
    kinds = {
        "dealt": [rng.sample(DECK * 4, HAND) for _ in range(hands)],
        "awkward": [awkward_hand(rng) for _ in range(hands)],
    }
    calls = (find_contract, shortfall)
    columns = [f"{call.__name__}, {kind}" for call in calls for kind in kinds]
    table = Table("Contract", *columns, box=None, title=f"{HAND} cards, both wilds rules: median / worst ms")
    houses = (PokerRules(), PokerRules(wilds="half"))
    for contract in CONTRACTS:
        times = [
            [milliseconds(partial(call, hand, contract, rules)) for hand in some for rules in houses]
            for call in calls
            for some in kinds.values()
        ]
        table.add_row(str(contract), *(f"{median(each):.2f} / {max(each):.1f}" for each in times))
    return table


def length(preset: str, games: int, seed: int) -> str:
    rules = BOX.rules(preset)
    matches = [Match(GAME, rules, 4, SeededChance(f"{seed} {preset} {game}")) for game in range(games)]
    for match in matches:
        match.play_out(["casual"] * 4)
    deals = fmean(match.state.round for match in matches)
    turns = fmean(sum(isinstance(event, Discarded) for event in match.events) for match in matches)
    fold = median(milliseconds(partial(GAME.fold, GAME.set_up(rules, 4), match.events)) for match in matches)
    return f"Four casual bots, {preset}: {deals:.1f} deals and {turns:.0f} turns a game, which folds in {fold:.1f} ms"


def strength(games: int, seed: int) -> str:
    found = report(list(play_games(GAME, BOX.rules(), ["expert", "casual", "casual", "casual"], games, seed)))
    (low, high), (ours, *theirs) = found.intervals[0], found.mean_totals
    return (
        f"Expert against three casual: won {found.win_rates[0]:.1%} ({low:.1%} to {high:.1%}) of {games} classic "
        f"games, with {ours:.0f} points a game to their {fmean(theirs):.0f}"
    )


def main(
    games: Annotated[int, typer.Option(min=0, help="For the expert's strength; a fifth as many for length.")] = 300,
    hands: Annotated[int, typer.Option(min=0, help="Of each kind, for the solver.")] = 200,
    seed: int = 1,
) -> None:
    """Time the solver on every contract, and play the expert against three casual bots with seats rotated."""
    console = Console(width=120)
    if hands:
        console.print(solver_speed(hands, seed))
    if games:
        for preset in BOX.presets:
            console.print(length(preset.name, max(1, games // 5), seed))
        console.print(strength(games, seed))


if __name__ == "__main__":
    typer.run(main)

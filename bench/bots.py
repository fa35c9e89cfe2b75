"""How long bots think: CPU time per decision, for every game and level. Run as `python -m bench.bots`."""

import time
from collections.abc import Iterator
from statistics import median, quantiles
from typing import Annotated, get_args

import typer
from rich.console import Console
from rich.table import Table

from cantina_engine import Match, SeededChance, boxes
from cantina_engine.core.game import AnyGame
from cantina_engine.core.values import Level, Rules


def decisions(game: AnyGame, rules: Rules, seats: int, level: Level, count: int) -> Iterator[float]:
    """Milliseconds for each decision of whole games, until there are at least `count`. Caches start cold."""
    chance = SeededChance("bench")
    while count > 0:
        match = Match(game, rules, seats, chance)
        while (seat := match.state.to_move) is not None:
            view, legal = match.view(seat), match.legal(seat)
            started = time.process_time()
            advice = game.advise(view, legal, level, chance)
            yield (time.process_time() - started) * 1000
            match.act(seat, advice.action)
            count -= 1


def main(
    games: Annotated[list[str] | None, typer.Argument(help="The games to time; all if left out.")] = None,
    count: Annotated[int, typer.Option(min=2, help="The fewest decisions to time in each row.")] = 3000,
) -> None:
    """Time each preset and level, at the usual table and at the largest."""
    if unknown := set(games or ()) - set(boxes()):
        raise typer.BadParameter(f"no such game: {', '.join(sorted(unknown))}")
    table = Table("Game", "Preset", "Seats", "Level", "Decisions", "Median ms", "99% ms", "Worst ms", box=None)
    for name in games or boxes():
        box = boxes()[name]
        game = box.modes["play"]
        for preset in box.presets:
            rules = box.rules(preset.name)
            for seats in sorted({box.best_with, game.seat_range(rules)[-1]}):
                for level in get_args(Level):
                    times = list(decisions(game, rules, seats, level, count))
                    figures = (median(times), quantiles(times, n=100, method="inclusive")[-1], max(times))
                    table.add_row(
                        name, preset.name, str(seats), level, str(len(times)), *(f"{ms:.3f}" for ms in figures)
                    )
    Console(width=120).print(table)


if __name__ == "__main__":
    typer.run(main)

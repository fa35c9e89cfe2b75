"""`cantina simulate`: bots play each other, with no server."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Any, NoReturn, get_args

import typer
from pydantic import ValidationError
from rich.console import Console
from rich.progress import track
from rich.table import Table

from cantina.core.errors import clipped, malformed
from cantina_engine import IllegalMove, definitions
from cantina_engine.core.definition import AnyDefinition
from cantina_engine.core.text import fill, listed, plural
from cantina_engine.core.values import Level
from cantina_engine.simulation import CONFIDENCE, Report, Spread, play_games, report

_LEVELS: dict[str, Level] = {level: level for level in get_args(Level)}


def simulate(
    game: Annotated[str, typer.Argument(help=f"{listed(definitions(), 'or')}.", show_default=False)],
    players: Annotated[str, typer.Option(help="Each bot’s level, with commas.")] = "expert,casual,casual,casual",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    preset: Annotated[str | None, typer.Option(help="A named set of house rules.")] = None,
    rule: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule; may be repeated.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Let bots play each other, with seats rotated, and report who wins how often."""
    definition = definitions().get(game) or _fail(
        f"There is no game called “{clipped(game)}”. Choose {listed(definitions(), 'or')}."
    )
    levels = [_level(name.strip()) for name in players.split(",")]
    if games < 1:
        _fail("--games must be at least 1.")
    progress = Console(stderr=True)
    try:
        rules = definition.rules(preset, dict(_rule(definition, text) for text in rule or ()))
        playing = play_games(definition.modes["play"], rules, levels, games, seed)
        shown = track(playing, "Playing", games, console=progress, transient=True, disable=not progress.is_terminal)
        figures = report(list(shown))
    except IllegalMove as refusal:
        _fail(fill(str(refusal), ()))
    except ValidationError as error:
        _fail(fill(malformed(error).message, ()))

    if as_json:
        asked = {"game": definition.name, "rules": rules.model_dump(mode="json"), "players": levels, "seed": seed}
        typer.echo(json.dumps(asked | asdict(figures)))
    else:
        typer.echo(f"{definition.title}: {_games(games)}, seats rotated, seed {seed}")
        typer.echo(fill("; ".join(definition.summary(rules, len(levels), "play")), ()))
        _print_figures(definition, levels, figures)


def _games(count: int) -> str:
    return plural("{count} game", "{count} games", count)


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)


def _level(name: str) -> Level:
    return _LEVELS.get(name) or _fail(f"There is no bot called “{clipped(name)}”. Choose {listed(_LEVELS, 'or')}.")


def _rule(definition: AnyDefinition, text: str) -> tuple[str, Any]:
    """A value is JSON if it reads as JSON, and otherwise a bare word."""
    name, equals, value = text.partition("=")
    names = [option.name for option in definition.options]
    if not equals:
        _fail(f"Write a house rule as NAME=VALUE, not “{clipped(text)}”.")
    if name not in names:
        _fail(f"{definition.title} has no house rule called “{clipped(name)}”. Choose {listed(names, 'or')}.")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def _print_figures(definition: AnyDefinition, levels: Sequence[Level], figures: Report) -> None:
    table = Table("Player", box=None, pad_edge=False)
    for heading in (
        "Wins",
        "Rate",
        f"{CONFIDENCE:.0%} interval",
        "Mean net money" if definition.for_money else "Mean points",
    ):
        table.add_column(heading, justify="right")
    for player, level in enumerate(levels):
        low, high = figures.intervals[player]
        table.add_row(
            f"{player + 1} {level}",
            str(figures.wins[player]),
            f"{figures.win_rates[player]:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{figures.mean_totals[player]:.1f}",
        )
    Console().print(table)
    if figures.shared_games:
        typer.echo(f"{_games(figures.shared_games)} had joint winners, who split the win in their rates.")
    typer.echo(f"Rounds a game: {_spread(figures.rounds)}")
    typer.echo(f"Moves a game: {_spread(figures.moves)}")


def _spread(lengths: Spread) -> str:
    return f"mean {lengths.mean:.1f}, median {lengths.median:g}, from {lengths.least} to {lengths.most}"

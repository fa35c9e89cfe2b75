"""Works out how a recorded game ended. The engine judges every entry, whatever the phone made of it."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import ValidationError

from cantina.clubs.entries import RoundRows
from cantina.core.errors import Refusal, malformed
from cantina.core.languages import localised
from cantina.rooms.commands.entries import EndEntry, ResignEntry, table_entry
from cantina_engine import IllegalMove, Match, SeededChance, definitions
from cantina_engine.core.definition import AnyDefinition
from cantina_engine.core.game import AnyGame
from cantina_engine.core.table_commands import EndEarly, Leave
from cantina_engine.core.text import Language, money, t
from cantina_engine.core.values import HOST, Result, Rules, places
from cantina_engine.scorepad.entries import ScoredOffline

MOST_ENTRIES = 1_000


class Rejected(Exception):
    """The rules refuse the entry at that place, counted from 0. The text may hold marks."""

    def __init__(self, text: str, entry: int) -> None:
        super().__init__(text)
        self.text = text
        self.entry = entry


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Result
    rounds: RoundRows = ()


@cache
def scoring_constants(language: Language) -> str:
    """By game, as JSON: what a club's page needs to begin a game with no signal."""
    games: dict[str, object] = {name: definition.modes.get("score") for name, definition in definitions().items()}
    constants = {name: game.constants() for name, game in games.items() if isinstance(game, ScoredOffline)}
    return json.dumps(localised(constants, language), separators=(",", ":"))


def rounds_of(game: AnyGame, state: Any) -> RoundRows:
    """Those that count."""
    rows = (tuple(cell.value for cell in line.cells) for line in game.sheet(state) if line.round)
    return tuple(row for row in rows if any(value is not None for value in row))


def begin(definition: AnyDefinition, rules: Rules, seats: int) -> Match:
    """Chance only picks who starts, which changes no score."""
    return Match(definition.modes["score"], rules, seats, SeededChance(0))


async def from_entries(match: Match, entries: Sequence[Mapping[str, Any]]) -> Outcome:
    for place, entry in enumerate(entries):
        try:
            _enter(match, entry)
        except IllegalMove as error:
            raise Rejected(error.text, place) from None
        except ValidationError as error:
            raise Refusal("malformed", malformed(error).message, entry=place) from None
        # Other rooms get their turns in between.
        await asyncio.sleep(0)
    if match.state.result is None:
        raise Refusal("illegal", t("These entries do not finish the game. Enter the rest, or end it early."))
    return Outcome(match.state.result, rounds_of(match.game, match.state))


def _enter(match: Match, entry: Mapping[str, Any]) -> None:
    match table_entry(entry):
        case EndEntry(pot=pot):
            match.order(EndEarly(pot))
        case ResignEntry(seat=seat):
            match.order(Leave(seat))
        case None:
            match.act(HOST, entry)


def from_winner(definition: AnyDefinition, match: Match, seats: int, winner: int) -> Outcome:
    """Everyone else has lost their stake. Nobody recorded who went out first, so they share second place."""
    if not definition.for_money:
        raise Refusal("illegal", t("{game} is won on points, so give everyone’s total.", game=definition.title))
    for seat in range(seats):
        if seat != winner:
            match.order(Leave(seat))
    ranks = places([seat != winner for seat in range(seats)])
    return Outcome(Result(winners=(winner,), totals=match.state.result.totals, places=ranks))


def from_totals(definition: AnyDefinition, totals: Sequence[int]) -> Outcome:
    if definition.for_money and (over := sum(totals)):
        why = t(
            "What was won and what was lost must be the same, and they differ by {amount}.", amount=money(abs(over))
        )
        raise IllegalMove(why)
    if not definition.for_money and min(totals) < 0:
        raise Refusal("illegal", t("A total of points cannot be below zero."))
    ranks = places([-total if definition.for_money else total for total in totals])
    all_square = definition.for_money and not any(totals)
    winners = () if all_square else tuple(seat for seat, place in enumerate(ranks) if place == 1)
    return Outcome(Result(winners=winners, totals=tuple(totals), places=ranks))

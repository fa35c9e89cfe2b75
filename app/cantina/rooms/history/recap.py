"""How a game went, in figures and in a few words. It is worked out in a worker process, and holds no hand."""

from typing import Any

import orjson
from typing_extensions import TypedDict

from cantina.core.money import show_amount
from cantina.rooms.history.record import Record, facts_of, is_move, seats_in_game, state_of
from cantina.rooms.history.replay import info_of
from cantina.rooms.model import Room, RoomSetup
from cantina.rooms.protocol import RoomInfo
from cantina.streams.folding import Step
from cantina_engine.core.text import counted, listed


class Chapter(TypedDict):
    label: str
    """Such as "Round 3 of 13"."""
    move: int
    """Where it begins in the replay."""


class Tally(TypedDict):
    label: str
    totals: list[int]
    """Each seat's running total after this line of the score sheet."""


class Recap(TypedDict):
    game_no: int
    over: bool
    room: RoomInfo
    """As the game left it: its seats, in that game's order."""
    started_at: int
    """Unix time, in milliseconds."""
    last_move: int
    rounds: list[Chapter]
    tallies: list[Tally]
    totals: list[int]
    places: list[int]
    winners: list[int]
    early: bool
    headline: str
    text: str
    """The result, for a group chat."""
    figures: Any
    """The game's own, once it is over, or null."""


BROWSER_TYPES = {"Recap": Recap}


def recap(record: Record) -> bytes:
    """A `Recap` as JSON."""
    steps = list(record.steps())
    moves, room = list(filter(is_move, steps)), steps[-1].after
    setup, result = room.setup, state_of(room).result
    standing = setup.game.standing(state_of(room))
    title = f"{setup.definition.title}, {counted(standing.rounds_done, 'round')}" + (
        f" ({setup.title})" if setup.title else ""
    )
    return orjson.dumps(
        Recap(
            game_no=record.game_no,
            over=result is not None,
            room=info_of(room),
            started_at=moves[0].stamp.at,
            last_move=len(moves) - 1,
            rounds=chapters(moves),
            tallies=_tallies(room),
            totals=list(standing.totals),
            places=list(standing.places),
            winners=list(result.winners) if result else [],
            early=bool(result and result.early),
            headline=_headline(room),
            text="\n".join([title, *result_in_words(room)]),
            figures=_figures(moves) if result else None,
        )
    )


def chapters(moves: list[Step[Room]]) -> list[Chapter]:
    """A chapter for each round, from the first move that shows it."""
    found: dict[int, Chapter] = {}
    for move, step in enumerate(moves):
        state = state_of(step.after)
        if state.round not in found and state.result is None:
            found[state.round] = Chapter(label=step.after.setup.game.standing(state).stage, move=move)
    return list(found.values())


def result_in_words(room: Room) -> list[str]:
    """Who won, then a line for each player, the best first."""
    setup, result = room.setup, state_of(room).result
    standing = setup.game.standing(state_of(room))
    ranked = sorted(seats_in_game(room), key=standing.places.__getitem__)
    return [
        _headline(room) + (" (ended early)" if result and result.early else ""),
        *(f"{standing.places[seat]}. {setup.names[seat]}: {_total(setup, standing.totals[seat])}" for seat in ranked),
    ]


def _headline(room: Room) -> str:
    state = state_of(room)
    if state.result is None:
        return f"Still playing: {room.setup.game.standing(state).stage}"
    winners = [room.setup.names[seat] for seat in state.result.winners]
    if not winners:
        return "No winner"
    if len(winners) == len(state.result.totals):
        return "All square"
    return f"{listed(winners)} won"


def _total(setup: RoomSetup, total: int) -> str:
    if not setup.definition.for_money:
        return counted(total, "point")
    return ("+" if total > 0 else "") + show_amount(total, setup.terms.currency)


def _tallies(room: Room) -> list[Tally]:
    totals, tallies = [0 for _ in seats_in_game(room)], []
    for line in room.setup.game.sheet(state_of(room)):
        totals = [total + (cell.value or 0) for total, cell in zip(totals, line.cells, strict=True)]
        tallies.append(Tally(label=room.setup.fill(line.label), totals=totals))
    return tallies


def _figures(moves: list[Step[Room]]) -> Any:
    setup = moves[0].after.setup
    start = setup.game.set_up(setup.rules, len(seats_in_game(moves[0].after)))
    return setup.game.recap(start, [fact for step in moves for fact in facts_of(step)])

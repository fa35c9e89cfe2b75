"""A room's snapshots. That of each rematch is kept, and one from inside a game replaces the one before."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

import cantina_engine
from cantina.rooms.events import Event, Played, Reopened
from cantina.rooms.model import Closing, Play, Room
from cantina.rooms.setup import RoomSetup

MOVES_APART = 48
_LONG_GAME_ROUNDS = 500
_LOBBY = TypeAdapter(tuple[RoomSetup, int])
_IN_GAME = TypeAdapter(tuple[RoomSetup, int, Play])
_EITHER: TypeAdapter[tuple[RoomSetup, int] | tuple[RoomSetup, int, Play]] = TypeAdapter(
    tuple[RoomSetup, int] | tuple[RoomSetup, int, Play]
)


def _checksum_of_sources() -> int:
    folders = Path(cantina_engine.__file__).parent, Path(__file__).parent
    return zlib.crc32(b"".join(file.read_bytes() for folder in folders for file in sorted(folder.rglob("*.py"))))


LOBBY_FORMAT = 1
IN_GAME_FORMAT = 2**30 + _checksum_of_sources() % 2**30
"""A game's state may change shape or meaning with any release, so only the code that wrote one reads it."""


def is_due(room: Room, events: Sequence[Event]) -> bool:
    if room.play is None:
        return bool(events) and isinstance(events[-1], Reopened)
    moves = sum(any(fact.is_move for fact in event.events) for event in events if isinstance(event, Played))
    # A state grows with its rounds, so a very long game takes them less often to keep its moves cheap.
    apart = MOVES_APART * (1 + room.play.state.round // _LONG_GAME_ROUNDS)
    return moves > 0 and (room.phase == "over" or room.turn % apart < moves)


def dump(room: Room) -> bytes:
    if room.play is None:
        return _LOBBY.dump_json((room.setup, room.turn))
    return _IN_GAME.dump_json((room.setup, room.turn, _converted(room.play, room.setup.game.dump_state, tuple)))


def load(snapshot: str) -> Room:
    match _EITHER.validate_json(snapshot):
        case (setup, turn, play):
            return Room(setup, _converted(play, setup.game.load_state, setup.game.read_events), turn)
        case (setup, turn):
            return Room(setup, None, turn)


def _converted(play: Play, state: Callable[[Any], Any], facts: Callable[[Any], Sequence[Any]]) -> Play:
    """With the parts that only the game can write and read passed through these."""
    return replace(
        play,
        state=state(play.state),
        undo=play.undo and replace(play.undo, state=state(play.undo.state)),
        closing=play.closing and Closing(state(play.closing.state), facts(play.closing.facts)),
    )

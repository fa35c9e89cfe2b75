"""A room's games, read back from its log."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select

from cantina.core.errors import Refusal
from cantina.rooms.aggregate import RoomAggregate
from cantina.rooms.events import Played, Started, TakenBack, facts_in
from cantina.rooms.model import Room
from cantina.store import log, schema
from cantina.streams.folding import Step, last_of, steps_of
from cantina.streams.stream import Stream
from cantina_engine.core.game import AnyGame
from cantina_engine.core.text import t


@dataclass(frozen=True, slots=True)
class Record:
    """One game as it is stored, not yet folded, and so cheap to send to a worker process."""

    room: str
    game_no: int
    tail: log.Tail

    def steps(self) -> Iterator[Step[Room]]:
        """Every commit of the game, from its start to the last before the rematch."""
        every = steps_of(RoomAggregate(), self.room, self.tail)
        return (step for step in every if step.after.play and step.after.setup.game_no == self.game_no)


def is_move(step: Step[Room]) -> bool:
    """Whether a replay stops here: the start, and every commit that touched the game."""
    return any(isinstance(event, Started | Played | TakenBack) for event in step.events)


def facts_of(step: Step[Room]) -> list[Any]:
    return facts_in(step.events)


def takes_back(step: Step[Room]) -> bool:
    return any(isinstance(event, TakenBack) for event in step.events)


def moves_that_stand(moves: Iterable[Step[Room]]) -> list[Step[Room]]:
    """Without each take-back, and the move before it."""
    standing: list[Step[Room]] = []
    for step in moves:
        if takes_back(step):
            standing.pop()
        else:
            standing.append(step)
    return standing


def where_round_ends(step: Step[Room]) -> int:
    """One commit ends a round and deals the next. Gives the place of the first fact that belongs to the next."""
    return _facts_in_round(step.after.setup.game, state_of(step.before), facts_of(step))


def finished_table(room: Room) -> Any:
    """The state as the last finished round left it, before the next deal. `None` if the room keeps none."""
    closing, game = room.play and room.play.closing, room.setup.game
    return closing and game.fold(closing.state, closing.facts[: _facts_in_round(game, closing.state, closing.facts)])


def _facts_in_round(game: AnyGame, state: Any, facts: Sequence[Any]) -> int:
    ending = state.round
    for place, fact in enumerate(facts):
        state = game.evolve(state, fact)
        if state.round != ending:
            settles = place == 0 or game.scores(fact) or game.transfers(fact)
            return place + 1 if settles else place
    return len(facts)


def state_of(room: Room) -> Any:
    assert room.play
    return room.play.state


def seats_in_game(room: Room) -> range:
    """Those who wait for the next game sit beyond these."""
    return range(len(room.setup.game.standing(state_of(room)).totals))


def games_started(room: Room) -> int:
    return room.setup.game_no - (room.play is None)


async def record_of(stream: Stream[Room], game_no: int) -> Record:
    """It ends at the stream's state at the moment of the call."""
    last_seq, started = stream.seq, games_started(stream.state)

    def read(connection: Connection) -> log.Tail:
        games = schema.games.c
        query = select(games.seq).where(games.stream == stream.id, games.game_no >= game_no)
        start, *later = connection.scalars(query.order_by(games.game_no).limit(2))
        snapshot = log.latest_snapshot(connection, stream.id, [stream.aggregate.kept_snapshot_format], before=start)
        end = min([*later, last_seq + 1])
        return log.Tail(log.entries_after(connection, stream.id, snapshot.seq if snapshot else 0, end), snapshot)

    if not 1 <= game_no <= started:
        raise not_played(game_no)
    return Record(stream.id, game_no, await stream.runtime.database.read(read))


def not_played(game_no: int) -> Refusal:
    return Refusal("not_found", t("Game {game_no} has not been played in this room.", game_no=game_no))


async def room_at(stream: Stream[Room], game_no: int | None) -> Room:
    """The room as that game stands, or ended. By default, the latest game that has started, if one has."""
    room = await stream.current()
    if game_no is None and (room.play or room.setup.game_no == 1):
        return room
    if game_no == room.setup.game_no and room.play:
        return room
    record = await record_of(stream, games_started(room) if game_no is None else game_no)
    last = await last_of(record.steps())
    assert last
    return last.after


async def finished_games(stream: Stream[Room], latest: int | None = None) -> AsyncIterator[Room]:
    """The room as each game ended, in order."""
    room = await stream.current()
    last = room.setup.game_no - (room.phase != "over")
    for game_no in range(max(1, last - (latest or last) + 1), last + 1):
        yield room if game_no == room.setup.game_no else await room_at(stream, game_no)

"""A room's games, read back from its log."""

from sqlalchemy import Connection, select

from cantina.refusal import Refusal
from cantina.rooms.model import Room
from cantina.store import log, tables
from cantina.streams.folding import Step, steps
from cantina.streams.stream import Stream


async def game_steps(stream: Stream[Room], game_no: int) -> list[Step[Room]]:
    """Every commit of one game, from its start to the last before the rematch."""
    kind = stream.kind

    def read(connection: Connection) -> log.Tail | None:
        games = tables.games.c
        query = select(games.seq).where(games.stream == stream.id, games.game_no >= game_no)
        starts = connection.scalars(query.order_by(games.game_no).limit(2)).all()
        if not starts:
            return None
        snapshot = log.latest_snapshot(connection, stream.id, kind.snapshot_format, before=starts[0])
        end = starts[1] if len(starts) > 1 else None
        return log.Tail(log.entries_after(connection, stream.id, snapshot.seq if snapshot else 0, end), snapshot)

    started = 1 <= game_no <= (await stream.current()).table.game_no
    tail = await stream.hub.database.read(read) if started else None
    if tail is None:
        raise Refusal("not_found", f"Game {game_no} has not been played in this room.")
    start = kind.restore(tail.snapshot.state) if tail.snapshot else kind.blank()
    every = steps(kind, stream.id, start, tail.entries)
    return [step for step in every if step.after.play and step.after.table.game_no == game_no]


async def room_at(stream: Stream[Room], game_no: int | None) -> Room:
    """The room as that game stands, or ended. By default, the latest game that has started, if one has."""
    room = await stream.current()
    if game_no is None and (room.play or room.table.game_no == 1):
        return room
    if game_no == room.table.game_no and room.play:
        return room
    return (await game_steps(stream, room.table.game_no - 1 if game_no is None else game_no))[-1].after

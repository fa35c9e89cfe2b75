"""The rows that a room's commits write beside the log, and reading them back."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import select

from cantina.rooms.events import Event, Played, Started
from cantina.rooms.model import Room
from cantina.store import schema
from cantina.store.database import Database
from cantina.store.writer import Row
from cantina.streams.aggregate import Stamp


def rows(room: Room, events: Sequence[Event], stamp: Stamp) -> Iterator[Row]:
    """`room` is as the commit leaves it."""
    setup = room.setup
    if any(isinstance(event, Started) for event in events):
        game = {"game": setup.game_name, "mode": setup.mode, "currency": setup.terms.currency, "started_at": stamp.at}
        yield Row(schema.games, {**_key(room, stamp), **game})
    facts = [fact for event in events if isinstance(event, Played) for fact in event.events]

    def party(role: str, seat: int | None) -> dict[str, Any]:
        return {role: None if seat is None else setup.seats[seat].player, f"{role}_seat": seat}

    for line, transfer in enumerate(each for fact in facts for each in setup.game.transfers(fact)):
        parties = {**party("payer", transfer.payer), **party("payee", transfer.payee)}
        yield Row(schema.transfers, {**_key(room, stamp), "line": line, **parties, "amount": transfer.amount})
    for line, score in enumerate(each for fact in facts for each in setup.game.scores(fact)):
        whose = {"round": score.round, "seat": score.seat, "player": setup.seats[score.seat].player}
        points = {"points": score.points, "reason": score.reason}
        yield Row(schema.scores, {**_key(room, stamp), "line": line, **whose, **points})


def _key(room: Room, stamp: Stamp) -> dict[str, Any]:
    return {"stream": stamp.stream, "seq": stamp.seq, "game_no": room.setup.game_no}


async def transfers_of(database: Database, room: str, up_to_seq: int) -> Sequence[Any]:
    column = schema.transfers.c
    query = select(schema.transfers).where(column.stream == room, column.seq <= up_to_seq)
    return await database.rows(query.order_by(column.seq, column.line))

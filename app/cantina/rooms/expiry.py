"""Abandoned lobbies expire. A room in which any game has started never does."""

from sqlalchemy import exists

from cantina.core.clock import DAY
from cantina.rooms.service import RoomService
from cantina.store.log import LAST_AT
from cantina.store.schema import games, streams
from cantina.streams.hub import Hub


async def expire_lobbies(hub: Hub) -> None:
    rooms = hub.service(RoomService)
    before = hub.clock.now() - int(hub.settings.lobby_days * DAY)
    abandoned = streams.select().where(
        streams.c.kind == RoomService.name,
        streams.c.opened_at < before,
        ~exists().where(games.c.stream == streams.c.id),
        before > LAST_AT,
    )
    for row in await hub.database.rows(abandoned):
        stream = hub.stream(rooms, row.id)
        room = await stream.current()
        # A club's or a night's room is its parent's to keep.
        if not (room.setup.parent or stream.subscribers.connections) and stream.changed_at < before:
            await hub.erase(rooms, row.id)

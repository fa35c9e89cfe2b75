"""One try at sending a notice: whether it still stands and is needed, and its words in the reader's language."""

import asyncio
import importlib
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import orjson

from cantina.core import tokens
from cantina.core.languages import Languages
from cantina.push import notices, queue
from cantina.push.badge import tables_waiting_for
from cantina.push.endpoints import is_push_service
from cantina.push.notices import Notice, State
from cantina.push.queue import Outcome, Queued
from cantina.rooms.service import RoomService
from cantina.streams.hub import Hub
from cantina_engine.core.text import t

if TYPE_CHECKING:
    from cantina.push.transport import Transport

_PRESENCE_SECONDS = 0.5


class Delivery:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._languages = Languages(hub.settings.locales)
        self._transport: Transport | None = None

    async def send_newest(self, batch: Sequence[Queued]) -> Outcome:
        """Of those for one subscription about one stream, the oldest first."""
        hub, kind, stream = self._hub, batch[0].kind, batch[0].stream
        transport = await self._loaded_transport()
        state = await self._state(kind, stream)
        standing = {notice.id: notice for notice in notices.standing(state)}
        queued = next((each for each in reversed(batch) if each.notice in standing), None)
        if queued is None:
            return Outcome.STALE
        notice = standing[queued.notice]
        if await self._can_wait(kind, stream, notice):
            return Outcome.LOOKING
        # What stands may be a later turn, whose own notice must replace this one and not follow it.
        await hub.relay.deliver(queue.OUTBOX)
        to = await hub.database.read(partial(queue.destination, queued=queued))
        if to is None or to.device not in notice.devices or not is_push_service(to.endpoint, hub.settings.push_hosts):
            return Outcome.STALE
        language = self._languages.best([to.language])
        text = t("{name} is waiting for you.", name=queued.nudger) if queued.nudger else notice.text
        payload = {
            "id": queued.id,
            "title": language.write(notices.title(state)),
            "body": language.write(text),
            "lang": language.tag,
            "url": RoomService.path.format(notice.room) if notice.room else hub.services[kind].path.format(stream),
            "badge": await tables_waiting_for(hub.runtime, to.device),
        }
        # The push service reads the topic, and a room's id is its link.
        return await transport.send(to, tokens.digest(stream), orjson.dumps(payload))

    async def close(self) -> None:
        if self._transport:
            await self._transport.close()

    async def _state(self, kind: str, stream_id: str) -> State:
        stream = self._hub.find(kind, stream_id)
        was_asleep = stream.seq == 0
        await stream.current()
        if was_asleep and self._hub.settings.redis_url:
            # The other processes have only now been asked who is there.
            await asyncio.sleep(_PRESENCE_SECONDS)
        state: State = stream.state
        return state

    async def _can_wait(self, kind: str, stream: str, notice: Notice) -> bool:
        if self._hub.find(kind, stream).subscribers.presence.online(notice.bot_plays_for):
            return True
        pages = [(kind, stream)]
        if notice.room:
            await self._state(RoomService.name, notice.room)
            pages.append((RoomService.name, notice.room))
        return any(self._hub.find(*page).subscribers.is_looking(notice.devices) for page in pages)

    async def _loaded_transport(self) -> "Transport":
        """Its libraries are large, and a server that sends no notice never loads them."""
        if self._transport is None:
            module = await asyncio.to_thread(importlib.import_module, "cantina.push.transport")
            self._transport = self._transport or module.Transport(self._hub.key)
        return self._transport

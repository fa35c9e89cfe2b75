"""A device's rooms, from their stored summaries."""

import contextlib
import logging
from collections import deque
from functools import partial
from typing import NamedTuple

from sqlalchemy import select

from cantina.core.errors import Refusal
from cantina.rooms.aggregate import RoomAggregate
from cantina.rooms.model import Summary
from cantina.store import log as stored
from cantina.store.database import Unavailable
from cantina.store.schema import streams
from cantina.streams.folding import steps_of, summary_json
from cantina.streams.runtime import Runtime

log = logging.getLogger(__name__)

_ROOMS = RoomAggregate()

SEARCHED = 100
"""How many of a device's latest rooms are looked through for games that other people wait on."""


class ListedRoom(NamedTuple):
    id: str
    changed_at: int
    summary: Summary

    @property
    def is_on_with_others(self) -> bool:
        """Its game is unfinished, and is not one person's practice against bots."""
        return self.summary.phase != "over" and sum(not each.bot for each in self.summary.setup.players) > 1


async def rooms_of(runtime: Runtime, device: str, most: int) -> list[ListedRoom]:
    """The latest changed first."""
    listings = await runtime.database.read(partial(stored.listings_of, device=device, kind=_ROOMS.name, most=most))
    return [
        ListedRoom(room, changed_at, _ROOMS.summaries.validate_json(json))
        for room, changed_at, summary in listings
        if (json := summary or await _fill_summary(runtime, room))
    ]


async def rooms_that_play_on(runtime: Runtime) -> list[str]:
    """Those whose next move is the app's. A name cannot match, since JSON escapes its quotation marks."""
    wanted = streams.c.kind == _ROOMS.name, streams.c.summary.contains('"plays_on":true', autoescape=True)
    return [row.id for row in await runtime.database.rows(select(streams.c.id).where(*wanted))]


async def _fill_summary(runtime: Runtime, room: str) -> str | None:
    """For a room that an earlier release stored. `None` if it is gone, or its log cannot be read."""
    read = partial(
        stored.tail_of, stream=room, kind=_ROOMS.name, after=0, formats=_ROOMS.snapshot_formats, command=None
    )
    _, tail = await runtime.database.read(read)
    if tail is None:
        return None
    try:
        summary = await runtime.workers.run(_summarise, room, tail)
    except Refusal:
        raise
    except Exception:
        log.exception("A room's log could not be read.")
        return None
    # A commit may have stored a later one meanwhile.
    fill = streams.update().where(streams.c.id == room, streams.c.summary.is_(None)).values(summary=summary)
    # It is only a short cut, so a full disk need not cost the list.
    with contextlib.suppress(Unavailable):
        await runtime.database.change(fill)
    return summary


def _summarise(room: str, tail: stored.Tail) -> str:
    (last,) = deque(steps_of(_ROOMS, room, tail), maxlen=1)
    return summary_json(_ROOMS, last.after.summary)

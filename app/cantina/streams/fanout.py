"""Sends a stream's state to its connections, without letting a crowd hold up other streams."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cantina.core.changes import Differ
from cantina.core.clock import SECOND, Clock
from cantina.core.errors import Refusal
from cantina.streams.connection import Connection
from cantina.streams.hooks import FrameBuilder
from cantina_engine.core.text import t

log = logging.getLogger(__name__)

GATHER_SECONDS = 0.25
_SLICE_SECONDS = 0.004


class Fanout:
    def __init__(self, clock: Clock, builder: Callable[[Sequence[Any]], FrameBuilder], skips_repeats: bool) -> None:
        self._clock = clock
        self._builder = builder
        self._skips_repeats = skips_repeats
        self._behind: dict[Connection, None] = {}
        self._task: asyncio.Task[None] | None = None
        self._latest: FrameBuilder | None = None
        self._latest_at = 0

    @property
    def gathering(self) -> bool:
        return self._task is not None

    def changed(self) -> None:
        """Call when anything that goes into a frame has."""
        self._latest = None

    def latest(self) -> FrameBuilder:
        """Frames with no events. A crowd that arrives together shares the work of making them."""
        if self._latest is None or abs(self._clock.now() - self._latest_at) > GATHER_SECONDS * SECOND:
            self._latest, self._latest_at = self._builder(()), self._clock.now()
        return self._latest

    def send(
        self,
        to: Sequence[Connection],
        events: Sequence[Any] = (),
        sender: Connection | None = None,
        ack: str | None = None,
    ) -> None:
        if not to:
            return
        build = self._builder(events) if events else self.latest()
        differ = Differ()
        for connection in to:
            self._behind.pop(connection, None)
            self._send(build, differ, connection, ack if connection is sender else None)

    def send_soon(self, to: Iterable[Connection]) -> None:
        """Each gets one frame, for all that has happened by then."""
        self._behind.update(dict.fromkeys(to))
        if self._behind and self._task is None:
            self._task = asyncio.create_task(self._catch_up())

    def forget(self, connection: Connection) -> None:
        self._behind.pop(connection, None)

    def forget_all(self) -> None:
        self._behind.clear()

    async def _catch_up(self) -> None:
        try:
            while self._behind:
                await asyncio.sleep(GATHER_SECONDS)
                pause_at = time.monotonic() + _SLICE_SECONDS
                for connection in list(self._behind):
                    if connection in self._behind:
                        self.send([connection])
                    if time.monotonic() > pause_at:
                        await asyncio.sleep(_SLICE_SECONDS)
                        pause_at = time.monotonic() + _SLICE_SECONDS
        finally:
            self._task = None

    def _send(self, build: FrameBuilder, differ: Differ, connection: Connection, ack: str | None) -> None:
        try:
            frame = build(connection.viewer)
            if self._skips_repeats:
                before, connection.shown = connection.shown, {**frame, "now": None}
                if before == connection.shown and ack is None:
                    return
            elif connection.viewer.changes:
                before, connection.shown = connection.shown, frame
                if before is not None:
                    connection.changes_sent += 1
                    frame = {"type": "change", "no": connection.changes_sent, "change": differ.of_fields(before, frame)}
            connection.send(frame if ack is None else {**frame, "ack": ack})
        except Refusal as refusal:
            connection.dismiss(refusal)
        except Exception:
            # The commit stands, and the others must still see it.
            log.exception("A frame could not be made.")
            connection.dismiss(Refusal("unavailable", t("The server could not show this. Its log says why.")))

"""One socket as a stream sees it: who is looking, and a bounded queue so that a slow phone delays nobody."""

import asyncio
import math
from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from cantina.core import metrics
from cantina.core.errors import Refusal
from cantina.core.languages import to_json
from cantina_engine.core.text import ENGLISH, Language

MOST_UNSENT = 128


class Closing(IntEnum):
    """Websocket close codes. A phone reconnects after any but `REFUSED` and `GONE`."""

    RESTARTING = 1012
    TRY_LATER = 1013
    REFUSED = 4403
    GONE = 4404


class Viewer(NamedTuple):
    """All that sets one socket's frames apart from another's."""

    device: str | None
    language: Language = ENGLISH
    page: str | None = None
    """Which of Cantina's pages it is, so that it can be sent only what that page shows. `None` for a program."""
    changes: bool = False
    """After its first state frame, it is sent only what has changed."""


class Connection:
    __slots__ = (
        "_send_now",
        "_unsent",
        "_wanted",
        "changes_sent",
        "closed",
        "device",
        "hidden",
        "in_view_until",
        "shown",
        "viewer",
    )

    def __init__(self, viewer: Viewer, send_now: Callable[[bytes], bool]) -> None:
        self.viewer = viewer
        self.device = viewer.device
        self.in_view_until = math.inf
        """By the monotonic clock. A page says when it is hidden, and one that may vanish unheard says for how long."""
        self.hidden = False
        self.shown: Mapping[str, Any] | None = None
        """Its last state frame, where that is kept so that it is not sent again."""
        self.changes_sent = 0
        self._send_now = send_now
        self.closed: asyncio.Future[Closing] = asyncio.get_running_loop().create_future()
        self._unsent: list[str] = []
        self._wanted: asyncio.Future[None] | None = None

    def send(self, frame: Mapping[str, Any]) -> None:
        if self.closed.done():
            return
        if len(self._unsent) >= MOST_UNSENT:
            self._unsent.clear()
            self.close(Closing.TRY_LATER)
            return
        text = to_json(frame, self.viewer.language)
        # A frame skips the queue only while the sender is idle, so that none overtakes another.
        if not (self._wanted and not self._wanted.done() and self._send_now(text)):
            self._unsent.append(text.decode())
            self._wake()

    def refuse(self, message_id: str | None, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.send({"type": "error", "id": message_id, **refusal.to_json(self.viewer.language)})

    def dismiss(self, refusal: Refusal) -> None:
        """Say why, and close."""
        self.refuse(None, refusal)
        self.close({"forbidden": Closing.REFUSED, "not_found": Closing.GONE}.get(refusal.code, Closing.TRY_LATER))

    def close(self, why: Closing) -> None:
        if not self.closed.done():
            self.closed.set_result(why)
            self._wake()

    async def next_frame(self) -> str | None:
        """`None` once it is closed and all has been sent."""
        while not self._unsent:
            if self.closed.done():
                return None
            self._wanted = asyncio.get_running_loop().create_future()
            await self._wanted
        return self._unsent.pop(0)

    def _wake(self) -> None:
        if self._wanted and not self._wanted.done():
            self._wanted.set_result(None)

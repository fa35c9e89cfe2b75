"""A stream's watchers: sending them frames, and keeping track of who is here."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic

from cantina.core.clock import now
from cantina.core.errors import Refusal
from cantina.store.bus import Note
from cantina.streams.connection import Watcher
from cantina.streams.presence import Attendance, Presence
from cantina.streams.scheduler import Chores
from cantina.streams.service import Painter, S, Scene

if TYPE_CHECKING:
    from cantina.streams.stream import Stream

log = logging.getLogger(__name__)

MOST_WATCHERS = 256
MOST_FROM_ONE_DEVICE = 16
_FOLLOW_SECONDS = 0.25


class Audience(Generic[S]):
    def __init__(self, stream: Stream[S]) -> None:
        self.watchers: list[Watcher] = []
        self.followers: set[Audience[Any]] = set()
        self._stream = stream
        self._attendance = Attendance(now())
        self._chores = Chores(stream)
        self._followed: dict[str, Stream[Any]] = {}
        self._refresh: asyncio.TimerHandle | None = None
        self._memo: dict[str, Any] = {}

    @property
    def presence(self) -> Presence:
        return self._attendance.presence

    def admit(self, watcher: Watcher) -> None:
        """Send a new socket its first frame. Raises `Refusal`."""
        # A crowd of spectators must not lock a player out.
        if len(self.watchers) >= MOST_WATCHERS and watcher.device not in self._stream.kind.devices(self._stream.state):
            raise Refusal("rate_limited", f"This {self._stream.kind.name} has {MOST_WATCHERS} screens open already.")
        self._painter(())(watcher.device)
        own = [other for other in self.watchers if watcher.device and other.device == watcher.device]
        for oldest in own[: 1 - MOST_FROM_ONE_DEVICE]:
            oldest.dismiss(Refusal("forbidden", "This device has opened the page in too many tabs."))
        self.watchers.append(watcher)
        if not self._roll_call():
            self.show_one(watcher)

    def release(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
            self._stream.used_at = now()
            self._roll_call()

    def show(self, events: Sequence[Any], sender: Watcher | None = None, ack: str | None = None) -> None:
        """Send everyone the present state."""
        self._follow()
        if self.watchers:
            paint = self._painter(events)
            for watcher in self.watchers:
                self._send(paint, watcher, ack if watcher is sender else None)
        for follower in self.followers:
            follower._refresh_soon()
        self._chores.plan()

    def show_one(self, watcher: Watcher, ack: str | None = None) -> None:
        self._send(self._painter(()), watcher, ack)

    def shout(self, frame: Mapping[str, Any]) -> None:
        """Send everyone, on every process, a frame that is not stored."""
        self.hear_process({"type": "frame", "frame": frame})
        self._stream.tell({"type": "frame", "frame": frame})

    def dismiss_all(self, refusal: Refusal) -> None:
        for watcher in self.watchers:
            watcher.dismiss(refusal)

    def woke(self) -> None:
        self._attendance.presence = replace(self.presence, since=self._stream.changed_at)
        self.show(())

    def heartbeat(self) -> None:
        self._announce()
        self._recount()

    def hear_process(self, note: Note) -> None:
        match note["type"]:
            case "frame":
                for watcher in self.watchers:
                    watcher.send(note["frame"])
            case "reconnected":
                self._announce(ask=True)
            case "sockets":
                self._attendance.heard(note["process"], note["sockets"])
                self._recount()
                if note["ask"] and self.watchers:
                    self._announce()

    def _painter(self, events: Sequence[Any]) -> Painter:
        stream = self._stream
        followed = {key: other.state for key, other in self._followed.items() if other.seq}
        return stream.kind.painter(Scene(stream.seq, stream.state, events, self.presence, followed, self._memo))

    def _send(self, paint: Painter, watcher: Watcher, ack: str | None) -> None:
        try:
            frame = paint(watcher.device)
            watcher.send(frame if ack is None else {**frame, "ack": ack})
        except Refusal as refusal:
            watcher.dismiss(refusal)
        except Exception:
            # The commit stands, and the others must still see it.
            log.exception("A frame of a %s could not be made.", self._stream.kind.name)
            watcher.dismiss(Refusal("unavailable", "The server could not show this. Its log says why."))

    def _roll_call(self) -> bool:
        self._attendance.here = [watcher.device for watcher in self.watchers]
        self._announce()
        changed = self._recount()
        self._follow()
        self._chores.plan()
        return changed

    def _announce(self, ask: bool = False) -> None:
        self._stream.tell({"type": "sockets", "sockets": self._attendance.here, "ask": ask})

    def _recount(self) -> bool:
        changed = self._attendance.recount()
        if changed and self._stream.seq:
            self.show(())
        return changed

    def _follow(self) -> None:
        stream = self._stream
        named = stream.kind.follows(stream.state) if self.watchers and stream.seq else ()
        if not named and not self._followed:
            return
        wanted = {key: stream.hub.stream(stream.hub.kinds[kind], key) for kind, key in named}
        for key in self._followed.keys() - wanted.keys():
            self._followed[key].audience.followers.discard(self)
        for key in wanted.keys() - self._followed.keys():
            wanted[key].audience.followers.add(self)
            wanted[key].catch_up_soon()
        self._followed = wanted

    def _refresh_soon(self) -> None:
        def refresh() -> None:
            self._refresh = None
            if self._stream.seq:
                self.show(())

        if self._refresh is None:
            self._refresh = asyncio.get_running_loop().call_later(_FOLLOW_SECONDS, refresh)

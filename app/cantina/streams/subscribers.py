"""A stream's connections: sending them frames, and keeping track of who is here."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, Protocol

from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.store.bus import Note
from cantina.streams.connection import Connection, Viewer
from cantina.streams.decision import Command
from cantina.streams.fanout import Fanout
from cantina.streams.hooks import FrameBuilder, FrameInputs, StreamHooks
from cantina.streams.presence import Presence, PresenceTracker
from cantina.streams.runtime import Runtime
from cantina.streams.scheduler import Scheduler, Timer
from cantina_engine.core.decision import S
from cantina_engine.core.text import t

MOST_CONNECTIONS = 256
MOST_FROM_ONE_DEVICE = 16
CROWD = 24
"""Beyond this many connections, news that is not a move is gathered up."""


class Source(Protocol[S]):
    """A stream, as its subscribers see it."""

    id: str
    runtime: Runtime
    service: StreamHooks[S]
    subscribers: Subscribers[S]
    state: S
    seq: int
    changed_at: int
    used_at: int

    async def submit(self, command: Command[S]) -> object: ...

    def publish(self, note: Note) -> None: ...

    def catch_up_soon(self) -> None: ...


FindStream = Callable[[str, str], Source[Any]]
"""From a kind and an id."""


class Subscribers(Generic[S]):
    def __init__(self, stream: Source[S], find: FindStream) -> None:
        self.connections: list[Connection] = []
        self.followers: set[Subscribers[Any]] = set()
        self._stream = stream
        self._find = find
        self._clock = stream.runtime.clock
        self._tracker = PresenceTracker(self._clock.now())
        self._scheduler = Scheduler(stream.runtime, stream.submit)
        self._attended_since: int | None = None
        self._clock_offset = 0
        self._followed: dict[str, Source[Any]] = {}
        self._fanout = Fanout(self._clock, self._frame_builder, skips_repeats=not stream.service.shows_moves)
        self._memo: dict[str, Any] = {}

    @property
    def presence(self) -> Presence:
        return self._tracker.presence

    @property
    def memo(self) -> dict[str, Any]:
        """What frames keep from one round to the next, for a route that answers with the same parts."""
        return self._memo

    @property
    def has_timer(self) -> bool:
        return self._scheduler.is_set

    def stop_timer(self) -> None:
        self._scheduler.plan(None)

    def is_looking(self, devices: Iterable[str]) -> bool:
        """Whether one of them has the page in view, on any process. A hidden tab is present, and not looking."""
        return not {*self._looking_here(), *self._tracker.looking_elsewhere(self._clock.now())}.isdisjoint(devices)

    def set_in_view(self, connection: Connection, seconds: float | None) -> None:
        """`None` is until it says otherwise."""
        connection.in_view_until = math.inf if seconds is None else self._clock.monotonic() + seconds * SECOND
        was_hidden, connection.hidden = connection.hidden, seconds == 0
        if connection.hidden == was_hidden:
            self._announce()
        else:
            self._update_presence()

    def admit(self, connection: Connection) -> None:
        """Send a new socket its first frame. Raises `Refusal`."""
        # A crowd of spectators must not lock a player out.
        known = self._stream.service.aggregate.devices(self._stream.state)
        if len(self.connections) >= MOST_CONNECTIONS and connection.device not in known:
            raise Refusal("rate_limited", t("{count} screens have this page open already.", count=MOST_CONNECTIONS))
        self._fanout.latest()(connection.viewer)
        own = [other for other in self.connections if connection.device and other.device == connection.device]
        for oldest in own[: 1 - MOST_FROM_ONE_DEVICE]:
            oldest.dismiss(Refusal("forbidden", t("This device has opened the page in too many tabs.")))
        self.connections.append(connection)
        if connection.viewer.page and connection.viewer.changes:
            self._tracker.page_came(self._clock.now())
        self._update_presence(connection)

    def first_frame(self, viewer: Viewer) -> Mapping[str, Any]:
        """What a socket that this viewer opened now would be sent. Raises `Refusal`."""
        stream = self._stream
        presence = replace(self.presence, devices=self.presence.devices.union(filter(None, [viewer.device])))
        inputs = FrameInputs(stream.seq, stream.state, (), presence, self._clock.now())
        return stream.service.frame_builder(inputs)(viewer)

    def release(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self._fanout.forget(connection)
            self._stream.used_at = self._clock.now()
            self._update_presence()

    def show(self, events: Sequence[Any], sender: Connection | None = None, ack: str | None = None) -> None:
        """Send everyone the state that a commit has left."""
        self._follow()
        self._fanout.changed()
        if self._stream.service.shows_moves:
            self._fanout.send(self.connections, events, sender, ack)
        else:
            # A program is promised a frame for every commit.
            self._send_gathered(lambda each: each is sender or each.viewer.page is None, sender, ack)
        self._after_change()

    def show_one(self, connection: Connection, ack: str | None = None) -> None:
        self._fanout.send([connection], (), connection, ack)

    def broadcast(self, frame: Mapping[str, Any]) -> None:
        """Send everyone, on every process, a frame that is not stored."""
        self.on_bus_message({"type": "frame", "frame": frame})
        self._stream.publish({"type": "frame", "frame": frame})

    def dismiss_all(self, refusal: Refusal) -> None:
        self.stop_timer()
        self._fanout.forget_all()
        for connection in self.connections:
            connection.dismiss(refusal)

    def woke(self) -> None:
        self._tracker.presence = replace(self.presence, since=self._stream.changed_at)
        self.show(())

    def heartbeat(self) -> None:
        self._announce()
        self._recount()

    def on_bus_message(self, note: Note) -> None:
        match note["type"]:
            case "frame":
                for connection in self.connections:
                    connection.send(note["frame"])
            case "reconnected":
                self._announce(ask=True)
            case "sockets":
                looking, hidden = note.get("looking", []), note.get("hidden", [])
                self._tracker.heard(note["process"], note["sockets"], looking, hidden, self._clock.now())
                self._recount()
                if note["ask"] and self.connections:
                    self._announce()

    def _frame_builder(self, events: Sequence[Any]) -> FrameBuilder:
        stream = self._stream
        followed = {key: other.state for key, other in self._followed.items() if other.seq}
        return stream.service.frame_builder(
            FrameInputs(stream.seq, stream.state, events, self.presence, self._clock.now(), followed, self._memo)
        )

    def _send_gathered(
        self, urgent: Callable[[Connection], bool], sender: Connection | None = None, ack: str | None = None
    ) -> None:
        # A crowd that is leaving is still a crowd.
        leaving = self._stream.service.shows_moves and self._fanout.gathering
        if len(self.connections) <= CROWD and not leaving:
            self._fanout.send(self.connections, (), sender, ack)
        else:
            self._fanout.send_soon(self.connections)
            self._fanout.send([each for each in self.connections if urgent(each)], (), sender, ack)

    def _after_change(self) -> None:
        for follower in self.followers:
            follower._fanout.changed()
            follower._fanout.send_soon(follower.connections if follower._stream.seq else ())
        self._scheduler.plan(self._next_timer())

    def _update_presence(self, newcomer: Connection | None = None) -> None:
        self._tracker.here = [connection.device for connection in self.connections]
        self._tracker.hidden_here = [each.device for each in self.connections if each.device and each.hidden]
        self._announce()
        self._follow()
        if not self._recount(newcomer) and newcomer:
            self.show_one(newcomer)
        self._scheduler.plan(self._next_timer())

    def _announce(self, ask: bool = False) -> None:
        if self._stream.runtime.settings.redis_url:
            note = {"type": "sockets", "sockets": self._tracker.here, "looking": self._looking_here(), "ask": ask}
            self._stream.publish({**note, "hidden": self._tracker.hidden_here})

    def _looking_here(self) -> list[str]:
        now = self._clock.monotonic()
        return [each.device for each in self.connections if each.device and each.in_view_until > now]

    def _recount(self, newcomer: Connection | None = None) -> bool:
        """Says whether frames were sent."""
        stream = self._stream
        if not (self._tracker.recount(self._clock.now()) and stream.seq and stream.service.shows_moves):
            return False
        self._fanout.changed()
        self._send_gathered(lambda each: each is newcomer)
        self._after_change()
        return True

    def _next_timer(self) -> Timer[S] | None:
        stream = self._stream
        if not stream.seq or not stream.runtime.runs_timers:
            return None
        self._note_attendance()
        since = self._attended_since if self.connections else None
        return stream.service.timer(stream.id, stream.state, since, self.presence)

    def _note_attendance(self) -> None:
        if not self._stream.service.attended(self._stream.state, self.presence):
            self._attended_since = None
            return
        now = self._clock.now()
        offset = now - self._clock.monotonic()
        # When the time has been set, stored times say nothing of how long anyone has waited, so waits start afresh.
        if self._attended_since is None or abs(offset - self._clock_offset) > SECOND:
            self._attended_since, self._clock_offset = now, offset

    def _follow(self) -> None:
        stream = self._stream
        named = stream.service.follows(stream.state) if self.connections and stream.seq else ()
        if not named and not self._followed:
            return
        wanted = {key: self._find(kind, key) for kind, key in named}
        for key in self._followed.keys() - wanted.keys():
            self._followed[key].subscribers.followers.discard(self)
        for key in wanted.keys() - self._followed.keys():
            wanted[key].subscribers.followers.add(self)
            wanted[key].catch_up_soon()
        if wanted.keys() != self._followed.keys():
            self._fanout.changed()
        self._followed = wanted

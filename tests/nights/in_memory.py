"""A night and its rooms with no server: the real aggregates, and each outbox message delivered at once."""

from collections import deque
from functools import partial
from itertools import count
from types import SimpleNamespace

import orjson
from pydantic import TypeAdapter

from cantina.core.errors import Refusal
from cantina.nights import actions
from cantina.nights.aggregate import NightAggregate
from cantina.nights.commands import dispatch, door, drawing, planning
from cantina.nights.decision import NightDecision
from cantina.nights.events import Arranged
from cantina.nights.frames import NightFrames
from cantina.nights.model import Plan
from cantina.nights.table import Table
from cantina.rooms.aggregate import RoomAggregate
from cantina.rooms.commands import moves
from cantina.rooms.decision import RoomDecision
from cantina.rooms.protocol import ActMessage
from cantina.streams.aggregate import Stamp
from cantina.streams.connection import Viewer
from cantina.streams.decision import SERVER, Moment
from cantina.streams.hooks import FrameInputs
from cantina.streams.presence import PresenceTracker
from cantina_engine import SeededChance

HOST = "phone of Marta"
_ACTIONS = TypeAdapter(actions.NightAction)
_AGGREGATES = {each.name: each for each in (NightAggregate(), RoomAggregate())}


class NightInMemory:
    """Marta is host, and does not play."""

    def __init__(self, guests, game, seed=0, club=None, **plan):
        self.chance, self.memo, self.streams, self.stored = SeededChance(seed), {}, {}, []
        self._ids, self.now = count(), 1_800_000_000_000

        def set_up(decision):
            planning.open_night(decision, Plan(game=game), actions.Choices(**plan), club)
            door.arrive(decision, "Marta", None, phone=True, host=True, playing=False)

        self.commit("night", "night", NightDecision.of(set_up, HOST))
        for name in guests:
            self.check_in(name)

    @property
    def night(self):
        return self.streams["night"].state

    @property
    def live(self):
        return {table.room: self.streams[table.room].state for table in self.night.live_tables()}

    def check_in(self, name, member=None):
        self.commit(
            "night", "night", NightDecision.of(partial(door.check_in, name=name, member=member), f"phone of {name}")
        )

    def do(self, kind, **fields):
        """Raises `Refusal`."""

        def work(decision):
            action, decision.rooms = _ACTIONS.validate_python({"type": kind, **fields}), self.streams
            if isinstance(action, drawing.Drawing):
                request = drawing.request(decision, action)
                decision.found = {len(self.night.sittings): request.with_found(request.search and request.search())}
            dispatch.carry_out(action, {}, "room {}".format, decision)

        self.commit("night", "night", NightDecision.of(work, HOST))

    def enter(self, room, **entry):
        message = ActMessage(type="act", id=f"e{next(self._ids)}", action=entry)
        self.commit("room", room, RoomDecision.of(partial(moves.act, message), HOST), HOST)

    @property
    def info(self):
        return orjson.loads(self.frame())["night"]

    def ids(self, *names):
        named = {guest.name: guest.id for guest in self.night.guests.values()}
        return [named[name] for name in names]

    def start(self, *tables):
        """Each is names apart by spaces. Gives their rooms."""
        self.do("draw_tables")
        seated = (
            Table(number=n, mode="score", guests=tuple(self.ids(*each.split()))) for n, each in enumerate(tables, 1)
        )
        if tables:
            self.commit("night", "night", NightDecision.of(lambda decision: decision.emit(Arranged(tuple(seated)))))
        self.do("start")
        return [table.room for table in self.night.tables]

    def score(self, room, *rounds, first=1):
        """Each round is the points by seat."""
        for round_no, row in enumerate(rounds, first):
            for seat, points in enumerate(row):
                self.enter(room, type="score", round=round_no, player=seat, points=points)

    def ranks(self, *fields):
        guests = self.night.guests
        return [(guests[rank["guest"]].name, *(rank[each] for each in fields)) for rank in self.info["standings"]]

    def frames(self):
        return NightFrames(
            FrameInputs(self.streams["night"].seq, self.night, (), None, self.now, self.live, self.memo), {}
        )

    def frame(self, page=None, device=HOST):
        """As its socket would be sent it."""
        return orjson.dumps(self.frames()(Viewer(device, page=page)))

    def commit(self, kind, stream_id, decide, actor=SERVER):
        waiting = deque(self._apply(kind, stream_id, decide, actor))
        while waiting:
            sender, message = waiting.popleft()
            if message.kind in _AGGREGATES:
                receive = _AGGREGATES[message.kind].receive(sender, orjson.loads(orjson.dumps(message.body)))
                try:
                    waiting += self._apply(message.kind, message.recipient, receive, SERVER)
                except Refusal:
                    continue

    def _apply(self, kind, stream_id, decide, actor):
        aggregate, presence = _AGGREGATES[kind], PresenceTracker(0).presence
        blank = SimpleNamespace(state=aggregate.blank(), seq=0, subscribers=SimpleNamespace(presence=presence))
        stream = self.streams.setdefault(stream_id, blank)
        before, events = stream.state, decide(stream.state, Moment(self.now, stream.seq, presence, self.chance))
        stream.state, stream.seq = events.state, stream.seq + 1
        if kind == "night":
            self.stored += map(orjson.dumps, events)
        stamp = Stamp(stream_id, stream.seq, 0, actor)
        return [(stream_id, message) for message in aggregate.outbox(before, stream.state, events, stamp)]

"""A running night: its frames, its socket, and what its rooms ask of it."""

from functools import partial
from typing import Any

from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import club
from cantina.nights.aggregate import NightAggregate
from cantina.nights.clock import schedule
from cantina.nights.clock.timer import last_round_timer
from cantina.nights.commands import dispatch, drawing
from cantina.nights.decision import NightDecision
from cantina.nights.frames import NightFrames
from cantina.nights.model import Night, Tables
from cantina.nights.results import Live
from cantina.nights.table import Table
from cantina.rooms import actions as room_actions
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.model import Room
from cantina.rooms.parent import House, RoomParent
from cantina.rooms.service import RoomService
from cantina.streams.connection import Connection
from cantina.streams.decision import Command, Moment
from cantina.streams.hooks import FrameBuilder, FrameInputs
from cantina.streams.presence import Presence
from cantina.streams.scheduler import Timer
from cantina.streams.service import Service
from cantina.streams.stream import Stream
from cantina_engine.core.text import t

_ON_ROOMS = (a.Move, a.Excuse, a.LendSeat, a.Stop)
_NIGHTS_OWN = (room_actions.Rematch, room_actions.TakeHost, room_actions.MakeHost, room_actions.AddBot)


class NightService(Service[Night], RoomParent):
    aggregate = NightAggregate()
    name = aggregate.name
    path = "/n/{}"
    not_found = t("There is no such night. Check that the link is whole, or ask for a new one.")

    def follows(self, state: Night) -> list[tuple[str, str]]:
        return [(RoomService.name, table.room) for table in state.live_tables() if table.report]

    def attended(self, state: Night, presence: Presence) -> bool:
        return schedule.is_timed(state)

    def timer(self, stream: str, state: Night, attended_since: int | None, presence: Presence) -> Timer[Night] | None:
        return last_round_timer(state, self.hub.clock, partial(self.live, state)) if schedule.is_timed(state) else None

    async def live(self, night: Night) -> Live:
        return {room: each.state for room, each in (await self.live_rooms(night)).items()}

    async def live_rooms(self, night: Night, also: Table | None = None) -> dict[str, Stream[Room]]:
        """The rooms in play, loaded."""
        tables = [*night.live_tables(), *([also] if also else [])]
        rooms = {each.room: self.hub.stream(self.hub.service(RoomService), each.room) for each in tables if each.report}
        for stream in rooms.values():
            await stream.current()
        return rooms

    def frame_builder(self, inputs: FrameInputs[Night]) -> FrameBuilder:
        rooms = self.hub.service(RoomService)
        presences = {room: self.hub.stream(rooms, room).subscribers.presence for room in inputs.followed}
        return NightFrames(inputs, presences)

    async def handle(self, stream: Stream[Night], connection: Connection, message: dict[str, Any]) -> None:
        command, device = a.NightMessage.model_validate(message), connection.device
        if device is None:
            raise Refusal("forbidden", t("You are watching. Check in first."))
        action = command.action
        members = await club.members_named(self.hub, stream.state, _names_in(action, stream.state))
        left_behind = stream.state.counting_table(action.guest) if isinstance(action, a.Move) else None
        on_rooms = isinstance(action, _ON_ROOMS) or action.type in ("last_round", "pause")
        rooms = await self.live_rooms(stream.state, left_behind) if on_rooms else {}
        room_ids = partial(self.hub.new_id, self.hub.service(RoomService), stream.id)
        found = await self._search(stream, connection, action) if isinstance(action, drawing.Drawing) else {}

        def work(decision: NightDecision) -> None:
            decision.rooms, decision.found = rooms, found
            dispatch.carry_out(action, members, room_ids, decision)

        stream.post(Command(device, command.id, NightDecision.of(work, device)), connection)

    async def _search(
        self, stream: Stream[Night], connection: Connection, action: drawing.Drawing
    ) -> dict[int, tuple[Tables, ...]]:
        # Whatever this socket sent before has been decided by then.
        night, seq, _ = await stream.submit(None)
        moment = Moment(self.hub.clock.now(), seq, stream.subscribers.presence, stream.runtime.chance(stream.id))
        try:
            request = drawing.request(NightDecision(night, moment, connection.device or ""), action)
        except Refusal:
            # The decision says why, unless this is a repeat of a command that took effect.
            return {}
        if request.search and connection.viewer.page:
            # A page takes a long silence for a lost connection, and would ask again.
            connection.send({"type": "pong"})
        plan = await self.hub.workers.run(request.search) if request.search else None
        return {len(night.sittings): request.with_found(plan)}

    async def erase(self, night: str) -> None:
        """With its rooms."""
        try:
            state = await self._current(night)
        except Refusal as refusal:
            if refusal.code == "not_found":
                return
            raise
        for table in state.started_tables():
            await self.hub.erase(self.hub.service(RoomService), table.room)
        await self.hub.erase(self, night)

    async def member_with(self, parent: str, device: str) -> JoinRequest:
        guest = (await self._current(parent)).owner(device)
        if guest is None:
            raise Refusal("forbidden", t("This table belongs to a night. Check in on the night’s page."))
        return JoinRequest(guest.name, guest.id)

    async def must_admit(self, parent: str, device: str) -> None:
        guest, night = await self.member_with(parent, device), await self._current(parent)
        if night.ended and not night.guests[guest.member or ""].host:
            raise Refusal("forbidden", t("This night is over. Only a host can change its scores now."))

    async def member_named(self, parent: str, name: str) -> JoinRequest:
        raise Refusal("forbidden", t("The host seats people from the night’s page."))

    async def house(self, parent: str, game: str) -> House:
        plan = (await self._current(parent)).plan
        return House(plan.shown_title, plan.currency, plan.rules)

    def must_allow(self, action: room_actions.RoomAction) -> None:
        if isinstance(action, _NIGHTS_OWN):
            raise Refusal("illegal", t("This table belongs to a night, and its host decides that on the night’s page."))

    async def _current(self, night: str) -> Night:
        return await self.hub.stream(self, night).current()


def _names_in(action: a.NightAction, night: Night) -> list[str]:
    """Those that the night's club is asked about."""
    match action:
        case a.AddGuests():
            return action.names
        case a.Rename():
            return [action.name]
        case a.MarkMember() if action.guest in night.guests:
            return [night.guests[action.guest].name]
    return []

"""A night as a kind of stream, and as the parent of its rooms."""

from collections.abc import Iterator, Sequence, Set
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from cantina.clubs.service import ClubService
from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import club, frames, room_sync
from cantina.nights.commands import dispatch
from cantina.nights.decision import deciding
from cantina.nights.events import Event, Reported
from cantina.nights.evolve import evolve
from cantina.nights.model import Night
from cantina.rooms import actions as room_actions
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.model import Parent, Room
from cantina.rooms.parent import House, Report, RoomParent
from cantina.rooms.service import RoomService
from cantina.streams.connection import Connection
from cantina.streams.service import Command, FrameBuilder, FrameInputs, Moment, OutboxMessage, Service, Stamp
from cantina.streams.stream import Stream

_EVENTS: TypeAdapter[Event] = TypeAdapter(Event)
_REPORTS = TypeAdapter(Report)
_NIGHTS_OWN = (room_actions.Rematch, room_actions.TakeHost, room_actions.MakeHost, room_actions.AddBot)


class NightService(Service[Night, Event], RoomParent):
    name = "night"
    path = "/n/{}"

    def blank(self) -> Night:
        return Night()

    def read_event(self, state: Night, json: dict[str, Any], version: int) -> Event:
        return _EVENTS.validate_python(json)

    def evolve(self, state: Night, event: Event, stamp: Stamp) -> Night:
        return evolve(state, event)

    def devices(self, state: Night) -> Set[str]:
        return state.devices

    def follows(self, state: Night) -> list[tuple[str, str]]:
        return [(RoomService.name, table.room) for table in state.tables_in_play() if table.report]

    async def live_rooms(self, night: Night) -> dict[str, Stream[Room]]:
        """The rooms in play, loaded."""
        rooms = {room: self.hub.stream(self.hub.kind(RoomService), room) for _, room in self.follows(night)}
        for stream in rooms.values():
            await stream.current()
        return rooms

    def frame_builder(self, inputs: FrameInputs[Night]) -> FrameBuilder:
        rooms = self.hub.kind(RoomService)
        presences = {room: self.hub.stream(rooms, room).subscribers.presence for room in inputs.followed}
        return frames.frame_builder(inputs.seq, inputs.state, inputs.followed, presences)

    async def handle(self, stream: Stream[Night], connection: Connection, message: dict[str, Any]) -> None:
        heard, device = a.NightMessage.model_validate(message), connection.device
        if device is None:
            raise Refusal("forbidden", "You are watching. Check in first.")
        action = heard.action
        names = (
            action.names if isinstance(action, a.AddGuests) else [action.name] if isinstance(action, a.Rename) else []
        )
        members = await club.members_named(self.hub, stream.state, names)
        rooms = await self.live_rooms(stream.state) if isinstance(action, a.Move | a.Excuse | a.LendSeat) else None
        work = partial(
            dispatch.carry_out, action, members, partial(self.hub.new_id, self.hub.kind(RoomService), stream.id)
        )
        stream.post(Command(device, heard.id, deciding(work, device, rooms)), connection)

    def letters(self, before: Night, after: Night, events: Sequence[Event], stamp: Stamp) -> Iterator[OutboxMessage]:
        parent = Parent(self.name, stamp.stream, after.plan.title)
        for room, instruction in room_sync.instructions(before, after, events, parent):
            yield OutboxMessage(RoomService.name, room, instruction)
        if after.club:
            news = club.report(after)
            if before.club is None or news != club.report(before):
                yield OutboxMessage(ClubService.name, after.club.id, news)

    def receive(self, state: Night, sender: str, body: Any, moment: Moment) -> Sequence[Event]:
        report = _REPORTS.validate_python(body)
        return [Reported(sender, report)] if report.game_no == 1 else []

    async def erase(self, night: str) -> None:
        """With its rooms."""
        try:
            state = await self._current(night)
        except Refusal as refusal:
            if refusal.code == "not_found":
                return
            raise
        for table in state.started_tables():
            await self.hub.erase(self.hub.kind(RoomService), table.room)
        await self.hub.erase(self, night)

    async def member_with(self, parent: str, device: str) -> JoinRequest:
        guest = (await self._current(parent)).owner(device)
        if guest is None:
            raise Refusal("forbidden", "This table belongs to a night. Check in on the night’s page.")
        return JoinRequest(guest.name, guest.id)

    async def must_admit(self, parent: str, device: str) -> None:
        guest, night = await self.member_with(parent, device), await self._current(parent)
        if night.ended and not night.guests[guest.member or ""].host:
            raise Refusal("forbidden", "This night is over. Only a host can change its scores now.")

    async def member_named(self, parent: str, name: str) -> JoinRequest:
        raise Refusal("forbidden", "The host seats people from the night’s page.")

    async def house(self, parent: str, game: str) -> House:
        plan = (await self._current(parent)).plan
        return House(plan.title, plan.currency, plan.rules)

    def must_allow(self, action: room_actions.RoomAction) -> None:
        if isinstance(action, _NIGHTS_OWN):
            raise Refusal("illegal", "This table belongs to a night, and its host decides that on the night’s page.")

    async def _current(self, night: str) -> Night:
        return await self.hub.stream(self, night).current()

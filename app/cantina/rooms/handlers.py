"""Handles what a room's socket receives. The actor comes from the connection, never from the message."""

from functools import partial
from typing import Any

from pydantic import TypeAdapter

from cantina.core.errors import Refusal
from cantina.rooms import actions
from cantina.rooms import protocol as m
from cantina.rooms.commands import dispatch, moves, roster
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.model import Room
from cantina.rooms.parent import RoomParent
from cantina.rooms.protocol import ReactionFrame
from cantina.rooms.questions import Questions
from cantina.streams.connection import Connection
from cantina.streams.decision import Command
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream
from cantina_engine.core.text import t

_MESSAGES: TypeAdapter[m.Message] = TypeAdapter(m.Message)


def parent_service(hub: Hub, kind: str) -> RoomParent:
    found = hub.services[kind]
    assert isinstance(found, RoomParent)
    return found


async def handle(
    hub: Hub, questions: Questions, stream: Stream[Room], connection: Connection, json: dict[str, Any]
) -> None:
    message, device, room = _MESSAGES.validate_python(json), connection.device, stream.state
    if device is None:
        raise Refusal("forbidden", t("You are watching. Take a seat to play."))
    members = None
    if (parent := room.setup.parent) and room.phase != "playing":
        members = await parent_service(hub, parent.kind).must_admit(parent.id, device)
    match message:
        case m.ActMessage():
            stream.post(
                Command(device, message.id, roster.in_step(members, partial(moves.act, message), device)), connection
            )
        case m.RoomMessage(action=action):
            if parent:
                parent_service(hub, parent.kind).must_allow(action)
            request = await _join_request(hub, stream, device, action)
            work = partial(dispatch.carry_out, action, request, stream.runtime.settings.host_away_seconds)
            stream.post(Command(device, message.id, roster.in_step(members, work, device)), connection)
        case m.HintMessage() | m.AskMessage():
            await questions.take(stream, connection, message)
        case m.ReactMessage(reaction=reaction):
            seat = moves.own_seat(room, device, next(iter(room.setup.seats_of(device)), None))
            stream.subscribers.broadcast(ReactionFrame(type="reaction", seat=seat, reaction=reaction))


async def _join_request(hub: Hub, stream: Stream[Room], device: str, action: actions.RoomAction) -> JoinRequest | None:
    if not isinstance(action, actions.AddSeat | actions.GiveSeat) or action.name is None:
        return None
    if (parent := stream.state.setup.parent) is None:
        return JoinRequest(action.name)
    await parent_service(hub, parent.kind).member_with(parent.id, device)
    return await parent_service(hub, parent.kind).member_named(parent.id, action.name)

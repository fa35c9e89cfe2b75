"""Handles what a room's socket receives. The actor comes from the connection, never from the message."""

from functools import partial
from typing import Any

from pydantic import TypeAdapter

from cantina.core.errors import Refusal
from cantina.rooms import actions, timers, worker_jobs
from cantina.rooms import protocol as m
from cantina.rooms.commands import dispatch, moves, roster
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.decision import refusal_for
from cantina.rooms.frames import viewer_in
from cantina.rooms.model import Room
from cantina.rooms.parent import RoomParent
from cantina.rooms.protocol import AnswerFrame, HintFrame, ReactionFrame
from cantina.streams.connection import Connection
from cantina.streams.decision import Command
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream
from cantina_engine import IllegalMove
from cantina_engine.core.text import joined, t

_MESSAGES: TypeAdapter[m.Message] = TypeAdapter(m.Message)


def parent_service(hub: Hub, kind: str) -> RoomParent:
    found = hub.services[kind]
    assert isinstance(found, RoomParent)
    return found


async def handle(hub: Hub, stream: Stream[Room], connection: Connection, json: dict[str, Any]) -> None:
    message, device, room = _MESSAGES.validate_python(json), connection.device, stream.state
    if device is None:
        raise Refusal("forbidden", t("You are watching. Take a seat to play."))
    members = None
    if (parent := room.setup.parent) and room.phase != "playing":
        members = await parent_service(hub, parent.kind).must_admit(parent.id, device)
    try:
        match message:
            case m.ActMessage():
                stream.post(
                    Command(device, message.id, roster.in_step(members, partial(moves.act, message), device)),
                    connection,
                )
            case m.RoomMessage(action=action):
                if parent:
                    parent_service(hub, parent.kind).must_allow(action)
                request = await _join_request(hub, stream, device, action)
                work = partial(dispatch.carry_out, action, request, stream.runtime.settings.host_away_seconds)
                stream.post(Command(device, message.id, roster.in_step(members, work, device)), connection)
            case m.HintMessage():
                connection.send(await _hint(hub, stream.id, room, device, message))
            case m.AskMessage():
                connection.send(await _answer(hub, room, device, message))
            case m.ReactMessage(reaction=reaction):
                seat = moves.own_seat(room, device, next(iter(room.setup.seats_of(device)), None))
                stream.subscribers.broadcast(ReactionFrame(type="reaction", seat=seat, reaction=reaction))
    except IllegalMove as error:
        raise refusal_for(error, room.setup, room.seat_in_view(device)) from None


async def _join_request(hub: Hub, stream: Stream[Room], device: str, action: actions.RoomAction) -> JoinRequest | None:
    if not isinstance(action, actions.AddSeat | actions.GiveSeat) or action.name is None:
        return None
    if (parent := stream.state.setup.parent) is None:
        return JoinRequest(action.name)
    await parent_service(hub, parent.kind).member_with(parent.id, device)
    return await parent_service(hub, parent.kind).member_named(parent.id, action.name)


async def _hint(hub: Hub, stream: str, room: Room, device: str, message: m.HintMessage) -> HintFrame:
    seat = moves.own_seat(room, device, None)
    if not room.setup.terms.coach:
        raise Refusal("forbidden", t("The coach is off in this room. The host can switch it on."))
    if seat != room.to_move:
        raise Refusal("illegal", t("A hint comes on your turn."))
    advice = await timers.advice(hub, stream, room, seat, "expert")
    return {
        "type": "hint",
        "id": message.id,
        "action": advice.action.to_json(),
        "why": room.setup.fill(advice.why, seat),
    }


async def _answer(hub: Hub, room: Room, device: str, message: m.AskMessage) -> AnswerFrame:
    setup, seat = room.setup, moves.own_seat(room, device, message.seat)
    if room.play is None:
        raise Refusal("illegal", t("The game has not started."))
    view = setup.game.view(room.play.state, viewer_in(setup, seat))
    answer = await hub.workers.run(
        worker_jobs.answer, setup.game_name, setup.mode, view, message.question, setup.terms.coach
    )
    if isinstance(answer, worker_jobs.Unreadable):
        raise Refusal("illegal", joined([t("That question cannot be read."), answer.why]))
    return {"type": "answer", "id": message.id, "answer": answer}

"""Handles what a room's socket receives. The actor comes from the connection, never from the message."""

from functools import partial
from typing import Any

from pydantic import TypeAdapter

from cantina.core.errors import Refusal
from cantina.rooms import actions, timers, worker_jobs
from cantina.rooms import protocol as m
from cantina.rooms.commands import dispatch, moves
from cantina.rooms.commands.seating import Guest
from cantina.rooms.decision import drafted, in_words
from cantina.rooms.frames import viewer_in
from cantina.rooms.model import Room
from cantina.rooms.parent import Patron
from cantina.rooms.protocol import AnswerFrame, HintFrame, ReactionFrame
from cantina.streams.connection import Watcher
from cantina.streams.hub import Hub
from cantina.streams.service import Command
from cantina.streams.stream import Stream
from cantina_engine import IllegalMove

_MESSAGES: TypeAdapter[m.Message] = TypeAdapter(m.Message)


def patron(hub: Hub, kind: str) -> Patron:
    found = hub.kinds[kind]
    assert isinstance(found, Patron)
    return found


async def hear(stream: Stream[Room], watcher: Watcher, json: dict[str, Any]) -> None:
    message, device, room = _MESSAGES.validate_python(json), watcher.device, stream.state
    if device is None:
        raise Refusal("forbidden", "You are watching. Take a seat to play.")
    if (parent := room.table.parent) and room.phase != "playing":
        await patron(stream.hub, parent.kind).must_admit(parent.id, device)
    try:
        match message:
            case m.ActMessage():
                stream.post(Command(device, message.id, partial(moves.act, device, message)), watcher)
            case m.RoomMessage(action=action):
                if parent:
                    patron(stream.hub, parent.kind).must_allow(action)
                guest = await _guest(stream, device, action)
                work = partial(dispatch.carry_out, action, guest, stream.hub.settings.host_away_seconds)
                stream.post(Command(device, message.id, drafted(work, device)), watcher)
            case m.HintMessage():
                watcher.send(await _hint(stream.hub, room, device, message))
            case m.AskMessage():
                watcher.send(await _answer(stream.hub, room, device, message))
            case m.ReactMessage(reaction=reaction):
                seat = moves.own_seat(room, device, next(iter(room.table.seats_of(device)), None))
                stream.audience.shout(ReactionFrame(type="reaction", seat=seat, reaction=reaction))
    except IllegalMove as error:
        raise in_words(error, room.table, room.seat_in_view(device)) from None


async def _guest(stream: Stream[Room], device: str, action: actions.RoomAction) -> Guest | None:
    if not isinstance(action, actions.AddSeat | actions.GiveSeat) or action.name is None:
        return None
    if (parent := stream.state.table.parent) is None:
        return Guest(action.name)
    await patron(stream.hub, parent.kind).member_with(parent.id, device)
    return await patron(stream.hub, parent.kind).member_named(parent.id, action.name)


async def _hint(hub: Hub, room: Room, device: str, message: m.HintMessage) -> HintFrame:
    seat = moves.own_seat(room, device, None)
    if not room.table.terms.coach:
        raise Refusal("forbidden", "The coach is off in this room. The host can switch it on.")
    if seat != room.to_move:
        raise Refusal("illegal", "A hint comes on your turn.")
    advice = await timers.advice(hub, room, seat, "expert")
    return {
        "type": "hint",
        "id": message.id,
        "action": advice.action.to_json(),
        "why": room.table.fill(advice.why, seat),
    }


async def _answer(hub: Hub, room: Room, device: str, message: m.AskMessage) -> AnswerFrame:
    table, seat = room.table, moves.own_seat(room, device, message.seat)
    if room.play is None:
        raise Refusal("illegal", "The game has not started.")
    view = table.game.view(room.play.state, viewer_in(table, seat))
    answer = await hub.workers.run(
        worker_jobs.answer, table.game_name, table.mode, view, message.question, table.terms.coach
    )
    return {"type": "answer", "id": message.id, "answer": answer}

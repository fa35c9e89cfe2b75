"""Hints and questions. A worker process answers them, while their socket goes on with its moves and pings."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from cantina.core.errors import Refusal
from cantina.rooms import timers, worker_jobs
from cantina.rooms.commands.moves import own_seat
from cantina.rooms.decision import refusal_for
from cantina.rooms.frames import seat_shown, viewer_in
from cantina.rooms.model import Room
from cantina.rooms.protocol import AnswerFrame, AskMessage, HintFrame, HintMessage
from cantina.streams.connection import Connection
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream
from cantina_engine import IllegalMove
from cantina_engine.core.text import joined, t

log = logging.getLogger(__name__)

MOST_UNANSWERED = 16
"""From one socket. Past that, its next message waits to be read."""


class Questions:
    """Each socket's are answered one at a time and in order, so that no socket takes every worker."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._unanswered: dict[Connection, list[asyncio.Task[None]]] = {}

    async def take(self, stream: Stream[Room], connection: Connection, message: HintMessage | AskMessage) -> None:
        """It is answered as the room stands now."""
        room = stream.state
        if isinstance(message, HintMessage):
            seat = own_seat(room, connection.device, seat_shown(room, connection.viewer))
            work: Callable[[], Awaitable[HintFrame | AnswerFrame]] = partial(
                _hint, self._hub, stream.id, room, seat, message
            )
        else:
            seat = own_seat(room, connection.device, message.seat)
            work = partial(_answer, self._hub, room, seat, message)
        tasks = self._unanswered.setdefault(connection, [])

        async def reply(earlier: list[asyncio.Task[None]]) -> None:
            if earlier:
                await asyncio.wait(earlier)
            try:
                if not self._hub.runtime.closing:
                    connection.send(await work())
            except Refusal as refusal:
                connection.refuse(message.id, refusal)
            except IllegalMove as error:
                connection.refuse(message.id, refusal_for(error, room.setup, seat))
            except Exception:
                log.exception("A hint or a question failed.")
                connection.refuse(
                    message.id, Refusal("unavailable", t("The server found no answer. Its log says why."))
                )

        tasks.append(asyncio.create_task(reply(tasks[-1:])))
        tasks[-1].add_done_callback(partial(self._forget, connection))
        if len(tasks) > MOST_UNANSWERED:
            await asyncio.wait(tasks[:1])

    def _forget(self, connection: Connection, task: asyncio.Task[None]) -> None:
        self._unanswered[connection].remove(task)
        if not self._unanswered[connection]:
            del self._unanswered[connection]


async def _hint(hub: Hub, stream: str, room: Room, seat: int, message: HintMessage) -> HintFrame:
    if not room.setup.terms.coach:
        raise Refusal("forbidden", t("The coach is off in this room. The host can switch it on."))
    if seat not in (*room.waiting.on_turn, *room.waiting.out_of_turn):
        raise Refusal("illegal", t("A hint comes on your turn."))
    advice = await timers.advice(hub, stream, room, seat, "expert")
    if advice is None:
        raise Refusal("illegal", t("The coach would let this one pass."))
    action, why = advice.action.to_json(), room.setup.fill(advice.why, seat)
    return {"type": "hint", "id": message.id, "turn": room.turn, "seat": seat, "action": action, "why": why}


async def _answer(hub: Hub, room: Room, seat: int, message: AskMessage) -> AnswerFrame:
    setup = room.setup
    if room.play is None:
        raise Refusal("illegal", t("The game has not started."))
    view = setup.game.view(room.play.state, viewer_in(setup, seat))
    answer = await hub.workers.run(
        worker_jobs.answer, setup.game_name, setup.mode, view, message.question, setup.terms.coach
    )
    if isinstance(answer, worker_jobs.Unreadable):
        raise Refusal("illegal", joined([t("That question cannot be read."), answer.why]))
    return {"type": "answer", "id": message.id, "answer": answer}

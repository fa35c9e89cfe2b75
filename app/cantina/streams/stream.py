"""A stream that is awake: one task takes commands from one inbox, so nothing needs a lock."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple

from cantina.core.errors import Refusal, unavailable
from cantina.store import log as stored
from cantina.store.bus import Note
from cantina.store.database import Unavailable
from cantina.store.schema import outbox
from cantina.store.writer import Conflict
from cantina.streams.aggregate import Stamp
from cantina.streams.connection import Connection
from cantina.streams.decision import Command, Moment
from cantina.streams.folding import Step, commit_for, last_of, steps, steps_of
from cantina.streams.hooks import StreamHooks
from cantina.streams.runtime import Runtime
from cantina.streams.subscribers import FindStream, Subscribers
from cantina_engine.core.decision import S
from cantina_engine.core.text import t

log = logging.getLogger(__name__)

MOST_WAITING = 256
_MOST_RACES = 25
_MOST_SHOWN_IN_CATCHING_UP = 32


class Outcome(NamedTuple, Generic[S]):
    state: S
    seq: int
    repeated: bool
    """The command was stored before, and did nothing now."""


@dataclass(slots=True)
class _Job(Generic[S]):
    command: Command[S] | None
    """`None` only catches up with the database."""
    sender: Connection | None = None
    outcome: asyncio.Future[Outcome[S]] | None = None


class Stream(Generic[S]):
    def __init__(self, runtime: Runtime, service: StreamHooks[S], stream_id: str, find: FindStream) -> None:
        self.runtime = runtime
        self.service = service
        self.aggregate = service.aggregate
        self.id = stream_id
        self.channel = f"{service.name}:{stream_id}"
        self.state = self.aggregate.blank()
        self.seq = 0
        self.changed_at = self.used_at = self.runtime.clock.now()
        self.in_doubt = True
        """The database may hold more than this knows: it has not been read yet, or a write's outcome was lost."""
        self.subscribers: Subscribers[S] = Subscribers(self, find)
        self.task: asyncio.Task[None] | None = None
        self._inbox: deque[_Job[S]] = deque()
        self._will_catch_up = False

    def post(self, command: Command[S], sender: Connection) -> None:
        """The sender's socket gets the acknowledgement or the refusal."""
        self._queue(_Job(command, sender))

    async def submit(self, command: Command[S] | None) -> Outcome[S]:
        """Returns once the command is on disk. Raises `Refusal`."""
        outcome: asyncio.Future[Outcome[S]] = asyncio.get_running_loop().create_future()
        self._queue(_Job(command, outcome=outcome))
        return await outcome

    async def current(self) -> S:
        """The state, as fresh as the database's. Raises `Refusal` if there is no such stream."""
        self.used_at = self.runtime.clock.now()
        if self.in_doubt or self.seq == 0 or self.runtime.database.shared:
            await self.submit(None)
        return self.state

    def catch_up_soon(self) -> None:
        if not self._will_catch_up and not self.runtime.closing and len(self._inbox) < MOST_WAITING:
            self._will_catch_up = True
            self._queue(_Job(None))

    def publish(self, note: Note) -> None:
        """Pass a note to the other processes that hold this stream."""
        self.runtime.bus.publish(self.channel, note)

    def on_bus_message(self, note: Note) -> None:
        if note["type"] == "reconnected" or (note["type"] == "seq" and note["seq"] > self.seq):
            self.catch_up_soon()
        self.subscribers.on_bus_message(note)

    def _queue(self, job: _Job[S]) -> None:
        if self.runtime.closing:
            raise Refusal("unavailable", t("The server is restarting. Try again in a moment."))
        if len(self._inbox) >= MOST_WAITING:
            raise Refusal("rate_limited", t("Too much is waiting here. Try again in a moment."))
        self._inbox.append(job)
        if self.task is None:
            self.task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._inbox:
                await self._do(self._inbox.popleft())
        finally:
            self.task = None
            self.used_at = self.runtime.clock.now()

    async def _do(self, job: _Job[S]) -> None:
        try:
            repeated = await self._carry_out(job)
        except Refusal as refusal:
            self._refuse(job, refusal)
        except Unavailable as error:
            self.in_doubt = True
            self.runtime.report_outage(error)
            # Those behind it would each wait out the same fault.
            self._will_catch_up = False
            for waiting in [job, *self._inbox]:
                self._refuse(waiting, unavailable())
            self._inbox.clear()
        except Exception:
            log.exception("A command to a %s failed.", self.aggregate.name)
            self._refuse(
                job, Refusal("conflict", t("The server failed at that, and changed nothing. Its log says why."))
            )
        else:
            if job.outcome and not job.outcome.done():
                job.outcome.set_result(Outcome(self.state, self.seq, repeated))

    def _refuse(self, job: _Job[S], refusal: Refusal) -> None:
        if job.sender and job.command:
            job.sender.refuse(job.command.id, refusal)
        if job.outcome and not job.outcome.done():
            job.outcome.set_exception(refusal)

    async def _carry_out(self, job: _Job[S]) -> bool:
        """Decide from memory, and let the log's keys catch a repeat or a lost race. Says whether it was a repeat."""
        command = job.command
        if command is None:
            self._will_catch_up = False
            await self._catch_up(None)
            self._must_exist()
            return False
        if self.in_doubt and not command.opens:
            await self._catch_up(None)
        for _ in range(_MOST_RACES):
            seq = self.seq
            try:
                await self._commit(command, job.sender)
            except (Refusal, Conflict):
                # A refusal stands only if the command is new and was judged on the latest state.
                if await self._catch_up(command):
                    if job.sender:
                        self.subscribers.show_one(job.sender, ack=command.id)
                    return True
                if self.seq == seq:
                    raise
            else:
                return False
        raise unavailable()

    async def _commit(self, command: Command[S], sender: Connection | None) -> None:
        if not command.opens:
            self._must_exist()
        elif self.seq:
            raise Refusal("conflict", t("That has been created already."))
        moment = Moment(self.runtime.clock.now(), self.seq, self.subscribers.presence, self.runtime.chance(self.id))
        events = command.decide(self.state, moment)
        step = Step(self.state, events.state, events, Stamp(self.id, self.seq + 1, moment.now, command.actor))
        commit = commit_for(self.aggregate, command, step)
        for_consumers = [
            change
            for consumer in self.runtime.consumers.values()
            for change in consumer.on_commit(self.aggregate, step, self.subscribers.is_looking)
        ]
        if for_consumers:
            commit.changes = [*commit.changes, *for_consumers]
        await self.runtime.writer.store(commit)
        self.in_doubt = False
        self.publish({"type": "seq", "seq": step.stamp.seq})
        if for_consumers or any(row.table is outbox for row in commit.rows):
            self.runtime.outbox_filled.set()
        self._adopt(step)
        self.subscribers.show(events, sender, command.id)

    def _adopt(self, step: Step[S]) -> None:
        self.state, self.seq, self.changed_at = step.after, step.stamp.seq, step.stamp.at

    def _must_exist(self) -> None:
        if self.seq == 0:
            raise self._not_found()

    def _not_found(self) -> Refusal:
        return Refusal("not_found", self.service.not_found)

    async def _catch_up(self, command: Command[S] | None) -> bool:
        """Adopt what the log holds beyond `seq`, and say whether it holds this command."""
        name, formats = self.aggregate.name, self.aggregate.snapshot_formats
        asked = (command.actor, command.id) if command else None
        read = partial(stored.tail_of, stream=self.id, kind=name, after=self.seq, formats=formats, command=asked)
        known, tail = await self.runtime.database.read(read)
        if tail is None:
            self.state, self.seq = self.aggregate.blank(), 0
            self.subscribers.dismiss_all(self._not_found())
        elif self.seq == 0:
            await self._wake_from(tail)
        else:
            for step in steps(self.aggregate, self.id, self.state, tail.entries):
                self._adopt(step)
                if tail.entries[-1].seq - self.seq < _MOST_SHOWN_IN_CATCHING_UP:
                    self.subscribers.show(step.events)
        self.in_doubt = False
        return known

    async def _wake_from(self, tail: stored.Tail) -> None:
        # Adopted only at the end, so that a log that cannot be read whole is never shown in part.
        if last := await last_of(steps_of(self.aggregate, self.id, tail)):
            self._adopt(last)
        self.subscribers.woke()

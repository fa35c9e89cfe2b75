"""From stored entries to states, and from decided events to what is stored."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple

import orjson
from sqlalchemy import Executable

from cantina.store import schema
from cantina.store.log import StoredCommit
from cantina.store.writer import Commit, Row
from cantina.streams.aggregate import Aggregate, Stamp
from cantina.streams.decision import Command
from cantina_engine.core.decision import S


class Step(NamedTuple, Generic[S]):
    """One commit, and the states on either side of it."""

    before: S
    after: S
    events: Sequence[Any]
    stamp: Stamp


def steps(aggregate: Aggregate[S, Any], stream: str, state: S, entries: Iterable[StoredCommit]) -> Iterator[Step[S]]:
    for seq, at, version, text in entries:
        if version > aggregate.format:
            # untranslated: for the log
            raise ValueError(f"Commit {seq} was written by a newer version of Cantina.")
        before, stamp, events = state, Stamp(stream, seq, at), []
        for json in orjson.loads(text):
            events.append(aggregate.read_event(state, json, version))
            state = aggregate.evolve(state, events[-1], stamp)
        yield Step(before, state, events, stamp)


def commit_for(aggregate: Aggregate[S, Any], command: Command[S], step: Step[S]) -> Commit:
    before, after, events, stamp = step
    stream, seq, at, _ = stamp
    entry = {"stream": stream, "seq": seq, "at": at, "actor": command.actor, "command": command.id}
    rows = [Row(schema.entries, {**entry, "format": aggregate.format, "events": orjson.dumps(events).decode()})]
    rows += aggregate.rows(*step)
    deletions: list[Executable] = []
    if seq == 1:
        rows.append(Row(schema.streams, {"id": stream, "kind": aggregate.name, "opened_at": at}))
    for line, message in enumerate(aggregate.outbox(*step)):
        address = {"sender": stream, "command": f"{seq}:{line}", "kind": message.kind, "recipient": message.recipient}
        rows.append(Row(schema.outbox, {**address, "body": orjson.dumps(message.body).decode()}))
    if snapshot := aggregate.snapshot(after, events, stamp):
        values = {"stream": stream, "seq": seq, "format": aggregate.snapshot_format, "state": snapshot.decode()}
        rows.append(Row(schema.snapshots, values))
        if not aggregate.keeps_old_snapshots:
            older = (schema.snapshots.c.stream == stream) & (schema.snapshots.c.seq < seq)
            deletions.append(schema.snapshots.delete().where(older))
    old, new = aggregate.devices(before), aggregate.devices(after)
    if old is not new:
        rows += [Row(schema.memberships, {"stream": stream, "device": device}) for device in new - old]
        if gone := old - new:
            theirs = (schema.memberships.c.stream == stream) & schema.memberships.c.device.in_(gone)
            deletions.append(schema.memberships.delete().where(theirs))
    return Commit(stream, rows, deletions)

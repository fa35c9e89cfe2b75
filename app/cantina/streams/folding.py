"""From stored entries to states, and from decided events to what is stored."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple

import orjson
from sqlalchemy import bindparam

from cantina.store import schema
from cantina.store.log import StoredCommit, Tail
from cantina.store.schema import memberships, snapshots, streams
from cantina.store.writer import Change, Commit, Row
from cantina.streams.aggregate import Aggregate, Stamp
from cantina.streams.decision import Command
from cantina_engine.core.decision import S

_STEPS_AT_A_TIME = 20

_SET_SUMMARY = streams.update().where(streams.c.id == bindparam("of"))
_DROP_OLDER_SNAPSHOTS = snapshots.delete().where(
    snapshots.c.stream == bindparam("of"),
    snapshots.c.seq < bindparam("before"),
    snapshots.c.format != bindparam("kept"),
)
_DROP_MEMBERSHIP = memberships.delete().where(
    memberships.c.stream == bindparam("of"), memberships.c.device == bindparam("gone")
)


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


def steps_of(aggregate: Aggregate[S, Any], stream: str, tail: Tail) -> Iterator[Step[S]]:
    """From the tail's snapshot, which comes first as a step with no events, or else from the blank state."""
    state = aggregate.blank()
    if tail.snapshot:
        state = aggregate.restore(tail.snapshot.state)
        yield Step(state, state, (), Stamp(stream, tail.snapshot.seq, tail.snapshot.at))
    yield from steps(aggregate, stream, state, tail.entries)


async def last_of(every: Iterable[Step[S]]) -> Step[S] | None:
    """Folds a few steps at a time, so that a long log holds up no other stream."""
    last = None
    for count, step in enumerate(every, 1):
        last = step
        if count % _STEPS_AT_A_TIME == 0:
            await asyncio.sleep(0)
    return last


def commit_for(aggregate: Aggregate[S, Any], command: Command[S], step: Step[S]) -> Commit:
    before, after, events, stamp = step
    stream, seq, at, _ = stamp
    entry = {"stream": stream, "seq": seq, "at": at, "actor": command.actor, "command": command.id}
    rows = [Row(schema.entries, {**entry, "format": aggregate.format, "events": orjson.dumps(events).decode()})]
    rows += aggregate.rows(*step)
    changes: list[Change] = []
    if seq == 1:
        rows.append(Row(streams, {"id": stream, "kind": aggregate.name, "opened_at": at}))
    for line, message in enumerate(aggregate.outbox(*step)):
        address = {"sender": stream, "command": f"{seq}:{line}", "kind": message.kind, "recipient": message.recipient}
        rows.append(Row(schema.outbox, {**address, "body": orjson.dumps(message.body).decode()}))
    if snapshot := aggregate.snapshot(after, events, stamp):
        kept = aggregate.kept_snapshot_format
        version = kept if aggregate.keeps_snapshot(after) else aggregate.snapshot_format
        rows.append(Row(snapshots, {"stream": stream, "seq": seq, "format": version, "state": snapshot.decode()}))
        changes.append(Change(_DROP_OLDER_SNAPSHOTS, {"of": stream, "before": seq, "kept": kept}))
    if (summary := aggregate.summary(after)) != aggregate.summary(before):
        changes.append(Change(_SET_SUMMARY, {"of": stream, "summary": summary_json(aggregate, summary)}))
    old, new = aggregate.devices(before), aggregate.devices(after)
    if old is not new:
        rows += [Row(memberships, {"stream": stream, "device": device}) for device in new - old]
        changes += [Change(_DROP_MEMBERSHIP, {"of": stream, "gone": device}) for device in old - new]
    return Commit(stream, rows, changes)


def summary_json(aggregate: Aggregate[S, Any], summary: object) -> str:
    return aggregate.summaries.dump_json(summary, exclude_defaults=True).decode()

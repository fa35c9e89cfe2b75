"""Folds a stream from its first entry, and compares the outcome with all that was stored beside the log."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, Table, select

from cantina.store import log, schema
from cantina.streams.aggregate import AnyAggregate
from cantina.streams.folding import steps


def faults_in(aggregate: AnyAggregate, stream: str, connection: Connection) -> list[str]:
    if connection.dialect.name == "postgresql":
        # The server may be adding to the stream meanwhile.
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
    if not log.exists(connection, stream, aggregate.name):
        return []
    entries = log.entries_after(connection, stream, 0)
    missing = next((seq for seq, entry in enumerate(entries, 1) if entry.seq != seq), None if entries else 1)
    if missing:
        return [f"entry {missing} is missing from its log"]
    stored = {
        table: connection.execute(select(table).where(table.c.stream == stream)).mappings().all()
        for table in (*aggregate.projections, schema.snapshots, schema.memberships)
    }
    summary = connection.scalar(select(schema.streams.c.summary).where(schema.streams.c.id == stream))
    return list(_compare(aggregate, stream, entries, stored, summary))


def _compare(
    aggregate: AnyAggregate,
    stream: str,
    entries: list[log.StoredCommit],
    stored: Mapping[Table, Any],
    summary: str | None,
) -> Iterator[str]:
    snapshots = {
        row["seq"]: row["state"] for row in stored[schema.snapshots] if row["format"] in aggregate.snapshot_formats
    }
    due: dict[Table, list[Mapping[str, Any]]] = {table: [] for table in aggregate.projections}
    state, seq = aggregate.blank(), 0
    try:
        for step in steps(aggregate, stream, state, entries):
            for table, values in aggregate.rows(*step):
                due[table].append(values)
            if step.stamp.seq in snapshots and aggregate.restore(snapshots[step.stamp.seq]) != step.after:
                yield f"the snapshot at entry {step.stamp.seq} differs from its log"
            state, seq = step.after, step.stamp.seq
    except Exception as error:
        yield f"entry {seq + 1} cannot be read ({type(error).__name__}: {str(error).partition(chr(10))[0]})"
        return
    due[schema.memberships] = [{"stream": stream, "device": device} for device in aggregate.devices(state)]
    for table, rows in due.items():
        wanted, found = (Counter(tuple(map(row.get, table.c.keys())) for row in each) for each in (rows, stored[table]))
        if wanted != found:
            lacking, extra = (wanted - found).total(), (found - wanted).total()
            yield f"the table {table.name} differs from its log: {lacking} missing, {extra} unaccounted for"
    if summary is not None and not _summarises(aggregate, summary, state):
        yield "its summary differs from its log"
    yield from aggregate.audit(state)


def _summarises(aggregate: AnyAggregate, summary: str, state: Any) -> bool:
    try:
        return bool(aggregate.summaries.validate_json(summary) == aggregate.summary(state))
    except ValidationError:
        return False

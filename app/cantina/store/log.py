"""Reading the log."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from cantina.store.schema import entries, memberships, server, snapshots, streams


class StoredCommit(NamedTuple):
    seq: int
    at: int
    format: int
    events: str


class Snapshot(NamedTuple):
    seq: int
    at: int
    state: str


class Listing(NamedTuple):
    id: str
    changed_at: int
    summary: str | None


@dataclass(frozen=True, slots=True)
class Tail:
    """The end of a stream's log, which follows `snapshot` where there is one."""

    entries: Sequence[StoredCommit]
    snapshot: Snapshot | None = None


_LAST_SEQ = select(func.max(entries.c.seq)).where(entries.c.stream == streams.c.id).correlate(streams).scalar_subquery()
LINKING = "linking"
"""The actor that lets a person's device in everywhere, or signs it out. Lists do not count that as a change."""
LAST_AT = (
    select(entries.c.at)
    .where(entries.c.stream == streams.c.id, entries.c.actor != LINKING)
    .order_by(entries.c.seq.desc())
    .limit(1)
).scalar_subquery()

_KIND = select(streams.c.kind).where(streams.c.id == bindparam("stream"))
_AFTER = (
    select(entries.c.seq, entries.c.at, entries.c.format, entries.c.events)
    .where(entries.c.stream == bindparam("stream"), entries.c.seq > bindparam("after"))
    .order_by(entries.c.seq)
)
_COMMAND = select(entries.c.seq).where(
    entries.c.stream == bindparam("stream"),
    entries.c.actor == bindparam("actor"),
    entries.c.command == bindparam("command"),
)


def exists(connection: Connection, stream: str, kind: str) -> bool:
    return bool(connection.scalar(_KIND, {"stream": stream}) == kind)


def entries_after(connection: Connection, stream: str, seq: int, before: int | None = None) -> list[StoredCommit]:
    query = _AFTER if before is None else _AFTER.where(entries.c.seq < before)
    return [StoredCommit._make(row) for row in connection.execute(query, {"stream": stream, "after": seq}).all()]


def latest_snapshot(
    connection: Connection, stream: str, formats: Sequence[int], before: int | None = None
) -> Snapshot | None:
    query = (
        select(snapshots.c.seq, entries.c.at, snapshots.c.state)
        .join(entries, (entries.c.stream == snapshots.c.stream) & (entries.c.seq == snapshots.c.seq))
        .where(snapshots.c.stream == stream, snapshots.c.format.in_(formats))
        .order_by(snapshots.c.seq.desc())
        .limit(1)
    )
    row = connection.execute(query if before is None else query.where(snapshots.c.seq < before)).first()
    return Snapshot._make(row) if row else None


def has_command(connection: Connection, stream: str, actor: str, command: str) -> bool:
    return connection.scalar(_COMMAND, {"stream": stream, "actor": actor, "command": command}) is not None


def tail_of(
    connection: Connection, stream: str, kind: str, after: int, formats: Sequence[int], command: tuple[str, str] | None
) -> tuple[bool, Tail | None]:
    """Whether the log holds `command`, an actor and an id; and what follows `after`, or `None` for no such stream."""
    # Asked first, so that the entries read next include it.
    known = command is not None and has_command(connection, stream, *command)
    if not exists(connection, stream, kind):
        return False, None
    snapshot = None if after else latest_snapshot(connection, stream, formats)
    return known, Tail(entries_after(connection, stream, snapshot.seq if snapshot else after), snapshot)


def last_seqs(connection: Connection, among: Sequence[str]) -> dict[str, int]:
    rows = connection.execute(select(streams.c.id, _LAST_SEQ).where(streams.c.id.in_(among)))
    return {row[0]: row[1] for row in rows}


def streams_of(connection: Connection, device: str, kind: str, most: int) -> list[str]:
    """The streams that a device belongs to, the latest changed first."""
    return [row.id for row in listings_of(connection, device, kind, most)]


def listings_of(connection: Connection, device: str, kind: str, most: int) -> list[Listing]:
    """As `streams_of`, with what is stored for lists."""
    query = (
        select(streams.c.id, LAST_AT, streams.c.summary)
        .join(memberships, memberships.c.stream == streams.c.id)
        .where(memberships.c.device == device, streams.c.kind == kind)
        .order_by(LAST_AT.desc())
        .limit(most)
    )
    return list(map(Listing._make, connection.execute(query)))


def server_key(connection: Connection) -> str:
    """The secret, made with the database, from which ids are derived."""
    return str(connection.execute(select(server.c.value).where(server.c.name == "key")).scalar_one())

"""Four-letter codes: aliases for typing, which lapse."""

import secrets

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import IntegrityError

from cantina.core.clock import DAY
from cantina.store.database import Unavailable
from cantina.store.schema import codes, streams

# No vowels, so that no code spells a word or has an O to take for a zero.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
LENGTH = 4
LIFETIME = 2 * DAY
_TRIES = 50


def renew(connection: Connection, stream: str, now: int) -> str:
    """The stream's code, good for another `LIFETIME`. It keeps its old one unless that has gone to another."""
    lapses_at = now + LIFETIME
    # Two statements, since the SQLite of RHEL 9 and Debian 11 cannot return what it updates.
    if connection.execute(codes.update().where(codes.c.stream == stream).values(lapses_at=lapses_at)).rowcount:
        return str(connection.scalar(select(func.min(codes.c.code)).where(codes.c.stream == stream)))
    for _ in range(_TRIES):
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        try:
            with connection.begin_nested():
                connection.execute(codes.delete().where(codes.c.code == code, codes.c.lapses_at <= now))
                connection.execute(codes.insert().values(code=code, stream=stream, lapses_at=lapses_at))
        except IntegrityError:
            continue
        return code
    raise Unavailable("every code is in use")


def look_up(connection: Connection, code: str, now: int) -> tuple[str, str] | None:
    """The kind and id of the stream that has this code."""
    query = (
        select(streams.c.kind, streams.c.id)
        .join(codes, codes.c.stream == streams.c.id)
        .where(codes.c.code == code, codes.c.lapses_at > now)
    )
    row = connection.execute(query).first()
    return (row.kind, row.id) if row else None

"""The log, and the books of rooms."""

import secrets

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, PrimaryKeyConstraint, String, Text, UniqueConstraint
from sqlalchemy.schema import SchemaItem
from sqlalchemy.types import TypeEngine

revision = "0001"
down_revision = None

Type = type[TypeEngine[int]] | type[TypeEngine[str]]


def _required(**columns: Type) -> list[SchemaItem]:
    return [Column(name, kind, nullable=False) for name, kind in columns.items()]


def _of_a_stream(table: str, key: tuple[str, ...], *items: SchemaItem) -> None:
    stream = Column("stream", String, ForeignKey("streams.id", ondelete="CASCADE", name=f"fk_{table}_stream"))
    stream.nullable = False
    op.create_table(table, stream, *items, PrimaryKeyConstraint(*key, name=f"pk_{table}"))


def upgrade() -> None:
    server = op.create_table(
        "server", *_required(name=String, value=String), PrimaryKeyConstraint("name", name="pk_server")
    )
    op.bulk_insert(server, [{"name": "key", "value": secrets.token_urlsafe(32)}])
    op.create_table(
        "streams",
        *_required(id=String, kind=String, opened_at=BigInteger),
        PrimaryKeyConstraint("id", name="pk_streams"),
    )
    op.create_table(
        "letters",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        *_required(sender=String, command=String, kind=String, recipient=String, body=Text),
        PrimaryKeyConstraint("id", name="pk_letters"),
        sqlite_autoincrement=True,
    )
    _of_a_stream(
        "entries",
        ("stream", "seq"),
        *_required(seq=Integer, at=BigInteger, actor=String, command=String, format=Integer, events=Text),
        UniqueConstraint("stream", "actor", "command", name="uq_entries_stream_actor_command"),
    )
    _of_a_stream("snapshots", ("stream", "seq"), *_required(seq=Integer, format=Integer, state=Text))
    _of_a_stream("memberships", ("stream", "device"), *_required(device=String))
    op.create_index("ix_memberships_device", "memberships", ["device"])
    _of_a_stream("codes", ("code",), *_required(code=String, lapses_at=BigInteger))
    op.create_index("ix_codes_stream", "codes", ["stream"])
    _of_a_stream(
        "games",
        ("stream", "game_no"),
        *_required(game_no=Integer, seq=Integer, game=String, mode=String, currency=String, started_at=BigInteger),
    )
    _of_a_stream(
        "transfers",
        ("stream", "seq", "line"),
        *_required(seq=Integer, line=Integer, game_no=Integer),
        Column("payer", String),
        Column("payer_seat", Integer),
        Column("payee", String),
        Column("payee_seat", Integer),
        *_required(amount=BigInteger),
    )
    _of_a_stream(
        "scores",
        ("stream", "seq", "line"),
        *_required(seq=Integer, line=Integer, game_no=Integer, round=Integer),
        *_required(player=String, seat=Integer, points=Integer, reason=String),
    )

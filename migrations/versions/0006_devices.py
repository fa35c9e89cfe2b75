"""A person's linked devices, and push notices."""

from alembic import op
from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKeyConstraint,
    Integer,
    PrimaryKeyConstraint,
    String,
    Text,
    UniqueConstraint,
)
from sqlalchemy.schema import SchemaItem

revision = "0006"
down_revision = "0005"

_ID = BigInteger().with_variant(Integer, "sqlite")


def _create(table: str, key: list[str], indexed: list[str], *items: SchemaItem) -> None:
    op.create_table(table, *items, PrimaryKeyConstraint(*key, name=f"pk_{table}"), sqlite_autoincrement=key == ["id"])
    for column in indexed:
        op.create_index(f"ix_{table}_{column}", table, [column])


def _erased_with(table: str, column: str, other: str) -> ForeignKeyConstraint:
    return ForeignKeyConstraint([column], [other], ondelete="CASCADE", name=f"fk_{table}_{column}")


def upgrade() -> None:
    _create(
        "linked_devices",
        ["device"],
        ["person", "key"],
        Column("device", String, nullable=False),
        Column("person", String, nullable=False),
        Column("added_at", BigInteger, nullable=False),
        Column("browser", String, nullable=False),
        Column("system", String, nullable=False),
        Column("salt", String, nullable=False),
        Column("key", String),
    )
    _create(
        "sign_outs",
        ["stream", "device"],
        [],
        Column("stream", String, nullable=False),
        Column("device", String, nullable=False),
        _erased_with("sign_outs", "stream", "streams.id"),
    )
    _create(
        "push_subscriptions",
        ["id"],
        ["device"],
        Column("id", _ID, nullable=False),
        Column("device", String, nullable=False),
        Column("endpoint", Text, nullable=False),
        Column("p256dh", String, nullable=False),
        Column("auth", String, nullable=False),
        Column("language", String, nullable=False),
        Column("host", String, nullable=False),
        UniqueConstraint("endpoint", name="uq_push_subscriptions_endpoint"),
    )
    _create(
        "push_queue",
        ["id"],
        ["subscription", "stream", "due_at"],
        Column("id", _ID, nullable=False),
        Column("subscription", _ID, nullable=False),
        Column("stream", String, nullable=False),
        Column("kind", String, nullable=False),
        Column("notice", String, nullable=False),
        Column("nudger", String),
        Column("raised_at", BigInteger, nullable=False),
        Column("due_at", BigInteger, nullable=False),
        _erased_with("push_queue", "subscription", "push_subscriptions.id"),
        _erased_with("push_queue", "stream", "streams.id"),
    )

"""The books of clubs."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKeyConstraint, Integer, PrimaryKeyConstraint, String, Text
from sqlalchemy.schema import SchemaItem

revision = "0002"
down_revision = "0001"


def _of_a_club(table: str, key: list[str], indexes: list[list[str]], *columns: SchemaItem) -> None:
    op.create_table(
        table,
        Column("stream", String, nullable=False),
        *columns,
        PrimaryKeyConstraint("stream", *key, name=f"pk_{table}"),
        ForeignKeyConstraint(["stream"], ["streams.id"], ondelete="CASCADE", name=f"fk_{table}_stream"),
    )
    for index in indexes:
        op.create_index("_".join(["ix", table, "stream", *index]), table, ["stream", *index])


def upgrade() -> None:
    _of_a_club(
        "club_entries",
        ["entry_no"],
        [["night", "entry_no"], ["request"], ["source", "game_no", "entry_no"]],
        Column("entry_no", Integer, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("night", String, nullable=False),
        Column("kind", String, nullable=False),
        Column("author", String),
        Column("note", String),
        Column("reverses", Integer),
        Column("request", String),
        Column("source", String),
        Column("game_no", Integer),
        Column("result", Text),
    )
    _of_a_club(
        "club_transfers",
        ["entry_no", "line"],
        [["debit", "entry_no"], ["credit", "entry_no"]],
        Column("entry_no", Integer, nullable=False),
        Column("line", Integer, nullable=False),
        Column("debit", String, nullable=False),
        Column("credit", String, nullable=False),
        Column("amount", BigInteger, nullable=False),
    )
    _of_a_club(
        "club_sources", ["source"], [], Column("source", String, nullable=False), Column("kind", String, nullable=False)
    )

"""The ledgers of clubs. Rows are only ever added."""

from sqlalchemy import BigInteger, Column, Index, Integer, String, Table, Text

from cantina.store.schema import key_column, metadata, stream_column

# `night` is an ISO date, and `result` and `kitty` are JSON.
club_entries = Table(
    "club_entries",
    metadata,
    stream_column(),
    key_column("entry_no"),
    Column("at", BigInteger, nullable=False),
    Column("night", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("author", String),
    Column("note", String),
    Column("cause", String),
    Column("reverses", Integer),
    Column("request", String),
    Column("source", String),
    Column("game_no", Integer),
    Column("result", Text),
    Column("kitty", Text),
    Index(None, "stream", "night", "entry_no"),
    Index(None, "stream", "request"),
    Index(None, "stream", "source", "game_no", "entry_no"),
)

# A balance is a member's credits less their debits.
club_transfers = Table(
    "club_transfers",
    metadata,
    stream_column(),
    key_column("entry_no"),
    key_column("line"),
    Column("debit", String, nullable=False),
    Column("credit", String, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Index(None, "stream", "debit", "entry_no"),
    Index(None, "stream", "credit", "entry_no"),
)

# The rooms and nights that belong to a club.
club_sources = Table(
    "club_sources",
    metadata,
    stream_column(),
    Column("source", String, primary_key=True),
    Column("kind", String, nullable=False),
)

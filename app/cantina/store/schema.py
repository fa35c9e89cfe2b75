"""The schema. Times are milliseconds of Unix time, and money is minor units."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text, UniqueConstraint

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def stream_column(*, primary_key: bool = True, index: bool = False) -> Column[str]:
    """Erasing a stream erases its rows everywhere."""
    key = ForeignKey("streams.id", ondelete="CASCADE")
    return Column("stream", String, key, primary_key=primary_key, index=index, nullable=False)


def key_column(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


server = Table(
    "server",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)

streams = Table(
    "streams",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("opened_at", BigInteger, nullable=False),
    # What a list shows of it. Null is worked out again from the log, so a migration may empty it.
    Column("summary", Text),
)

# The log: a row for each accepted command. Its key is the only arbiter between processes.
entries = Table(
    "entries",
    metadata,
    stream_column(),
    key_column("seq"),
    Column("at", BigInteger, nullable=False),
    Column("actor", String, nullable=False),
    Column("command", String, nullable=False),
    Column("format", Integer, nullable=False),
    Column("events", Text, nullable=False),
    UniqueConstraint("stream", "actor", "command"),
)

# Only a short cut: the log gives the same without them.
snapshots = Table(
    "snapshots",
    metadata,
    stream_column(),
    key_column("seq"),
    Column("format", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

# A message from one stream to another, written with the commit that causes it and removed once delivered.
outbox = Table(
    "letters",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("sender", String, nullable=False),
    Column("command", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("recipient", String, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_autoincrement=True,
)

memberships = Table(
    "memberships",
    metadata,
    stream_column(),
    Column("device", String, primary_key=True, index=True),
)

codes = Table(
    "codes",
    metadata,
    Column("code", String, primary_key=True),
    stream_column(primary_key=False, index=True),
    Column("lapses_at", BigInteger, nullable=False),
)

games = Table(
    "games",
    metadata,
    stream_column(),
    key_column("game_no"),
    Column("seq", Integer, nullable=False),
    Column("game", String, nullable=False),
    Column("mode", String, nullable=False),
    Column("currency", String, nullable=False),
    Column("started_at", BigInteger, nullable=False),
)

# A null player is the pot. Seats are as they were in that game.
transfers = Table(
    "transfers",
    metadata,
    stream_column(),
    key_column("seq"),
    key_column("line"),
    Column("game_no", Integer, nullable=False),
    Column("payer", String),
    Column("payer_seat", Integer),
    Column("payee", String),
    Column("payee_seat", Integer),
    Column("amount", BigInteger, nullable=False),
)

# A total is the sum of its rows: a correction adds the difference.
scores = Table(
    "scores",
    metadata,
    stream_column(),
    key_column("seq"),
    key_column("line"),
    Column("game_no", Integer, nullable=False),
    Column("round", Integer, nullable=False),
    Column("player", String, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("reason", String, nullable=False),
)

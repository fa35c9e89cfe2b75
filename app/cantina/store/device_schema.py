"""What is known of devices apart from any stream: which are one person's, and where their notices go."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Table, Text

from cantina.store.schema import metadata, stream_column

_ID = BigInteger().with_variant(Integer, "sqlite")

# Devices with the same `person` are let in wherever one of them is. `key` is the digest of the link that this one
# shows, which is derived from its token and `salt`.
linked_devices = Table(
    "linked_devices",
    metadata,
    Column("device", String, primary_key=True),
    Column("person", String, nullable=False, index=True),
    Column("added_at", BigInteger, nullable=False),
    Column("browser", String, nullable=False),
    Column("system", String, nullable=False),
    Column("salt", String, nullable=False),
    Column("key", String, index=True),
)

# A linked device that a stream has signed out. It does not follow its person back in.
sign_outs = Table(
    "sign_outs",
    metadata,
    stream_column(),
    Column("device", String, primary_key=True),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("device", String, nullable=False, index=True),
    Column("endpoint", Text, nullable=False, unique=True),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
    Column("language", String, nullable=False),
    Column("host", String, nullable=False),
    sqlite_autoincrement=True,
)

# A notice that has left the outbox and is still to be sent. A process takes one by putting `due_at` off.
push_queue = Table(
    "push_queue",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("subscription", _ID, ForeignKey("push_subscriptions.id", ondelete="CASCADE"), nullable=False, index=True),
    stream_column(primary_key=False, index=True),
    Column("kind", String, nullable=False),
    Column("notice", String, nullable=False),
    Column("nudger", String),
    Column("raised_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False, index=True),
    sqlite_autoincrement=True,
)

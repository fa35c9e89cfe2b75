"""A room's summary now says whether the app is to move, and the scores. Each is worked out again from its log."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.execute("UPDATE streams SET summary = NULL WHERE kind = 'room'")

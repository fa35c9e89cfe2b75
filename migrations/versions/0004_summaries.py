"""A stream's summary. Those that are stored already get theirs when they are next listed or changed."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("streams", Column("summary", Text))

"""Why an entry of a club's ledger was reversed, as a code."""

from alembic import op
from sqlalchemy import Column, String

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("club_entries", Column("cause", String))

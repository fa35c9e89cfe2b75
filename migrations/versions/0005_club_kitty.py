"""What an entry of a club's ledger does to its kitty."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("club_entries", Column("kitty", Text))

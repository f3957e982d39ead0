"""A checksum for each event, since a round in play no longer stores its state after each."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("game_actions", sa.Column("checksum", sa.Integer))

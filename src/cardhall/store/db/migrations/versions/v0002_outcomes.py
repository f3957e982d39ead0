"""An action's outcome, for those that leave something to chance."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("game_actions", sa.Column("outcome", sa.JSON(none_as_null=True)))

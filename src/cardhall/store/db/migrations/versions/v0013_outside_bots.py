"""Outside bots' requests for seats, and an owner who has given theirs to one."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("tables", sa.Column("bot_requests", sa.JSON, nullable=False, server_default="[]"))
    watches = sa.Column("owner_watches", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("tables", watches)

"""Three kinds of sign-up in place of two, and a transfer code for a home-screen icon."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    with op.batch_alter_table("transfers") as transfers:
        transfers.add_column(sa.Column("purpose", sa.Text, nullable=False, server_default="device"))
        transfers.drop_constraint("uq_transfers_user_id", type_="unique")
        transfers.create_unique_constraint("uq_transfers_user_id_purpose", ["user_id", "purpose"])

    settings = sa.table("site_settings", sa.column("name"), sa.column("value", sa.JSON))
    connection, is_old = op.get_bind(), settings.c.name == "sign_ups_open"
    sign_ups = "open" if connection.scalar(sa.select(settings.c.value).where(is_old)) else "closed"
    connection.execute(settings.update().where(is_old).values(name="sign_ups", value=sign_ups))

"""Devices, handovers, removed players, who saved which rules, and names without invisible parts."""

import unicodedata

import regex
import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("transfers", sa.Column("admin_id", sa.Text))
    op.add_column("tokens", sa.Column("seen_at", sa.Double, nullable=False, server_default="0"))
    op.add_column("tokens", sa.Column("user_agent", sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE tokens SET seen_at = created_at")
    for name in ("removed", "handovers"):
        op.add_column("tables", sa.Column(name, sa.JSON, nullable=False, server_default="[]"))
    op.add_column(
        "tables", sa.Column("ended_by_admin", sa.Boolean, nullable=False, server_default=sa.false())
    )
    _create_link_table("saved_rules", "rules_id", "game_rules.id")
    visitors = _create_link_table("table_visitors", "table_id", "tables.id")
    op.create_index("ix_table_visitors_table_id", "table_visitors", ["table_id"])
    _index_seat_requests(op.get_bind(), visitors)
    _recompute_sign_in_names(op.get_bind())


def _create_link_table(name: str, column: str, target: str) -> sa.Table:
    return op.create_table(
        name,
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id", name=f"fk_{name}_user_id")),
        sa.Column(column, sa.Text, sa.ForeignKey(target, name=f"fk_{name}_{column}")),
        sa.PrimaryKeyConstraint("user_id", column, name=f"pk_{name}"),
    )


def _index_seat_requests(connection: sa.Connection, visitors: sa.Table) -> None:
    # As text, so that one damaged row cannot stop the upgrade.
    asking = """
        SELECT users.id, asked.id FROM (
            SELECT id, CAST(seat_requests AS TEXT) AS requests FROM tables
            WHERE CAST(seat_requests AS TEXT) <> '[]'
        ) AS asked JOIN users ON asked.requests LIKE '%"' || users.id || '"%'
    """
    for user_id, table_id in connection.execute(sa.text(asking)).all():
        connection.execute(visitors.insert(), {"user_id": user_id, "table_id": table_id})


def _recompute_sign_in_names(connection: sa.Connection) -> None:
    """An account whose new key is taken, or empty, keeps the old one and still signs in by it."""
    users = sa.table("users", *map(sa.column, ("id", "sign_in_name", "created_at")))
    query = sa.select(users).where(users.c.sign_in_name.is_not(None)).order_by("created_at")
    accounts = connection.execute(query).all()
    taken = {"", *(account.sign_in_name for account in accounts)}
    for account in accounts:
        visible = regex.sub(r"\p{Default_Ignorable_Code_Point}", "", account.sign_in_name)
        key = " ".join(unicodedata.normalize("NFKC", visible).replace("\u2800", " ").split())
        if key not in taken:
            taken.add(key)
            connection.execute(users.update().filter_by(id=account.id).values(sign_in_name=key))

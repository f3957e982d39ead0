"""Circles with their ledger, talk, notifications, and latecomers at a table."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_NAMING = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}


def upgrade() -> None:
    for name in ("circle_id", "call_url"):
        op.add_column("tables", sa.Column(name, sa.Text))
    for name in ("queue", "former_players"):
        op.add_column("tables", sa.Column(name, sa.JSON, nullable=False, server_default="[]"))
    for name in ("rotates", "spectators_may_talk"):
        flag = sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("tables", flag)
    shared = sa.Column("is_shared", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("game_rules", shared)
    op.create_index("ix_tables_circle_id", "tables", ["circle_id"])
    metadata = sa.MetaData(naming_convention=_NAMING)
    metadata.reflect(op.get_bind(), only=["users", "tokens", "tables"])
    _add_circles(metadata)
    _add_ledger(metadata)
    _add_chat(metadata)
    _add_push_devices(metadata)
    metadata.create_all(op.get_bind())


def _add_circles(metadata: sa.MetaData) -> None:
    sa.Table(
        "circles",
        metadata,
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("invite", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seasons", sa.JSON, nullable=False),
        sa.Column("table_setup", sa.JSON, nullable=False),
        sa.Column("weekly", sa.JSON(none_as_null=True)),
        sa.Column("remind_at", sa.Double, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
    )
    sa.Table(
        "circle_members",
        metadata,
        sa.Column("circle_id", sa.Text, sa.ForeignKey("circles.id", ondelete="CASCADE")),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), index=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("has_phone", sa.Boolean, nullable=False),
        sa.Column("has_left", sa.Boolean, nullable=False),
        sa.Column("merged_into", sa.Text, sa.ForeignKey("users.id")),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("answered_for", sa.Double),
        sa.Column("is_coming", sa.Boolean, nullable=False),
        sa.Column("recovery_hash", sa.Text, unique=True),
        sa.Column("recovery_expires_at", sa.Double),
        sa.PrimaryKeyConstraint("circle_id", "user_id"),
    )


def _add_ledger(metadata: sa.MetaData) -> None:
    sa.Table(
        "ledger_rounds",
        metadata,
        sa.Column("circle_id", sa.Text, sa.ForeignKey("circles.id", ondelete="CASCADE")),
        sa.Column("number", sa.Integer),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("evening", sa.Integer, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="SET NULL")),
        sa.Column("round_number", sa.Integer),
        sa.Column("event_count", sa.Integer),
        sa.Column("entered_by", sa.Text, sa.ForeignKey("users.id")),
        sa.Column("request_id", sa.Text),
        sa.Column("replaces", sa.Integer),
        sa.Column("voided_by", sa.Text, sa.ForeignKey("users.id")),
        sa.Column("voided_at", sa.Double),
        sa.PrimaryKeyConstraint("circle_id", "number"),
        sa.UniqueConstraint("table_id", "round_number"),
        sa.UniqueConstraint("circle_id", "entered_by", "request_id"),
        sa.Index(None, "circle_id", "evening", "played_at"),
    )
    sa.Table(
        "ledger_scores",
        metadata,
        sa.Column("circle_id", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("position", sa.Integer),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), nullable=False, index=True),
        sa.Column("points", sa.BigInteger, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("bot_played", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("circle_id", "number", "position"),
        sa.ForeignKeyConstraint(
            ["circle_id", "number"],
            ["ledger_rounds.circle_id", "ledger_rounds.number"],
            ondelete="CASCADE",
        ),
    )
    sa.Table(
        "ledger_totals",
        metadata,
        sa.Column("circle_id", sa.Text, sa.ForeignKey("circles.id", ondelete="CASCADE")),
        sa.Column("game", sa.Text),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id")),
        sa.Column("rules", sa.Text),
        sa.Column("season", sa.Integer),
        sa.Column("evening", sa.Integer),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("points", sa.BigInteger, nullable=False),
        sa.Column("bot_rounds", sa.Integer, nullable=False),
        sa.Column("last_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("circle_id", "game", "user_id", "rules", "season", "evening"),
        sqlite_with_rowid=False,
    )


def _add_chat(metadata: sa.MetaData) -> None:
    sa.Table(
        "chat_rooms",
        metadata,
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
        sa.Column(
            "circle_id", sa.Text, sa.ForeignKey("circles.id", ondelete="CASCADE"), index=True
        ),
        sa.Column("last_id", sa.Integer, nullable=False),
    )
    sa.Table(
        "chat_messages",
        metadata,
        sa.Column("room_id", sa.Text, sa.ForeignKey("chat_rooms.id", ondelete="CASCADE")),
        sa.Column("id", sa.Integer),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("seconds", sa.Double),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("for_spectators", sa.Boolean, nullable=False),
        sa.Column("is_deleted", sa.Boolean, nullable=False),
        sa.Column("request_id", sa.Text),
        sa.Column("clip_bytes", sa.Integer, nullable=False),
        sa.Column("clip", sa.LargeBinary),
        sa.PrimaryKeyConstraint("room_id", "id"),
        sa.UniqueConstraint("room_id", "user_id", "request_id"),
        sa.Index(None, "user_id", "created_at", "clip_bytes"),
    )
    sa.Table(
        "chat_readers",
        metadata,
        sa.Column("room_id", sa.Text, sa.ForeignKey("chat_rooms.id", ondelete="CASCADE")),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), index=True),
        sa.Column("read_id", sa.Integer, nullable=False),
        sa.Column("is_muted", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("room_id", "user_id"),
    )


def _add_push_devices(metadata: sa.MetaData) -> None:
    sa.Table(
        "push_devices",
        metadata,
        sa.Column(
            "token_hash",
            sa.Text,
            sa.ForeignKey("tokens.token_hash", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), nullable=False, index=True),
        sa.Column("endpoint", sa.Text, nullable=False, unique=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("quiet_hours", sa.JSON(none_as_null=True)),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("blocked_until", sa.Double, nullable=False),
    )

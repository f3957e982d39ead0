"""Users, rule sets, tables and the event log."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_users()
    _create_tables()
    _create_log()


def _references(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=f"fk_{table}_{column}")


def _create_users() -> None:
    op.create_table(
        "users",
        sa.Column("id", sa.Text),
        sa.Column("username", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text),
        sa.Column("is_bot", sa.Boolean, nullable=False),
        sa.Column("bot_level", sa.Text),
        sa.Column("avatar", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("sign_in_name", sa.Text),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_users"),
        sa.UniqueConstraint("sign_in_name", name="uq_users_sign_in_name"),
    )
    op.create_table(
        "avatars",
        sa.Column("id", sa.Text),
        sa.Column("user_id", sa.Text, nullable=False),
        sa.Column("image", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_avatars"),
        sa.UniqueConstraint("user_id", name="uq_avatars_user_id"),
        _references("avatars", "user_id", "users"),
    )
    op.create_table(
        "transfers",
        sa.Column("code_hash", sa.Text),
        sa.Column("user_id", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("code_hash", name="pk_transfers"),
        sa.UniqueConstraint("user_id", name="uq_transfers_user_id"),
        _references("transfers", "user_id", "users"),
    )
    op.create_table(
        "tokens",
        sa.Column("token_hash", sa.Text),
        sa.Column("user_id", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("token_hash", name="pk_tokens"),
        _references("tokens", "user_id", "users"),
    )
    op.create_index("ix_tokens_user_id", "tokens", ["user_id"])


def _create_tables() -> None:
    op.create_table(
        "game_rules",
        sa.Column("id", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("config_json", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_game_rules"),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("rules_id", sa.Text, nullable=False),
        sa.Column("owner_id", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("seats", sa.JSON, nullable=False),
        sa.Column("current_round", sa.Integer, nullable=False),
        sa.Column("rounds", sa.Integer),
        sa.Column("turn_seconds", sa.Integer),
        sa.Column("pace", sa.Text, nullable=False),
        sa.Column("is_private", sa.Boolean, nullable=False),
        sa.Column("password_hash", sa.Text),
        sa.Column("sequence_number", sa.Integer, nullable=False),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("secret_revisions", sa.JSON, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("attended_at", sa.Double, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("admitted", sa.JSON, nullable=False),
        sa.Column("seat_requests", sa.JSON, nullable=False),
        sa.Column("rematch_id", sa.Text),
        sa.Column("rounds_finished", sa.Integer, nullable=False),
        sa.Column("assisted", sa.Boolean, nullable=False),
        sa.Column("stopwatch", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
        sa.UniqueConstraint("code", name="uq_tables_code"),
        _references("tables", "rules_id", "game_rules"),
        _references("tables", "owner_id", "users"),
    )
    op.create_index("ix_tables_status", "tables", ["status"])
    op.create_table(
        "table_people",
        sa.Column("user_id", sa.Text),
        sa.Column("table_id", sa.Text),
        sa.PrimaryKeyConstraint("user_id", "table_id", name="pk_table_people"),
        _references("table_people", "user_id", "users"),
        _references("table_people", "table_id", "tables"),
    )
    op.create_index("ix_table_people_table_id", "table_people", ["table_id"])


def _create_log() -> None:
    op.create_table(
        "game_states",
        sa.Column("table_id", sa.Text),
        sa.Column("round_number", sa.Integer),
        sa.Column("sequence_number", sa.Integer, nullable=False),
        sa.Column("current_player_index", sa.Integer),
        sa.Column("dealer_index", sa.Integer),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("result", sa.JSON),
        sa.Column("first_sequence_number", sa.Integer, nullable=False),
        sa.Column("deal_hash", sa.Text, nullable=False),
        sa.Column("deal_salt", sa.Text, nullable=False),
        sa.Column("elapsed_seconds", sa.Double),
        sa.PrimaryKeyConstraint("table_id", "round_number", name="pk_game_states"),
        _references("game_states", "table_id", "tables"),
    )
    op.create_table(
        "game_actions",
        sa.Column("table_id", sa.Text),
        sa.Column("sequence_number", sa.Integer),
        sa.Column("round_number", sa.Integer, nullable=False),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Text),
        sa.Column("seat_index", sa.Integer),
        sa.Column("action_type", sa.Text, nullable=False),
        sa.Column("action_data", sa.JSON, nullable=False),
        sa.Column("request_id", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "sequence_number", name="pk_game_actions"),
        sa.UniqueConstraint(
            "table_id",
            "player_id",
            "request_id",
            name="uq_game_actions_table_id_player_id_request_id",
        ),
        _references("game_actions", "table_id", "tables"),
        _references("game_actions", "player_id", "users"),
    )
    op.create_table(
        "best_results",
        sa.Column("user_id", sa.Text),
        sa.Column("game", sa.Text),
        sa.Column("variant", sa.Text),
        sa.Column("cost", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("user_id", "game", "variant", name="pk_best_results"),
        _references("best_results", "user_id", "users"),
    )

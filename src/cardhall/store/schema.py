"""The schema as the latest migration leaves it. Times are seconds since the epoch."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    PrimaryKeyConstraint,
    Table,
    Text,
    UniqueConstraint,
    false,
    true,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),
    Column("username", Text, nullable=False),
    Column("password_hash", Text),
    Column("is_bot", Boolean, nullable=False),
    Column("bot_level", Text),
    Column("avatar", Text),
    Column("created_at", Double, nullable=False),
    # Only an account has one. Guests' names need not differ.
    Column("sign_in_name", Text, unique=True),
    Column("seen_at", Double, nullable=False),
    Column("is_admin", Boolean, nullable=False, server_default=false()),
    Column("banned", Boolean, nullable=False, server_default=false()),
)

site_settings = Table(
    "site_settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)

avatars = Table(
    "avatars",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False, unique=True),
    Column("image", LargeBinary, nullable=False),
)

transfers = Table(
    "transfers",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False, unique=True),
    Column("expires_at", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

game_rules = Table(
    "game_rules",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("config_json", JSON, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("rules_id", Text, ForeignKey("game_rules.id"), nullable=False),
    Column("owner_id", Text, ForeignKey("users.id"), nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("seats", JSON, nullable=False),
    Column("current_round", Integer, nullable=False),
    Column("rounds", Integer),
    Column("turn_seconds", Integer),
    Column("pace", Text, nullable=False),
    Column("is_private", Boolean, nullable=False),
    Column("password_hash", Text),
    Column("sequence_number", Integer, nullable=False),
    Column("step", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("secret_revisions", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("attended_at", Double, nullable=False),
    Column("code", Text, unique=True),
    Column("paused", Boolean, nullable=False),
    Column("admitted", JSON, nullable=False),
    Column("seat_requests", JSON, nullable=False),
    Column("rematch_id", Text),
    Column("rounds_finished", Integer, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("stopwatch", JSON, nullable=False),
    Column("hints", Boolean, nullable=False, server_default=true()),
    # In a cluster, the node that has the table in memory. Each new holder raises the epoch.
    Column("node_id", Text, index=True),
    Column("epoch", Integer, nullable=False, server_default="0"),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

# Who has a seat at a table, or had one during play.
table_people = Table(
    "table_people",
    metadata,
    Column("user_id", Text, ForeignKey("users.id")),
    Column("table_id", Text, ForeignKey("tables.id"), index=True),
    PrimaryKeyConstraint("user_id", "table_id"),
)

game_states = Table(
    "game_states",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id")),
    Column("round_number", Integer),
    Column("sequence_number", Integer, nullable=False),
    Column("current_player_index", Integer),
    Column("dealer_index", Integer),
    Column("state", JSON, nullable=False),
    Column("result", JSON(none_as_null=True)),
    Column("first_sequence_number", Integer, nullable=False),
    Column("deal_hash", Text, nullable=False),
    Column("deal_salt", Text, nullable=False),
    Column("elapsed_seconds", Double),
    PrimaryKeyConstraint("table_id", "round_number"),
)

game_actions = Table(
    "game_actions",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id")),
    Column("sequence_number", Integer),
    Column("round_number", Integer, nullable=False),
    Column("step", Integer, nullable=False),
    Column("player_id", Text, ForeignKey("users.id")),
    Column("seat_index", Integer),
    Column("action_type", Text, nullable=False),
    Column("action_data", JSON, nullable=False),
    Column("request_id", Text),
    Column("created_at", Double, nullable=False),
    Column("outcome", JSON(none_as_null=True)),
    PrimaryKeyConstraint("table_id", "sequence_number"),
    UniqueConstraint("table_id", "player_id", "request_id"),
)

best_results = Table(
    "best_results",
    metadata,
    Column("user_id", Text, ForeignKey("users.id")),
    Column("game", Text),
    Column("variant", Text),
    Column("cost", Integer, nullable=False),
    Column("seconds", Double, nullable=False),
    PrimaryKeyConstraint("user_id", "game", "variant"),
)

"""The schema as the latest migration leaves it. Times are seconds since the epoch."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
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

REVISION = "0015"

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
    Column("created_at", Double, nullable=False, index=True),
    # Only an account has one. Guests' names need not differ.
    Column("sign_in_name", Text, unique=True),
    Column("seen_at", Double, nullable=False),
    Column("is_admin", Boolean, nullable=False, server_default=false()),
    Column("banned", Boolean, nullable=False, server_default=false()),
    # What a person's name is searched by, since SQL cannot tell which names are the same.
    Column("name_key", Text, nullable=False, server_default=""),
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
    Column("user_id", Text, ForeignKey("users.id"), nullable=False),
    Column("expires_at", Double, nullable=False),
    # The admin who made the code for a guest, if the user did not make it.
    Column("admin_id", Text, index=True),
    Column("purpose", Text, nullable=False, server_default="device"),
    UniqueConstraint("user_id", "purpose"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False, server_default="0"),
    Column("user_agent", Text, nullable=False, server_default=""),
)

game_rules = Table(
    "game_rules",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("config_json", JSON, nullable=False),
    # Otherwise no link leads to it, and it goes with the last table that uses it.
    Column("is_shared", Boolean, nullable=False, server_default=true()),
)

# Who has saved or shared each rule set.
saved_rules = Table(
    "saved_rules",
    metadata,
    Column("user_id", Text, ForeignKey("users.id")),
    Column("rules_id", Text, ForeignKey("game_rules.id"), index=True),
    # False once the user has taken it off their list. It is still theirs, and its links work.
    Column("is_listed", Boolean, nullable=False, server_default=true()),
    PrimaryKeyConstraint("user_id", "rules_id"),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("rules_id", Text, ForeignKey("game_rules.id"), nullable=False, index=True),
    Column("owner_id", Text, ForeignKey("users.id"), nullable=False, index=True),
    Column("status", Text, nullable=False),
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
    Column("removed", JSON, nullable=False, server_default="[]"),
    Column("handovers", JSON, nullable=False, server_default="[]"),
    Column("ended_by_admin", Boolean, nullable=False, server_default=false()),
    Column("bot_helped", JSON, nullable=False, server_default="[]"),
    Column("hint_used", JSON, nullable=False, server_default="[]"),
    # With no foreign key: a deleted circle's tables stay closed to all but their own players.
    Column("circle_id", Text),
    Column("queue", JSON, nullable=False, server_default="[]"),
    Column("former_players", JSON, nullable=False, server_default="[]"),
    Column("rotates", Boolean, nullable=False, server_default=false()),
    Column("spectators_may_talk", Boolean, nullable=False, server_default=false()),
    Column("call_url", Text),
    Column("bot_requests", JSON, nullable=False, server_default="[]"),
    Column("owner_watches", Boolean, nullable=False, server_default=false()),
    # Whole days since the epoch. An index on `attended_at` itself would be rewritten by every move.
    Column("attended_day", Integer, nullable=False, server_default="0"),
    Index(None, "status", "is_private", "attended_day", "created_at"),
    Index(None, "status", "created_at"),
    Index(None, "circle_id", "status"),
    Index(None, "circle_id", "created_at"),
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
    # Both are the table's, so that a user's lists need not read every table that they played at.
    Column("created_at", Double, nullable=False, server_default="0"),
    Column("is_finished", Boolean, nullable=False, server_default=false()),
    PrimaryKeyConstraint("user_id", "table_id"),
    Index(None, "user_id", "created_at"),
    Index(None, "user_id", "is_finished", "table_id"),
)

# Who is asking or waiting for a seat at a table, or has been removed from it.
table_visitors = Table(
    "table_visitors",
    metadata,
    Column("user_id", Text, ForeignKey("users.id")),
    Column("table_id", Text, ForeignKey("tables.id"), index=True),
    PrimaryKeyConstraint("user_id", "table_id"),
)

# Written at the deal, and when the round ends or is given up. In between, only the log grows.
game_states = Table(
    "game_states",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id")),
    Column("round_number", Integer),
    # Of the event that led to `state`.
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
    # Null for an event from before revision 0014, when each was followed by its state.
    Column("checksum", Integer),
    PrimaryKeyConstraint("table_id", "sequence_number"),
    # The player comes first, or deleting an expired guest would search the whole log for them.
    UniqueConstraint("player_id", "table_id", "request_id"),
)

# What each finished round came to for each person who played it.
round_seats = Table(
    "round_seats",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id")),
    Column("round_number", Integer),
    Column("seat_index", Integer),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False, index=True),
    Column("score_change", BigInteger, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("bot_helped", Boolean, nullable=False),
    Column("hint_used", Boolean, nullable=False),
    Column("finished_at", Double, nullable=False),
    PrimaryKeyConstraint("table_id", "round_number", "seat_index"),
)

# The commands that another node forwarded lately, so that one which comes twice happens once.
executed_commands = Table(
    "executed_commands",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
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

circles = Table(
    "circles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("invite", Text, nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
    Column("seasons", JSON, nullable=False),
    Column("table_setup", JSON, nullable=False),
    Column("weekly", JSON(none_as_null=True)),
    Column("remind_at", Double, index=True),
    Column("revision", Integer, nullable=False),
)

circle_members = Table(
    "circle_members",
    metadata,
    Column("circle_id", Text, ForeignKey("circles.id", ondelete="CASCADE")),
    Column("user_id", Text, ForeignKey("users.id"), index=True),
    Column("role", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("has_phone", Boolean, nullable=False),
    Column("has_left", Boolean, nullable=False),
    Column("merged_into", Text, ForeignKey("users.id"), index=True),
    Column("seen_at", Double, nullable=False),
    Column("answered_for", Double),
    Column("is_coming", Boolean, nullable=False),
    Column("recovery_hash", Text, unique=True),
    Column("recovery_expires_at", Double),
    PrimaryKeyConstraint("circle_id", "user_id"),
)

ledger_rounds = Table(
    "ledger_rounds",
    metadata,
    Column("circle_id", Text, ForeignKey("circles.id", ondelete="CASCADE")),
    Column("number", Integer),
    Column("season", Integer, nullable=False),
    Column("evening", Integer, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("game", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="SET NULL")),
    Column("round_number", Integer),
    Column("event_count", Integer),
    Column("entered_by", Text, ForeignKey("users.id"), index=True),
    Column("request_id", Text),
    Column("replaces", Integer),
    Column("voided_by", Text, ForeignKey("users.id"), index=True),
    Column("voided_at", Double),
    PrimaryKeyConstraint("circle_id", "number"),
    UniqueConstraint("table_id", "round_number"),
    UniqueConstraint("circle_id", "entered_by", "request_id"),
    Index(None, "circle_id", "evening", "played_at"),
    Index(None, "circle_id", "season", "number"),
    Index(None, "circle_id", "game", "rules", "number"),
    Index(None, "circle_id", "game", "rules", "season", "number"),
)

ledger_scores = Table(
    "ledger_scores",
    metadata,
    Column("circle_id", Text),
    Column("number", Integer),
    Column("position", Integer),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False),
    Column("points", BigInteger, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("bot_played", Boolean, nullable=False),
    PrimaryKeyConstraint("circle_id", "number", "position"),
    ForeignKeyConstraint(
        ["circle_id", "number"],
        ["ledger_rounds.circle_id", "ledger_rounds.number"],
        ondelete="CASCADE",
    ),
    Index(None, "user_id", "circle_id", "number"),
)

# What each round that counts would bring to each kind of record. The lowest `rank` holds it.
ledger_records = Table(
    "ledger_records",
    metadata,
    Column("circle_id", Text),
    Column("number", Integer),
    Column("kind", Text),
    Column("game", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("season", Integer, nullable=False),
    Column("rank", BigInteger, nullable=False),
    PrimaryKeyConstraint("circle_id", "number", "kind"),
    ForeignKeyConstraint(
        ["circle_id", "number"],
        ["ledger_rounds.circle_id", "ledger_rounds.number"],
        ondelete="CASCADE",
    ),
    Index(None, "circle_id", "game", "rules", "kind", "rank", "number"),
    Index(None, "circle_id", "game", "rules", "kind", "season", "rank", "number"),
    sqlite_with_rowid=False,
)

_TOTALS = ("rounds", "wins", "points", "bot_rounds", "last_at")

# The sum of the scores that count, for each person and evening.
ledger_totals = Table(
    "ledger_totals",
    metadata,
    Column("circle_id", Text, ForeignKey("circles.id", ondelete="CASCADE")),
    Column("game", Text),
    Column("user_id", Text, ForeignKey("users.id"), index=True),
    Column("rules", Text),
    Column("season", Integer),
    Column("evening", Integer),
    Column("rounds", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("points", BigInteger, nullable=False),
    Column("bot_rounds", Integer, nullable=False),
    Column("last_at", Double, nullable=False),
    PrimaryKeyConstraint("circle_id", "game", "user_id", "rules", "season", "evening"),
    # SQLite prefers the primary key to any index that lacks a column which the query needs.
    Index("ix_ledger_totals_by_evening", "circle_id", "evening", *_TOTALS),
    Index("ix_ledger_totals_by_rules", "circle_id", "game", "rules", "season", *_TOTALS),
    sqlite_with_rowid=False,
)

# The same sums over `width` evenings of a season: those whose number // `width` is `span`.
ledger_spans = Table(
    "ledger_spans",
    metadata,
    Column("circle_id", Text, ForeignKey("circles.id", ondelete="CASCADE")),
    Column("width", Integer),
    Column("game", Text),
    Column("rules", Text),
    Column("season", Integer),
    Column("span", Integer),
    Column("user_id", Text, ForeignKey("users.id"), index=True),
    Column("rounds", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("points", BigInteger, nullable=False),
    Column("bot_rounds", Integer, nullable=False),
    Column("last_at", Double, nullable=False),
    Column("last_evening", Integer, nullable=False),
    PrimaryKeyConstraint("circle_id", "width", "game", "rules", "season", "span", "user_id"),
    sqlite_with_rowid=False,
)

# A room has the id of its table or its circle.
chat_rooms = Table(
    "chat_rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    Column("circle_id", Text, ForeignKey("circles.id", ondelete="CASCADE"), index=True),
    Column("last_id", Integer, nullable=False),
)

chat_messages = Table(
    "chat_messages",
    metadata,
    Column("room_id", Text, ForeignKey("chat_rooms.id", ondelete="CASCADE")),
    Column("id", Integer),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("seconds", Double),
    Column("created_at", Double, nullable=False),
    Column("for_spectators", Boolean, nullable=False),
    Column("is_deleted", Boolean, nullable=False),
    Column("request_id", Text),
    Column("clip_bytes", Integer, nullable=False),
    Column("clip", LargeBinary),
    PrimaryKeyConstraint("room_id", "id"),
    UniqueConstraint("room_id", "user_id", "request_id"),
    Index(None, "user_id", "created_at", "clip_bytes"),
    Index(None, "user_id", "room_id", "id"),
)

# At least as much as each author has stored: deleting a message or a room leaves it as it was.
chat_authors = Table(
    "chat_authors",
    metadata,
    Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
    Column("messages", Integer, nullable=False),
    Column("clip_bytes", Integer, nullable=False),
)

chat_readers = Table(
    "chat_readers",
    metadata,
    Column("room_id", Text, ForeignKey("chat_rooms.id", ondelete="CASCADE")),
    Column("user_id", Text, ForeignKey("users.id"), index=True),
    Column("read_id", Integer, nullable=False),
    Column("is_muted", Boolean, nullable=False),
    PrimaryKeyConstraint("room_id", "user_id"),
)

# One for each signed-in device at most, so signing out ends its notifications.
push_devices = Table(
    "push_devices",
    metadata,
    Column(
        "token_hash", Text, ForeignKey("tokens.token_hash", ondelete="CASCADE"), primary_key=True
    ),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False, index=True),
    Column("endpoint", Text, nullable=False, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("quiet_hours", JSON(none_as_null=True)),
    Column("site", Text, nullable=False),
    Column("blocked_until", Double, nullable=False),
)

decks = Table(
    "decks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("maker_id", Text, ForeignKey("users.id"), nullable=False),
    Column("request_id", Text),
    Column("name", Text, nullable=False),
    Column("languages", JSON, nullable=False),
    Column("grid_cols", Integer, nullable=False),
    Column("grid_rows", Integer, nullable=False),
    Column("flip_back_delay_ms", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("pair_count", Integer, nullable=False),
    Column("picture_count", Integer, nullable=False),
    Column("next_pair_id", BigInteger, nullable=False),
    Column("play_count", Integer, nullable=False),
    Column("last_play", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    UniqueConstraint("maker_id", "request_id"),
)

# A list of [id, pair]. It is apart from its deck's row, which every finished round rewrites.
deck_pairs = Table(
    "deck_pairs",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE"), primary_key=True),
    Column("pairs", JSON, nullable=False),
)

deck_pictures = Table(
    "deck_pictures",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False, index=True),
    # Null from the upload until a deck is saved with it.
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE"), index=True),
    Column("created_at", Double, nullable=False),
    Column("image", LargeBinary, nullable=False),
)

deck_plays = Table(
    "deck_plays",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE")),
    Column("number", Integer),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("seconds", Double),
    Column("pairs", Integer, nullable=False),
    Column("matched", Integer, nullable=False),
    Column("cleared", Boolean, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("helped", Boolean, nullable=False),
    Column("missed", JSON, nullable=False),
    PrimaryKeyConstraint("deck_id", "number"),
    Index(None, "user_id", "deck_id", "number"),
)

# In how many rounds each player has seen each pair, and missed it.
deck_progress = Table(
    "deck_progress",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE")),
    Column("user_id", Text, ForeignKey("users.id"), index=True),
    Column("pair_id", BigInteger),
    Column("seen", Integer, nullable=False),
    Column("missed", Integer, nullable=False),
    PrimaryKeyConstraint("deck_id", "user_id", "pair_id"),
    sqlite_with_rowid=False,
)

# The sums of those, so that the pairs most missed cost the same however many have played.
deck_totals = Table(
    "deck_totals",
    metadata,
    Column("deck_id", Text, ForeignKey("decks.id", ondelete="CASCADE")),
    Column("pair_id", BigInteger),
    Column("seen", Integer, nullable=False),
    Column("missed", Integer, nullable=False),
    PrimaryKeyConstraint("deck_id", "pair_id"),
    sqlite_with_rowid=False,
)

"""A row for each person in each finished round, and the ids of forwarded commands."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

from cardhall.engine.registry import find_game
from cardhall.engine.winners import winners

revision = "0008"
down_revision = "0007"

_PLAYED_TABLES = sa.text("""
    SELECT tables.id, game, CAST(seats AS TEXT) AS seats FROM tables
    JOIN game_rules ON game_rules.id = rules_id WHERE rounds_finished > 0
""")
_FINISHED_ROUNDS = sa.text("""
    SELECT round_number, first_sequence_number, sequence_number,
        CAST(state AS TEXT) AS state, CAST(result AS TEXT) AS result
    FROM game_states WHERE table_id = :table_id AND result IS NOT NULL
""")
_LOG = sa.text("""
    SELECT seat_index, player_id, request_id, created_at FROM game_actions
    WHERE table_id = :table_id AND sequence_number BETWEEN :first AND :last
    ORDER BY sequence_number
""")


def upgrade() -> None:
    for name in ("bot_helped", "hint_used"):
        op.add_column("tables", sa.Column(name, sa.JSON, nullable=False, server_default="[]"))
    op.create_table(
        "executed_commands",
        sa.Column("id", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_executed_commands"),
    )
    round_seats = op.create_table(
        "round_seats",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", name="fk_round_seats_table_id")),
        sa.Column("round_number", sa.Integer),
        sa.Column("seat_index", sa.Integer),
        sa.Column(
            "user_id",
            sa.Text,
            sa.ForeignKey("users.id", name="fk_round_seats_user_id"),
            nullable=False,
        ),
        sa.Column("score_change", sa.BigInteger, nullable=False),
        *(sa.Column(n, sa.Boolean, nullable=False) for n in ("won", "bot_helped", "hint_used")),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "round_number", "seat_index", name="pk_round_seats"),
    )
    op.create_index("ix_round_seats_user_id", "round_seats", ["user_id"])
    connection = op.get_bind()
    people = set(connection.scalars(sa.text("SELECT id FROM users WHERE NOT is_bot")))
    for table in connection.execute(_PLAYED_TABLES).all():
        if rows := [row for row in _rows_of(connection, table) if row["user_id"] in people]:
            connection.execute(round_seats.insert(), rows)


def _rows_of(connection: sa.Connection, table: Any) -> Iterator[dict[str, Any]]:
    for played in connection.execute(_FINISHED_ROUNDS, {"table_id": table.id}).all():
        span = {"first": played.first_sequence_number, "last": played.sequence_number}
        log = connection.execute(_LOG, {"table_id": table.id, **span}).all()
        # A damaged round, or one whose game is no longer installed, must not stop the upgrade.
        with suppress(Exception):
            yield from _rows_of_round(table, played, log)


def _rows_of_round(table: Any, played: Any, log: Any) -> list[dict[str, Any]]:
    """A seat's round is its last mover's. Hints were not recorded, so none is marked."""
    game = find_game(table.game)
    changes = game.score_changes(msgspec.json.decode(played.state, type=game.state_type))
    won = winners(msgspec.json.decode(played.result), changes)
    rows = []
    for index, seat in enumerate(msgspec.json.decode(table.seats)):
        moves = [entry for entry in log if entry.seat_index == index]
        rows.append(
            {
                "table_id": table.id,
                "round_number": played.round_number,
                "seat_index": index,
                "user_id": moves[-1].player_id if moves else seat["user"],
                "score_change": changes[index],
                "won": index in won,
                # The log cannot tell a bot's move from the turn clock's.
                "bot_helped": any(move.request_id is None for move in moves),
                "hint_used": False,
                "finished_at": log[-1].created_at,
            }
        )
    return rows

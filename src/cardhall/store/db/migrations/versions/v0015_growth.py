"""Indexes and sums, so that a request reads no more as the data grows."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_NAMING = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}
_INDEXES = {
    "users": ["created_at"],
    "transfers": ["admin_id"],
    "tables": [
        *("rules_id", "owner_id", "circle_id status", "circle_id created_at"),
        *("status created_at", "status is_private attended_day created_at"),
    ],
    "table_people": ["user_id created_at", "user_id is_finished table_id"],
    "circle_members": ["merged_into"],
    "ledger_rounds": [
        *("entered_by", "voided_by", "circle_id season number"),
        *("circle_id game rules number", "circle_id game rules season number"),
    ],
    "ledger_scores": ["user_id circle_id number"],
    "ledger_totals": ["user_id"],
    "ledger_spans": ["user_id"],
    "ledger_records": [
        "circle_id game rules kind rank number",
        "circle_id game rules kind season rank number",
    ],
    "chat_messages": ["user_id room_id id"],
}
_PEOPLE = """
    UPDATE table_people SET (created_at, is_finished) =
        (SELECT created_at, status = 'finished' FROM tables WHERE id = table_id)
    WHERE table_id IN (SELECT id FROM tables)
"""
_SPANS = """
    INSERT INTO ledger_spans
    SELECT circle_id, {width}, game, rules, season, evening / {width}, user_id,
        SUM(rounds), SUM(wins), SUM(points), SUM(bot_rounds), MAX(last_at), MAX(evening)
    FROM ledger_totals GROUP BY circle_id, game, rules, season, evening / {width}, user_id
"""
_RECORDS = """
    INSERT INTO ledger_records
    SELECT circle_id, number, '{kind}', game, rules, season, MIN({rank})
    FROM ledger_rounds JOIN ledger_scores USING (circle_id, number)
    WHERE voided_at IS NULL AND NOT bot_played AND {has_one}
    GROUP BY circle_id, number, game, rules, season
"""


def upgrade() -> None:
    _copy_from_tables()
    with op.batch_alter_table("game_actions") as log:
        log.drop_constraint("uq_game_actions_table_id_player_id_request_id", type_="unique")
        log.create_unique_constraint(
            "uq_game_actions_player_id_table_id_request_id", ["player_id", "table_id", "request_id"]
        )
    metadata = sa.MetaData(naming_convention=_NAMING)
    metadata.reflect(op.get_bind(), only=["users", "circles", "ledger_rounds"])
    _add_tables(metadata)
    metadata.create_all(op.get_bind())
    for width in (4, 16, 64, 2**30):
        op.execute(_SPANS.format(width=width))
    for kind, rank, has_one in (
        ("biggest_win", "-points", "points > 0"),
        ("biggest_loss", "points", "points < 0"),
        ("quickest_win", "event_count", "won AND event_count > 0"),
    ):
        op.execute(_RECORDS.format(kind=kind, rank=rank, has_one=has_one))
    for name in ("ix_tables_status", "ix_tables_circle_id", "ix_ledger_scores_user_id"):
        op.drop_index(name)
    for table, indexes in _INDEXES.items():
        for columns in map(str.split, indexes):
            op.create_index("_".join(["ix", table, *columns]), table, columns)
    sums = ["rounds", "wins", "points", "bot_rounds", "last_at"]
    for name, keys in (("evening", ["evening"]), ("rules", ["game", "rules", "season"])):
        op.create_index(f"ix_ledger_totals_by_{name}", "ledger_totals", ["circle_id", *keys, *sums])


def _copy_from_tables() -> None:
    for table, name, kind, default in (
        ("tables", "attended_day", sa.Integer(), "0"),
        ("table_people", "created_at", sa.Double(), "0"),
        ("table_people", "is_finished", sa.Boolean(), sa.false()),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
    # SQLite's cast drops the fraction, and PostgreSQL's would round it.
    floor = "FLOOR" if op.get_bind().dialect.name == "postgresql" else ""
    op.execute(f"UPDATE tables SET attended_day = CAST({floor}(attended_at / 86400) AS INTEGER)")
    op.execute(_PEOPLE)


def _add_tables(metadata: sa.MetaData) -> None:
    sa.Table(
        "ledger_spans",
        metadata,
        sa.Column("circle_id", sa.Text, sa.ForeignKey("circles.id", ondelete="CASCADE")),
        sa.Column("width", sa.Integer),
        sa.Column("game", sa.Text),
        sa.Column("rules", sa.Text),
        sa.Column("season", sa.Integer),
        sa.Column("span", sa.Integer),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id")),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("points", sa.BigInteger, nullable=False),
        sa.Column("bot_rounds", sa.Integer, nullable=False),
        sa.Column("last_at", sa.Double, nullable=False),
        sa.Column("last_evening", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("circle_id", "width", "game", "rules", "season", "span", "user_id"),
        sqlite_with_rowid=False,
    )
    sa.Table(
        "ledger_records",
        metadata,
        sa.Column("circle_id", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("kind", sa.Text),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("rank", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("circle_id", "number", "kind"),
        sa.ForeignKeyConstraint(
            ["circle_id", "number"],
            ["ledger_rounds.circle_id", "ledger_rounds.number"],
            ondelete="CASCADE",
        ),
        sqlite_with_rowid=False,
    )
    sa.Table(
        "chat_authors",
        metadata,
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("messages", sa.Integer, nullable=False),
        sa.Column("clip_bytes", sa.Integer, nullable=False),
    )

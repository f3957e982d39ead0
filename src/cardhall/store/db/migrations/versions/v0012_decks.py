"""Decks with their pictures and results."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_NAMING = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}


def upgrade() -> None:
    listed = sa.Column("is_listed", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("saved_rules", listed)
    op.create_index("ix_saved_rules_rules_id", "saved_rules", ["rules_id"])
    metadata = sa.MetaData(naming_convention=_NAMING)
    metadata.reflect(op.get_bind(), only=["users"])
    _add_decks(metadata)
    _add_results(metadata)
    metadata.create_all(op.get_bind())


def _deck_id(*, primary_key: bool = True) -> sa.Column[str]:
    owner = sa.ForeignKey("decks.id", ondelete="CASCADE")
    return sa.Column("deck_id", sa.Text, owner, primary_key=primary_key, index=not primary_key)


def _integers(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]


def _add_decks(metadata: sa.MetaData) -> None:
    sa.Table(
        "decks",
        metadata,
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("maker_id", sa.Text, sa.ForeignKey("users.id"), nullable=False),
        sa.Column("request_id", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("languages", sa.JSON, nullable=False),
        *_integers("grid_cols", "grid_rows", "flip_back_delay_ms"),
        *_integers("revision", "pair_count", "picture_count"),
        sa.Column("next_pair_id", sa.BigInteger, nullable=False),
        *_integers("play_count", "last_play"),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.UniqueConstraint("maker_id", "request_id"),
    )
    sa.Table("deck_pairs", metadata, _deck_id(), sa.Column("pairs", sa.JSON, nullable=False))
    sa.Table(
        "deck_pictures",
        metadata,
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), nullable=False, index=True),
        _deck_id(primary_key=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("image", sa.LargeBinary, nullable=False),
    )


def _add_results(metadata: sa.MetaData) -> None:
    sa.Table(
        "deck_plays",
        metadata,
        _deck_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        *_integers("moves"),
        sa.Column("seconds", sa.Double),
        *_integers("pairs", "matched"),
        sa.Column("cleared", sa.Boolean, nullable=False),
        *_integers("seats"),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("missed", sa.JSON, nullable=False),
        sa.Index(None, "user_id", "deck_id", "number"),
    )
    player = sa.Column("user_id", sa.Text, sa.ForeignKey("users.id"), primary_key=True, index=True)
    for name, whose in (("deck_progress", [player]), ("deck_totals", [])):
        sa.Table(
            name,
            metadata,
            _deck_id(),
            *whose,
            sa.Column("pair_id", sa.BigInteger, primary_key=True),
            *_integers("seen", "missed"),
            sqlite_with_rowid=False,
        )

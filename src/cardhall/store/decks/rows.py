"""Rows, as the values that decks work with."""

from typing import Any

import msgspec
from sqlalchemy import Connection, select

from cardhall.decks.model import DeckSummary, StoredDeck
from cardhall.engine.decks import Pair
from cardhall.store.db.schema import deck_pairs, decks, users
from cardhall.store.tables.load import AnyRow, AnySelect, fields_of, user_from

_OWN_FIELDS = [name for name in DeckSummary.__struct_fields__ if name != "maker"]

SUMMARIES = select(users, *(decks.c[name].label(f"deck_{name}") for name in _OWN_FIELDS)).join_from(
    decks, users
)


def open_deck(deck_id: str) -> AnySelect:
    """A banned maker's links lead nowhere, until the ban is lifted."""
    return SUMMARIES.where(decks.c.id == deck_id, ~users.c.banned)


def read_summaries(connection: Connection, query: AnySelect) -> list[DeckSummary]:
    return [DeckSummary(**_summary_fields(row)) for row in connection.execute(query)]


def read_deck(connection: Connection, query: AnySelect) -> StoredDeck | None:
    """In one statement, so that the pairs are those of the revision."""
    whole = query.join_from(decks, deck_pairs).add_columns(deck_pairs.c.pairs)
    if (row := connection.execute(whole).first()) is None:
        return None
    pairs = _pairs_from(row.pairs)
    return StoredDeck(**_summary_fields(row), pairs=[*pairs.values()], pair_ids=[*pairs])


def read_pairs(connection: Connection, deck_id: str) -> dict[int, Pair]:
    """By their ids, in the deck's order. A deck that has gone has none."""
    return _pairs_from(connection.scalar(select(deck_pairs.c.pairs).filter_by(deck_id=deck_id)))


def lock_deck(connection: Connection, deck_id: str) -> AnyRow | None:
    """Whoever changes a deck or its results holds its row, after that of any user."""
    return connection.execute(select(decks).filter_by(id=deck_id).with_for_update()).first()


def _pairs_from(stored: object) -> dict[int, Pair]:
    return dict(msgspec.convert(stored or [], list[tuple[int, Pair]]))


def _summary_fields(row: AnyRow) -> dict[str, Any]:
    columns = fields_of(row)
    own = {name: columns[f"deck_{name}"] for name in _OWN_FIELDS}
    return own | {"maker": user_from(row), "languages": tuple(own["languages"])}

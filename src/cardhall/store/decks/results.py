"""Reading a deck's results, and drawing its pairs by them."""

from collections.abc import Collection
from random import Random

from sqlalchemy import Connection, func, select

from cardhall.decks.drawing import draw
from cardhall.decks.model import DeckPlayed, MissedPair, PairCounts
from cardhall.engine.decks import Draw
from cardhall.store.db.database import Database
from cardhall.store.db.schema import deck_plays, deck_progress, deck_totals, users
from cardhall.store.decks.rows import open_deck, read_deck, read_pairs
from cardhall.store.tables.load import user_from

_PLAY_FIELDS = [name for name in DeckPlayed.__struct_fields__ if name not in ("user", "missed")]


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def progress(self, deck_id: str, user_id: str) -> list[PairCounts]:
        return await self._database.read(lambda c: _summed_counts(c, deck_id, [user_id]))

    async def plays(self, deck_id: str, before: int, limit: int) -> list[DeckPlayed]:
        """Newest first."""
        query = select(deck_plays, users).join(users).where(deck_plays.c.deck_id == deck_id)
        query = query.where(deck_plays.c.number < before).order_by(deck_plays.c.number.desc())

        def work(connection: Connection) -> list[DeckPlayed]:
            rows = connection.execute(query.limit(limit)).all()
            pairs = read_pairs(connection, deck_id) if any(row.missed for row in rows) else {}
            return [
                DeckPlayed(
                    **{name: getattr(row, name) for name in _PLAY_FIELDS},
                    user=user_from(row),
                    missed=[pairs[each] for each in row.missed if each in pairs],
                )
                for row in rows
            ]

        return await self._database.read(work)

    async def most_missed(self, deck_id: str, offset: int, limit: int) -> list[MissedPair]:
        totals = deck_totals.c
        query = select(deck_totals).where(totals.deck_id == deck_id, totals.missed > 0)
        query = query.order_by(totals.missed.desc(), totals.seen, totals.pair_id)

        def work(connection: Connection) -> list[MissedPair]:
            rows = connection.execute(query.offset(offset).limit(limit)).all()
            pairs = read_pairs(connection, deck_id) if rows else {}
            return [
                MissedPair(row.pair_id, row.seen, row.missed, pairs[row.pair_id])
                for row in rows
                if row.pair_id in pairs
            ]

        return await self._database.read(work)


def draw_pairs(
    connection: Connection, deck_id: str, user_ids: Collection[str], size: int, seed: bytes
) -> Draw | None:
    if (deck := read_deck(connection, open_deck(deck_id))) is None:
        return None
    pairs = dict(zip(deck.pair_ids, deck.pairs, strict=True))
    drawn = draw(pairs, _summed_counts(connection, deck_id, user_ids), size, Random(seed))
    return Draw([pairs[each] for each in drawn], deck.languages)


def _summed_counts(
    connection: Connection, deck_id: str, user_ids: Collection[str]
) -> list[PairCounts]:
    own = deck_progress.c
    query = select(own.pair_id, func.sum(own.seen), func.sum(own.missed))
    query = query.where(own.deck_id == deck_id, own.user_id.in_(user_ids))
    rows = connection.execute(query.group_by(own.pair_id).order_by(own.pair_id))
    return [PairCounts(*row) for row in rows]

"""Decks themselves. A change is one transaction, which holds the maker's row and the deck's."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import asdict
from sqlalchemy import Connection, func, select

from cardhall.accounts.permits import ByUser
from cardhall.common.refusals import Conflict, TooMany
from cardhall.decks.model import (
    MOST_DECKS_A_USER,
    MOST_PAIRS_A_USER,
    Content,
    DeckSummary,
    StoredDeck,
    no_such_deck,
    not_maker,
    picture_ids,
)
from cardhall.decks.pairs import ids_after_edit
from cardhall.engine.decks import Pair
from cardhall.engine.values import Json
from cardhall.store.accounts.permits import require
from cardhall.store.db.database import Database
from cardhall.store.db.schema import deck_pairs, deck_progress, deck_totals, decks
from cardhall.store.decks.pictures import adopt_pictures
from cardhall.store.decks.rows import SUMMARIES, lock_deck, open_deck, read_deck, read_summaries
from cardhall.store.tables.load import AnyRow


class DeckStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def made_by(self, user_id: str) -> list[DeckSummary]:
        own = SUMMARIES.where(decks.c.maker_id == user_id)
        query = own.order_by(decks.c.updated_at.desc(), decks.c.id)
        return await self._database.read(partial(read_summaries, query=query))

    async def summary(self, deck_id: str) -> DeckSummary | None:
        found = await self._database.read(partial(read_summaries, query=open_deck(deck_id)))
        return found[0] if found else None

    async def load(self, deck_id: str) -> StoredDeck | None:
        return await self._database.read(partial(read_deck, query=open_deck(deck_id)))

    async def insert(
        self, permit: ByUser, deck_id: str, content: Content, request_id: str | None
    ) -> StoredDeck:
        now, key = self._now(), {"maker_id": permit.user_id, "request_id": request_id}

        def work(connection: Connection) -> StoredDeck:
            require(connection, permit)
            if request_id and (earlier := connection.scalar(select(decks.c.id).filter_by(**key))):
                return _stored(connection, earlier)
            counters = dict.fromkeys(("revision", "next_pair_id", "play_count", "last_play"), 0)
            row = key | counters | _columns(content, now) | {"id": deck_id, "created_at": now}
            connection.execute(decks.insert(), row)
            connection.execute(deck_pairs.insert(), {"deck_id": deck_id, "pairs": []})
            return _write(connection, _locked(connection, deck_id), {}, content, now)

        return await self._database.write(work)

    async def edit(
        self, permit: ByUser, deck_id: str, revision: int, content: Content
    ) -> StoredDeck:
        def work(connection: Connection) -> StoredDeck:
            require(connection, permit)
            if (row := _locked(connection, deck_id)).maker_id != permit.user_id:
                raise not_maker()
            before = _stored(connection, deck_id)
            if before.content() == content:
                return before
            if before.revision != revision:
                cause = f"The deck is at revision {before.revision}, not {revision}."
                raise Conflict("deck_changed", f"{cause} It was saved from somewhere else.")
            pairs = dict(zip(before.pair_ids, before.pairs, strict=True))
            return _write(connection, row, pairs, content, self._now())

        return await self._database.write(work)

    async def delete(self, permit: ByUser, deck_id: str) -> None:
        def work(connection: Connection) -> None:
            require(connection, permit)
            if _locked(connection, deck_id).maker_id != permit.user_id and not permit.as_admin:
                raise not_maker()
            connection.execute(decks.delete().filter_by(id=deck_id))

        await self._database.write(work)
        await self._database.truncate_log()


def _locked(connection: Connection, deck_id: str) -> AnyRow:
    if (row := lock_deck(connection, deck_id)) is None:
        raise no_such_deck()
    return row


def _stored(connection: Connection, deck_id: str) -> StoredDeck:
    if (deck := read_deck(connection, open_deck(deck_id))) is None:
        raise no_such_deck()
    return deck


def _columns(content: Content, now: float) -> Json:
    chosen = asdict(content)
    pairs = chosen.pop("pairs")
    counts = {"pair_count": len(pairs), "picture_count": len(picture_ids(pairs))}
    return chosen | counts | {"updated_at": now}


def _write(
    connection: Connection, row: AnyRow, before: Mapping[int, Pair], content: Content, now: float
) -> StoredDeck:
    ids = ids_after_edit(before, content.pairs, row.next_pair_id)
    counters = {"revision": row.revision + 1, "next_pair_id": max(row.next_pair_id, max(ids) + 1)}
    connection.execute(decks.update().filter_by(id=row.id), _columns(content, now) | counters)
    _require_within_quota(connection, row.maker_id)
    pairs = adopt_pictures(connection, row.id, row.maker_id, content.pairs, now)
    numbered = list(zip(ids, pairs, strict=True))
    connection.execute(deck_pairs.update().filter_by(deck_id=row.id), {"pairs": numbered})
    if gone := before.keys() - ids:
        for counts in (deck_progress, deck_totals):
            of_deck = counts.delete().filter_by(deck_id=row.id)
            connection.execute(of_deck.where(counts.c.pair_id.in_(gone)))
    return _stored(connection, row.id)


def _require_within_quota(connection: Connection, user_id: str) -> None:
    held = select(func.count(), func.sum(decks.c.pair_count)).where(decks.c.maker_id == user_id)
    deck_count, pair_count = connection.execute(held).one()
    if deck_count > MOST_DECKS_A_USER:
        raise TooMany("too_many_decks", f"The limit is {MOST_DECKS_A_USER} decks a user.")
    if pair_count > MOST_PAIRS_A_USER:
        raise TooMany("too_many_pairs", f"The limit is {MOST_PAIRS_A_USER:,} pairs a user.")

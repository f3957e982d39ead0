"""What decks keep about a user. Their decks go with their account, and so do their plays."""

from collections.abc import AsyncIterator
from functools import partial

from msgspec.structs import asdict
from sqlalchemy import select

from cardhall.accounts.model import Identity
from cardhall.decks.files import FORMAT
from cardhall.store.db.database import Database
from cardhall.store.db.schema import deck_pictures, deck_plays, deck_progress, decks
from cardhall.store.decks.counting import uncount_player
from cardhall.store.decks.rows import SUMMARIES, read_deck
from cardhall.store.user_data.declaration import UserColumn, UserData
from cardhall.store.user_data.paging import rows_in_pages


async def deck_document(database: Database, deck_id: str) -> dict[str, object] | None:
    """The deck with its pictures, which are read a few at a time."""
    query = SUMMARIES.where(decks.c.id == deck_id)
    if (deck := await database.read(partial(read_deck, query=query))) is None:
        return None
    images = select(deck_pictures.c.id, deck_pictures.c.image).filter_by(deck_id=deck_id)
    pictures = rows_in_pages(database, images, deck_pictures.c.id, size=10)
    return FORMAT | asdict(deck.content()) | {"pair_ids": deck.pair_ids, "pictures": pictures}


async def _export(database: Database, identity: Identity) -> dict[str, object]:
    user_id = identity.user.id
    return {"decks": _made(database, user_id), "decks_played": _played(database, user_id)}


async def _made(database: Database, user_id: str) -> AsyncIterator[object]:
    own = select(decks.c.id, decks.c.created_at, decks.c.updated_at).filter_by(maker_id=user_id)
    async for deck in rows_in_pages(database, own, decks.c.id):
        if document := await deck_document(database, deck["id"]):
            yield deck | document


async def _played(database: Database, user_id: str) -> AsyncIterator[object]:
    played = decks.c.id.in_(select(deck_plays.c.deck_id).filter_by(user_id=user_id))
    query = select(decks.c.id, decks.c.name).where(played)
    async for deck in rows_in_pages(database, query, decks.c.id):
        key = {"deck_id": deck["id"], "user_id": user_id}
        plays, counts = (
            select(*(column for column in table.c if column.name not in key)).filter_by(**key)
            for table in (deck_plays, deck_progress)
        )
        yield deck | {
            "plays": rows_in_pages(database, plays, deck_plays.c.number),
            "progress": rows_in_pages(database, counts, deck_progress.c.pair_id),
        }


DECKS = UserData(
    (
        UserColumn(decks.c.maker_id, keeps_guest=True, is_erased=True, exported_in="decks"),
        UserColumn(deck_pictures.c.user_id, keeps_guest=False, is_erased=True, exported_in="decks"),
        UserColumn(
            deck_plays.c.user_id, keeps_guest=True, is_erased=True, exported_in="decks_played"
        ),
        # Whoever has these rows has a play too.
        UserColumn(
            deck_progress.c.user_id, keeps_guest=False, is_erased=True, exported_in="decks_played"
        ),
    ),
    _export,
    uncount_player,
)

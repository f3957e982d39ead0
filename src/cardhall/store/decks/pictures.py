"""Pictures. Each belongs to one deck and goes with it, or is waiting for its deck to be saved."""

import secrets
from collections.abc import Callable

from sqlalchemy import Connection, func, literal, select

from cardhall.accounts.permits import ByUser
from cardhall.common.refusals import TooMany
from cardhall.decks.model import MOST_PICTURES_A_USER, UNUSED_PICTURES_KEPT, picture_ids
from cardhall.decks.pairs import with_pictures_renamed
from cardhall.engine.decks import Pair
from cardhall.engine.errors import InvalidDeck
from cardhall.store.accounts.permits import require
from cardhall.store.db.database import Database
from cardhall.store.db.schema import deck_pictures as pictures
from cardhall.store.db.schema import users


class PictureStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def check_room(self, user_id: str) -> None:
        await self._database.read(lambda c: _require_room(c, user_id, 1))

    async def add(self, permit: ByUser, image: bytes) -> str:
        picture_id = _new_id()
        row = {"id": picture_id, "user_id": permit.user_id, "created_at": self._now()}

        def work(connection: Connection) -> None:
            require(connection, permit)
            _require_room(connection, permit.user_id, 1)
            connection.execute(pictures.insert(), row | {"image": image})

        await self._database.write(work)
        return picture_id

    async def image(self, picture_id: str) -> bytes | None:
        query = select(pictures.c.image).join(users).where(pictures.c.id == picture_id)
        image: bytes | None = await self._database.read(
            lambda c: c.scalar(query.where(~users.c.banned))
        )
        return image


def adopt_pictures(
    connection: Connection, deck_id: str, user_id: str, pairs: list[Pair], now: float
) -> list[Pair]:
    """Leaves the deck with just the pictures that `pairs` show, and gives `pairs` with their ids.

    One that is not the deck's to take is copied, so no deck depends on another. So is one whose id
    is also a word of the deck, since a round tells the two apart by the id alone.
    """
    wanted = picture_ids(pairs)
    query = select(pictures.c.id, pictures.c.user_id, pictures.c.deck_id)
    found = connection.execute(query.where(pictures.c.id.in_(wanted)).with_for_update()).all()
    if missing := wanted - {row.id for row in found}:
        line = next(n for n, pair in enumerate(pairs, 1) if picture_ids([pair]) & missing)
        raise InvalidDeck("Its picture is not on the server. Upload it again.", line, "picture")
    own = {row.id for row in found if row.user_id == user_id and row.deck_id in (None, deck_id)}
    kept = own.difference(side for pair in pairs for side in pair if isinstance(side, str))
    new_ids = {old: _new_id() for old in wanted - kept}
    connection.execute(
        pictures.update()
        .where(pictures.c.id.in_(own), pictures.c.deck_id.is_(None))
        .values(deck_id=deck_id)
    )
    for old, new in new_ids.items():
        copy = select(*map(literal, (new, user_id, deck_id, now)), pictures.c.image)
        connection.execute(
            pictures.insert().from_select([*pictures.c], copy.where(pictures.c.id == old))
        )
    dropped = pictures.c.id.not_in({*kept, *new_ids.values()})
    connection.execute(pictures.delete().where(pictures.c.deck_id == deck_id, dropped))
    _require_room(connection, user_id, 0)
    return with_pictures_renamed(pairs, new_ids) if new_ids else pairs


def delete_unused_pictures(connection: Connection, now: float) -> None:
    is_old = pictures.c.created_at < now - UNUSED_PICTURES_KEPT
    connection.execute(pictures.delete().where(pictures.c.deck_id.is_(None), is_old))


def _require_room(connection: Connection, user_id: str, more: int) -> None:
    held = select(func.count()).select_from(pictures).filter_by(user_id=user_id)
    if connection.execute(held).scalar_one() + more > MOST_PICTURES_A_USER:
        limit = f"The limit is {MOST_PICTURES_A_USER:,} pictures a user."
        raise TooMany("too_many_pictures", limit)


def _new_id() -> str:
    return secrets.token_urlsafe(16)

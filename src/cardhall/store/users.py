"""Users: guests, accounts with a password, and their avatars."""

import secrets
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Select, select

from cardhall.store.database import Database
from cardhall.store.reading import AnyRow, user_from
from cardhall.store.schema import avatars, users
from cardhall.tables.model import DELETED_NAME, User
from cardhall.tables.ports import WriteConflict
from cardhall.tables.refusals import Conflict

_PEOPLE = select(users).where(~users.c.is_bot, users.c.username != DELETED_NAME)


class Member(Struct, frozen=True):
    """A user, with what only they and the server know."""

    user: User
    password_hash: str | None
    is_admin: bool
    banned: bool
    created_at: float
    seen_at: float


class UserStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def add_guest(self, username: str) -> Member:
        user, now = User(secrets.token_hex(12), username, False, None, None), self._now()
        await self._database.write(lambda c: insert_user(c, user, now))
        return Member(user, None, False, False, now, now)

    async def find(self, user_id: str) -> Member | None:
        return next(iter(await self._members(_PEOPLE.filter_by(id=user_id))), None)

    async def find_account(self, username: str) -> Member | None:
        query = _PEOPLE.filter_by(sign_in_name=sign_in_name(username))
        return next(iter(await self._members(query)), None)

    async def admins(self) -> list[Member]:
        return await self._members(_PEOPLE.where(users.c.is_admin).order_by("sign_in_name"))

    async def search(self, part: str, before: float, limit: int) -> list[Member]:
        """Those with `part` in their name, newest first."""
        named = users.c.username.icontains(part, autoescape=True)
        named |= users.c.sign_in_name.contains(sign_in_name(part), autoescape=True)
        query = _PEOPLE.where(named, users.c.created_at < before)
        return await self._members(query.order_by(users.c.created_at.desc()).limit(limit))

    async def set_standing(self, user_id: str, **standing: bool) -> Member:
        """`is_admin` or `banned`."""
        return await self._database.write(lambda c: _set(c, user_id, **standing))

    async def update(self, user_id: str, username: str, password_hash: str | None = None) -> Member:
        """Set the name, and the password if one is given. An account's name must be free."""

        def work(connection: Connection) -> Member:
            stored = connection.scalar(select(users.c.password_hash).where(users.c.id == user_id))
            kept = password_hash or stored
            name = sign_in_name(username) if kept else None
            return _set(
                connection, user_id, username=username, password_hash=kept, sign_in_name=name
            )

        with suppress(WriteConflict):
            return await self._database.write(work)
        raise Conflict("name_taken", "Another account has that name.")

    async def set_avatar(self, user_id: str, image: bytes | None) -> Member:
        avatar_id = secrets.token_hex(12) if image else None  # New each time, so caches stay true.

        def work(connection: Connection) -> Member:
            connection.execute(avatars.delete().filter_by(user_id=user_id))
            if image:
                row = {"id": avatar_id, "user_id": user_id, "image": image}
                connection.execute(avatars.insert(), row)
            return _set(connection, user_id, avatar=avatar_id)

        return await self._database.write(work)

    async def avatar(self, avatar_id: str) -> bytes | None:
        query = select(avatars.c.image).where(avatars.c.id == avatar_id)
        image: bytes | None = await self._database.read(lambda c: c.scalar(query))
        return image

    async def _members(self, query: Select[*tuple[Any, ...]]) -> list[Member]:
        return await self._database.read(lambda c: list(map(member_from, c.execute(query))))


def sign_in_name(username: str) -> str:
    """The same whatever the letter case, and for full-width letters from a Chinese keyboard."""
    return unicodedata.normalize("NFKC", username).casefold()


def insert_user(connection: Connection, user: User, now: float) -> None:
    connection.execute(
        users.insert().values(
            id=user.id,
            username=user.username,
            is_bot=user.is_bot,
            bot_level=user.bot_level,
            created_at=now,
            seen_at=now,
        )
    )


def member_from(row: AnyRow) -> Member:
    return Member(
        user_from(row), row.password_hash, row.is_admin, row.banned, row.created_at, row.seen_at
    )


def _set(connection: Connection, user_id: str, **values: object) -> Member:
    update = users.update().where(users.c.id == user_id).values(values).returning(users)
    return member_from(connection.execute(update).one())

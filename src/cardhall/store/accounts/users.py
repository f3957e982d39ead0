"""Users: guests, accounts with a password, and their avatars."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Connection, Select, select

from cardhall.accounts.errors import no_such_user, require_guest
from cardhall.accounts.model import Member
from cardhall.accounts.names import as_shown, name_key, sign_in_keys
from cardhall.accounts.permits import Permit
from cardhall.common.refusals import Conflict
from cardhall.common.store_errors import WriteConflict
from cardhall.common.user import DELETED_NAME, User
from cardhall.store.accounts.permits import digest, require
from cardhall.store.db.database import Database
from cardhall.store.db.schema import avatars, tokens, transfers, users
from cardhall.store.tables.load import AnyRow, user_from

_Columns = Mapping[str, Any]
_MEMBERS = select(users).where(users.c.bot_level.is_(None), users.c.username != DELETED_NAME)
"""People and outside bots."""


class UserStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def add_guest(self, permit: Permit, username: str, *, is_bot: bool = False) -> Member:
        user = User(secrets.token_hex(12), username, is_bot, None, None)

        def work(connection: Connection) -> Member:
            require(connection, permit)
            connection.execute(users.insert(), user_row(user, now := self._now()))
            return Member(user, None, False, False, now, now)

        return await self._database.write(work)

    async def find(self, user_id: str) -> Member | None:
        return next(iter(await self._members(_MEMBERS.filter_by(id=user_id))), None)

    async def find_account(self, username: str) -> Member | None:
        for key in sign_in_keys(username):
            if found := await self._members(_MEMBERS.filter_by(sign_in_name=key)):
                return found[0]
        return None

    async def guests_named(self, username: str) -> list[Member]:
        """The last seen first. It reads every guest, so it is not for a request."""
        query = _MEMBERS.filter_by(is_bot=False, password_hash=None, name_key=name_key(username))
        return await self._members(query.order_by(users.c.seen_at.desc()))

    async def admins(self) -> list[Member]:
        return await self._members(_MEMBERS.where(users.c.is_admin).order_by("sign_in_name"))

    async def search(self, part: str, before: float, limit: int) -> list[Member]:
        """Those with `part` in their name, newest first."""
        # As shown too, since "hò" is a part of "hòa" and not of its key.
        named = users.c.username.icontains(as_shown(part), autoescape=True)
        named |= users.c.name_key.contains(name_key(part), autoescape=True)
        query = _MEMBERS.where(named, users.c.created_at < before)
        return await self._members(query.order_by(users.c.created_at.desc()).limit(limit))

    async def set_standing(self, permit: Permit, user_id: str, **standing: bool) -> Member:
        """`is_admin` or `banned`."""
        return await self._update(permit, user_id, lambda _connection, _row: standing)

    async def rename(self, permit: Permit, user_id: str, username: str) -> Member:
        """An account's name must be free. A guest's need not be."""

        def edit(connection: Connection, row: AnyRow) -> _Columns:
            key = _free_key(connection, row, username) if row.password_hash else None
            return name_columns(username) | {"sign_in_name": key}

        return await self._update(permit, user_id, edit)

    async def register(
        self, permit: Permit, user_id: str, username: str, password_hash: str
    ) -> Member:
        def edit(connection: Connection, row: AnyRow) -> _Columns:
            require_guest(row.password_hash)
            from_an_admin = transfers.c.admin_id.is_not(None)  # Such a code is only for a guest.
            connection.execute(transfers.delete().filter_by(user_id=user_id).where(from_an_admin))
            key = _free_key(connection, row, username)
            return name_columns(username) | {"sign_in_name": key, "password_hash": password_hash}

        return await self._update(permit, user_id, edit)

    async def set_password(
        self, permit: Permit, user_id: str, password_hash: str, kept_token: str = ""
    ) -> Member:
        """Every other device is signed out in the same transaction."""

        def edit(connection: Connection, _row: AnyRow) -> _Columns:
            sign_out_devices(connection, user_id, kept_token)
            return {"password_hash": password_hash}

        return await self._update(permit, user_id, edit)

    async def set_avatar(self, permit: Permit, user_id: str, image: bytes | None) -> Member:
        avatar_id = secrets.token_hex(12) if image else None  # New each time, so caches stay true.

        def edit(connection: Connection, _row: AnyRow) -> _Columns:
            connection.execute(avatars.delete().filter_by(user_id=user_id))
            if image:
                row = {"id": avatar_id, "user_id": user_id, "image": image}
                connection.execute(avatars.insert(), row)
            return {"avatar": avatar_id}

        return await self._update(permit, user_id, edit)

    async def avatar(self, avatar_id: str) -> bytes | None:
        query = select(avatars.c.image).where(avatars.c.id == avatar_id)
        image: bytes | None = await self._database.read(lambda c: c.scalar(query))
        return image

    async def _members(self, query: Select[*tuple[Any, ...]]) -> list[Member]:
        return await self._database.read(lambda c: list(map(member_from, c.execute(query))))

    async def _update(
        self, permit: Permit, user_id: str, edit: Callable[[Connection, AnyRow], _Columns]
    ) -> Member:
        def work(connection: Connection) -> Member:
            require(connection, permit)
            values = edit(connection, lock_person(connection, user_id))
            update = users.update().filter_by(id=user_id).values(**values).returning(users)
            return member_from(connection.execute(update).one())

        with suppress(WriteConflict):
            return await self._database.write(work)
        raise _name_taken()


def _name_taken() -> Conflict:
    return Conflict("name_taken", "Another account has that name.")


def name_columns(username: str) -> dict[str, Any]:
    """Whatever writes a name writes all of these, or the old name would stay in its key."""
    return {"username": username, "name_key": name_key(username)}


def _free_key(connection: Connection, row: AnyRow, username: str) -> str:
    """One by which `find_account` will find this account, and no other, under the name."""
    keys = sign_in_keys(username)
    held = set(
        connection.scalars(select(users.c.sign_in_name).where(users.c.sign_in_name.in_(keys)))
    )
    found = next((key for key in keys if key in held), None)
    if found not in (None, row.sign_in_name):
        raise _name_taken()
    return found or name_key(username)


def lock_person(connection: Connection, user_id: str) -> AnyRow:
    query = _MEMBERS.filter_by(id=user_id).with_for_update(key_share=True)
    if (row := connection.execute(query).first()) is None:
        raise no_such_user()
    return row


def sign_out_devices(connection: Connection, user_id: str, kept_token: str = "") -> None:
    """A code for another device goes too: whoever made it may be one of those signed out."""
    others = tokens.c.token_hash != digest(kept_token)
    connection.execute(tokens.delete().filter_by(user_id=user_id).where(others))
    connection.execute(transfers.delete().filter_by(user_id=user_id))


def user_row(user: User, now: float) -> _Columns:
    return asdict(user) | name_columns(user.username) | {"created_at": now, "seen_at": now}


def member_from(row: AnyRow) -> Member:
    return Member(
        user_from(row), row.password_hash, row.is_admin, row.banned, row.created_at, row.seen_at
    )

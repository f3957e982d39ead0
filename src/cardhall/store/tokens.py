"""Sign-in tokens and one-time transfer codes. Only their hashes are kept."""

import hashlib
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import ColumnElement, Connection, bindparam, select

from cardhall.store.database import Database
from cardhall.store.schema import tokens, transfers, users
from cardhall.store.users import Member, member_from
from cardhall.tables.ports import StoreUnavailable

TRANSFER_SECONDS = 10 * 60
CHECKED_AT_ONCE = 1000
SEEN_AT_PRECISION = 24 * 3600

_BY_TOKEN = select(users).join(tokens).where(tokens.c.token_hash == bindparam("token_hash"))


class TokenStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def issue(self, user_id: str) -> str:
        return await self._database.write(lambda c: self._issue(c, user_id))

    async def member(self, token: str) -> Member | None:
        found = {"token_hash": _hash(token)}
        row = await self._database.read(lambda c: c.execute(_BY_TOKEN, found).first())
        if row and self._now() - row.seen_at > SEEN_AT_PRECISION:
            seen = users.update().where(users.c.id == row.id).values(seen_at=self._now())
            with suppress(StoreUnavailable):  # A full disk must not lock everyone out.
                await self._database.write(lambda c: c.execute(seen))
        return member_from(row) if row else None

    async def known_among(self, given: set[str]) -> set[str]:
        by_hash = {_hash(token): token for token in given}
        hashes, known = list(by_hash), set[str]()
        for start in range(0, len(hashes), CHECKED_AT_ONCE):
            some = tokens.c.token_hash.in_(hashes[start : start + CHECKED_AT_ONCE])
            known.update(await self._database.read(partial(_hashes_where, some)))
        return {by_hash[each] for each in known}

    async def revoke(self, token: str) -> None:
        delete = tokens.delete().filter_by(token_hash=_hash(token))
        await self._database.write(lambda c: c.execute(delete))

    async def revoke_all(self, user_id: str, but: str = "") -> None:
        def work(connection: Connection) -> None:
            others = tokens.c.token_hash != _hash(but)
            connection.execute(tokens.delete().filter_by(user_id=user_id).where(others))
            connection.execute(transfers.delete().filter_by(user_id=user_id))

        await self._database.write(work)

    async def offer_transfer(self, user_id: str) -> str:
        """A code that signs another device in, once. It replaces the user's earlier one."""
        code = secrets.token_urlsafe(18)
        expires_at = self._now() + TRANSFER_SECONDS

        def work(connection: Connection) -> None:
            connection.execute(transfers.delete().filter_by(user_id=user_id))
            row = {"code_hash": _hash(code), "user_id": user_id, "expires_at": expires_at}
            connection.execute(transfers.insert(), row)

        await self._database.write(work)
        return code

    async def redeem_transfer(self, code: str) -> str | None:
        """A new token for the code's user."""

        def work(connection: Connection) -> str | None:
            spend = transfers.delete().filter_by(code_hash=_hash(code)).returning(transfers)
            row = connection.execute(spend).first()
            fresh = row and row.expires_at > self._now()
            return self._issue(connection, row.user_id) if row and fresh else None

        return await self._database.write(work)

    def _issue(self, connection: Connection, user_id: str) -> str:
        token = secrets.token_urlsafe(32)
        row = {"token_hash": _hash(token), "user_id": user_id, "created_at": self._now()}
        connection.execute(tokens.insert(), row)
        return token


def _hashes_where(condition: ColumnElement[bool], connection: Connection) -> list[str]:
    query = select(tokens.c.token_hash).join(users).where(condition, ~users.c.banned)
    return list(connection.scalars(query))


def _hash(secret: str) -> str:
    # These secrets are long and random, so a fast hash is enough.
    return hashlib.sha256(secret.encode()).hexdigest()

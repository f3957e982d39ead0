"""Sign-in tokens, one for each device. Only their hashes are kept."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, bindparam, func, select

from cardhall.accounts.errors import wrong_sign_in
from cardhall.accounts.model import Device, Member
from cardhall.accounts.permits import Permit
from cardhall.common.refusals import Unauthorized
from cardhall.common.store_errors import StoreUnavailable
from cardhall.store.accounts.permits import digest, lock_user, require
from cardhall.store.accounts.users import member_from, sign_out_devices
from cardhall.store.db.database import Database
from cardhall.store.db.schema import tokens, transfers, users

MOST_DEVICES = 100
MOST_USER_AGENT_CHARACTERS = 300
CHECKED_AT_ONCE = 200
SEEN_AT_PRECISION = 3600

_DEVICE_ID = func.substr(tokens.c.token_hash, 1, 16)
_LAST_SEEN_FIRST = tokens.c.seen_at.desc()
_BY_TOKEN = (
    select(users, tokens.c.seen_at.label("device_seen_at"))
    .join(tokens)
    .where(tokens.c.token_hash == bindparam("token_hash"))
)
_KNOWN = (
    select(tokens.c.token_hash)
    .join(users)
    .where(tokens.c.token_hash.in_(bindparam("hashes")), ~users.c.banned)
)


class TokenStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def issue(self, member: Member, user_agent: str, *, even_if_banned: bool = False) -> str:
        """Only if the password is still the one that `member` has, which the caller has checked."""

        def work(connection: Connection) -> str:
            user = lock_user(connection, member.user.id, even_if_banned=even_if_banned)
            if user.password_hash != member.password_hash:
                raise wrong_sign_in()
            return insert_token(connection, user.id, user_agent, self._now())

        with suppress(Unauthorized):  # The account has just been deleted.
            return await self._database.write(work)
        raise wrong_sign_in()

    async def member(self, token: str) -> Member | None:
        found = {"token_hash": digest(token)}
        row = await self._database.read(lambda c: c.execute(_BY_TOKEN, found).first())
        if row and self._now() - row.device_seen_at > SEEN_AT_PRECISION:
            with suppress(StoreUnavailable):  # A full disk must not lock everyone out.
                await self._database.write(partial(self._note_seen, row.id, token))
        return member_from(row) if row else None

    async def known_among(self, given: set[str]) -> set[str]:
        asked, known = list(given), set[str]()
        for start in range(0, len(asked), CHECKED_AT_ONCE):
            some = asked[start : start + CHECKED_AT_ONCE]
            known.update(await self._database.read(partial(_known_among, some)))
        return known

    async def devices(self, user_id: str, current_token: str) -> list[Device]:
        is_current = (tokens.c.token_hash == digest(current_token)).label("is_current")
        query = (
            select(
                _DEVICE_ID, tokens.c.user_agent, tokens.c.created_at, tokens.c.seen_at, is_current
            )
            .where(tokens.c.user_id == user_id)
            .order_by(is_current.desc(), _LAST_SEEN_FIRST)
        )
        return await self._database.read(lambda c: [Device(*row) for row in c.execute(query)])

    async def revoke(self, token: str) -> None:
        """The user's code for a home screen goes too, since that browser may still hold it."""

        def work(connection: Connection) -> None:
            delete = tokens.delete().filter_by(token_hash=digest(token))
            user_id = connection.scalar(delete.returning(tokens.c.user_id))
            connection.execute(transfers.delete().filter_by(user_id=user_id, purpose="home_screen"))

        await self._database.write(work)

    async def revoke_others(
        self, permit: Permit, user_id: str, kept_token: str, device_id: str | None
    ) -> None:
        """One other device, or all of them."""

        def work(connection: Connection) -> None:
            require(connection, permit)
            if device_id is None:
                sign_out_devices(connection, user_id, kept_token)
                return
            other = (tokens.c.token_hash != digest(kept_token)) & (device_id == _DEVICE_ID)
            connection.execute(tokens.delete().filter_by(user_id=user_id).where(other))
            connection.execute(transfers.delete().filter_by(user_id=user_id))

        await self._database.write(work)

    def _note_seen(self, user_id: str, token: str, connection: Connection) -> None:
        now = self._now()
        connection.execute(users.update().filter_by(id=user_id).values(seen_at=now))
        connection.execute(tokens.update().filter_by(token_hash=digest(token)).values(seen_at=now))


def insert_token(connection: Connection, user_id: str, user_agent: str, now: float) -> str:
    """Past the limit, the device that has gone unseen for longest is signed out."""
    own = select(tokens.c.token_hash).filter_by(user_id=user_id).order_by(_LAST_SEEN_FIRST)
    if surplus := connection.scalars(own.offset(MOST_DEVICES - 1)).all():
        connection.execute(tokens.delete().where(tokens.c.token_hash.in_(surplus)))
    token = secrets.token_urlsafe(32)
    connection.execute(
        tokens.insert().values(
            token_hash=digest(token),
            user_id=user_id,
            user_agent=user_agent[:MOST_USER_AGENT_CHARACTERS],
            created_at=now,
            seen_at=now,
        )
    )
    connection.execute(users.update().filter_by(id=user_id).values(seen_at=now))
    return token


def _known_among(given: list[str], connection: Connection) -> list[str]:
    by_hash = {digest(token): token for token in given}
    return [by_hash[each] for each in connection.scalars(_KNOWN, {"hashes": list(by_hash)})]

"""One-time codes that sign a new device in. Only their hashes are kept."""

import secrets
from collections.abc import Callable

from sqlalchemy import Connection, select

from cardhall.accounts.errors import require_guest
from cardhall.accounts.model import Member, PendingTransfer, Transfer, TransferPurpose
from cardhall.accounts.permits import Permit
from cardhall.common.refusals import Conflict, NotFound
from cardhall.store.accounts.permits import digest, lock_user, require
from cardhall.store.accounts.tokens import insert_token
from cardhall.store.accounts.users import lock_person, member_from, sign_out_devices
from cardhall.store.db.database import Database
from cardhall.store.db.schema import transfers

TRANSFER_SECONDS = 10 * 60
HOME_SCREEN_SECONDS = 7 * 24 * 3600
"""The code is made before the icon, which may not be opened for days."""
SECONDS_BY_PURPOSE = {"device": TRANSFER_SECONDS, "home_screen": HOME_SCREEN_SECONDS}
RECOVERY_SECONDS = 2 * 24 * 3600
"""An admin's code has to reach someone who has no phone just now."""


class TransferStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def offer(
        self,
        permit: Permit,
        user_id: str,
        purpose: TransferPurpose = "device",
        *,
        admin_id: str | None = None,
    ) -> Transfer:
        """It replaces the user's earlier code for that purpose. An admin's is only for a guest."""
        code, key = secrets.token_urlsafe(18), {"user_id": user_id, "purpose": purpose}
        seconds = RECOVERY_SECONDS if admin_id else SECONDS_BY_PURPOSE[purpose]
        row = key | {"code_hash": digest(code), "admin_id": admin_id}

        def work(connection: Connection) -> None:
            require(connection, permit)
            if admin_id:
                require_guest((guest := lock_person(connection, user_id)).password_hash)
                if guest.is_bot:  # Its token would show the admin its hand.
                    raise Conflict("not_a_person", "A bot cannot be given a sign-in link.")
            connection.execute(transfers.delete().filter_by(**key))
            connection.execute(transfers.insert(), row | {"expires_at": self._now() + seconds})

        await self._database.write(work)
        return Transfer(code, seconds)

    async def find(self, code: str) -> PendingTransfer:
        return await self._database.read(lambda c: self._find(c, code))

    async def redeem(self, code: str, user_agent: str) -> tuple[str, Member]:
        """A new token. An admin's code is for a lost phone, so it signs the other devices out."""

        def work(connection: Connection) -> tuple[str, Member]:
            user = lock_user(connection, self._find(connection, code).user_id)
            if self._find(connection, code).admin_id:  # Again, now that nobody else can spend it.
                sign_out_devices(connection, user.id)
            connection.execute(transfers.delete().filter_by(code_hash=digest(code)))
            return insert_token(connection, user.id, user_agent, self._now()), member_from(user)

        return await self._database.write(work)

    def _find(self, connection: Connection, code: str) -> PendingTransfer:
        query = select(transfers.c.user_id, transfers.c.admin_id).filter_by(code_hash=digest(code))
        row = connection.execute(query.where(transfers.c.expires_at > self._now())).first()
        if row is None:
            raise NotFound("transfer_not_found", "That link has been used, or has expired.")
        return PendingTransfer(*row)

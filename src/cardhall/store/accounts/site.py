"""What an admin has set for the whole server."""

from sqlalchemy import Connection

from cardhall.accounts.model import SignUps
from cardhall.accounts.permits import Permit
from cardhall.store.accounts.permits import SIGN_UPS, chosen_sign_ups, require
from cardhall.store.db.database import Database
from cardhall.store.db.schema import site_settings
from cardhall.store.db.upsert import upsert


class SiteStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def chosen_sign_ups(self) -> SignUps | None:
        return await self._database.read(chosen_sign_ups)

    async def set_sign_ups(self, permit: Permit, sign_ups: SignUps) -> None:
        def work(connection: Connection) -> None:
            require(connection, permit)
            row = upsert(connection, site_settings).values(name=SIGN_UPS, value=sign_ups)
            connection.execute(
                row.on_conflict_do_update(index_elements=["name"], set_={"value": sign_ups})
            )

        await self._database.write(work)

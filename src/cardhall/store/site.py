"""What an admin has set for the whole server."""

from sqlalchemy import Connection, select

from cardhall.store.database import Database
from cardhall.store.schema import site_settings

_SIGN_UPS = "sign_ups_open"


class SiteStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def sign_ups_open(self) -> bool:
        query = select(site_settings.c.value).filter_by(name=_SIGN_UPS)
        return await self._database.read(lambda c: c.scalar(query)) is not False

    async def set_sign_ups(self, are_open: bool) -> None:
        def work(connection: Connection) -> None:
            connection.execute(site_settings.delete().filter_by(name=_SIGN_UPS))
            connection.execute(site_settings.insert(), {"name": _SIGN_UPS, "value": are_open})

        await self._database.write(work)

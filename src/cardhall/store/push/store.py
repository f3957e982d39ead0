"""The notifications' `Store`, in SQL."""

import asyncio
from collections.abc import Callable, Collection

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, select

from cardhall.accounts.permits import ByUser
from cardhall.push.model import Device
from cardhall.store.accounts.permits import digest, require
from cardhall.store.db.database import Database
from cardhall.store.db.schema import push_devices, site_settings, users
from cardhall.store.db.upsert import upsert
from cardhall.store.tables.load import AnySelect, fields_of

_PRIVATE_KEY = "push_private_key"


class PushStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def devices_of(self, user_ids: Collection[str]) -> list[Device]:
        query = select(push_devices).join(users).where(users.c.id.in_(user_ids), ~users.c.banned)
        return await self._devices(query)

    async def device_with(self, token: str) -> Device | None:
        found = await self._devices(select(push_devices).filter_by(token_hash=digest(token)))
        return next(iter(found), None)

    async def set_device(self, permit: ByUser, device: Device | None) -> None:
        """A browser has one endpoint, so it passes to whoever turned it on there last."""
        key = {"token_hash": digest(permit.token)}

        def work(connection: Connection) -> None:
            require(connection, permit)
            connection.execute(push_devices.delete().filter_by(**key))
            if device:
                connection.execute(push_devices.delete().filter_by(endpoint=device.endpoint))
                connection.execute(
                    push_devices.insert(), key | asdict(device) | {"user_id": permit.user_id}
                )

        await self._database.write(work)

    async def forget(self, endpoint: str) -> None:
        delete = push_devices.delete().filter_by(endpoint=endpoint)
        await self._database.write(lambda c: c.execute(delete))

    async def block(self, endpoint: str, until: float) -> None:
        update = push_devices.update().filter_by(endpoint=endpoint).values(blocked_until=until)
        await self._database.write(lambda c: c.execute(update))

    async def private_key(self, make: Callable[[], str]) -> str:
        query = select(site_settings.c.value).filter_by(name=_PRIVATE_KEY)
        if stored := await self._database.read(lambda c: c.scalar(query)):
            return str(stored)
        row = {"name": _PRIVATE_KEY, "value": await asyncio.to_thread(make)}

        def work(connection: Connection) -> str:
            connection.execute(upsert(connection, site_settings).on_conflict_do_nothing(), row)
            return str(connection.scalar(query))

        return await self._database.write(work)

    async def _devices(self, query: AnySelect) -> list[Device]:
        rows = await self._database.read(lambda c: c.execute(query).all())
        return [msgspec.convert(fields_of(row), Device) for row in rows]

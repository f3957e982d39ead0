"""The real SQL on a database in memory, with no threads, so that a seed fixes all order."""

import asyncio
import json
import sqlite3
from functools import cache

import msgspec
from sqlalchemy import StaticPool, create_engine
from sqlalchemy.exc import IntegrityError

from cardhall.common.store_errors import StoreUnavailable, WriteConflict
from cardhall.store.db.schema import metadata


def _engine(connection):
    return create_engine(
        "sqlite://",
        creator=lambda: connection,
        poolclass=StaticPool,
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=json.loads,
    )


@cache
def _shared():
    """One engine for all, since each new one compiles every statement again."""
    empty, live = sqlite3.connect(":memory:"), sqlite3.connect(":memory:")
    metadata.create_all(_engine(empty))
    live.execute("PRAGMA foreign_keys=ON")
    return empty, live, _engine(live)


class InlineDatabase:
    """Only the latest one that was made can be used."""

    def __init__(self, rng):
        empty, live, self._engine = _shared()
        empty.backup(live)
        self._rng = rng
        self.failure_rate = 0

    async def read(self, work):
        await self._dawdle()
        self._maybe_fail()
        return self.run(work)

    async def write(self, work):
        await self._dawdle()
        self._maybe_fail()
        result = self.run(work)
        await self._dawdle()
        self._maybe_fail()  # It is stored, but the caller will not know.
        return result

    async def earlier_writes(self):
        pass

    async def truncate_log(self):
        pass

    def run(self, work):
        try:
            with self._engine.begin() as connection:
                return work(connection)
        except IntegrityError:
            raise WriteConflict("conflict") from None

    async def _dawdle(self):
        for _ in range(self._rng.randrange(3)):
            await asyncio.sleep(0)

    def _maybe_fail(self):
        if self._rng.random() < self.failure_rate:
            raise StoreUnavailable("injected")

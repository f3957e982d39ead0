"""Runs SQL off the event loop. One thread writes, and commits together whatever has queued."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Self, TypeVar, cast

import structlog
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from cardhall.store.upgrade import Safeguard, UnusableDatabase, upgrade
from cardhall.tables.ports import StoreUnavailable, WriteConflict
from cardhall.tables.refusals import Invalid

T = TypeVar("T")
Work = Callable[[Connection], T]

FILE_NAME = "cardhall.db"
LOCK_FAILURES = ("40P01", "55P03")
"""PostgreSQL's codes for a deadlock, and for a lock that was waited for too long."""
log = structlog.get_logger()


@dataclass(slots=True)
class Together:
    """Work that is cheaper in bulk: neighbours in the queue with one `write_all` share a call."""

    write_all: Callable[[Connection, list[Any]], None]
    item: object

    def __call__(self, connection: Connection) -> None:
        self.write_all(connection, [self.item])


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._writing_engine = engine.execution_options(writes=True)
        self._reader = ThreadPoolExecutor(2, "cardhall-read")
        self._writer = ThreadPoolExecutor(1, "cardhall-write")
        self._aside = ThreadPoolExecutor(2, "cardhall-aside")
        self._queued: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None
        self.on_commit: Callable[[float], None] = lambda _seconds: None

    @classmethod
    def on(cls, engine: Engine, safeguard: Safeguard = nullcontext) -> Self:
        """Created or upgraded. Raises `UnusableDatabase`."""
        try:
            upgrade(engine, safeguard)
        except (DBAPIError, sqlite3.Error, UnusableDatabase) as error:
            engine.dispose()
            raise UnusableDatabase(getattr(error, "orig", error)) from None
        return cls(engine)

    async def read(self, work: Work[T]) -> T:
        return await _run(self._reader, self.engine.connect, work)

    async def write(self, work: Work[T]) -> T:
        """All of `work` or none of it, on disk when this returns. `work` may be run twice."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queued.append((work, outcome))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return await outcome

    async def write_aside(self, work: Work[T]) -> T:
        """Not behind the queue, for what must not wait even when that is stuck."""
        return await _run(self._aside, self._writing_engine.begin, work)

    async def earlier_writes(self) -> None:
        """Wait for the writes queued so far, even those whose callers have gone."""
        if self._draining:
            await self.write(lambda _: None)

    async def close(self) -> None:
        if self._draining:
            await self._draining
        for threads in (self._reader, self._writer, self._aside):
            threads.shutdown()
        self.engine.dispose()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queued:
            batch, self._queued, began = self._queued, [], time.perf_counter()
            results = await loop.run_in_executor(self._writer, self._commit, [w for w, _ in batch])
            self.on_commit(time.perf_counter() - began)
            for (_, outcome), result in zip(batch, results, strict=True):
                if outcome.cancelled():
                    continue
                if isinstance(result, Exception):
                    outcome.set_exception(result)
                else:
                    outcome.set_result(result)
        self._draining = None

    def _commit(self, batch: list[Work[Any]], *, is_retry: bool = False) -> list[Any]:
        try:
            with self._writing_engine.begin() as connection:
                return list(_results(connection, batch))
        except Exception as error:
            if isinstance(error, DBAPIError) and _is_an_outage(error):
                return [_failure(error) for _ in batch]
            # One table's conflict must not fail another's action. Alone too, it is tried again:
            # another node may just have added a row that it only wanted to be there.
            if not is_retry:
                return [self._commit([work], is_retry=True)[0] for work in batch]
            return [_failure(error) if isinstance(error, DBAPIError) else error]


async def _run(
    threads: ThreadPoolExecutor,
    connect: Callable[[], AbstractContextManager[Connection]],
    work: Work[T],
) -> T:
    def run() -> T:
        with connect() as connection:
            return work(connection)

    try:
        return await asyncio.get_running_loop().run_in_executor(threads, run)
    except DBAPIError as error:
        raise _failure(error) from None


def _results(connection: Connection, batch: list[Work[Any]]) -> Iterator[Any]:
    for write_all, run in groupby(batch, lambda work: getattr(work, "write_all", None)):
        if write_all is None:
            yield from (work(connection) for work in run)
        else:
            items = [cast(Together, work).item for work in run]
            write_all(connection, items)
            yield from [None] * len(items)


def _is_an_outage(error: DBAPIError) -> bool:
    is_locked = getattr(error.orig, "sqlstate", None) in LOCK_FAILURES
    return not (is_locked or isinstance(error, IntegrityError | DataError))


def _failure(error: DBAPIError) -> Exception:
    if isinstance(error, IntegrityError):
        return WriteConflict("Another write got there first. Send the request again.")
    if isinstance(error, DataError):
        return Invalid(
            "invalid_request", "The request has a value that cannot be stored, such as NUL."
        )
    log.error("store_failed", cause=str(error.orig).partition("\n")[0])  # The rest may quote a row.
    return StoreUnavailable("The database is not available. Send the request again.")

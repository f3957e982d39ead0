"""Runs SQL off the event loop. One thread writes, and commits together whatever has queued."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from itertools import groupby
from typing import Any, Self, TypeVar, cast

import structlog
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from cardhall.common.refusals import Invalid
from cardhall.common.store_errors import StoreUnavailable, WriteConflict
from cardhall.store.db import sqlite
from cardhall.store.db.bulk import BatchedWrite, write_together
from cardhall.store.db.kept_connections import KeptConnections
from cardhall.store.db.upgrade import Safeguard, UnusableDatabase, upgrade

T = TypeVar("T")
Work = Callable[[Connection], T]

FILE_NAME = "cardhall.db"
LOCK_FAILURES = ("40P01", "55P03")
"""PostgreSQL's codes for a deadlock, and for a lock that was waited for too long."""
RETRY_SECONDS = 0.5
_UNAVAILABLE = "The database is not available. Send the request again."
log = structlog.get_logger()


class _Outage(StoreUnavailable):
    """Any other write would have failed too."""


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._writing_engine = engine.execution_options(writes=True)
        self._for_reads = KeptConnections(engine)
        self._for_writes = KeptConnections(self._writing_engine)
        self._reader = ThreadPoolExecutor(2, "cardhall-read")
        self._scanner = ThreadPoolExecutor(1, "cardhall-scan")
        self._writer = ThreadPoolExecutor(1, "cardhall-write")
        self._aside = ThreadPoolExecutor(2, "cardhall-aside")
        self._queued: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None
        self._truncating: asyncio.Task[None] | None = None
        self._is_refused = False
        self.commits = 0
        self.on_outage: Callable[[], None] = lambda: None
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

    def hold_writes_for(self, check: Callable[[], bool]) -> None:
        """Reads go on meanwhile. Unless `check` passes, nothing is ever written."""

        def run() -> None:
            self._is_refused = True
            self._is_refused = not check()

        self._writer.submit(run)

    async def read(self, work: Work[T]) -> T:
        return await _run(self._reader, self._for_reads.connect, work)

    async def scan(self, work: Work[T]) -> T:
        """A read that may take long. Such reads wait for one another, and hold up no table."""
        return await _run(self._scanner, self.engine.connect, work)

    async def write(self, work: Work[T]) -> T:
        """All of `work` or none of it, on disk when this returns. `work` may be run twice."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queued.append((work, outcome))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return await outcome

    async def write_aside(self, work: Work[T]) -> T:
        """Not behind the queue, for what must not wait even when that is stuck."""
        return await _run(self._aside, self._writing_engine.begin, work)

    async def can_commit(self, work: Work[Any]) -> bool:
        """A trial write, whose failure is no news."""

        def attempt() -> bool:
            try:
                with self._writing_engine.begin() as connection:
                    work(connection)
            except DBAPIError:
                return False
            return True

        return await self._on_writer(attempt)

    async def earlier_writes(self) -> None:
        """Wait for the writes queued so far, even those whose callers have gone."""
        if self._draining:
            await self.write(lambda _: None)

    async def truncate_log(self) -> None:
        """Takes what was deleted out of SQLite's files: now, or once no reader is in the way."""
        if self.engine.dialect.name == "sqlite" and not await self._try_truncating():
            self._truncating = self._truncating or asyncio.create_task(self._keep_truncating())

    async def close(self) -> None:
        if self._draining:
            await self._draining
        if self._truncating:
            self._truncating.cancel()
            await self._try_truncating()
        for threads in (self._reader, self._scanner, self._writer, self._aside):
            threads.shutdown()
        self._for_reads.close()
        self._for_writes.close()
        self.engine.dispose()

    async def _try_truncating(self) -> bool:
        return await self._on_writer(lambda: sqlite.truncate_log(self.engine))

    async def _on_writer(self, job: Callable[[], bool]) -> bool:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._writer, lambda: not self._is_refused and job())

    async def _keep_truncating(self) -> None:
        while self._truncating:
            await asyncio.sleep(RETRY_SECONDS)
            if await self._try_truncating():
                self._truncating = None

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queued:
            batch, self._queued, began = self._queued, [], time.perf_counter()
            results = await loop.run_in_executor(self._writer, self._commit, [w for w, _ in batch])
            self.on_commit(time.perf_counter() - began)
            self.commits += 1
            if any(isinstance(result, _Outage) for result in results):
                self.on_outage()
            for (_, outcome), result in zip(batch, results, strict=True):
                if outcome.cancelled():
                    continue
                if isinstance(result, Exception):
                    outcome.set_exception(result)
                else:
                    outcome.set_result(result)
        self._draining = None

    def _commit(self, batch: list[Work[Any]], *, is_retry: bool = False) -> list[Any]:
        if self._is_refused:
            return [_Outage(_UNAVAILABLE) for _ in batch]
        try:
            with self._for_writes.connect() as connection, connection.begin():
                return list(_results(connection, batch))
        except Exception as error:
            if isinstance(error, DBAPIError) and _is_an_outage(error):
                return [_failure(error) for _ in batch]
            # One table's conflict must not fail another's action. Alone too, it is tried again,
            # since it may have lost a deadlock to another node.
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
    for is_batched, run in groupby(batch, lambda work: isinstance(work, BatchedWrite)):
        if is_batched:
            write_together(connection, writes := cast(list[BatchedWrite], list(run)))
            yield from [None] * len(writes)
        else:
            yield from (work(connection) for work in run)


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
    return (_Outage if _is_an_outage(error) else StoreUnavailable)(_UNAVAILABLE)

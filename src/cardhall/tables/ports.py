"""What tables need from outside. Passed in, so that a test can run an evening in a second."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Protocol, TypeVar

import structlog

from cardhall.tables.change import Change
from cardhall.tables.model import LogEntry, Status, StoredRound, Table

T = TypeVar("T")
Job = Callable[[], Coroutine[object, object, None]]


class StoreUnavailable(Exception):
    """The store failed. A write that failed this way may or may not have happened."""


class WriteConflict(StoreUnavailable):
    """The log already has that sequence number, or that user's request."""


class Store(Protocol):
    async def commit(self, change: Change) -> None:
        """Store all of the change or none of it, and return once it is on disk."""

    async def finish_unplayable(self, table_id: str) -> Table:
        """For a table that has no position, and so can have no `Change`."""

    async def load_table(self, table_id: str) -> Table | None: ...

    async def load_round(self, table_id: str, round_number: int) -> StoredRound | None: ...

    async def find_request(
        self, table_id: str, user_id: str, request_id: str
    ) -> LogEntry | None: ...

    async def playing_table_ids(self, since: float) -> list[str]:
        """Those at which someone has done something since then."""

    async def listed_tables(self, limit: int) -> list[Table]:
        """Those that are neither private nor finished: waiting ones first, then the newest."""

    async def unfinished_tables_of(self, user_id: str) -> list[Table]: ...

    async def table_ids_of(self, user_id: str) -> list[str]: ...

    async def unattended_table_ids(self, status: Status, since: float) -> list[str]: ...


class Thinker(Protocol):
    async def run(self, job: Callable[[], T]) -> T:
        """Do slow, pure work where it does not hold the tables up."""


class Handle(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the epoch."""

    def call_later(self, seconds: float, job: Job) -> Handle: ...

    def spawn(self, job: Job) -> None:
        """Start it now. Jobs that are spawned start in order."""


class SystemClock:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()  # The loop holds tasks only weakly.

    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, job: Job) -> Handle:
        return asyncio.get_running_loop().call_later(seconds, self.spawn, job)

    def spawn(self, job: Job) -> None:
        task = asyncio.create_task(job())
        self._running.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            # asyncio's own report would quote the message, which may hold a hand.
            structlog.get_logger().error("job_failed", exc_info=error)

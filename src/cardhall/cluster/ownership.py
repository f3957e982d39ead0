"""The tables that this node owns, and where the others were last found."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from cardhall.cluster.failures import logging_failures
from cardhall.cluster.lease_keeper import LeaseKeeper
from cardhall.common.clock import Job
from cardhall.common.refusals import NotFound
from cardhall.common.store_errors import StoreUnavailable
from cardhall.store.tables.leases import LeaseStore, NodeRow

PATIENCE_SECONDS = 3
"""After the leases lapse, how long requests wait, and tables stay in memory, for a renewal."""
COMPARE_SECONDS = 5
MOST_REMEMBERED = 50_000
_UNAVAILABLE = "The database is not available. Send the request again."


class Ownership:
    def __init__(
        self, leases: LeaseStore, row: NodeRow, node_id: str, on_lost: Callable[[str], None]
    ) -> None:
        self._leases, self._node_id, self._on_lost = leases, node_id, on_lost
        self.on_kept: Callable[[Iterable[str]], None] = lambda _table_ids: None
        """After a lapse, with the tables that nobody took."""
        self.on_expired_node: Callable[[], None] = lambda: None
        self._epochs: dict[str, int] = {}
        self._elsewhere: dict[str, str] = {}
        self._claiming: dict[str, asyncio.Task[str]] = {}
        self._attempted = asyncio.Event()
        self._keeper = LeaseKeeper(row, self._attempted.set)
        self._lapses_compared = 0
        self._has_news = asyncio.Event()

    @property
    def has_leases(self) -> bool:
        """Any thread may ask."""
        return self._keeper.has_leases

    async def open(self) -> None:
        self._keeper.start()
        await self._attempted.wait()

    async def run(self) -> None:
        await asyncio.gather(self._follow_renewals(), self._drop_all_when_cut_off())

    async def close(self) -> None:
        await self._keeper.stop()

    def epoch(self, table_id: str) -> int | None:
        """It may be out of date during a lapse, but then a write at that epoch is refused."""
        return self._epochs.get(table_id)

    async def orphans(self) -> list[str]:
        if not self._keeper.sees_expired_node:
            return []
        return await self._leases.orphans(self._keeper.expired_by)

    async def owner(self, table_id: str, *, afresh: bool = False) -> str:
        """This node, if nobody else has the table."""
        if not self._is_sure:
            await self._wait_until_sure()
        if table_id in self._epochs:
            return self._node_id
        if not afresh and (known := self._elsewhere.get(table_id)):
            return known
        if table_id not in self._claiming:  # A second claim would fence the first one's writes.
            self._claiming[table_id] = asyncio.create_task(self._claim(table_id))
            self._claiming[table_id].add_done_callback(lambda _: self._claiming.pop(table_id))
        return await asyncio.shield(self._claiming[table_id])

    def release(self, table_id: str) -> Job:
        """It is no longer owned. The job tells the database, before any later claim."""
        epoch = self._epochs.pop(table_id, None)

        async def tell() -> None:
            with suppress(StoreUnavailable):  # Then others keep asking this node, which can answer.
                await self._leases.release(table_id, epoch or 0)

        return tell

    def lose(self, table_id: str, epoch: int) -> None:
        if self._epochs.get(table_id) == epoch:
            del self._epochs[table_id]
            self._on_lost(table_id)

    @property
    def _is_sure(self) -> bool:
        """Whether no other node can have a table that this one takes for its own."""
        return self._keeper.has_leases and self._keeper.lapses == self._lapses_compared

    async def _wait_until_sure(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (self._is_sure or self._keeper.is_failing):
                    await self._has_news.wait()
        if not self._is_sure:
            raise StoreUnavailable(_UNAVAILABLE)

    async def _follow_renewals(self) -> None:
        compared_at = time.monotonic()
        while await self._attempted.wait():
            self._attempted.clear()
            # Without a lapse too, since a takeover may commit just after the last comparison.
            is_due = not self._is_sure or time.monotonic() - compared_at > COMPARE_SECONDS
            if is_due and self._keeper.has_leases:
                compared_at = time.monotonic()
                with logging_failures():
                    await self._compare_with_database()
            if self._keeper.sees_expired_node:
                self.on_expired_node()
            self._has_news.set()
            self._has_news.clear()

    async def _compare_with_database(self) -> None:
        lapses, believed = self._keeper.lapses, self._epochs.copy()
        stored = await self._leases.own_epochs()
        for table_id, epoch in believed.items() - stored.items():
            self.lose(table_id, epoch)
        if lapses != self._lapses_compared:
            self._lapses_compared = lapses
            self.on_kept(stored)

    async def _drop_all_when_cut_off(self) -> None:
        """Or their viewers would go on watching this node's copies."""
        seconds = 0  # Counted, and not read from a clock, so that a freeze does not count.
        while True:
            await asyncio.sleep(1)
            seconds = 0 if self._is_sure else seconds + 1
            if seconds > PATIENCE_SECONDS:
                for table_id, epoch in list(self._epochs.items()):
                    self.lose(table_id, epoch)

    async def _claim(self, table_id: str) -> str:
        self._elsewhere.pop(table_id, None)
        lease = await self._leases.claim(table_id, self._keeper.expired_by)
        if lease is None:
            raise NotFound("table_not_found", "There is no such table.")
        if lease.node_id == self._node_id:
            self._epochs[table_id] = lease.epoch
        else:
            self._elsewhere[table_id] = lease.node_id
            if len(self._elsewhere) > MOST_REMEMBERED:
                del self._elsewhere[next(iter(self._elsewhere))]
        return lease.node_id

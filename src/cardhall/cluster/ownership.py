"""The tables that this node owns, and where the others were last found."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from cardhall.common.clock import Job
from cardhall.common.refusals import NotFound
from cardhall.common.store_errors import StoreUnavailable
from cardhall.store.tables.leases import LeaseStore

LEASE_SECONDS = 5
MOST_REMEMBERED = 50_000


class Ownership:
    def __init__(self, leases: LeaseStore, node_id: str, on_lost: Callable[[str], None]) -> None:
        self._leases, self._node_id, self._on_lost = leases, node_id, on_lost
        self._epochs: dict[str, int] = {}
        self._elsewhere: dict[str, str] = {}
        self._claiming: dict[str, asyncio.Task[str]] = {}
        self._good_until = 0.0

    def epoch(self, table_id: str) -> int | None:
        """`None` unless this node owns the table now."""
        return self._epochs.get(table_id) if self.is_alive() else None

    async def owner(self, table_id: str, *, afresh: bool = False) -> str:
        """This node, if nobody else has the table."""
        if self.epoch(table_id) is not None:
            return self._node_id
        if not afresh and (known := self._elsewhere.get(table_id)):
            return known
        if table_id not in self._claiming:  # A second claim would fence the first one's writes.
            self._claiming[table_id] = asyncio.create_task(self._claim(table_id))
            self._claiming[table_id].add_done_callback(lambda _: self._claiming.pop(table_id))
        return await asyncio.shield(self._claiming[table_id])

    async def renew(self) -> bool:
        """Whether the leases had lapsed, so that this node's tables must be woken again."""
        asked_at = time.monotonic()
        if not await self._leases.renew(LEASE_SECONDS):
            self._good_until = 0  # The database's clock may have run ahead of this one.
        had_lapsed = not self.is_alive()
        self._good_until = asked_at + LEASE_SECONDS
        return had_lapsed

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
    def has_leases(self) -> bool:
        """Unlike `is_alive`, it drops no table, so any thread may ask."""
        return time.monotonic() < self._good_until

    def is_alive(self) -> bool:
        if self.has_leases:
            return True
        for table_id, epoch in list(self._epochs.items()):
            self.lose(table_id, epoch)
        return False

    async def _claim(self, table_id: str) -> str:
        if not self.is_alive():
            raise StoreUnavailable("The database is not available. Send the request again.")
        self._elsewhere.pop(table_id, None)
        lease = await self._leases.claim(table_id)
        if lease is None:
            raise NotFound("table_not_found", "There is no such table.")
        if lease.node_id == self._node_id:
            self._epochs[table_id] = lease.epoch
        else:
            self._elsewhere[table_id] = lease.node_id
            if len(self._elsewhere) > MOST_REMEMBERED:
                del self._elsewhere[next(iter(self._elsewhere))]
        return lease.node_id

"""Renews a node's leases on a thread of its own, so that a busy event loop cannot lose them."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import structlog

from cardhall.common.store_errors import StoreUnavailable
from cardhall.store.tables.leases import NodeRow

LEASE_SECONDS = 2
RENEW_SECONDS = 0.25
MOST_UNHEARD_RENEWALS = 40
"""An event loop that has not run for 10 s is stuck, and its tables are better off elsewhere."""
STOP_SECONDS = 3


class LeaseKeeper:
    def __init__(self, row: NodeRow, on_attempt: Callable[[], None]) -> None:
        """`on_attempt` is called on the event loop, whether the renewal worked or not."""
        self._row, self._on_attempt = row, on_attempt
        self._stopping = threading.Event()
        self._unheard = 0
        self._good_until = 0.0
        self._renewed_at: float | None = None
        self._steady_from = 0.0
        self.lapses = 0
        """How often the leases had run out when they were renewed."""
        self.is_failing = False
        self.expired_by = 0.0
        """A node that expired by this time of the database's clock may lose its tables."""
        self.sees_expired_node = False

    @property
    def has_leases(self) -> bool:
        return time.monotonic() < self._good_until

    def start(self) -> None:
        self._thread = threading.Thread(
            target=self._run, args=[asyncio.get_running_loop()], name="cardhall-lease", daemon=True
        )
        self._thread.start()

    async def stop(self) -> None:
        """Gives the leases up."""
        self._stopping.set()
        await asyncio.to_thread(self._thread.join, STOP_SECONDS)

    def renew(self) -> float:
        """Gives the seconds until the next renewal, which is sooner if a node expires by then."""
        asked_at = time.monotonic()
        try:
            renewal = self._row.renew(LEASE_SECONDS)
        except Exception as error:  # Whatever it is, nothing would start this thread again.
            if not self.is_failing:
                _log_failure(error)
            self.is_failing = True
            return RENEW_SECONDS
        if not (renewal.was_in_force and self.has_leases):
            self.lapses += 1
        self._good_until, self.is_failing = asked_at + LEASE_SECONDS, False

        # What held this node up may have held up the others, so they get time to renew too.
        gap = 0 if self._renewed_at is None else renewal.now - self._renewed_at
        if not 0 <= gap <= LEASE_SECONDS / 2:
            self._steady_from = renewal.now + LEASE_SECONDS / 2
        self._renewed_at = renewal.now
        if renewal.now >= self._steady_from:
            self.expired_by = renewal.now
        self.sees_expired_node = renewal.first_expiry <= self.expired_by
        until_expiry = renewal.first_expiry - renewal.now
        return until_expiry if 0 < until_expiry < RENEW_SECONDS else RENEW_SECONDS

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        while not self._stopping.is_set():
            pause = RENEW_SECONDS
            if self._unheard < MOST_UNHEARD_RENEWALS:
                pause = self.renew()
                self._unheard += 1
                with suppress(RuntimeError):  # The loop has closed, after `stop` gave up waiting.
                    loop.call_soon_threadsafe(self._hear)
            self._stopping.wait(pause)
        self._good_until = 0
        with suppress(StoreUnavailable):  # Then they run out.
            self._row.give_up()
        self._row.close()

    def _hear(self) -> None:
        self._unheard = 0
        self._on_attempt()


def _log_failure(error: Exception) -> None:
    if isinstance(error, StoreUnavailable):
        structlog.get_logger().error("store_failed", cause=str(error))
    else:
        structlog.get_logger().exception("node_failed")

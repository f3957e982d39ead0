"""Limits on rates and counts, each set well above what real play needs.

A server counts for itself. A cluster's node does too, and then asks the shared counts as well.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from math import ceil
from typing import Protocol
from weakref import WeakValueDictionary

from cardhall.common.refusals import TooMany

MOST_KEYS = 50_000
MOST_UPLOADS_A_USER = 4
LOCK_RETRY_SECONDS = 0.05


class SharedCounts(Protocol):
    async def spend(
        self, key: str, uses: int, cost: float, seconds: float, *, forced: bool, reserves: bool
    ) -> float:
        """The seconds until a use is left. Unless that is 0 or it is `forced`, nothing is spent."""

    async def hold(self, key: str, most: int) -> bool:
        """Whether there was room. Either way, `release` must follow."""

    async def release(self, key: str) -> None: ...


class _Limit:
    _shared: SharedCounts | None = None
    _name = ""

    def share(self, shared: SharedCounts, name: str) -> None:
        self._shared, self._name = shared, name


class Rate(_Limit):
    """A token bucket for each key: `burst` at once, refilled over `seconds`."""

    def __init__(
        self,
        what: str,
        burst: int,
        seconds: float,
        now: Callable[[], float] | None,
        *,
        reserves: bool = False,
    ) -> None:
        """With `reserves`, a node takes several uses from the shared counts at a time."""
        self._what = what
        self._cost = seconds / burst
        self._seconds = seconds
        self._now = now
        self._reserves = reserves
        self._full_at: dict[str, float] = {}
        """When each bucket will be full again; least lately used first."""

    async def check(self, key: Hashable) -> None:
        """Refuses if nothing is left to spend."""
        await self.spend(key, 0)

    async def spend(self, key: Hashable, uses: int = 1) -> None:
        """One use must be left. Any more are borrowed, so that nothing is too large to pass."""
        if self._now is None:
            return
        key, now = str(key), self._now()
        if (wait := self._full_at.get(key, now) + self._cost - now - self._seconds) > 1e-6:
            raise self._refusal(wait)
        self._charge(key, uses, now)
        if self._shared and (wait := await self._spend_shared(key, uses, forced=False)):
            self._charge(key, -uses, now)
            raise self._refusal(wait)

    async def refund(self, key: Hashable) -> None:
        """For an attempt that turned out right. Spending comes first, or a burst would slip by."""
        if self._now is not None:
            self._charge(str(key), -1, self._now())
            await self._spend_shared(str(key), -1, forced=True)

    def delay(self, key: str) -> float:
        """Spends one use, and gives how long it must wait to stay within the rate on this node."""
        if self._now is None:
            return 0
        self._charge(key, 1, now := self._now())
        return max(0, self._full_at[key] - now - self._seconds)

    async def wait_for_cluster(self, key: str) -> None:
        """After `delay`, for as long as the uses on other nodes make it necessary."""
        if wait := await self._spend_shared(key, 1, forced=True):
            await asyncio.sleep(wait)

    def _charge(self, key: str, uses: int, now: float) -> None:
        self._full_at[key] = max(self._full_at.pop(key, now), now) + uses * self._cost
        if len(self._full_at) > MOST_KEYS:
            del self._full_at[next(iter(self._full_at))]

    async def _spend_shared(self, key: str, uses: int, *, forced: bool) -> float:
        if self._shared is None:
            return 0
        key = f"{self._name}:{key}"
        return await self._shared.spend(
            key, uses, self._cost, self._seconds, forced=forced, reserves=self._reserves
        )

    def _refusal(self, wait: float) -> TooMany:
        return TooMany("rate_limited", f"Too many {self._what}. Try again in {ceil(wait)} s.", wait)


class Capacity(_Limit):
    """How many of something each key may hold at once."""

    def __init__(self, code: str, what: str, most: int | None) -> None:
        self._code = code
        self._what = what
        self._most = most
        self._held: Counter[str] = Counter()

    def hold(self, key: str) -> "_Hold":
        return _Hold(self, key)

    async def check(self, key: str) -> None:
        await self.take(key)
        await self.release(key)

    async def take(self, key: str) -> None:
        if self._most is None:
            return
        if self._held[key] >= self._most:
            raise self._refusal()
        self._held[key] += 1
        try:
            if self._shared and not await self._shared.hold(f"{self._name}:{key}", self._most):
                raise self._refusal()
        except BaseException:
            await self.release(key)
            raise

    async def release(self, key: str) -> None:
        if self._most is None:
            return
        self._held[key] -= 1
        if not self._held[key]:
            del self._held[key]
        if self._shared:
            await self._shared.release(f"{self._name}:{key}")

    def _refusal(self) -> TooMany:
        return TooMany(self._code, f"The limit is {self._most} {self._what}.")


@dataclass(slots=True)
class _Hold:
    """Much smaller than a generator, and each open connection keeps two."""

    capacity: Capacity
    key: str

    async def __aenter__(self) -> None:
        await self.capacity.take(self.key)

    async def __aexit__(self, *_: object) -> None:
        await self.capacity.release(self.key)


class Quota(_Limit):
    """How many of something each key may have in the database."""

    def __init__(self, code: str, what: str, most: int | None) -> None:
        self._code = code
        self._what = what
        self._most = most
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def room(self, key: str, count: Callable[[], Awaitable[int]]) -> AsyncIterator[None]:
        """For adding one. A key's callers take turns, so that each counts what the last added."""
        if self._most is None:
            yield
            return
        async with self._locks.setdefault(key, asyncio.Lock()), self._turn_among_nodes(key):
            if await count() >= self._most:
                raise TooMany(self._code, f"The limit is {self._most} {self._what}.")
            yield

    @asynccontextmanager
    async def _turn_among_nodes(self, key: str) -> AsyncIterator[None]:
        key = f"{self._name}:{key}"
        while self._shared:
            try:
                if await self._shared.hold(key, 1):
                    yield
                    return
            finally:
                await self._shared.release(key)
            await asyncio.sleep(LOCK_RETRY_SECONDS)
        yield


class Limits:
    """Those by address allow for a whole class behind one router."""

    def __init__(self, now: Callable[[], float], *, enforced: bool) -> None:
        def rate(what: str, burst: int, seconds: float, *, reserves: bool = False) -> Rate:
            return Rate(what, burst, seconds, now if enforced else None, reserves=reserves)

        def capacity(code: str, what: str, most: int) -> Capacity:
            return Capacity(code, what, most if enforced else None)

        self.sign_ins_by_address = rate("sign-ins", 120, 60)
        self.guesses_by_address = rate("wrong passwords or codes", 120, 300)
        self.passwords_by_target = rate("wrong passwords", 10, 300)
        self.option_checks_by_address = rate("options checked", 300, 60)
        self.variants_by_address = rate("variants asked for", 300, 60)
        self.requests_by_user = rate("requests", 500, 10, reserves=True)
        self.new_tables_by_user = rate("new tables and restarts", 60, 600)
        self.records_by_user = rate("finished games", 300, 600)
        self.costly_by_user = rate("uploads, password changes or replays", 30, 60)
        self.diagnostics_by_address = rate("diagnostic requests", 60, 60)
        self.remarks_by_user = rate("remarks", 5, 10)
        self.instant_bot_moves_by_user = rate("moves by bots", 500, 10, reserves=True)
        self.messages_by_user = rate("messages", 30, 60)
        self.calls_by_circle = rate("calls", 3, 600)
        self.circle_changes_by_user = rate("changes to circles", 120, 600)
        self.deck_changes_by_user = rate("changes to decks", 240, 600)
        self.deck_reads_by_user = rate("requests for decks", 300, 60)
        self.pictures_by_user = rate("pictures for decks", 240, 600)
        self.scores_by_address = rate("score sheets", 600, 60)
        self.lessons_by_address = rate("moves in a lesson", 300, 60)
        self.tables_by_user = Quota(
            "too_many_tables", "tables of your own in use", 30 if enforced else None
        )
        self.connections_by_user = capacity("too_many_connections", "connections a user", 32)
        self.connections_by_address = capacity(
            "too_many_connections", "connections an address", 1000
        )
        self.hints_by_user = capacity("rate_limited", "hints asked for at once", 4)
        self.view_reads_by_user = capacity("rate_limited", "reads of views at once", 2)
        self.cpu_jobs = capacity("rate_limited", "slow jobs waiting", 100)
        self.password_checks = capacity("rate_limited", "passwords waiting to be checked", 100)
        # It holds with `--rate-limits off` too.
        self.uploads_by_user = Capacity("rate_limited", "uploads at once", MOST_UPLOADS_A_USER)

    def share(self, shared: SharedCounts) -> None:
        for name, limit in vars(self).items():
            limit.share(shared, name)

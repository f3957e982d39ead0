"""The limits' counts for the whole cluster, which `shared_counts.lua` keeps in Redis.

While Redis is down everything passes here, which leaves each node's own counts to decide.
"""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from itertools import takewhile

import msgspec
import structlog
from msgspec import Struct
from redis.exceptions import RedisError

from cardhall.cluster.bus import BEAT_SECONDS, RECONNECT_SECONDS, connect

TIMEOUT_SECONDS = 2
HELD_SECONDS = 15
"""What a node holds stops counting once it has been silent for this long."""
RESERVE_USES, RESERVE_SECONDS = 20, 120
"""A node takes this many uses of a busy rate ahead, so that few actions wait for Redis."""
RESERVE_SHARE = 0.2
"""Only from this first part of an allowance, so that little of it can lie idle on other nodes."""
_RESERVED = -1


class Spend(Struct, tag=True):
    """Its answer is the milliseconds until a use is left, or `_RESERVED`."""

    key: str
    cost_ms: float
    window_ms: float
    uses: int
    is_forced: bool
    wants_reserve: bool = False


class Hold(Struct, tag=True):
    """Its answer is 1 if there is no room."""

    key: str
    count: int
    most: int


class Release(Struct, tag=True):
    key: str
    count: int


@dataclass(slots=True)
class _Reserve:
    ends_at: float
    uses: int


class RedisCounts:
    def __init__(self, url: str, node_id: str) -> None:
        self._redis, prefix = connect(url)
        self._script = self._redis.register_script(
            files(__package__).joinpath("shared_counts.lua").read_text()
        )
        self._settings = {
            "prefix": prefix,
            "node": node_id,
            "held_ms": HELD_SECONDS * 1000,
            "reserve_uses": RESERVE_USES,
            "reserve_ms": RESERVE_SECONDS * 1000,
            "reserve_share": RESERVE_SHARE,
        }
        self._held: Counter[str] = Counter()
        self._reserves: dict[str, _Reserve] = {}
        """The oldest first."""
        self._reserving: set[str] = set()
        self._unanswered: list[tuple[Struct, asyncio.Future[int]]] = []
        self._has_changes = asyncio.Event()
        self._is_down = False

    async def spend(
        self, key: str, uses: int, cost: float, seconds: float, *, forced: bool, reserves: bool
    ) -> float:
        reserve = self._reserves.get(key)
        if reserve and reserve.uses >= uses > 0 and time.monotonic() < reserve.ends_at:
            reserve.uses -= uses
            return 0
        change = Spend(key, cost * 1000, seconds * 1000, uses, forced)
        if reserves and key not in self._reserving:  # A second would end the first one unseen.
            return await self._spend_and_reserve(change) / 1000
        return await self._ask(change) / 1000

    async def hold(self, key: str, most: int) -> bool:
        self._held[key] += 1
        return not await self._ask(Hold(key, self._held[key], most))

    async def release(self, key: str) -> None:
        self._held[key] -= 1
        if not (count := self._held[key]):
            del self._held[key]
        await self._ask(Release(key, count))

    async def run(self) -> None:
        is_reported = False
        while True:
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._redis.ping()
                self._is_down = False  # Before the holds are sent, so that no later one is missed.
                await self._send(with_held=True)
                is_reported = False
                while await self._send(with_held=False):
                    self._drop_ended_reserves()
                    with suppress(TimeoutError):
                        async with asyncio.timeout(BEAT_SECONDS):
                            await self._has_changes.wait()
            except Exception as error:  # Whatever it is, requests must not be left waiting.
                if not is_reported:
                    structlog.get_logger().error(
                        "limits_not_shared", cause=str(error) or type(error).__name__
                    )
                is_reported = True
                self._pass_everything()
                await self._redis.connection_pool.disconnect()
                await asyncio.sleep(RECONNECT_SECONDS)

    async def close(self) -> None:
        """Once `run` has been cancelled. What this node holds stops counting at once."""
        self._pass_everything()
        with suppress(RedisError, OSError):
            await self._call([], held={})
        await self._redis.aclose()

    async def _spend_and_reserve(self, change: Spend) -> int:
        change.wants_reserve, ends_at = True, time.monotonic() + RESERVE_SECONDS
        self._reserves.pop(change.key, None)
        self._reserving.add(change.key)
        try:
            answer = await self._ask(change)
        finally:
            self._reserving.remove(change.key)
        if answer == _RESERVED:
            self._reserves[change.key] = _Reserve(ends_at, RESERVE_USES)
        return max(answer, 0)

    async def _ask(self, change: Struct) -> int:
        if self._is_down:
            return 0
        self._unanswered.append((change, answer := asyncio.Future[int]()))
        self._has_changes.set()
        return await answer

    async def _send(self, *, with_held: bool) -> bool:
        """Whatever has queued, in one call. False if Redis has forgotten this node."""
        self._has_changes.clear()
        changes = [change for change, _ in self._unanswered]
        answers = await self._call(changes, self._held if with_held else None)
        if answers is not None:
            self._answer(answers)
        return answers is not None

    async def _call(self, changes: list[Struct], held: dict[str, int] | None) -> list[int] | None:
        batch = msgspec.json.encode(self._settings | {"changes": changes, "held": held})
        async with asyncio.timeout(TIMEOUT_SECONDS):
            answers: list[int] | None = await self._script(args=[batch])
        return answers

    def _answer(self, answers: list[int]) -> None:
        for (_, asked), answer in zip(self._unanswered, answers, strict=False):
            if not asked.cancelled():
                asked.set_result(answer)
        del self._unanswered[: len(answers)]

    def _pass_everything(self) -> None:
        self._is_down = True
        self._answer([0] * len(self._unanswered))

    def _drop_ended_reserves(self) -> None:
        now = time.monotonic()
        for key in list(takewhile(lambda key: self._reserves[key].ends_at < now, self._reserves)):
            del self._reserves[key]

"""Password hashes, pictures, replays and hints: each takes a core or tens of MB, so they queue."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cardhall.api.runtime.limits import Capacity

T = TypeVar("T")

SWITCH_SECONDS = 0.0001


class CpuQueue:
    def __init__(self, queue: Capacity) -> None:
        self._queue = queue
        self._thread = ThreadPoolExecutor(1, "cardhall-cpu")

    async def run(self, job: Callable[[], T]) -> T:
        async with self._queue.hold("all"):
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, _with_short_switch_interval, job
            )


def _with_short_switch_interval(job: Callable[[], T]) -> T:
    """An action waits for the interpreter's lock a dozen times, by default for 5 ms each."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        return job()
    finally:
        sys.setswitchinterval(usual)

"""Time and tasks. The clock is passed in, so that a test can run an evening in a second."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Protocol

import structlog

Job = Callable[[], Coroutine[object, object, None]]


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

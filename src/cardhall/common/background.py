"""Slow work, kept off the event loop."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class BackgroundRunner(Protocol):
    async def run(self, job: Callable[[], T]) -> T:
        """Do slow, pure work where it does not hold the tables up."""

"""What notifications need from a database."""

from collections.abc import Callable, Collection
from typing import Protocol

from cardhall.push.model import Device


class Store(Protocol):
    async def devices_of(self, user_ids: Collection[str]) -> list[Device]: ...

    async def forget(self, endpoint: str) -> None: ...

    async def block(self, endpoint: str, until: float) -> None: ...

    async def private_key(self, make: Callable[[], str]) -> str:
        """Made at first use, and then the same on every node."""

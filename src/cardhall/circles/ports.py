"""What circles need from a database, and from the tables."""

from collections.abc import Callable
from typing import Protocol

from cardhall.accounts.permits import Permit
from cardhall.circles.model import Circle


class Invitation(Protocol):
    @property
    def circle_id(self) -> str: ...

    @property
    def lost_id(self) -> str | None:
        """The member whose place it gives back, if it is not the circle's ordinary link."""


class Store(Protocol):
    async def load(self, circle_id: str) -> Circle | None: ...

    async def insert(self, permit: Permit, circle: Circle) -> None: ...

    async def change(
        self, permit: Permit, circle_id: str, change: Callable[[Circle], Circle | None]
    ) -> tuple[Circle, Circle | None]:
        """The circle before and after, in one transaction. `None` deletes it."""

    async def find_invitation(self, code: str) -> Invitation | None: ...

    def digest(self, code: str) -> str: ...


class Tables(Protocol):
    async def update_circle(self, circle_id: str) -> None: ...

"""What tables need from a database."""

from typing import Protocol

from cardhall.engine.decks import Draw
from cardhall.tables.dealing import DrawRequest
from cardhall.tables.model import CircleMembers, LogEntry, Status, StoredRound, Table
from cardhall.tables.transaction import TableTransaction


class Store(Protocol):
    async def commit(self, tx: TableTransaction) -> None:
        """Store all of it or none of it, and return once it is on disk."""

    async def has_executed(self, command_id: str) -> bool: ...

    async def finish_unplayable(self, table_id: str, *, by_admin: bool = False) -> Table:
        """For a table that cannot be loaded, and so can have no transaction."""

    async def load_table(self, table_id: str) -> Table | None: ...

    async def load_round(self, table_id: str, round_number: int) -> StoredRound | None: ...

    async def find_request(
        self, table_id: str, user_id: str, request_id: str
    ) -> LogEntry | None: ...

    async def playing_table_ids(self, since: float) -> list[str]:
        """Those at which someone has done something since then."""

    async def listed_tables(self, since: float, now: float, limit: int) -> list[Table]:
        """Unfinished, not private, and attended since then: waiting ones first, then the newest."""

    async def unfinished_tables_of(self, user_id: str, limit: int | None = None) -> list[Table]:
        """Those that keep a seat for the user, newest first. A limit keeps the last attended."""

    async def owned_tables(self, user_id: str, since: float) -> list[Table]:
        """The user's own that are neither finished nor paused, and attended since then."""

    async def table_ids_of(self, user_id: str) -> list[str]:
        """Every table that shows the user's name."""

    async def visited_table_ids(self, user_id: str) -> list[str]:
        """Where the user is asking for a seat, or has been removed."""

    async def unattended_table_ids(self, status: Status, since: float) -> list[str]: ...

    async def solo_table_ids(self, user_id: str) -> list[str]:
        """The user's own at which no other person has a seat, or had one during play."""

    async def delete_table(self, table_id: str) -> None: ...

    async def draw_pairs(
        self, request: DrawRequest, user_ids: list[str], seed: bytes
    ) -> Draw | None:
        """Those that the users have seen least or missed most. `None` if the deck has gone."""

    async def circle_members(self, circle_id: str) -> CircleMembers | None: ...

    async def circle_table_ids(self, circle_id: str, limit: int | None = None) -> list[str]:
        """Newest first."""

    async def circle_tables(self, circle_id: str) -> list[Table]:
        """The unfinished ones, newest first."""

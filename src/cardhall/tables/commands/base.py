"""A command is a value that names a table. `Hall.execute` carries it out, on whichever node."""

from abc import abstractmethod
from collections.abc import Collection
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from cardhall.common.background import BackgroundRunner
from cardhall.common.user import User
from cardhall.tables.model import Table
from cardhall.tables.ports import Store
from cardhall.tables.state import TableState
from cardhall.tables.transaction import TableTransaction
from cardhall.tables.views.seat_views import Cursor
from cardhall.tables.views.snapshot import Snapshot

Reply = TypeVar("Reply")
Cursors = dict[int, tuple[int, Cursor]]
"""By seat, the round whose views were last read, and how far."""


class Outcome(Struct, frozen=True):
    state: TableState
    snapshot: Snapshot | None
    """For the user whose command it was."""
    connected_ids: Collection[str]
    cursors: Cursors


class Command(Struct, Generic[Reply], frozen=True, tag=True):
    table_id: str

    is_read_only: ClassVar[bool] = False
    """It writes nothing, not even who is connected, and so works while writes fail."""
    is_local: ClassVar[bool] = False
    """It is never forwarded to another node."""
    is_idempotent: ClassVar[bool] = False
    """It needs no id in order to happen only once."""

    def apply(self, tx: TableTransaction) -> None:
        """If it raises, nothing has changed."""

    @abstractmethod
    async def reply(self, outcome: Outcome, runner: BackgroundRunner) -> Reply: ...

    async def was_executed(self, store: Store, command_id: str | None) -> bool:
        """Asked only after a refusal or a conflict, so that a new command costs no read."""
        return command_id is not None and await store.has_executed(command_id)


class CommandBy(Command[Reply], frozen=True):
    """Refused unless the user may see the table."""

    user: User

    needs_seat: ClassVar[bool] = False
    """Then the store need not check the user, since a ban or a deletion takes the seat."""
    shows_attendance: ClassVar[bool] = True
    """False for what a page sends by itself, which must not keep a deserted table playing."""


class UserCommand(CommandBy[Snapshot], frozen=True):
    async def reply(self, outcome: Outcome, runner: BackgroundRunner) -> Snapshot:
        assert outcome.snapshot
        return outcome.snapshot


class SystemCommand(Command[Table], frozen=True):
    """The server's own. Its reply has the password's hash, so it is not for sending on."""

    async def reply(self, outcome: Outcome, runner: BackgroundRunner) -> Table:
        return outcome.state.table

"""What a transaction did. The store writes from these, and listeners hear them once it has."""

from collections.abc import Callable

from msgspec import Struct

from cardhall.common.user import User
from cardhall.tables.model import Best, LogEntry, RoundSeat, Table


class BotSeated(Struct, frozen=True):
    bot: User


class Logged(Struct, frozen=True):
    """A deal, an action or a tick."""

    game: str
    entry: LogEntry


class RoundFinished(Struct, frozen=True):
    game: str
    round_number: int
    seats: tuple[RoundSeat, ...]
    """One for each person and outside bot, and none for the server's bots."""
    ranked: Best | None
    """A solo player's result, if it can be compared with their others."""
    event_count: int


class TurnBegan(Struct, frozen=True):
    """For a person whose page is hidden, or who has lost their connection while others play."""

    table_id: str
    table_name: str
    user_id: str


class TableChanged(Struct, frozen=True):
    """The last event of every transaction."""

    before: Table | None
    """`None` for a new table."""
    after: Table


TableEvent = BotSeated | Logged | RoundFinished | TurnBegan | TableChanged
Listener = Callable[[TableEvent], None]

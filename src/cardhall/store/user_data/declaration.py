"""How a domain declares its users' data."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Connection

from cardhall.accounts.model import Identity
from cardhall.store.db.database import Database


@dataclass(frozen=True)
class UserColumn:
    """A column that holds a user's id, and what its rows mean for that user."""

    column: Column[Any]
    keeps_guest: bool
    """A guest with such a row never expires."""
    is_erased: bool
    """The row goes when its user is deleted. Otherwise it is part of other people's history."""
    exported_in: str | None
    """The part of the export that covers it. `None` for what means nothing outside the server."""


@dataclass(frozen=True)
class UserData:
    columns: tuple[UserColumn, ...]
    export: Callable[[Database, Identity], Awaitable[dict[str, object]]]
    """The domain's parts of an export. A list that can be long is given as an async iterator."""
    before_erasing: Callable[[Connection, str], None] = lambda _connection, _user_id: None

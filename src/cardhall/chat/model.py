"""Messages, and a user's standing in the room that holds them."""

from typing import Literal

from msgspec import Struct

from cardhall.common.user import User

Kind = Literal["text", "clip", "call"]


class Message(Struct, frozen=True, kw_only=True):
    id: int
    """It rises within a room, in the order in which messages were stored."""
    user: User
    kind: Kind
    text: str
    seconds: float | None
    """A clip's length."""
    created_at: float
    for_spectators: bool
    is_deleted: bool
    request_id: str | None
    """By this its author knows it, even if the reply to their request was lost."""


class NewMessage(Struct, frozen=True):
    kind: Kind
    text: str = ""
    request_id: str | None = None
    clip: bytes | None = None
    seconds: float | None = None


class Room(Struct, frozen=True, kw_only=True):
    """A table or a circle, as one user may use it just now."""

    table_id: str | None
    circle_id: str | None
    """Also for a circle's table, where the circle's mutes hold too."""
    is_moderator: bool
    immune_ids: frozenset[str]
    """Those whom this user may not mute."""
    speaks_to_spectators: bool = False
    hears_spectators: bool = True

    @property
    def id(self) -> str:
        found = self.table_id or self.circle_id
        assert found
        return found


class RoomState(Struct, frozen=True):
    read_id: int
    unread: int
    muted_ids: list[str]
    is_moderator: bool

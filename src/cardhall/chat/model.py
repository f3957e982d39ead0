"""A message to be sent, and a user's standing in the room that it goes to."""

from msgspec import Struct

from cardhall.common.message import Kind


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
    kept_from_spectators: frozenset[str] = frozenset()
    """All the users who do not hear spectators."""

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

"""One message in the talk of a table or a circle."""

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

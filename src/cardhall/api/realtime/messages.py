"""What travels on a WebSocket. Each message has a `type`."""

from typing import Any

from msgspec import Struct

from cardhall.api.http.bodies import ActionFields, Body, Secret
from cardhall.api.http.errors import ErrorDetail
from cardhall.common.notices import Notice
from cardhall.tables.views.lobby import Listing
from cardhall.tables.views.snapshot import Snapshot


class ActionMessage(ActionFields, tag="action"):
    pass


class AuthMessage(Body, tag="auth"):
    """The first message on a socket that was opened with no token."""

    token: Secret


class PingMessage(Body, tag="ping"):
    pass


class SnapshotMessage(Struct, tag="snapshot"):
    snapshot: Snapshot


class MovesChange(Struct):
    """How `recent_moves` has moved on. Sent whole, it would be half of a round's patches."""

    dropped: int
    added: list[Any]


class PatchMessage(Struct, tag="patch", omit_defaults=True):
    """What has changed since this connection's last snapshot or patch. Each field comes whole."""

    base_revision: int
    fields: dict[str, Any]
    view_fields: dict[str, Any]
    moves: MovesChange | None = None


class ListingMessage(Struct, tag="listing"):
    listing: Listing


class AckMessage(Struct, tag="ack"):
    request_id: str


class ErrorMessage(Struct, tag="error"):
    request_id: str | None
    status: int
    error: ErrorDetail


class PongMessage(Struct, tag="pong"):
    pass


ClientMessage: Any = AuthMessage | ActionMessage | PingMessage
ServerMessage: Any = (
    SnapshotMessage
    | PatchMessage
    | ListingMessage
    | Notice
    | AckMessage
    | ErrorMessage
    | PongMessage
)

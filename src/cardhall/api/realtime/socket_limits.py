"""Limits on a WebSocket's frames. uvicorn and websockets limit only a message's size."""

import math
import time
from typing import Any

import msgspec
from websockets.frames import CloseCode
from websockets.protocol import OPEN

from cardhall.api.http.errors import ErrorDetail
from cardhall.api.http.stalls import SLICE_BYTES, Stalls
from cardhall.api.realtime.express import ExpressProtocol
from cardhall.api.realtime.messages import ErrorMessage

MOST_FRAMES = 1000
"""At once, and in one message. An action that is accepted does not count."""
FRAMES_A_SECOND = 100
SOCKET_MEMORY = 24 * 1024
"""Measured, for `Stalls`."""
TIMER_SLACK_SECONDS = 0.01

_FLOOD = ErrorDetail(
    "rate_limited", f"The limit is {MOST_FRAMES} frames, and then {FRAMES_A_SECOND} a second."
)


class LimitedSocketProtocol(ExpressProtocol):
    def __init__(self, *, server_state: Stalls, **others: Any) -> None:
        super().__init__(server_state=server_state, **others)
        self._stalls = server_state
        self._memory: int | None = SOCKET_MEMORY
        """What it holds until it is admitted. From then on, it counts against its user."""
        self._refilled_at = 0.0
        """When all of `MOST_FRAMES` may come at once again."""
        self._heard_at = -math.inf
        """When its last message came."""

    def admit(self) -> None:
        self._memory = None
        self._stalls.forget(self)

    def refund_frame(self) -> None:
        self._refilled_at -= 1 / FRAMES_A_SECOND

    def connection_lost(self, exc: Exception | None) -> None:
        self._stalls.forget(self)
        super().connection_lost(exc)
        self.conn.parser.close()  # It is in a cycle, which would wait for a full collection.

    def data_received(self, data: bytes) -> None:
        for at in range(0, len(data), SLICE_BYTES):
            if self.transport.is_closing():
                return
            super().data_received(data[at : at + SLICE_BYTES])
        if self._memory is not None and not self.transport.is_closing():
            self._memory += 3 * len(data)  # A handshake is held as bytes, as text and in the scope.
            self._stalls.wait_for(self, self._memory, deadline=math.inf)

    def handle_events(self) -> None:
        now, frames = time.monotonic(), len(self.conn.events) if self.handshake_initiated else 0
        self._refilled_at = max(self._refilled_at, now) + frames / FRAMES_A_SECOND
        if max((self._refilled_at - now) * FRAMES_A_SECOND - 0.5, len(self.frames)) > MOST_FRAMES:
            self._stalls.reject(self, (429, _FLOOD))
        else:
            super().handle_events()

    def send_receive_event_to_app(self) -> None:
        self._heard_at = self.loop.time()
        super().send_receive_event_to_app()

    def send_keepalive_ping(self) -> None:
        """Only after a silence. Our client sends pings of its own, and so is never asked."""
        assert self.ping_interval
        if (left := self._heard_at + self.ping_interval - self.loop.time()) > TIMER_SLACK_SECONDS:
            self.ping_timer = self.loop.call_later(left, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def reject(self, status: int, error: ErrorDetail) -> None:
        if self.transport.is_closing():
            return
        while not self.queue.empty():
            self.queue.get_nowait()
        if self.conn.state is OPEN:
            self.conn.send_text(msgspec.json.encode(ErrorMessage(None, status, error)))
            self.conn.fail(CloseCode.POLICY_VIOLATION)
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.handshake_complete = self.close_sent = self.disconnected = True
        self.transport.close()

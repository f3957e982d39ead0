"""Bounds the time and memory that go to clients who stop sending, or stop reading."""

import asyncio
import time
from typing import Any, Protocol

from uvicorn.server import ServerState

from cardhall.api.http.errors import ErrorDetail, listeners

MOST_WAITING_BYTES = 12 * 1024 * 1024
UNREAD_SECONDS = 30
CHECK_SECONDS = 0.5
CHECKED_AT_ONCE, REST_SECONDS = 500, 0.05
"""A look at thousands of connections is spread out, so that no table waits for all of it."""
SLICE_BYTES = 4096
"""What a parser is given between two checks of the limits."""

Rejection = tuple[int, ErrorDetail]
_TOO_SLOW = 408, ErrorDetail("request_timeout", "The request took too long to arrive.")
_NO_ROOM = 429, ErrorDetail("too_many_connections", "Too many connections have stalled.")


class Sender(Protocol):
    def reject(self, status: int, error: ErrorDetail) -> None:
        """Says why, if it still can, and closes."""


class Stalls(ServerState):
    """The state that uvicorn hands to every connection, and with it those that are awaited."""

    def __init__(self) -> None:
        super().__init__()
        self._awaited: dict[Sender, tuple[int, float]] = {}
        """The memory and the deadline of each, with the longest silent first."""
        self._bytes = 0
        self._unread: dict[asyncio.Transport, tuple[int, float]] = {}
        """How much each has left to send, and since when it has sent none."""

    def wait_for(self, sender: Sender, memory: int, deadline: float) -> None:
        """The longest silent make room. Refusing newcomers would let them lock everyone out."""
        self.forget(sender)
        self._awaited[sender] = memory, deadline
        self._bytes += memory
        while self._bytes > MOST_WAITING_BYTES:
            self.reject(next(iter(self._awaited)), _NO_ROOM)

    def forget(self, sender: Sender) -> None:
        if entry := self._awaited.pop(sender, None):
            self._bytes -= entry[0]

    def reject(self, sender: Sender, rejection: Rejection) -> None:
        self.forget(sender)
        for tell in listeners:
            tell(rejection[1].code)
        sender.reject(*rejection)

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            now = time.monotonic()
            for sender in [each for each, (_, due) in self._awaited.items() if due < now]:
                self.reject(sender, _TOO_SLOW)
            await self._drop_those_not_reading(now)

    async def _drop_those_not_reading(self, now: float) -> None:
        """Closing is not enough: a transport would wait for ever to send what it holds."""
        earlier, self._unread = self._unread, {}
        connection: Any
        for count, connection in enumerate(list(self.connections), 1):
            if not count % CHECKED_AT_ONCE:
                await asyncio.sleep(REST_SECONDS)
            transport = connection.transport
            if left := transport.get_write_buffer_size():
                left_before, since = earlier.get(transport, (left, now))
                self._unread[transport] = left, now if left < left_before else since
                if left >= left_before and now - since > UNREAD_SECONDS:
                    transport.abort()

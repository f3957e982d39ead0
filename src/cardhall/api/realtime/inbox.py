"""A signed-in socket's messages, which have a task only while they are being answered."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

Event = dict[str, Any]
"""ASGI's `websocket.receive` or `websocket.disconnect`."""
Handler = Callable[[Event], Awaitable[None]]
_PING = '{"type":"ping"}'
"""As our client writes it. These are most of a server's messages, and need no task."""


class Inbox:
    """It stands in for uvicorn's queue, which with a task waiting on it takes 5 KB."""

    __slots__ = ("_answer_ping", "_handle", "_task", "_transport", "_waiting")

    def __init__(
        self, transport: asyncio.Transport, handle: Handler, answer_ping: Callable[[], None]
    ) -> None:
        self._transport = transport
        self._answer_ping = answer_ping
        self._handle: Handler | None = handle
        self._waiting: list[Event] = []
        self._task: asyncio.Task[None] | None = None

    def put_nowait(self, event: Event) -> None:
        if self._handle is None:
            return
        if self._task:
            self._waiting.append(event)
            self._transport.pause_reading()
        elif event.get("text") == _PING:
            self._answer_ping()
        else:
            self._waiting.append(event)
            self._task = asyncio.create_task(self._handle_all(self._handle))

    def get_nowait(self) -> Event:
        return self._waiting.pop(0)

    def empty(self) -> bool:
        return not self._waiting

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self._handle = self._task = None
        del self._answer_ping  # It is in a cycle.

    async def _handle_all(self, handle: Handler) -> None:
        while self._waiting:
            await handle(self.get_nowait())
        self._task = None
        self._transport.resume_reading()

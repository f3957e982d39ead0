"""The messages on their way to one connection."""

import asyncio
from collections import deque
from collections.abc import Callable

MOST_UNREAD = 256


class Feed:
    """Never makes a table wait: a reader that falls too far behind is dropped."""

    def __init__(self, user_id: str, on_close: Callable[["Feed"], None]) -> None:
        self.user_id = user_id
        self.revision = -1
        """That of the last snapshot put in."""
        self._on_close = on_close
        self._unread: deque[object] = deque()
        self._changed = asyncio.Event()
        self._sink: Callable[[object], None] | None = None
        self._is_awaited = False
        self.express: Callable[[object], bool] = lambda _: False
        """Delivers a message at once, if it can, in place of waking the reader."""
        self.closed = False

    @property
    def unread(self) -> int:
        return len(self._unread)

    def divert(self, sink: Callable[[object], None]) -> None:
        """From now on `sink` is given each message at once, and `None` at the end."""
        self._sink = sink
        while self._unread:
            sink(self._unread.popleft())
        if self.closed:
            sink(None)

    def put(self, message: object) -> None:
        if self._sink:
            if not self.closed:
                self._sink(message)
            return
        if self._is_awaited and not (self._unread or self.closed) and self.express(message):
            return
        if self.unread >= MOST_UNREAD:
            self._unread.clear()
            self.close()
        if not self.closed:
            self._unread.append(message)
            self._changed.set()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._changed.set()
            self._on_close(self)
            if self._sink:
                self._sink(None)

    async def get(self) -> object | None:
        """The next message, or `None` once the feed is closed and read to its end."""
        while not self._unread and not self.closed:
            self._changed.clear()
            self._is_awaited = True
            await self._changed.wait()
            self._is_awaited = False
        return self._unread.popleft() if self._unread else None

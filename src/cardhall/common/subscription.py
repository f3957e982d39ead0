"""The messages on their way to one connection."""

import asyncio
from collections.abc import Callable

MOST_UNREAD = 256


class Subscription:
    """Never makes a table wait: a reader that falls too far behind is dropped."""

    def __init__(self, user_id: str, on_close: Callable[["Subscription"], None]) -> None:
        self.user_id = user_id
        self.revision = -1
        """That of the last snapshot put in."""
        self._on_close = [on_close]
        self._unread: list[object] = []  # Nearly always empty, and an empty deque takes 760 bytes.
        self._reader: asyncio.Future[None] | None = None
        self._sink: Callable[[object], None] | None = None
        self.express: Callable[[object], bool] = lambda _: False
        """Delivers a message at once, if it can, in place of waking the reader."""
        self.closed = False

    @property
    def unread(self) -> int:
        return len(self._unread)

    def divert(self, sink: Callable[[object], None]) -> None:
        """From now on `sink` is given each message at once, and `None` at the end."""
        self._sink = None if self.closed else sink
        while self._unread:
            sink(self._unread.pop(0))
        if self.closed:
            sink(None)

    def also_on_close(self, callback: Callable[["Subscription"], None]) -> None:
        self._on_close.append(callback)

    def put(self, message: object) -> None:
        if self._sink:
            if not self.closed:
                self._sink(message)
            return
        if self._reader and not (self._unread or self.closed) and self.express(message):
            return
        if self.unread >= MOST_UNREAD:
            self._unread.clear()
            self.close()
        if not self.closed:
            self._unread.append(message)
            self._wake_reader()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._wake_reader()
            # Each is let go of, since most refer back to this.
            while self._on_close:
                self._on_close.pop(0)(self)
            if sink := self._sink:
                self._sink = None
                sink(None)

    async def get(self) -> object | None:
        """The next message, or `None` once the subscription is closed and read to its end."""
        while not self._unread and not self.closed:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        return self._unread.pop(0) if self._unread else None

    def _wake_reader(self) -> None:
        reader, self._reader = self._reader, None
        if reader and not reader.done():  # A wait that timed out has been cancelled.
            reader.set_result(None)

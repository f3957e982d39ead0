"""A viewer's feed that stays open while its table moves from node to node."""

from collections.abc import Awaitable, Callable

from cardhall.tables.feed import Feed
from cardhall.tables.ports import Clock, StoreUnavailable
from cardhall.tables.snapshot import Snapshot

RETRY_SECONDS = 0.5


class Follower:
    def __init__(
        self,
        source: Feed,
        find: Callable[[], Awaitable[Feed]],
        clock: Clock,
        on_close: Callable[[Feed], None],
    ) -> None:
        """`find` gives a new source when one ends."""
        self._source, self._find, self._clock, self._on_close = source, find, clock, on_close
        self.feed = Feed(source.user_id, self._stop)
        source.divert(self._pass_on)

    def _stop(self, feed: Feed) -> None:
        self._source.close()
        self._on_close(feed)

    def _pass_on(self, snapshot: object) -> None:
        if not isinstance(snapshot, Snapshot):
            self._clock.spawn(self._find_again)
        elif snapshot.revision > self.feed.revision:
            self.feed.revision = snapshot.revision
            self.feed.put(snapshot)

    async def _find_again(self) -> None:
        if self.feed.closed:
            return
        try:
            self._source = await self._find()
        except StoreUnavailable:
            self._clock.call_later(RETRY_SECONDS, self._find_again)
        except Exception:  # Its client connects again, and is told why.
            self.feed.close()
        else:
            self._source.divert(self._pass_on)
            if self.feed.closed:
                self._source.close()

"""A viewer's subscription that stays open while its table moves from node to node."""

from collections.abc import Awaitable, Callable

from cardhall.common.clock import Clock
from cardhall.common.store_errors import StoreUnavailable
from cardhall.common.subscription import Subscription
from cardhall.tables.views.snapshot import EncodedSnapshot

RETRY_SECONDS = 0.5


class Follower:
    def __init__(
        self,
        source: Subscription,
        find: Callable[[], Awaitable[Subscription]],
        clock: Clock,
        on_close: Callable[[Subscription], None],
    ) -> None:
        """`find` gives a new source when one ends."""
        self._source, self._find, self._clock, self._on_close = source, find, clock, on_close
        self.subscription = Subscription(source.user_id, self._stop)
        source.divert(self._pass_on)

    def _stop(self, subscription: Subscription) -> None:
        self._source.close()
        self._on_close(subscription)

    def _pass_on(self, snapshot: object) -> None:
        if not isinstance(snapshot, EncodedSnapshot):
            self._clock.spawn(self._find_again)
        elif snapshot.revision > self.subscription.revision:
            self.subscription.revision = snapshot.revision
            self.subscription.put(snapshot)

    async def _find_again(self) -> None:
        if self.subscription.closed:
            return
        try:
            self._source = await self._find()
        except StoreUnavailable:
            self._clock.call_later(RETRY_SECONDS, self._find_again)
        except Exception:  # Its client connects again, and is told why.
            self.subscription.close()
        else:
            self._source.divert(self._pass_on)
            if self.subscription.closed:
                self._source.close()

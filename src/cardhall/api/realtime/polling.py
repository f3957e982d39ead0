"""A subscription by long polling, for a network that blocks WebSockets and buffers streams."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial

from msgspec import Raw

from cardhall.accounts.model import Identity
from cardhall.api.realtime.connections import Connections
from cardhall.api.realtime.encoding import encoded
from cardhall.common.clock import Clock, Handle
from cardhall.common.subscription import Subscription

WAIT_SECONDS = 3
"""An empty reply this often lets a client notice a silent link."""
KEPT_SECONDS = 6
"""The subscription stays open between polls, or its player would seem to come and go."""


@dataclass
class _Link:
    subscription: Subscription
    resources: AsyncExitStack
    expiry: Handle | None = None

    def cancel_expiry(self) -> None:
        if self.expiry:
            self.expiry.cancel()


class Polls:
    def __init__(self, connections: Connections, clock: Clock) -> None:
        self._connections = connections
        self._clock = clock
        self._links: dict[Hashable, _Link] = {}

    async def poll(
        self, identity: Identity, name: Hashable, watch: Callable[[], Awaitable[Subscription]]
    ) -> list[object]:
        """What has come since the last poll with that name. A new name gets the current state."""
        key = identity.token, name
        link = self._links.get(key)
        if link is None or link.subscription.closed:
            resources = AsyncExitStack()
            opened = await resources.enter_async_context(self._connections.open(identity, watch))
            link = self._links[key] = _Link(opened.subscription, resources)
        link.cancel_expiry()
        try:
            return [Raw(encoded(item)) for item in await _unread(link.subscription)]
        finally:
            link.cancel_expiry()  # Another poll with the same name may have ended meanwhile.
            link.expiry = self._clock.call_later(KEPT_SECONDS, partial(self._close, key, link))

    async def _close(self, key: Hashable, link: _Link) -> None:
        link.expiry = None  # They are in a cycle.
        if self._links.get(key) is link:
            del self._links[key]
        await link.resources.aclose()


async def _unread(subscription: Subscription) -> list[object]:
    with suppress(TimeoutError):
        async with asyncio.timeout(WAIT_SECONDS):
            if (first := await subscription.get()) is not None:
                return [first, *[await subscription.get() for _ in range(subscription.unread)]]
    return []

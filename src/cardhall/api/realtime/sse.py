"""A subscription as Server-Sent Events."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from litestar.response import ServerSentEvent, ServerSentEventMessage

from cardhall.accounts.model import Identity
from cardhall.api.realtime.encoding import StreamEncoder
from cardhall.api.services import Services
from cardhall.common.refusals import Refusal
from cardhall.common.store_errors import StoreUnavailable
from cardhall.common.subscription import Subscription

PING_SECONDS = 3
"""Often enough that a client notices a silent link, and a proxy never sees an idle one."""
HEARTBEAT_TIMEOUT_SECONDS = 6.5
"""A stream carries nothing back, so only heartbeats can show that its client is still there."""


async def event_stream(
    services: Services,
    identity: Identity,
    watch: Callable[[], Awaitable[Subscription]],
    link_name: str | None = None,
    *,
    patches: bool = False,
) -> ServerSentEvent:
    await services.connections.check_room(identity)
    encoder = StreamEncoder(patches)

    async def stream() -> AsyncIterator[ServerSentEventMessage]:
        # Too late for a status: the stream ends, and the client hears why when it asks again.
        with suppress(Refusal, StoreUnavailable):
            async with services.connections.open(identity, watch, link_name) as connection:
                while event := await _next_event(connection.subscription, encoder):
                    yield event
                    silent_for = services.clock.now() - connection.heard_at
                    if connection.name and silent_for > HEARTBEAT_TIMEOUT_SECONDS:
                        return

    return ServerSentEvent(stream())


async def _next_event(
    subscription: Subscription, encoder: StreamEncoder
) -> ServerSentEventMessage | None:
    try:
        async with asyncio.timeout(PING_SECONDS):
            message = await subscription.get()
    except TimeoutError:
        return ServerSentEventMessage(None, comment="ping", sep="\n")
    return None if message is None else ServerSentEventMessage(encoder.bare(message), sep="\n")

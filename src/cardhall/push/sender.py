"""Sends notifications in the background, so that no table ever waits for a push service."""

import asyncio
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import structlog
from msgspec.structs import replace

from cardhall.common.clock import Clock
from cardhall.common.store_errors import StoreUnavailable
from cardhall.push import protocol
from cardhall.push.model import SECONDS_TO_LIVE, Device, Notification, is_known_service
from cardhall.push.ports import Store

MOST_TRIES = 3
USUAL_RETRY_SECONDS = 30
MOST_RETRY_SECONDS = 24 * 3600
MOST_WAITING = 1000
_GONE = (404, 410)

log = structlog.get_logger()


class Sender:
    def __init__(self, store: Store, clock: Clock, other_origins: Collection[str]) -> None:
        self._store = store
        self._clock = clock
        self._other_origins = other_origins
        self._threads = ThreadPoolExecutor(4, "cardhall-push")
        self._waiting = 0

    def accepts(self, endpoint: str) -> bool:
        return is_known_service(endpoint, self._other_origins)

    async def public_key(self) -> str:
        return await asyncio.to_thread(protocol.public_key_of, await self._private_key())

    def notify(self, user_ids: Collection[str], notification: Notification) -> None:
        self._clock.spawn(partial(self._notify, user_ids, notification))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _notify(self, user_ids: Collection[str], notification: Notification) -> None:
        deadline = self._clock.now() + SECONDS_TO_LIVE[notification.kind]
        with suppress(StoreUnavailable):
            for device in await self._store.devices_of(user_ids):
                own = replace(notification, language=device.language)
                self._send_at(device.blocked_until, device, own, deadline, MOST_TRIES)

    def _send_at(
        self, at: float, device: Device, notification: Notification, deadline: float, tries: int
    ) -> None:
        at = max(at, now := self._clock.now())
        is_quiet = device.quiet_hours and device.quiet_hours.includes(at)
        # The host may have stopped allowing a service since the device subscribed.
        if tries and at < deadline and not is_quiet and self.accepts(device.endpoint):
            self._clock.call_later(
                at - now, partial(self._send, device, notification, deadline, tries)
            )

    async def _send(
        self, device: Device, notification: Notification, deadline: float, tries: int
    ) -> None:
        if self._waiting >= MOST_WAITING:
            return
        self._waiting += 1
        try:
            key, now = await self._private_key(), self._clock.now()
            post = partial(
                protocol.post, device, notification, key, max(0, round(deadline - now)), now
            )
            status, retry_seconds = await asyncio.get_running_loop().run_in_executor(
                self._threads, post
            )
            if status in _GONE:
                await self._store.forget(device.endpoint)
            elif status == 429 or status >= 500:
                wait = USUAL_RETRY_SECONDS if retry_seconds is None else retry_seconds
                at = self._clock.now() + min(wait, MOST_RETRY_SECONDS)
                self._send_at(at, device, notification, deadline, tries - 1)
                if status == 429:
                    await self._store.block(device.endpoint, at)
            elif status >= 300:
                log.warning("push_refused", status=status)
        except StoreUnavailable:
            pass  # The store has logged it.
        finally:
            self._waiting -= 1

    async def _private_key(self) -> str:
        return await self._store.private_key(protocol.new_private_key)

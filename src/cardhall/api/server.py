"""Runs the application on uvicorn until it is told to stop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from socket import socket

import structlog
import uvicorn

from cardhall.api.app import create_app
from cardhall.api.bodies import MOST_BODY_BYTES
from cardhall.api.express import ExpressProtocol
from cardhall.api.garbage import collect_in_steps
from cardhall.api.services import Services
from cardhall.tables.ports import StoreUnavailable

SHUTDOWN_SECONDS = 3
EXPIRY_SECONDS = 3600
RECHECK_SECONDS = 5

log = structlog.get_logger()


class Server(uvicorn.Server):
    def __init__(self, services: Services, on_ready: Callable[[], None]) -> None:
        self._services, options = services, services.options
        self._on_ready = on_ready
        super().__init__(
            uvicorn.Config(
                create_app(self._services),
                ws=ExpressProtocol,
                ws_ping_interval=4,  # With the next, a silent link is noticed within 9 s.
                ws_ping_timeout=5,
                ws_max_size=MOST_BODY_BYTES,
                ws_per_message_deflate=False,  # It doubles a connection's CPU and memory.
                timeout_graceful_shutdown=SHUTDOWN_SECONDS,
                access_log=False,
                log_config=None,
                proxy_headers=bool(options.trusted_proxies),
                forwarded_allow_ips=list(options.trusted_proxies),
                server_header=False,
            )
        )

    async def startup(self, sockets: list[socket] | None = None) -> None:
        await self._services.hall.open()
        await super().startup(sockets)
        collecting = collect_in_steps(self.server_state.connections)
        chores = self._tend(), self._recheck_links(), collecting
        self._chores = list(map(asyncio.create_task, chores))
        log.info("started", version=version("cardhall"))
        self._on_ready()

    async def shutdown(self, sockets: list[socket] | None = None) -> None:
        for chore in self._chores:
            chore.cancel()
        await self._services.hall.close()  # First, or open event streams would hold the rest up.
        await super().shutdown(sockets)
        await self._services.database.close()
        log.info("stopped")

    async def _tend(self) -> None:
        with suppress(StoreUnavailable):  # A table also wakes when someone comes to it.
            await self._services.hall.resume()
        while True:
            await self._services.expire()
            await asyncio.sleep(EXPIRY_SECONDS)

    async def _recheck_links(self) -> None:
        """A sign-out goes unheard if a command made it, or another node while Redis was down."""
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            await self._services.links.recheck()

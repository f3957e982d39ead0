"""Runs the application on uvicorn until it is told to stop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from socket import SO_RCVBUF, SO_SNDBUF, SOL_SOCKET, socket

import structlog
import uvicorn

from cardhall.api.app import create_app
from cardhall.api.http.bodies import MOST_BODY_BYTES
from cardhall.api.http.head_requests import with_head_requests
from cardhall.api.http.request_limits import LimitedHttpProtocol
from cardhall.api.http.stalls import Stalls
from cardhall.api.realtime.socket_limits import LimitedSocketProtocol
from cardhall.api.runtime.gc_tuning import collect_after_growth, collect_in_steps
from cardhall.api.services import Services
from cardhall.common.store_errors import StoreUnavailable

SHUTDOWN_SECONDS = 3
EXPIRY_SECONDS = 3600
RECHECK_SECONDS = 5
PING_SECONDS, PONG_SECONDS = 4, 5
"""So a WebSocket's silent link is noticed within 9 s."""
KEEP_ALIVE_SECONDS = 130
"""Longer than a proxy reuses an idle connection: Caddy for 120 s, Tailscale 90 and nginx 60."""
LOOPBACK = ("127.0.0.0/8", "::ffff:127.0.0.0/104", "::1")
"""Only the host can run a proxy there, so its `X-Forwarded-For` is believed."""
KERNEL_BUFFERS = {SO_RCVBUF: 32 * 1024, SO_SNDBUF: 128 * 1024}
"""Left to grow, they let each client send megabytes at once, or leave as many unread."""

log = structlog.get_logger()


class Server(uvicorn.Server):
    def __init__(self, services: Services, on_ready: Callable[[], None]) -> None:
        self._services, options = services, services.options
        self._on_ready = on_ready
        super().__init__(
            uvicorn.Config(
                with_head_requests(create_app(self._services)),
                http=LimitedHttpProtocol,
                ws=LimitedSocketProtocol,
                ws_ping_interval=PING_SECONDS,
                ws_ping_timeout=PONG_SECONDS,
                ws_max_size=MOST_BODY_BYTES,
                ws_per_message_deflate=False,  # It doubles a connection's CPU and memory.
                timeout_graceful_shutdown=SHUTDOWN_SECONDS,
                access_log=False,
                log_config=None,
                timeout_keep_alive=KEEP_ALIVE_SECONDS,
                forwarded_allow_ips=[*LOOPBACK, *options.trusted_proxies],
                server_header=False,
            )
        )
        self.server_state = self._stalls = Stalls()

    async def startup(self, sockets: list[socket] | None = None) -> None:
        await self._services.hall.open()
        for listener in sockets or ():
            for option, size in KERNEL_BUFFERS.items():
                listener.setsockopt(SOL_SOCKET, option, size)
        await super().startup(sockets)
        jobs = (
            self._run_upkeep(),
            self._recheck_connections(),
            self._stalls.watch(),
            self._services.health.run(),
            self._services.backups.run(),
            self._services.announcements.keep_reminding(),
            collect_in_steps(),
            collect_after_growth(self._services.connections),
        )
        self._background_tasks = list(map(asyncio.create_task, jobs))
        log.info("started", version=version("cardhall"))
        self._on_ready()

    async def shutdown(self, sockets: list[socket] | None = None) -> None:
        for task in self._background_tasks:
            task.cancel()
        self._services.circles.close()
        self._services.push.close()
        await self._services.hall.close()  # First, or open event streams would hold the rest up.
        await super().shutdown(sockets)
        await self._services.database.close()
        log.info("stopped")

    async def _run_upkeep(self) -> None:
        with suppress(StoreUnavailable):  # A table also wakes when someone comes to it.
            await self._services.hall.resume()
        await self._services.database.truncate_log()  # A crash may have cut a deletion short.
        while True:
            await self._services.expire()
            await asyncio.sleep(EXPIRY_SECONDS)

    async def _recheck_connections(self) -> None:
        """A sign-out or a removal may have been made by a command, or by another node."""
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            await self._services.connections.recheck()
            await self._services.circles.close_outsiders()

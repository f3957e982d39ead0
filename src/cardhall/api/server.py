"""Runs the application on uvicorn until it is told to stop."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from socket import socket

import structlog
import uvicorn

from cardhall.api.app import create_app
from cardhall.api.bodies import MOST_BODY_BYTES
from cardhall.api.express import ExpressProtocol
from cardhall.api.services import Options, Services
from cardhall.store.database import Database
from cardhall.tables.ports import StoreUnavailable, SystemClock

SHUTDOWN_SECONDS = 3
EXPIRY_SECONDS = 3600


class Server(uvicorn.Server):
    def __init__(self, database: Database, options: Options, on_ready: Callable[[], None]) -> None:
        self._database = database
        self._services = Services(database, SystemClock(), options)
        self._on_ready = on_ready
        _configure_logging()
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
                proxy_headers=False,
                server_header=False,
            )
        )

    async def startup(self, sockets: list[socket] | None = None) -> None:
        await self._services.hall.open()
        await super().startup(sockets)
        self._tending = asyncio.create_task(self._tend())
        self._on_ready()

    async def shutdown(self, sockets: list[socket] | None = None) -> None:
        self._tending.cancel()
        await self._services.hall.close()  # First, or open event streams would hold the rest up.
        await super().shutdown(sockets)
        await self._database.close()

    async def _tend(self) -> None:
        with suppress(StoreUnavailable):  # A table also wakes when someone comes to it.
            await self._services.hall.resume()
        while True:
            await self._services.expire()
            await asyncio.sleep(EXPIRY_SECONDS)


def _configure_logging() -> None:
    # Through `logging`, which carries on when the disk that it writes to is full.
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.format_exc_info,  # Without local variables, which hold hands.
            structlog.processors.JSONRenderer(ensure_ascii=False),
        ],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )

"""The real server on a thread of the test's own process, which saves starting Python again."""

import gc
import logging
import socket
import threading
from logging.handlers import BufferingHandler
from pathlib import Path

import structlog

from cardhall.api.runtime.server import Server
from cardhall.api.services import Options, Services
from cardhall.cli.data.storage import for_sole_use
from cardhall.common.clock import SystemClock

TIMEOUT_SECONDS = 60


class _Services(Services):
    """They tell when the upkeep that follows a start has ended, which is with the first expiry."""

    def __init__(self, *arguments, on_upkeep):
        super().__init__(*arguments)
        self._on_upkeep = on_upkeep

    async def expire(self):
        await super().expire()
        self._on_upkeep()


class InProcessServer:
    """A test that kills a server, or reads its memory or its log's format, needs a `Server`."""

    def __init__(self, data_dir, *, rate_limits=False, database_url=None, **options):
        self.data_dir = Path(data_dir)
        self.port = 0
        self.database_url = database_url
        self._options = Options(data_folder=self.data_dir, rate_limits=rate_limits, **options)
        self._records = BufferingHandler(capacity=10_000)
        self._records.setLevel(logging.WARNING)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return "".join(f"{self._records.format(record)}\n" for record in self._records.buffer)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port))

    def start(self):
        """Returns once it serves, and has stopped writing by itself. A restart keeps the port."""
        structlog.configure(logger_factory=structlog.stdlib.LoggerFactory())
        logging.root.addHandler(self._records)
        ready = threading.Event()
        self._thread = threading.Thread(target=self._serve, args=[ready.set], daemon=True)
        self._thread.start()
        assert ready.wait(TIMEOUT_SECONDS), f"the server did not start:\n{self.log}"
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join(TIMEOUT_SECONDS)
        logging.root.removeHandler(self._records)
        structlog.reset_defaults()
        gc.unfreeze()
        gc.enable()  # The server had taken collection over.

    def _serve(self, on_ready):
        with (
            socket.create_server(("127.0.0.1", self.port)) as listener,
            for_sole_use(self.data_dir, self.database_url, serving=True) as database,
        ):
            self.port = listener.getsockname()[1]
            services = _Services(database, SystemClock(), self._options, on_upkeep=on_ready)
            self._server = Server(services, lambda: None)
            self._server.run([listener])

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

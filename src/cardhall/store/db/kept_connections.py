"""A connection for each thread that runs SQL all the time."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import get_ident

from sqlalchemy import Connection, Engine


class KeptConnections:
    """SQLite's are kept, since the pool costs as much as a query, and each has its own cache.

    PostgreSQL's go back to the pool, which renews all of them when that server restarts.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._by_thread: dict[int, Connection] = {}

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        connection = self._by_thread.pop(get_ident(), None) or self._engine.connect()
        try:
            yield connection
            if self._engine.dialect.name == "sqlite":
                connection.rollback()
                self._by_thread[get_ident()] = connection
        finally:
            if get_ident() not in self._by_thread:
                connection.close()

    def close(self) -> None:
        """Once the threads have ended."""
        while self._by_thread:
            self._by_thread.popitem()[1].close()

"""Opening a SQLite file so that a commit is on disk when it returns."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as DriverConnection
from typing import cast

import msgspec
from sqlalchemy import URL, Connection, Engine, create_engine, event

BUSY_SECONDS = 5


def sqlite_engine(path: Path, *, read_only: bool = False) -> Engine:
    """A connection that may write also moves the log into the file as it closes."""
    query = {"uri": "true", "mode": "ro" if read_only else "rwc"}
    engine = create_engine(
        URL.create("sqlite", database=path.absolute().as_uri(), query=query),
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=msgspec.json.decode,
        hide_parameters=True,  # They hold hands and token hashes, and errors are logged.
    )

    @event.listens_for(engine, "connect")
    def configure(connection: DriverConnection, _record: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA secure_delete=ON")  # A backup copies the free pages too.

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # The driver would leave DDL and reads outside the transaction. A writer takes its lock at
        # once, because a read that turns into a write cannot wait for another process.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


@contextmanager
def opened(path: Path, *, read_only: bool = False) -> Iterator[Engine]:
    engine = sqlite_engine(path, read_only=read_only)
    try:
        yield engine
    finally:
        engine.dispose()


def driver_of(connection: Connection) -> DriverConnection:
    return cast(DriverConnection, connection.connection.driver_connection)


def set_pragma(connection: Connection, pragma: str) -> None:
    """For the pragmas that do nothing inside a transaction."""
    driver_of(connection).execute(f"PRAGMA {pragma}")

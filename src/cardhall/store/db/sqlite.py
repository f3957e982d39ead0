"""Opening a SQLite file so that a commit is on disk when it returns."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection as DriverConnection
from typing import cast

import msgspec
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

BUSY_SECONDS = 5


def sqlite_engine(path: Path, *, read_only: bool = False, checkpoints: bool = False) -> Engine:
    """The last connection to close moves the log into the file, if it may write.

    Before SQLite 3.51.3, a checkpoint can lose pages if another connection starts the log afresh
    just as it begins ("the WAL-reset bug"). A log is started afresh only once all of it has been
    moved. So one thread of one process `checkpoints`, and only right after a commit of its own,
    which nobody else will have moved. The checkpoint on closing locks everyone else out.
    """
    query = {"uri": "true", "mode": "ro" if read_only else "rwc"}
    engine = create_engine(
        URL.create("sqlite", database=path.absolute().as_uri(), query=query),
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
        execution_options={"file": path.absolute()},
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=msgspec.json.decode,
        hide_parameters=True,  # They hold hands and token hashes, and errors are logged.
    )

    @event.listens_for(engine, "connect")
    def configure(connection: DriverConnection, _record: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # On macOS, fsync stops at the drive's cache.
        connection.execute("PRAGMA checkpoint_fullfsync=ON")
        if not checkpoints:
            connection.execute("PRAGMA wal_autocheckpoint=0")
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA secure_delete=ON")  # A backup copies the free pages too.

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # The driver would leave DDL and reads outside the transaction. A writer takes its lock at
        # once, because a read that turns into a write cannot wait for another process.
        writes = connection.get_execution_options().get("writes")
        try:  # Through SQLAlchemy, this would cost as much as most queries.
            driver_of(connection).execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        except sqlite3.Error as error:
            raise DBAPIError.instance("BEGIN", None, error, sqlite3.Error) from error

    return engine


@contextmanager
def opened(path: Path, *, read_only: bool = False) -> Iterator[Engine]:
    engine = sqlite_engine(path, read_only=read_only)
    try:
        yield engine
    finally:
        engine.dispose()


def file_of(engine: Engine) -> Path | None:
    """`None` for PostgreSQL."""
    return engine.get_execution_options().get("file")


def driver_of(connection: Connection) -> DriverConnection:
    return cast(DriverConnection, connection.connection.driver_connection)


def set_pragma(connection: Connection, pragma: str) -> None:
    """For the pragmas that do nothing inside a transaction."""
    driver_of(connection).execute(f"PRAGMA {pragma}")


def compact(engine: Engine) -> None:
    """Gives the file's free pages back. It is one transaction, so a full disk only undoes it."""
    truncate_log(engine)
    with suppress(sqlite3.Error), engine.connect() as connection:
        driver_of(connection).execute("VACUUM")
    truncate_log(engine)


def truncate_log(engine: Engine) -> bool:
    """Moves the log into the file and empties it. It waits for nobody, and says if it is done."""
    try:
        with engine.connect() as connection:
            driver = driver_of(connection)
            if not Path(f"{file_of(engine)}-wal").stat().st_size:
                return True
            if driver.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,):
                return True  # It is left to the server, or to the last connection that closes.
            driver.execute("PRAGMA busy_timeout=0")
            try:
                # A commit that changes nothing, for the reason that `sqlite_engine` gives.
                [version] = driver.execute("PRAGMA user_version").fetchone()
                driver.execute(f"PRAGMA user_version={version}")
                is_blocked, *_ = driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            finally:
                driver.execute(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")
    except FileNotFoundError:
        return True
    except (DBAPIError, sqlite3.Error, OSError):
        return False
    return not is_blocked

"""Opening the database that a command's options name, for its sole use."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from cardhall.cli.failure import fail

if TYPE_CHECKING:
    from cardhall.store.database import Database

LOCK_CHECK_SECONDS = 0.5
_IN_USE = "another Cardhall is using that database. To share it, all need --redis-url."

DataOption = Annotated[
    Path | None,
    typer.Option(
        envvar="CARDHALL_DATA",
        help="The folder that holds the database.",
        show_default="your data folder",
        readable=False,
    ),
]


def data_folder(given: Path | None) -> Path:
    return (given or user_data_path("cardhall", appauthor=False)).expanduser()


def require_cluster_extra(module: str, option: str) -> None:
    if find_spec(module) is None:
        fail(f"{option} needs {module}. In Cardhall's folder, run: pip install '.[cluster]'")


@contextmanager
def sqlite_in(folder: Path) -> Iterator["Database"]:
    from cardhall.store.database import FILE_NAME, Database
    from cardhall.store.upgrade import UnusableDatabase

    with _sole_use_of(folder):
        try:
            database = Database.open(folder)
        except UnusableDatabase as error:
            fail(f"cannot use the database {folder / FILE_NAME}: {error}.")
        yield database


@contextmanager
def postgres_at(url: str, node_id: str | None = None) -> Iterator["Database"]:
    """With a `node_id`, other nodes may use it too."""
    require_cluster_extra("psycopg", "--database-url")
    from sqlalchemy.exc import DBAPIError

    from cardhall.store.database import Database
    from cardhall.store.leases import APPLICATION_PREFIX
    from cardhall.store.postgres import ServingLock, postgres_engine
    from cardhall.store.upgrade import UnusableDatabase

    def keep_the_lock() -> None:
        while not done.wait(LOCK_CHECK_SECONDS):
            with suppress(DBAPIError):
                if not lock.keep():
                    typer.echo(f"Stopping: {_IN_USE}", err=True)
                    os.kill(os.getpid(), signal.SIGTERM)
                    return

    try:
        engine = postgres_engine(url, APPLICATION_PREFIX + (node_id or ""))
        if not (lock := ServingLock(engine, shared=node_id is not None)).keep():
            fail(_IN_USE)
        database = Database.on(engine)
    except (UnusableDatabase, DBAPIError) as error:
        fail(f"cannot use the PostgreSQL database: {str(getattr(error, 'orig', error)).strip()}.")
    done = threading.Event()
    threading.Thread(target=keep_the_lock, daemon=True).start()
    try:
        yield database
    finally:
        done.set()


@contextmanager
def _sole_use_of(folder: Path) -> Iterator[None]:
    """Two servers on one database would each play the same bots."""
    import filelock

    lock = filelock.FileLock(folder / "server.lock")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except filelock.Timeout:
        fail(f"another Cardhall is using the data folder {folder}. Choose another with --data.")
    except OSError as error:
        cause = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        fail(f"cannot write to the data folder {folder}: {cause}. Choose another with --data.")
    try:
        yield
    finally:
        lock.release()

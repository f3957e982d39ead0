"""Opening the database that a command's options name. It loads SQLAlchemy, so import it late."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path

import filelock
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from cardhall.cli.data import integrity
from cardhall.cli.failure import fail, fail_from_aside, warn
from cardhall.cli.options import require_cluster_extra
from cardhall.store.backups import files
from cardhall.store.db.database import FILE_NAME, Database
from cardhall.store.db.postgres import APPLICATION_PREFIX, ServingLock, postgres_engine
from cardhall.store.db.schema import REVISION
from cardhall.store.db.sqlite import opened, sqlite_engine
from cardhall.store.db.upgrade import UnusableDatabase, release_that_opens, revision_of
from cardhall.store.maintenance.integrity_check import inspect_file

LOCK_CHECK_SECONDS = 0.5
_IN_USE = "another Cardhall is using that database. Stop it; to share one, all need --redis-url."


def for_sole_use(
    folder: Path, url: str | None, node_id: str | None = None, *, serving: bool = False
) -> AbstractContextManager[Database]:
    """Created or upgraded. With a `node_id`, other nodes may use it too."""
    return _postgres_at(url, folder, node_id) if url else _sqlite_in(folder, serving)


@contextmanager
def beside_server(folder: Path, url: str | None, *, may_create: bool) -> Iterator[Database]:
    """For writing. Only a database that is new or old needs the server to be stopped."""
    if url or not may_create or (folder / FILE_NAME).exists():
        if not url:
            with reporting(f"cannot use the database {folder / FILE_NAME}"):
                integrity.check(existing_file(folder))
        with as_it_is(folder, url, read_only=False) as engine:
            with reporting("cannot use the database"), engine.connect() as connection:
                is_current = revision_of(connection) == REVISION
            if is_current:
                yield Database(engine)
                return
    if not url and not (folder / FILE_NAME).exists():
        warn(f"making a new database in {folder}. If the server has another, name it with --data.")
    with for_sole_use(folder, url) as database:
        yield database


@contextmanager
def as_it_is(folder: Path, url: str | None, *, read_only: bool = True) -> Iterator[Engine]:
    """Beside a server that may be running."""
    if url:
        require_cluster_extra("psycopg", "--database-url")
        with reporting("cannot use the PostgreSQL database"):
            engine = postgres_engine(url)
        try:
            yield engine
        finally:
            engine.dispose()
    else:
        with opened(existing_file(folder), read_only=read_only) as engine:
            yield engine


@contextmanager
def backup_at(file: Path) -> Iterator[Engine]:
    with reporting(f"cannot use the backup {file}"):
        if file.is_dir():
            raise UnusableDatabase("it is a folder. Name a file in it")
        if inspect_file(file) is None:
            raise UnusableDatabase("it holds nothing")
    with opened(file, read_only=True) as engine:
        yield engine


def existing_file(folder: Path) -> Path:
    with reporting(f"cannot read {folder}"):
        if not (folder / FILE_NAME).is_file():
            fail(f"there is no database in {folder}. Name its folder with --data.")
    return folder / FILE_NAME


@contextmanager
def reporting(heading: str) -> Iterator[None]:
    """Turns the failure of a database or a file into one line."""
    try:
        yield
    except (UnusableDatabase, DBAPIError, sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
        fail(f"{heading}: {str(cause).strip()}.")


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Two servers on one database would each play the same bots."""
    lock = filelock.FileLock(folder / "server.lock")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except filelock.Timeout:
        fail(f"another Cardhall is using the data folder {folder}. Stop it, or change --data.")
    except OSError as error:
        cause = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        fail(f"cannot write to the data folder {folder}: {cause}. Choose another with --data.")
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _sqlite_in(folder: Path, serving: bool) -> Iterator[Database]:
    file = folder / FILE_NAME
    with sole_use_of(folder):
        with reporting(f"cannot use the database {file}"):
            is_new = not file.exists()
            checks_later = serving and not is_new and integrity.can_check_meanwhile(file)
            if not (is_new or checks_later):
                integrity.check(file)
            engine = sqlite_engine(file, checkpoints=serving)
            database = Database.on(engine, partial(_backed_up, engine, folder))
            for part in folder.glob(f"{FILE_NAME}*") if is_new else ():
                with suppress(OSError):  # Some file systems have no modes.
                    part.chmod(0o600)
        if checks_later:
            database.hold_writes_for(partial(integrity.check_meanwhile, file))
        try:
            yield database
        finally:
            engine.dispose()


@contextmanager
def _backed_up(engine: Engine, folder: Path, revision: str) -> Iterator[None]:
    with reporting(f"the database was not upgraded, since it cannot be backed up in {folder}"):
        path = files.new_path(files.folder_in(folder), f"before-upgrade-{revision}")
        files.back_up(engine, path)
    try:
        yield
    except BaseException:
        path.unlink()  # Nothing has changed, and repeated starts would fill the disk.
        raise
    warn(
        f"upgrading the database. To go back, install Cardhall {release_that_opens(revision)} "
        f"and restore {path}"
    )


@contextmanager
def _postgres_at(url: str, folder: Path, node_id: str | None) -> Iterator[Database]:
    require_cluster_extra("psycopg", "--database-url")

    def keep_the_lock() -> None:
        while not done.wait(LOCK_CHECK_SECONDS):
            with suppress(DBAPIError):
                if not lock.keep():
                    fail_from_aside(_IN_USE)
                    return

    with reporting("cannot use the PostgreSQL database"):
        engine = postgres_engine(url, APPLICATION_PREFIX + (node_id or ""))
        if not (lock := ServingLock(engine, shared=node_id is not None)).keep():
            fail(_IN_USE)
        database = Database.on(engine, partial(_backed_up, engine, folder))
    done = threading.Event()
    keeper = threading.Thread(target=keep_the_lock, daemon=True)
    keeper.start()
    try:
        yield database
    finally:
        done.set()
        keeper.join(LOCK_CHECK_SECONDS)
        lock.release()

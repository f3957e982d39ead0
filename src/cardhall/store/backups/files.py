"""A backup is one SQLite file, whichever database it was taken from."""

import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from cardhall.store.backups.drafts import draft_of, scratch_file
from cardhall.store.db.database import FILE_NAME
from cardhall.store.db.sqlite import driver_of, opened, set_pragma
from cardhall.store.db.upgrade import UnusableDatabase, migrate, revision_of, upgrade
from cardhall.store.maintenance.copying import Progress, copy_database
from cardhall.store.maintenance.integrity_check import inspect_file, is_damage

FOLDER_NAME = "backups"
PAGES_AT_ONCE = 1000


def back_up(source: Engine, target: Path, progress: Progress = lambda *_: None) -> None:
    """Of one moment, while others write. `target` appears only once it is whole and checked."""
    with draft_of(target) as draft:
        copy_to_file(source, draft, progress)
        inspect_file(draft)


def restore_file(source: Engine, folder: Path) -> Path | None:
    """Gives where the folder's own database was moved to, if it had one."""
    present, kept = folder / FILE_NAME, None
    with draft_of(present) as draft:
        copy_to_file(source, draft, lambda *_: None)
        source.dispose()  # It may be the very file that is replaced.
        inspect_file(draft)
        _absorb_log(present)
        # Moved and not copied, since it may be too damaged to read, or to take its log in.
        if parts := [
            each for end in ("", "-wal", "-shm") if (each := Path(f"{present}{end}")).exists()
        ]:
            kept = new_path(folder_in(folder), "replaced")
            for part in parts:
                part.rename(f"{kept}{part.name.removeprefix(FILE_NAME)}")
    return kept


@contextmanager
def upgraded_copy(source: Engine) -> Iterator[Engine]:
    """For reading a database of any age, and leaving it as it is."""
    with scratch_file(Path(tempfile.gettempdir())) as path:
        copy_to_file(source, path, lambda *_: None)
        with opened(path) as engine:
            upgrade(engine)
            yield engine


def folder_in(data_folder: Path) -> Path:
    (folder := data_folder / FOLDER_NAME).mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def new_path(folder: Path, label: str, now: float | None = None) -> Path:
    stem = f"{label}-{time.strftime('%Y-%m-%d-%H%M%S', time.localtime(now))}"
    paths = (folder / f"{stem}{f'-{n}' if n else ''}.db" for n in count())
    return next(path for path in paths if not path.exists())


def copy_to_file(source: Engine, path: Path, progress: Progress) -> None:
    with source.connect() as connection, opened(path) as target, target.connect() as copy:
        if (revision := revision_of(connection)) is None:
            raise UnusableDatabase("it holds nothing")
        if source.dialect.name == "sqlite":
            # The read above began a transaction, so no write starts the copy again.
            driver_of(connection).backup(
                driver_of(copy),
                pages=PAGES_AT_ONCE,
                progress=lambda _status, left, total: progress("Copying", total - left, total),
            )
            set_pragma(copy, "journal_mode=DELETE")
            return
        connection.rollback()
        with copy.begin():
            migrate(copy, revision)
        copy_database(source, target, progress)


def _absorb_log(file: Path) -> None:
    """Makes the file whole by itself. It fails while another program has the file open."""
    if not (file.exists() and file.stat().st_size):
        return
    try:
        with opened(file) as engine, engine.connect() as connection:
            set_pragma(connection, "journal_mode=DELETE")
    except (DBAPIError, sqlite3.Error) as error:
        if not is_damage(error):
            raise

"""A backup is one SQLite file, whichever database it was taken from."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Engine

from cardhall.store.copying import Progress, copy_database
from cardhall.store.database import FILE_NAME
from cardhall.store.inspection import inspect_file
from cardhall.store.sqlite import driver_of, opened
from cardhall.store.upgrade import UnusableDatabase, migrate, revision_of, upgrade


def back_up(source: Engine, target: Path, progress: Progress = lambda *_: None) -> None:
    """Of one moment, while others write. `target` appears only once it is whole and checked."""
    with _draft_of(target) as draft:
        _copy_to_file(source, draft, progress)
        inspect_file(draft)


def restore_file(source: Engine, folder: Path) -> Path | None:
    """Gives where the folder's own database was moved to, if it had one."""
    present, kept = folder / FILE_NAME, None
    with _draft_of(present) as draft:
        _copy_to_file(source, draft, lambda *_: None)
        inspect_file(draft)
        # Moved and not copied, since it may be too damaged to read. Its log belongs with it.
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
    with TemporaryDirectory(prefix="cardhall-") as scratch:
        _copy_to_file(source, path := Path(scratch, FILE_NAME), lambda *_: None)
        with opened(path) as engine:
            upgrade(engine)
            yield engine


def folder_in(data_folder: Path) -> Path:
    (folder := data_folder / "backups").mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def new_path(folder: Path, label: str) -> Path:
    stem = f"{label}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    paths = (folder / f"{stem}{f'-{n}' if n else ''}.db" for n in count())
    return next(path for path in paths if not path.exists())


def _copy_to_file(source: Engine, path: Path, progress: Progress) -> None:
    with source.connect() as connection:
        if (revision := revision_of(connection)) is None:
            raise UnusableDatabase("it holds nothing")
        if source.dialect.name == "sqlite":
            with closing(sqlite3.connect(path)) as copy:
                driver_of(connection).backup(copy)  # In one step, or each write would restart it.
                copy.execute("PRAGMA journal_mode=DELETE")
            return
    with opened(path) as target:
        with target.begin() as connection:
            migrate(connection, revision)
        copy_database(source, target, progress)


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".cardhall-", dir=target.parent) as scratch:
        draft = Path(scratch, "draft.db")
        draft.touch(mode=0o600)  # It holds hands and password hashes.
        yield draft
        draft.replace(target)
    if os.name == "posix":  # SQLite has synced the content, and this syncs its new name.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

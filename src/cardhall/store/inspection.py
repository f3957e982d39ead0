"""Looking a SQLite file over without changing a byte of it."""

import sqlite3
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from cardhall.store.sqlite import opened
from cardhall.store.upgrade import Damaged, UnusableDatabase, revision_of


def inspect_file(path: Path, *, thoroughly: bool = True) -> str | None:
    """Its revision, or `UnusableDatabase`. Only a thorough look takes longer for a larger file."""
    if not path.stat().st_size:
        raise Damaged("the file is empty")  # SQLite would take it for a new database.
    try:
        with opened(path, read_only=True) as engine, engine.connect() as connection:
            revision = revision_of(connection)
            if thoroughly:
                verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
                if verdict != "ok":
                    raise Damaged(verdict.splitlines()[-1])
    except (DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        is_damage = type(cause) is sqlite3.DatabaseError  # Not a lock, a right or a full disk.
        raise (Damaged if is_damage else UnusableDatabase)(cause) from None
    return revision

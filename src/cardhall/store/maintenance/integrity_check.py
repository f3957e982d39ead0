"""Looking a SQLite file over without changing a byte of it."""

import sqlite3
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from cardhall.store.db.sqlite import driver_of, opened
from cardhall.store.db.upgrade import Damaged, UnusableDatabase, revision_of

STEPS_AT_ONCE = 1_000_000


def inspect_file(path: Path, *, thoroughly: bool = True) -> str | None:
    """Its revision, or `UnusableDatabase`. Only a thorough look takes longer for a larger file."""
    if not path.stat().st_size:
        raise Damaged("the file is empty")  # SQLite would take it for a new database.
    try:
        with opened(path, read_only=True) as engine, engine.connect() as connection:
            revision = revision_of(connection)
            if thoroughly:
                # Python code runs now and then, so that Ctrl+C is not put off until the end.
                driver_of(connection).set_progress_handler(lambda: None, STEPS_AT_ONCE)
                verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
                if verdict != "ok":
                    raise Damaged(verdict.splitlines()[-1])
    except (DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        raise (Damaged if is_damage(error) else UnusableDatabase)(cause) from None
    return revision


def is_damage(error: Exception) -> bool:
    """Not a lock, a right or a full disk."""
    return type(getattr(error, "orig", error)) is sqlite3.DatabaseError

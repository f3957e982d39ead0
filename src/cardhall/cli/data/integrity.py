"""A SQLite file is checked for damage before anything is written to it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardhall.cli.failure import fail_from_aside
from cardhall.store.db.schema import REVISION
from cardhall.store.db.sqlite import driver_of, opened
from cardhall.store.db.upgrade import Damaged, UnusableDatabase
from cardhall.store.maintenance.integrity_check import inspect_file

CHECKED_AT_START_BYTES = 32_000_000
"""A server reads from a larger file during the check, so that its pages are back at once."""


def check(file: Path) -> None:
    with _advising_restore():
        inspect_file(file)
    _damage_marker(file).unlink(missing_ok=True)


def can_check_meanwhile(file: Path) -> bool:
    """Not if merely opening it would write: to upgrade it, or to give a restored file its log."""
    if file.stat().st_size <= CHECKED_AT_START_BYTES or _damage_marker(file).exists():
        return False
    with _advising_restore():
        if inspect_file(file, thoroughly=False) != REVISION:
            return False
    with opened(file, read_only=True) as engine, engine.connect() as connection:
        return bool(driver_of(connection).execute("PRAGMA journal_mode").fetchone() == ("wal",))


def check_meanwhile(file: Path) -> bool:
    """Stops the server unless the file passes."""
    try:
        check(file)
    except (UnusableDatabase, OSError) as error:
        with suppress(OSError):
            _damage_marker(file).touch()
        fail_from_aside(f"cannot use the database {file}: {error}.")
        return False
    return True


@contextmanager
def _advising_restore() -> Iterator[None]:
    try:
        yield
    except Damaged as error:
        raise UnusableDatabase(
            f"{error}. Put a backup in its place with `cardhall restore`"
        ) from None


def _damage_marker(file: Path) -> Path:
    """While this exists, the file is not served until it has passed a check."""
    return file.with_name("check-before-serving")

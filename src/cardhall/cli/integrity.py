"""When a SQLite file is checked for damage: before it is served, or just after."""

from contextlib import suppress
from pathlib import Path

from cardhall.cli.failure import fail_from_aside
from cardhall.store.inspection import inspect_file
from cardhall.store.upgrade import Damaged, UnusableDatabase

CHECKED_AT_START_BYTES = 32_000_000
"""A larger file is checked while it is served, so that a restart does not grow with history."""


def look_over(file: Path) -> bool:
    """Whether the look was a thorough one."""
    thoroughly = file.stat().st_size <= CHECKED_AT_START_BYTES or _suspicion(file).exists()
    try:
        inspect_file(file, thoroughly=thoroughly)
    except Damaged as error:
        raise UnusableDatabase(
            f"{error}. Put a backup in its place with `cardhall restore`"
        ) from None
    _suspicion(file).unlink(missing_ok=True)
    return thoroughly


def check_meanwhile(file: Path) -> None:
    with suppress(UnusableDatabase):  # If it cannot be read at all, the server says so too.
        try:
            inspect_file(file)
        except Damaged as error:
            with suppress(OSError):
                _suspicion(file).touch()
            fail_from_aside(f"cannot use the database {file}: {error}.")


def _suspicion(file: Path) -> Path:
    """While this exists, the file is not served until it has passed a thorough check."""
    return file.with_name("check-before-serving")

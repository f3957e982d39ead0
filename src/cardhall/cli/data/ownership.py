"""Whose the files in a data folder are."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_OURS = (
    *("cardhall.db*", "server.lock", "check-before-serving", ".cardhall-*"),
    *("backups", "daily-*", "last-manual-backup*"),
)


def foreign_entries(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [each for each in entries if not any(map(each.match, (*_OURS, "lost+found")))]


@contextmanager
def keeping_owner(folder: Path) -> Iterator[None]:
    """A command that root runs must not leave the service with files that it cannot open."""
    try:
        yield
    finally:
        if hasattr(os, "geteuid") and os.geteuid() == 0 and folder.is_dir():
            _give_to_owner(folder)


def _give_to_owner(folder: Path) -> None:
    owner, backups = folder.stat(), () if (folder / "backups").is_symlink() else ("backups/*",)
    for pattern in (*_OURS, *backups) if owner.st_uid else ():
        for path in folder.glob(pattern):
            with suppress(OSError):  # The server may just have removed it.
                os.lchown(path, owner.st_uid, owner.st_gid)

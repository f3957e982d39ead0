"""Files that appear whole or not at all, and leave nothing behind however their maker ends."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

_PREFIX = ".cardhall-draft-"
_DRAFT, _LOCK = "draft.db", "in-use.lock"
_REMOVE_AT_END_OF_INPUT = (
    "import sys; sys.stdin.read(); import shutil; shutil.rmtree(sys.argv[1], ignore_errors=True)"
)


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """An empty file, in a hidden folder that has room for SQLite's journals too."""
    remove_abandoned(folder)
    with (
        TemporaryDirectory(prefix=_PREFIX, dir=folder) as scratch,
        # Nothing here runs after SIGKILL, but the pipe closes, and that process then cleans up.
        subprocess.Popen(
            [sys.executable, "-IS", "-c", _REMOVE_AT_END_OF_INPUT, scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        ),
        FileLock(Path(scratch, _LOCK)),
    ):
        (file := Path(scratch, _DRAFT)).touch(mode=0o600)  # It may hold hands and password hashes.
        yield file


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    with scratch_file(target.parent) as draft:
        yield draft
        publish(draft, target)


def publish(draft: Path, target: Path) -> None:
    _sync(draft, os.O_RDWR)
    draft.replace(target)
    if os.name == "posix":
        _sync(target.parent, os.O_RDONLY)


def remove_abandoned(folder: Path) -> None:
    """What a power cut left. A draft that is being written is locked."""
    for scratch in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):  # A lock that is taken raises one too.
            if not scratch.is_symlink() and (scratch / _DRAFT).exists():
                with FileLock(scratch / _LOCK, blocking=False):
                    (scratch / _DRAFT).unlink()
                shutil.rmtree(scratch)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # Its fsync leaves the data in the drive's cache.
            import fcntl

            with suppress(OSError):  # A network drive has no such call.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)

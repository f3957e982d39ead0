"""The daily backup has a process of its own, so that no table waits for it and it can be killed."""

import asyncio
import errno
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import msgspec
from sqlalchemy import Engine

from cardhall.store.backups.daily import back_up_if_due
from cardhall.store.backups.drafts import remove_abandoned
from cardhall.store.backups.files import FOLDER_NAME
from cardhall.store.backups.records import BackupFailure
from cardhall.store.db.postgres import postgres_engine
from cardhall.store.db.sqlite import file_of, sqlite_engine
from cardhall.store.db.upgrade import Damaged
from cardhall.store.maintenance.integrity_check import is_damage

NICENESS = 10


class _Request(msgspec.Struct):
    """It goes through a pipe, since anyone can read a process's arguments."""

    sqlite_file: bytes | None
    url: str
    data_folder: bytes
    now: float


async def back_up_in_process(source: Engine, data_folder: Path, now: float) -> BackupFailure | None:
    file, url = file_of(source), source.url.render_as_string(hide_password=False)
    request = _Request(bytes(file) if file else None, url, bytes(data_folder), now)
    try:
        with _start() as process:
            assert process.stdin
            assert process.stdout
            with suppress(AttributeError, OSError):  # From here, so that its imports are nice too.
                own = os.getpriority(os.PRIO_PROCESS, 0)
                os.setpriority(os.PRIO_PROCESS, process.pid, own + NICENESS)
            try:
                process.stdin.write(msgspec.json.encode(request) + b"\n")
                answer = await asyncio.to_thread(process.stdout.readline)
            finally:
                process.kill()
    except OSError as error:
        return failure_from(error, now)
    finally:
        remove_abandoned(data_folder / FOLDER_NAME)
    if not answer:
        return BackupFailure(now, "other", f"its process ended with status {process.returncode}")
    return msgspec.json.Decoder(BackupFailure | None).decode(answer)


def failure_from(error: Exception, now: float) -> BackupFailure:
    cause = getattr(error, "orig", error)
    # Only the first line, since the rest may quote a row.
    message = str(getattr(cause, "strerror", None) or cause).partition("\n")[0]
    if (
        getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        or getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    ):
        return BackupFailure(now, "no_space", message)
    is_damaged = isinstance(error, Damaged | msgspec.DecodeError) or is_damage(error)
    return BackupFailure(now, "damaged" if is_damaged else "other", message)


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # Ctrl+C is for the server, which then ends this. A new session would do that too, but Linux
        # gives each session an equal share of the processor, however nice its processes are.
        process_group=0,
    )


def _end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _main() -> None:
    request = msgspec.json.decode(sys.stdin.buffer.readline(), type=_Request)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    failure = None
    try:
        if request.sqlite_file:
            source = sqlite_engine(Path(os.fsdecode(request.sqlite_file)), read_only=True)
        else:
            source = postgres_engine(request.url)
        back_up_if_due(source, Path(os.fsdecode(request.data_folder)), request.now)
        source.dispose()
    except Exception as error:
        failure = failure_from(error, request.now)
    sys.stdout.buffer.write(msgspec.json.encode(failure) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    _main()

"""What is known of the backups that were made. It is in files, since a restore must not undo it."""

from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from cardhall.store.backups.drafts import publish
from cardhall.store.backups.files import FOLDER_NAME

T = TypeVar("T")

DAILY_FILE, MANUAL_FILE = "daily-backups.json", "last-manual-backup.json"


class Backup(Struct):
    made_at: float
    bytes: int


class BackupFailure(Struct):
    failed_at: float
    cause: Literal["no_space", "damaged", "other"]
    message: str


class DailyBackup(Backup):
    name: str
    file_hash: str
    """So that a file which someone has put in its place is not taken for it."""
    content_hash: str
    """Of the rows whose change calls for another backup."""


def daily_backups(data_folder: Path) -> list[DailyBackup]:
    """Those that are still there, in the order that they were made."""
    listed = _read(data_folder / DAILY_FILE, list[DailyBackup]) or []
    return [
        each for each in listed if _size_of(data_folder / FOLDER_NAME / each.name) == each.bytes
    ]


def last_backup(data_folder: Path) -> Backup | None:
    made = [Backup(each.made_at, each.bytes) for each in daily_backups(data_folder)[-1:]]
    if manual := _read(data_folder / MANUAL_FILE, Backup):
        made.append(manual)
    return max(made, key=lambda each: each.made_at, default=None)


def record_daily(data_folder: Path, backups: list[DailyBackup]) -> None:
    _write(data_folder / DAILY_FILE, backups)


def record_manual(data_folder: Path, backup: Backup) -> None:
    _write(data_folder / MANUAL_FILE, backup)


def _size_of(file: Path) -> int | None:
    try:
        return file.stat().st_size
    except OSError:
        return None


def _read(file: Path, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=kind)
    except (OSError, msgspec.DecodeError):
        return None


def _write(file: Path, value: object) -> None:
    (draft := file.with_suffix(".new")).write_bytes(msgspec.json.encode(value))
    publish(draft, file)

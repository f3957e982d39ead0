"""Makes the day's backup if something has changed, and removes those that are no longer needed."""

import errno
import hashlib
import shutil
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from filelock import FileLock
from sqlalchemy import JSON, Engine, Text, cast, select

from cardhall.store.backups import files
from cardhall.store.backups.drafts import publish, remove_abandoned, scratch_file
from cardhall.store.backups.records import DailyBackup, daily_backups, record_daily
from cardhall.store.db import schema
from cardhall.store.maintenance.consistency import require_consistent
from cardhall.store.maintenance.copying import ROWS_AT_ONCE, count_rows, one_moment_of
from cardhall.store.maintenance.integrity_check import inspect_file

DAYS_KEPT, WEEKS_KEPT = 7, 4
LEAST_RESERVE_BYTES, MOST_RESERVE_BYTES = 10_000_000, 1_000_000_000
"""A backup leaves a tenth of the disk free, within these bounds."""

_BOOKKEEPING = {
    *("nodes.id", "nodes.expires_at", "tables.node_id", "tables.epoch"),
    *("executed_commands.id", "executed_commands.created_at"),
    *("tables.revision", "tables.secret_revisions"),
}
"""These columns change while nobody does anything, or merely with a restart."""


def is_made_for_today(made: Sequence[DailyBackup], now: float) -> bool:
    return bool(made) and date.fromtimestamp(made[-1].made_at) == date.fromtimestamp(now)


def back_up_if_due(source: Engine, data_folder: Path, now: float) -> None:
    if not _has_users(source) and not daily_backups(data_folder):
        return
    folder = files.folder_in(data_folder)
    with FileLock(data_folder / "daily-files.lock"):  # Nodes may share a data folder.
        remove_abandoned(folder)
        if is_made_for_today(made := daily_backups(data_folder), now):
            return
        # Before the copy, so that a change in between makes one backup too many, not too few.
        content_hash = _content_hash(source)
        if made and made[-1].content_hash == content_hash and _is_intact(folder, made[-1]):
            return
        _make_room(folder, made, _size_of(source))
        with scratch_file(folder) as draft:
            files.copy_to_file(source, draft, lambda *_: _require_room(folder, 0))
            inspect_file(draft)
            require_consistent(draft)
            target = files.new_path(folder, "daily", now)
            size, file_hash = draft.stat().st_size, _file_hash(draft)
            made.append(DailyBackup(now, size, target.name, file_hash, content_hash))
            record_daily(
                data_folder, made
            )  # First, or a stop could leave a file that is on no list.
            publish(draft, target)
        kept = to_keep(made := daily_backups(data_folder))
        for each in made:
            if each not in kept:
                _remove(folder, each)
        record_daily(data_folder, kept)


def to_keep(made: list[DailyBackup]) -> list[DailyBackup]:
    """Counted in backups and not by age, so that none is lost while nobody plays."""

    def week_of(backup: DailyBackup) -> tuple[int, int]:
        return date.fromtimestamp(backup.made_at).isocalendar()[:2]

    daily = made[-DAYS_KEPT:]
    last_of_week = {week_of(each): each for each in made}
    weekly = [each for each in made[:-DAYS_KEPT] if last_of_week[week_of(each)] is each]
    return weekly[-WEEKS_KEPT:] + daily


def _has_users(source: Engine) -> bool:
    with source.connect() as connection:
        return count_rows(connection, schema.users) > 0


def _content_hash(source: Engine) -> str:
    digest = hashlib.sha256()
    with one_moment_of(source) as connection:
        for table in schema.metadata.sorted_tables:
            columns = [
                cast(each, Text) if isinstance(each.type, JSON) else each
                for each in table.columns
                if str(each) not in _BOOKKEEPING
            ]
            if table is schema.game_actions:  # Most of the file, and a move changes its table too.
                digest.update(b"%d" % count_rows(connection, table))
            elif columns:
                query = select(*columns).order_by(*table.primary_key)
                for row in connection.execute(query.execution_options(yield_per=ROWS_AT_ONCE)):
                    digest.update(repr(tuple(row)).encode())
    return digest.hexdigest()


def _size_of(source: Engine) -> int:
    """PostgreSQL compresses, so this is only a guess, and the copy watches the disk too."""
    if source.dialect.name == "sqlite":
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    else:
        sql = "SELECT sum(pg_table_size(relid)) FROM pg_stat_user_tables"
    with source.connect() as connection:
        return int(connection.exec_driver_sql(sql).scalar_one())


def _make_room(folder: Path, made: list[DailyBackup], size: int) -> None:
    """The oldest go first, but never the newest, and none unless that makes room enough."""
    spare = made[:-1]
    if _shortfall(folder, size) <= sum(each.bytes for each in spare):
        while spare and _shortfall(folder, size) > 0:
            _remove(folder, spare.pop(0))
    _require_room(folder, size)


def _require_room(folder: Path, size: int) -> None:
    if (short := _shortfall(folder, size)) > 0:
        raise OSError(errno.ENOSPC, f"the disk needs {short / 1e6:,.1f} MB more free space")


def _shortfall(folder: Path, size: int) -> int:
    disk = shutil.disk_usage(folder)
    return size + min(max(disk.total // 10, LEAST_RESERVE_BYTES), MOST_RESERVE_BYTES) - disk.free


def _remove(folder: Path, backup: DailyBackup) -> None:
    if _is_intact(folder, backup):
        (folder / backup.name).unlink()


def _is_intact(folder: Path, backup: DailyBackup) -> bool:
    return _file_hash(folder / backup.name) == backup.file_hash


def _file_hash(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()

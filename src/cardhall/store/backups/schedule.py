"""When a server looks whether the day's backup is due. It needs no set hour to be running at."""

import asyncio
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import structlog

from cardhall.store.backups.daily import is_made_for_today
from cardhall.store.backups.files import FOLDER_NAME
from cardhall.store.backups.process import back_up_in_process
from cardhall.store.backups.records import Backup, BackupFailure, daily_backups, last_backup
from cardhall.store.db.database import Database
from cardhall.store.db.sqlite import file_of

POLL_SECONDS = 30
LONGEST_WAIT_SECONDS = 3600
"""By then, what another process has written to PostgreSQL is noticed, and a failure is retried."""

log = structlog.get_logger()


class BackupSchedule:
    def __init__(self, database: Database, data_folder: Path, now: Callable[[], float]) -> None:
        self._database = database
        self._data_folder = data_folder
        self._now = now
        self._looked_at = 0.0
        self._wait = 0.0
        self._seen: object = None
        self.failure: BackupFailure | None = None
        """Of the latest attempt."""

    def last_backup(self) -> Backup | None:
        return last_backup(self._data_folder)

    def free_bytes(self) -> int:
        folder = (self._data_folder / FOLDER_NAME).absolute()
        for place in (folder, *folder.parents):  # It is made with the first backup.
            with suppress(OSError):
                return shutil.disk_usage(place).free
        return 0

    async def run(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await self.poll()

    async def poll(self) -> None:
        now = self._now()
        if is_made_for_today(await asyncio.to_thread(daily_backups, self._data_folder), now):
            self.failure = None
            return
        activity = self._activity()
        has_news = activity != self._seen and not self.failure
        if not has_news and 0 <= now - self._looked_at < self._wait:
            return
        self._seen, self._looked_at, had_failed = activity, now, bool(self.failure)
        self.failure = await back_up_in_process(self._database.engine, self._data_folder, now)
        self._wait = LONGEST_WAIT_SECONDS if not self.failure else self._retry_wait(had_failed)
        if self.failure:
            log.error("backup_failed", cause=self.failure.cause, message=self.failure.message)

    def _retry_wait(self, had_failed: bool) -> float:
        return min(2 * self._wait, LONGEST_WAIT_SECONDS) if had_failed else POLL_SECONDS

    def _activity(self) -> object:
        """It differs after a write by this process, and on SQLite after one by a command too."""
        with suppress(OSError):
            if file := file_of(self._database.engine):
                return self._database.commits, Path(f"{file}-wal").stat().st_mtime_ns
        return self._database.commits

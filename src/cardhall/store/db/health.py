"""Whether the database takes writes. After a failure, trial writes find out when it does again."""

import asyncio
import secrets
import shutil
from contextlib import suppress

from sqlalchemy import Connection

from cardhall.store.db.database import Database
from cardhall.store.db.schema import site_settings
from cardhall.store.db.sqlite import file_of

TRIAL_BYTES = 128_000
"""More than a move, or it would fit in the room that a failed write has left."""
NEARLY_FULL_BYTES = 1_000_000
RETRY_SECONDS, DISK_CHECK_SECONDS = 1, 5


class WriteHealth:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._in_doubt = asyncio.Event()
        self.can_write = True
        database.on_outage = self._note_outage

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._in_doubt.wait(), DISK_CHECK_SECONDS)
            if not self.can_write or self._is_nearly_full():
                self._in_doubt.clear()
                self.can_write = await self._database.can_commit(_trial)
                if not self.can_write:
                    self._in_doubt.set()
                    await asyncio.sleep(RETRY_SECONDS)

    def _note_outage(self) -> None:
        self.can_write = False
        self._in_doubt.set()

    def _is_nearly_full(self) -> bool:
        """So that a monitor hears of a full disk before a player does."""
        file = file_of(self._database.engine)
        try:
            return file is not None and shutil.disk_usage(file.parent).free < NEARLY_FULL_BYTES
        except OSError:
            return True


def _trial(connection: Connection) -> None:
    name = f"trial-{secrets.token_hex(8)}"
    filler = secrets.token_hex(TRIAL_BYTES // 2)  # Random, since PostgreSQL compresses.
    connection.execute(site_settings.insert(), {"name": name, "value": filler})
    connection.execute(site_settings.delete().filter_by(name=name))

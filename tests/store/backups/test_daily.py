import asyncio
import shutil
from datetime import date, datetime
from types import SimpleNamespace
from uuid import uuid4

import psutil
import pytest
from filelock import FileLock

from cardhall.accounts.permits import ByHost
from cardhall.store.accounts.users import UserStore
from cardhall.store.backups import schedule
from cardhall.store.backups.daily import MOST_RESERVE_BYTES, back_up_if_due
from cardhall.store.backups.process import back_up_in_process, failure_from
from cardhall.store.backups.records import daily_backups
from cardhall.store.db import schema
from cardhall.store.db.sqlite import opened
from support.four_color import match_of
from support.stored import DUMPS, contents, damage, load

pytestmark = pytest.mark.anyio
only_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)

DAY = 24 * 3600
MONDAY = datetime(2030, 1, 7, 12).timestamp()


class Home:
    def __init__(self, database, folder):
        self.database, self.folder = database, folder

    async def change(self):
        await UserStore(self.database, lambda: 0).add_guest(ByHost(), uuid4().hex)

    def look(self, day):
        back_up_if_due(self.database.engine, self.folder, MONDAY + day * DAY)

    async def play_on(self, days):
        for day in days:
            await self.change()
            self.look(day)

    @property
    def files(self):
        return sorted((self.folder / "backups").glob("*"))

    @property
    def days(self):
        dates = (date.fromisoformat(each.name[6:16]) for each in self.files)
        return [(each - date.fromtimestamp(MONDAY)).days for each in dates]


@pytest.fixture
def home(database, tmp_path):
    return Home(database, tmp_path)


async def test_a_backup_is_made_once_a_day_and_only_after_a_change(home, rig):
    home.look(0)
    assert home.files == [], "a new server has nothing to keep"
    await rig.stage(match_of("WC"))
    home.look(0)
    await rig.act(0, "play WC")
    home.look(0.1)
    assert home.days == [0]
    home.look(1)

    def heartbeat(connection):
        connection.execute(schema.nodes.insert(), {"id": "node", "expires_at": 1})
        connection.execute(schema.tables.update().values(node_id="node", epoch=7))

    await home.database.write(heartbeat)
    home.look(400)
    assert home.days == [0, 1]
    assert [len(contents(each)["game_actions"]) for each in home.files] == [1, 2]
    await home.database.write(lambda c: c.execute(schema.users.update().values(is_admin=True)))
    home.look(401)
    assert home.days == [0, 1, 401]


@only_sqlite
async def test_seven_daily_and_four_weekly_ones_are_kept(home):
    await home.play_on([0, 6, 7, 13, 14, 15, 27, 28, 34, *range(35, 44)])
    assert home.days == [13, 15, 27, 34, *range(37, 44)]


@only_sqlite
async def test_only_its_own_are_removed(home):
    await home.play_on([0, 1])
    replaced, copied = home.files
    replaced.write_bytes(b"x" * replaced.stat().st_size)
    names = ("daily-2029-01-01-120000.db", "cardhall-2029-01-01-120000.db", f"{copied.name}.keep")
    others = [shutil.copy(copied, copied.with_name(name)) for name in names]
    await home.play_on(range(2, 9))
    assert not copied.exists()
    assert all(each.exists() for each in (replaced, *others))


@only_sqlite
async def test_a_backup_that_has_gone_or_rotted_is_made_again(home):
    await home.play_on([0])
    home.files[0].unlink()
    home.look(0.1)
    damage(home.files[0])
    home.look(1)
    assert home.days == [0, 1]


@only_sqlite
async def test_the_oldest_make_room_and_the_disk_is_never_filled(home, monkeypatch):
    await home.play_on(range(3))
    size = home.files[0].stat().st_size

    def disk_usage(folder):
        used = sum(each.stat().st_size for each in folder.rglob("*.db"))
        return SimpleNamespace(total=10**12, free=MOST_RESERVE_BYTES + room - used)

    monkeypatch.setattr(shutil, "disk_usage", disk_usage)
    room = 3.5 * size
    await home.play_on([3])
    assert home.days == [1, 2, 3]
    room = 1.5 * size
    with pytest.raises(OSError, match="more free space") as refusal:
        await home.play_on([4])
    assert failure_from(refusal.value, 0).cause == "no_space"
    assert home.days == [1, 2, 3], "none is given up for a backup that would not fit anyway"


@only_sqlite
async def test_emptied_tables_are_reported_and_displace_no_backup(home, rig):
    await rig.stage(match_of("WC"))
    home.look(0)
    with home.database.engine.connect() as connection:
        connection.connection.executescript("PRAGMA foreign_keys=OFF; DELETE FROM game_rules")
    failure = await back_up_in_process(home.database.engine, home.folder, MONDAY + DAY)
    assert (failure.cause, "`game_rules` is empty" in failure.message) == ("damaged", True)
    assert home.days == [0]


async def test_so_is_a_damaged_page(tmp_path):
    damage(file := load(DUMPS[-1], tmp_path))
    with opened(file, read_only=True) as engine:
        assert (await back_up_in_process(engine, tmp_path, MONDAY)).cause == "damaged"
    assert list((tmp_path / "backups").iterdir()) == []


async def test_the_schedule_starts_a_process_only_when_a_backup_may_be_due(home, monkeypatch):
    async def counted(*arguments):
        started.append(now)
        return await back_up_in_process(*arguments)

    started = []
    monkeypatch.setattr(schedule, "back_up_in_process", counted)
    backups = schedule.BackupSchedule(home.database, home.folder, lambda: MONDAY + now)
    for now in (0, 30, DAY, DAY + 30, 2 * DAY, 2 * DAY + 30):
        if now <= 30:
            await home.change()
        await backups.poll()
    assert (started, home.days, backups.failure) == ([0, DAY, 2 * DAY], [0, 1], None)


@only_sqlite
async def test_a_stop_ends_the_backups_process(home):
    await home.change()
    with FileLock(home.folder / "daily-backups.lock"):
        before = set(psutil.Process().children())
        job = asyncio.create_task(back_up_in_process(home.database.engine, home.folder, MONDAY))
        await asyncio.sleep(0.1)
        [process] = set(psutil.Process().children()) - before
        job.cancel()
        await asyncio.wait([job])
    assert not process.is_running()
    assert (home.files, daily_backups(home.folder)) == ([], [])

"""Each `stored/REVISION.sql` was written by a release, which showed its tables as in the JSON."""

import json
import sqlite3
from itertools import count

import pytest
from sqlalchemy import event

import cardhall
from cardhall.store.accounts.site import SiteStore
from cardhall.store.db.schema import REVISION
from cardhall.store.db.sqlite import sqlite_engine
from cardhall.store.db.upgrade import upgrade
from support.commands import succeeds
from support.database import database_in
from support.hall import Rig
from support.stored import DUMPS, contents, execute, load

pytestmark = pytest.mark.anyio


def includes(new, old):
    """Whether `new` is `old`, with at most some fields added."""
    if isinstance(old, dict):
        return all(name in new and includes(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(includes, new, old))
    return new == old


def test_the_latest_schema_has_its_stored_database():
    assert DUMPS[-1].stem == REVISION


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
async def test_a_released_database_opens_whole_and_play_goes_on(tmp_path, dump):
    before = contents(file := load(dump, tmp_path))
    assert "Each agrees" in succeeds("audit", "--data", tmp_path)
    rig = Rig(database_in(tmp_path))
    rig.request_ids = count(len(before["game_actions"]))
    try:
        after = contents(file)
        for old, new in zip(before.pop("best_results"), after["best_results"], strict=True):
            assert new["variant"].startswith(old.pop("variant"))  # It may be named more exactly.
            assert includes(new, old)
        if before.pop("site_settings", None):
            assert after["site_settings"] == [{"name": "sign_ups", "value": '"open"'}]
        assert includes(after, before)
        rig.spectator = await rig.guest()
        for rig.table_id, shown in json.loads(dump.with_suffix(".json").read_bytes()).items():
            table = await rig.hall.table(rig.table_id, rig.spectator)
            rig.users = [seat.person for seat in table.seats]
            assert includes({"view": await rig.view(0), "record": await rig.record(1)}, shown)
            assert cardhall.replay(shown["record"]).result == shown["record"]["result"]
            await rig.play_round()
    finally:
        await rig.database.close()


async def test_sign_ups_that_were_closed_stay_closed(tmp_path):
    [released] = [dump for dump in DUMPS if dump.stem == "0005"]
    execute(load(released, tmp_path), "UPDATE site_settings SET value = 'false'")
    database = database_in(tmp_path)
    try:
        assert await SiteStore(database).chosen_sign_ups() == "closed"
    finally:
        await database.close()


def pragma(engine, name):
    with engine.connect() as connection:
        return connection.exec_driver_sql(f"PRAGMA {name}").scalar()


def test_an_upgrade_gives_back_the_room_that_it_took_and_succeeds_even_if_it_cannot(tmp_path):
    [released] = [dump for dump in DUMPS if dump.stem == "0005"]
    compact, loose = (load(released, tmp_path / name) for name in ("compact", "loose"))
    for file in (compact, loose):  # As many free pages as a long log would leave.
        execute(file, "CREATE TABLE old AS SELECT zeroblob(1000000); DROP TABLE old")

    upgrade(engine := sqlite_engine(compact, checkpoints=True))
    assert pragma(engine, "freelist_count") == 0
    assert compact.stat().st_size == pragma(engine, "page_count") * pragma(engine, "page_size")
    assert compact.with_name(f"{compact.name}-wal").stat().st_size == 0
    engine.dispose()

    @event.listens_for(engine := sqlite_engine(loose, checkpoints=True), "connect")
    def refuse_a_scratch_file(connection, _record):
        connection.set_authorizer(
            lambda what, *_: sqlite3.SQLITE_DENY if what == sqlite3.SQLITE_ATTACH else 0
        )

    upgrade(engine)
    assert pragma(engine, "freelist_count") > 0
    engine.dispose()
    assert contents(loose) == contents(compact)

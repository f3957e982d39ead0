"""Each `stored/REVISION.sql` was written by a release, which showed its tables as in the JSON."""

import json
from itertools import count

import pytest

import cardhall
from cardhall.store.accounts.site import SiteStore
from cardhall.store.db.schema import REVISION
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

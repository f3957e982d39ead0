"""Each `stored/REVISION.sql` was written by a release, which showed its tables as in the JSON."""

import json
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from cardhall.store.database import FILE_NAME, Database
from support.hall import Rig

pytestmark = pytest.mark.anyio


def contents(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.row_factory = sqlite3.Row
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            name: [dict(row) for row in connection.execute(f"SELECT * FROM {name}")]
            for (name,) in names.fetchall()
            if name != "alembic_version"
        }


def includes(new, old):
    """Whether `new` is `old`, with at most some fields added."""
    if isinstance(old, dict):
        return all(name in new and includes(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(includes, new, old))
    return new == old


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).parent.glob("stored/*.sql")), ids=lambda path: path.stem
)
async def test_a_released_database_opens_whole_and_play_goes_on(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(dump.read_text("utf-8"))
    before = contents(tmp_path)
    rig = Rig(Database.open(tmp_path))
    rig.request_ids = count(len(before["game_actions"]))
    try:
        assert includes(contents(tmp_path), before)
        rig.spectator = await rig.guest()
        for rig.table_id, shown in json.loads(dump.with_suffix(".json").read_bytes()).items():
            table = await rig.hall.table(rig.table_id, rig.spectator)
            rig.users = [seat.person for seat in table.seats]
            assert includes({"view": await rig.view(0), "record": await rig.record(1)}, shown)
            await rig.play_round()
    finally:
        await rig.database.close()

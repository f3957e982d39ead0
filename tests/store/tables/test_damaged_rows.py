"""One damaged row affects its own table, and no list that would have shown it."""

import pytest

from cardhall.tables.commands.create import CreateTable
from cardhall.tables.commands.queries import GetSnapshot
from cardhall.tables.model import Settings
from support.database import database_in
from support.four_color import match_of
from support.hall import Rig, refusal
from support.stored import execute

pytestmark = pytest.mark.anyio


@pytest.fixture
async def rig(tmp_path, anyio_backend):
    rig = Rig(database_in(tmp_path))
    await rig.stage(match_of("WC"), is_private=False)
    settings = Settings(game="memory_match", is_private=False)
    rig.sound_id = (
        await rig.hall.execute(CreateTable(rig.hall.new_table_id(), rig.users[0], settings))
    ).id
    yield rig
    await rig.database.close()


@pytest.mark.parametrize(
    "damage",
    [
        "seats = '[{'",
        "seats = '7'",
        'seats = \'[{"user": null, "score": "many"}]\'',
        "seat_requests = '[[]]'",
        "stopwatch = 'null'",
        "pace = 'lazy'",
        "created_at = 'noon'",
        "name = CAST(X'ff' AS TEXT)",
    ],
)
async def test_a_damaged_table_is_left_out_of_lists(rig, tmp_path, damage):
    execute(tmp_path / "cardhall.db", f"UPDATE tables SET {damage} WHERE id = '{rig.table_id}'")
    await rig.restart()
    owners, strangers = [await rig.hall.lobby.listing(rig.user(seat).id) for seat in (0, None)]
    assert [table.id for table in (*owners.mine, *strangers.open)] == [rig.sound_id] * 2
    assert await refusal(rig.snapshot(0)) == "game_unavailable"
    await rig.hall.remove_from_all_tables(rig.users[0])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE game_rules SET config_json = '{' WHERE game = 'four_color'",
        "UPDATE game_actions SET action_data = '{'",
        "DELETE FROM game_actions",
        "DELETE FROM game_states",
    ],
)
async def test_a_damaged_round_is_refused_by_name(rig, tmp_path, damage):
    execute(tmp_path / "cardhall.db", damage)
    await rig.restart()
    assert await refusal(rig.snapshot(0)) == "game_unavailable"
    assert (await rig.hall.execute(GetSnapshot(rig.sound_id, rig.users[0]))).status == "waiting"

"""Each finished round has a row for each person, written with its result."""

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import select

import cardhall
from cardhall.engine.winners import winners
from cardhall.store.db.migrations.versions import v0008_round_seats
from cardhall.store.db.schema import round_seats
from cardhall.store.db.sqlite import opened
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.queries import GetAdvice
from support.database import database_in
from support.four_color import match_of
from support.hall import Rig
from support.stored import DUMPS, contents, load

pytestmark = pytest.mark.anyio
UNDO_0008 = (
    *("DROP TABLE round_seats", "DROP TABLE executed_commands"),
    *("ALTER TABLE tables DROP bot_helped", "ALTER TABLE tables DROP hint_used"),
)


async def rows(rig):
    query = select(round_seats).order_by("round_number", "seat_index")
    return await rig.database.read(lambda c: [row._asdict() for row in c.execute(query)])


async def play_two_rounds(rig):
    """Ann follows hints. Bo plays the first round by hints too, and leaves the second to a bot."""
    await rig.stage(cardhall.Match("four_color", seed=3), ("Ann", None, "Bo", None), pace="instant")
    await rig.play_round()
    results = [(await rig.view(0))["result"]]
    await rig.ask(2, seating.Leave)
    await rig.ask(0, play.Ready)
    await rig.play_round()
    return [*results, (await rig.view(0))["result"]]


async def test_a_round_is_entered_for_each_person_and_no_bot(rig):
    results = await play_two_rounds(rig)
    entered = await rows(rig)
    assert [(row["user_id"], row["score_change"], row["won"]) for row in entered] == [
        (rig.users[seat].id, result["deltas"][seat], result["winner"] == seat)
        for result in results
        for seat in (0, 2)
    ]
    assert [row["bot_helped"] for row in entered] == [False, False, False, True]
    assert [row["hint_used"] for row in entered] == [True, True, True, False]


async def test_noting_a_hint_tells_nobody_who_has_a_claim(rig):
    await rig.stage(match_of("WC", "WC WC"), ("Ann", "Bo", None, None))
    before = await rig.act(0, "play WC")
    await rig.hall.execute(GetAdvice(rig.table_id, rig.users[1]))
    await rig.restart()
    assert await rig.snapshot(0) == before
    assert (await rig.hall.table(rig.table_id, rig.users[0])).hint_used == {1}


async def test_the_migration_gives_the_rows_that_play_would_have_written(tmp_path):
    rig = Rig(database_in(tmp_path))
    await play_two_rounds(rig)
    written = await rows(rig)
    await rig.database.close()
    with opened(tmp_path / "cardhall.db") as engine, engine.begin() as connection:
        for statement in UNDO_0008:
            connection.exec_driver_sql(statement)
        with Operations.context(MigrationContext.configure(connection)):
            v0008_round_seats.upgrade()
    rig = Rig(database_in(tmp_path))
    assert await rows(rig) == [row | {"hint_used": False} for row in written]
    await rig.database.close()


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
async def test_each_round_of_a_released_database_is_entered(tmp_path, dump):
    file = load(dump, tmp_path)
    await database_in(tmp_path).close()
    stored = contents(file)
    finished = {(r["table_id"], r["round_number"]) for r in stored["game_states"] if r["result"]}
    assert {(r["table_id"], r["round_number"]) for r in stored["round_seats"]} == finished != set()


@pytest.mark.parametrize(
    ("result", "changes", "expected"),
    [
        ({"winner": 1}, [5, 3, -8], [1]),
        ({"winner": None}, [1, -1], []),
        ({"winners": [0, 2]}, [0, 0, 0], [0, 2]),
        ({"won": True}, [0], [0]),
        ({"won": False}, [3], []),
        ({"won": True}, [3, 5, 5], [1, 2]),
        ({}, [0, 0], []),
    ],
)
def test_the_winners_are_those_named_or_else_those_who_gained_most(result, changes, expected):
    assert winners(result, changes) == expected

import asyncio
from contextlib import closing
from math import inf

import pytest
from sqlalchemy import select, text

from cardhall.common.store_errors import StoreUnavailable
from cardhall.store.db.bulk import RowMissing
from cardhall.store.db.schema import tables
from cardhall.store.tables.leases import FencedStore, LeaseStore, NodeRow
from cardhall.tables.commands import play
from cardhall.tables.state import replayed
from cardhall.tables.transaction import TableTransaction
from support.four_color import match_of
from support.waiting import eventually

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database", ["postgres"], indirect=True)]


def renew(database, name, seconds):
    with closing(NodeRow(database.engine, name)) as row:
        return row.renew(seconds)


def alive(database, *names):
    for name in names:
        renew(database, name, 600)
    return [LeaseStore(database, name) for name in names]


async def pausing(rig, table_id):
    table = await rig.store.load_table(table_id)
    change = TableTransaction(replayed(table, await rig.store.load_round(table_id, 1)), 0, rig.rng)
    play.Pause(table_id, table.people[0]).apply(change)
    return change


async def test_a_table_stays_with_its_node_until_that_expires_or_lets_go(rig):
    await rig.stage(match_of())
    a, b = alive(rig.database, "a", "b")
    assert await a.claim(rig.table_id, inf) == await b.claim(rig.table_id, inf) == ("a", 1)
    assert await b.orphans(inf) == []
    earlier = renew(rig.database, "a", 0).now - 1
    assert await b.orphans(earlier) == []
    assert await b.claim(rig.table_id, earlier) == ("a", 1)
    assert await b.orphans(inf) == [rig.table_id]
    assert await b.claim(rig.table_id, inf) == ("b", 2)
    renew(rig.database, "a", 600)
    await a.release(rig.table_id, 1)
    assert await a.claim(rig.table_id, inf) == ("b", 2)
    await b.release(rig.table_id, 2)
    assert await a.claim(rig.table_id, inf) == ("a", 3)
    assert await a.claim("no such table", inf) is None


async def test_of_two_nodes_that_race_for_a_table_one_wins(rig):
    await rig.stage(match_of())
    _, b = alive(rig.database, "a", "b")
    patient = text("SET LOCAL lock_timeout = 0")
    waiting = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    with rig.database.engine.begin() as first:
        first.execute(tables.update().values(node_id="a", epoch=1))
        second = asyncio.gather(
            rig.database.write(lambda c: c.execute(patient)), b.claim(rig.table_id, inf)
        )
        await asyncio.to_thread(eventually, lambda: first.scalar(waiting))
    assert (await second)[1] == ("a", 1)


async def test_a_write_at_an_old_epoch_is_refused_and_fails_no_other_in_its_batch(rig):
    a, b = alive(rig.database, "a", "b")
    ids = []
    for _ in range(3):
        await rig.stage(match_of())
        ids.append(rig.table_id)
        await a.claim(rig.table_id, inf)
    renew(rig.database, "a", 0)
    await b.claim(ids[1], inf)
    lost, changes = [], [await pausing(rig, each) for each in ids]
    store = FencedStore(rig.database, 1, lambda: lost.append(True))
    outcomes = await asyncio.gather(*map(store.commit, changes), return_exceptions=True)
    assert ([type(each) for each in outcomes], lost) == (
        [type(None), RowMissing, type(None)],
        [True],
    )
    assert [(await rig.store.load_table(each)).paused for each in ids] == [True, False, True]


async def test_a_renewal_says_whether_the_leases_had_expired(rig):
    renewals = [renew(rig.database, "a", seconds) for seconds in (600, 0, 600, 600)]
    assert [each.was_in_force for each in renewals] == [False, True, False, True]


async def test_one_tables_locked_row_fails_only_its_own_write(rig):
    changes = []
    for _ in range(2):
        await rig.stage(match_of())
        changes.append(await pausing(rig, rig.table_id))
    with rig.database.engine.begin() as other:
        other.execute(select(tables).filter_by(id=changes[0].table.id).with_for_update())
        outcomes = await asyncio.gather(*map(rig.store.commit, changes), return_exceptions=True)
    assert [type(each) for each in outcomes] == [StoreUnavailable, type(None)]

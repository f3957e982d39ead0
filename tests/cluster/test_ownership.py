"""What keeps a node's leases, and what it does when they have lapsed."""

import asyncio
import threading
from contextlib import asynccontextmanager, closing
from math import inf
from types import SimpleNamespace

import pytest
from sqlalchemy import select
from structlog.testing import capture_logs

from cardhall.cluster import lease_keeper, ownership
from cardhall.cluster.lease_keeper import LeaseKeeper
from cardhall.cluster.ownership import Ownership
from cardhall.common.store_errors import StoreUnavailable
from cardhall.store.db.database import Database
from cardhall.store.db.postgres import postgres_engine
from cardhall.store.db.schema import nodes
from cardhall.store.tables.leases import LeaseStore, NodeRow, Renewal
from support.four_color import match_of
from support.waiting import PATIENCE_SECONDS, eventually

pytestmark = pytest.mark.anyio


@pytest.fixture
async def database(postgres, anyio_backend):
    opened = Database.on(postgres_engine(postgres.emptied_database()))
    yield opened
    await opened.close()


class Row(NodeRow):
    """Its renewals can be counted, or made to fail."""

    renewals = 0
    is_cut_off = False

    def renew(self, seconds):
        if self.is_cut_off:
            raise StoreUnavailable("cut off")
        renewal = super().renew(seconds)
        self.renewals += 1
        return renewal


@asynccontextmanager
async def node(rig, monkeypatch):
    monkeypatch.setattr(lease_keeper, "LEASE_SECONDS", 600)
    monkeypatch.setattr(lease_keeper, "RENEW_SECONDS", 0.01)
    monkeypatch.setattr(lease_keeper, "STOP_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(ownership, "PATIENCE_SECONDS", 600)
    row, lost = Row(rig.database.engine, "a"), []
    owned = Ownership(LeaseStore(rig.database, "a"), row, "a", lost.append)
    await owned.open()
    running = asyncio.create_task(owned.run())
    try:
        yield owned, row, lost
    finally:
        running.cancel()
        await owned.close()


def expiry(rig):
    with rig.database.engine.connect() as connection:
        return connection.scalar(select(nodes.c.expires_at).filter_by(id="a"))


async def until(condition):
    await asyncio.to_thread(eventually, condition)


async def test_leases_are_renewed_while_the_loop_and_the_writer_are_busy(rig, monkeypatch):
    monkeypatch.setattr(lease_keeper, "MOST_UNHEARD_RENEWALS", inf)
    async with node(rig, monkeypatch):
        may_go_on, is_writing = threading.Event(), threading.Event()
        writing = asyncio.create_task(
            rig.database.write(lambda _: (is_writing.set(), may_go_on.wait(PATIENCE_SECONDS)))
        )
        await until(is_writing.is_set)
        for _ in range(3):
            before = expiry(rig)
            eventually(lambda before=before: expiry(rig) > before)  # It blocks the loop.
        may_go_on.set()
        await writing
    assert expiry(rig) == 0


async def test_a_loop_that_is_stuck_stops_the_renewals(rig, monkeypatch):
    monkeypatch.setattr(lease_keeper, "MOST_UNHEARD_RENEWALS", 3)
    async with node(rig, monkeypatch) as (_, row, _):
        before = row.renewals
        threading.Event().wait(0.3)
        stuck_at = row.renewals
        assert stuck_at <= before + 3
        await until(lambda: row.renewals > stuck_at + 3)


async def test_after_a_lapse_a_node_keeps_the_tables_that_nobody_took(rig, monkeypatch):
    async with node(rig, monkeypatch) as (owned, row, lost):
        ids = []
        for _ in range(2):
            await rig.stage(match_of())
            ids.append(rig.table_id)
            assert await owned.owner(rig.table_id) == "a"
        kept, taken = ids
        woken = asyncio.Queue()
        owned.on_kept = lambda table_ids: woken.put_nowait(list(table_ids))

        row.is_cut_off = True
        await until(lambda: owned._keeper.is_failing)
        for name, seconds in (("a", 0), ("b", 600)):
            with closing(NodeRow(rig.database.engine, name)) as other:
                other.renew(seconds)
        await LeaseStore(rig.database, "b").claim(taken, inf)
        row.is_cut_off = False

        assert await asyncio.wait_for(woken.get(), PATIENCE_SECONDS) == [kept]
        assert (lost, owned.epoch(kept)) == ([taken], 1)
        assert [await owned.owner(each) for each in ids] == ["a", "b"]


async def test_a_node_that_stays_cut_off_refuses_and_then_drops_its_tables(rig, monkeypatch):
    async with node(rig, monkeypatch) as (owned, row, lost):
        await rig.stage(match_of())
        await owned.owner(rig.table_id)
        row.is_cut_off = True
        await until(lambda: owned._keeper.is_failing)
        owned._keeper._good_until = 0
        with pytest.raises(StoreUnavailable):
            await owned.owner(rig.table_id)
        assert lost == []
        monkeypatch.setattr(ownership, "PATIENCE_SECONDS", 0)
        await until(lambda: lost == [rig.table_id])


async def test_renewals_go_on_after_any_failure_and_it_is_logged(rig, monkeypatch):
    async with node(rig, monkeypatch) as (owned, row, _):
        attempts = []

        def fail(*_):
            attempts.append(None)
            raise RuntimeError("unforeseen")

        with capture_logs() as logs:
            # It stays broken, so only a new connection helps.
            row._connection.execute = fail
            await until(lambda: attempts)
            before = row.renewals
            await until(lambda: row.renewals > before and not owned._keeper.is_failing)
        assert [each["event"] for each in logs] == ["node_failed"]
    assert expiry(rig) == 0


async def test_a_lapse_is_made_good_after_any_failure_to_compare(rig, monkeypatch):
    own_epochs, failures = LeaseStore.own_epochs, [RuntimeError("unforeseen")]

    async def fail_once(store):
        if failures:
            raise failures.pop()
        return await own_epochs(store)

    monkeypatch.setattr(LeaseStore, "own_epochs", fail_once)
    with capture_logs() as logs:
        async with node(rig, monkeypatch) as (owned, _, _):
            await until(lambda: owned._is_sure)
    assert [each["event"] for each in logs] == ["node_failed"]


def test_a_node_that_was_held_up_gives_the_others_time_before_it_takes_their_tables():
    times, seen = [100, 100.25, 105, 105.5, 106], []
    row = SimpleNamespace(renew=lambda _: Renewal(True, now=times.pop(0), first_expiry=102))
    keeper = LeaseKeeper(row, lambda: None)
    while times:
        keeper.renew()
        seen.append((keeper.expired_by, keeper.sees_expired_node))
    assert seen == [(100, False), *[(100.25, False)] * 3, (106, True)]

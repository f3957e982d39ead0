"""With ten times the data, the database does no more for a request than its answer has grown.

Work is counted in SQLite's virtual-machine steps, and not timed. PostgreSQL has the same indexes,
but its plans follow its statistics, so a count there would vary from run to run.
"""

import re
import shutil
import time
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import Engine, PrimaryKeyConstraint, UniqueConstraint, event

from cardhall.store.db import schema
from cardhall.store.db.database import FILE_NAME
from cardhall.store.db.sqlite import driver_of, opened
from cardhall.store.maintenance.consistency import require_consistent
from cardhall.store.maintenance.retention import delete_unused
from support import growth
from support.client import Client
from support.in_process import InProcessServer

pytestmark = pytest.mark.slow

USUAL = growth.Amounts(
    logged_tables=10,
    tables_in_play=5,
    past_tables=50,
    tables=110,
    rounds_at_a_table=2,
    users=60,
    evenings=220,  # A chart reads from 100 to 400 steps, and about as many at both sizes.
    ledger_rounds=440,
    messages=200,
)
"""Enough to fill the lobby and most pages, so that few answers grow."""
LEEWAY = 1.5
SMALL_CHANGE = 300
"""What the server's own timers may add."""
STEPS_A_TICK = 10
NOT_MEASURED = {
    *("/games", "/games/{}/rule-sets", "/health", "/admin/status", "/circles/{}/calendar.ics"),
    *("/tables/{}/hint", "/tables/{}/advice", "/avatars/{}"),
}
"""These read nothing that the measured routes do not, apart from one row by its key."""


@contextmanager
def counted_work():
    """A list whose sum is what all databases in this process have done."""
    work = []

    def count(connection):
        driver_of(connection).set_progress_handler(partial(work.append, STEPS_A_TICK), STEPS_A_TICK)

    event.listen(Engine, "begin", count)
    try:
        yield work
    finally:
        event.remove(Engine, "begin", count)


@pytest.fixture(scope="module")
def seeded(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("seed") / "data") as server:
        paths = Client(server).get("/schema/openapi.json")["paths"]
        return server.data_dir, growth.seed(server), paths


def grown(seeded, folder, size):
    source, seed, _ = seeded
    shutil.copytree(source, folder)
    # Hours ago, so that no table wakes and works by itself.
    growth.grow(folder, seed, USUAL.times(size), played_at=time.time() - 3 * 3600)
    return folder


def costs(seed, folder):
    """Each request's work, and the size of its answer."""
    with counted_work() as work, InProcessServer(folder) as server:
        http = Client(server, seed.tokens["Ann"]).http

        def cost(name, *request):
            if "{table}" in name:
                growth.send(http, seed, "Ann", seed.path("/tables/{table}"), None)  # It wakes.
            work.clear()
            size = growth.send(http, seed, *request)
            return sum(work), size

        for _, *request in growth.requests(seed):
            if request[-1] is not None:
                growth.send(http, seed, *request)  # An author's first message counts their others.
        return {each[0]: cost(*each) for each in growth.requests(seed) + growth.last_requests(seed)}


def test_no_request_grows_faster_than_its_answer(seeded, tmp_path):
    usual, tenfold = (costs(seeded[1], grown(seeded, tmp_path / f"{n}", n)) for n in (1, 10))
    assert tenfold["GET /circles/{circle}/ledger.csv"][0] > 5 * usual["GET /lobby"][0] > 0
    too_fast = {
        name: (usual[name], tenfold[name])
        for name, (work, size) in usual.items()
        if tenfold[name][0] > LEEWAY * work * max(1, tenfold[name][1] / size) + SMALL_CHANGE
    }
    assert too_fast == {}


def test_every_route_that_reads_is_measured(seeded):
    measured = (path.partition("?")[0] for path in (*growth.READS, *growth.READS_BY_CY))
    routes = (path.removeprefix("/api") for path, methods in seeded[2].items() if "get" in methods)
    shape = partial(re.sub, r"\{\w+\}|\d+", "{}")
    answered_once = {shape(path) for path in routes if "/realtime" not in path}
    assert answered_once == {*map(shape, measured), *NOT_MEASURED}


def test_a_guest_expires_beside_a_circle_and_no_log_or_ledger_is_read(seeded, tmp_path):
    def work_of_expiry(folder):
        with counted_work() as work, opened(folder / FILE_NAME) as engine, engine.begin() as c:
            users = len(c.execute(schema.users.select()).all())
            work.clear()
            delete_unused(c, time.time() + 40 * growth.DAY)
            return sum(work), users - len(c.execute(schema.users.select()).all())

    source, seed, _ = seeded
    busier = replace(USUAL, rounds_at_a_table=50, evenings=1500, ledger_rounds=3000, messages=2000)
    growth.grow(shutil.copytree(source, tmp_path / "busier"), seed, busier, time.time())
    require_consistent(grown(seeded, tmp_path / "usual", 1) / FILE_NAME)
    usual, expired = work_of_expiry(tmp_path / "usual")
    assert expired == 1
    assert work_of_expiry(tmp_path / "busier") == (pytest.approx(usual, rel=0.1), 1)


def test_every_reference_has_an_index_so_that_deleting_a_row_searches_no_table():
    for table in schema.metadata.sorted_tables:
        keys = [
            c for c in table.constraints if isinstance(c, PrimaryKeyConstraint | UniqueConstraint)
        ]
        indexed = [each.columns.keys() for each in (*keys, *table.indexes)]
        for reference in table.foreign_key_constraints:
            names = reference.column_keys
            assert names in [each[: len(names)] for each in indexed], (table.name, names)

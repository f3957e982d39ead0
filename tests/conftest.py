import gc
import os

import pytest
from hypothesis import settings

from scripts.daemons import PostgresServer
from support.database import database_in
from support.hall import Rig
from support.passwords import hash_cheaply
from support.server import Server

# The bots' matrices are tiny, so more threads only spin. NumPy reads this when it is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# With all the tests in memory, collecting as often as usual takes a tenth of their time.
gc.set_threshold(100_000)
hash_cheaply()

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
# Or the tests would work on the data of a Cardhall that has been set up on this machine.
os.environ["CARDHALL_SETTINGS"] = os.devnull


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer() as running:
        yield running


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def database(tmp_path, anyio_backend):
    opened = database_in(tmp_path)
    yield opened
    await opened.close()


@pytest.fixture
def rig(database):
    return Rig(database)


SLOWEST_FIRST = (
    "tests/test_install.py",
    "tests/browser/",
    "tests/other_browsers/",
    "tests/tables/test_simulation.py",
    "tests/cluster/",
    "tests/api/",
)
"""So that no process is left working alone at the end."""
SLOW = (
    "tests/test_install.py",
    "tests/browser/",
    "tests/cluster/",
    "tests/api/http/",
    "tests/api/runtime/",
    "tests/api/routes/circles/",
    "tests/api/routes/test_admin.py",
    "tests/api/routes/test_typed_text.py",
    "tests/store/backups/",
    "tests/test_docs.py::test_an_example",
    "tests/cli/data/",
    "tests/cli/games/test_arena.py",
    "tests/cli/games/test_new_game.py",
    "tests/cli/server/",
    "tests/cli/setup/",
    "tests/cli/doctor/",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(part) for part in SLOWEST_FIRST])
    for item in items:
        if item.nodeid.startswith(SLOW) or "postgres" in item.fixturenames:
            item.add_marker(pytest.mark.slow)

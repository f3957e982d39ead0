import pytest
from hypothesis import settings

from scripts.daemons import PostgresServer
from support.database import database_in
from support.hall import Rig
from support.server import Server

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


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


def pytest_collection_modifyitems(items):
    """The slowest files first, so that no process is left working alone at the end."""
    slowest = (
        "test_install.py",
        "test_screens.py",
        "test_simulation.py",
        "cluster/",
        "browser/",
        "api/",
    )
    items.sort(key=lambda item: [part not in item.nodeid.partition("::")[0] for part in slowest])

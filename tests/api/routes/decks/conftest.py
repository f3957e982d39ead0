import pytest

from support.client import Client
from support.in_process import InProcessServer


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def server(request, tmp_path_factory):
    url = None
    if request.param == "postgres":
        url = request.getfixturevalue("postgres").emptied_database()
    with InProcessServer(tmp_path_factory.mktemp("decks") / "data", database_url=url) as running:
        running.where = ("--data", running.data_dir, *(("--database-url", url) if url else ()))
        yield running
    assert running.log == ""


@pytest.fixture
def ann(server):
    return Client(server)


@pytest.fixture
def bo(server):
    return Client(server, name="=Bo")

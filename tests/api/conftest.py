import pytest

from support.client import Client
from support.four_color import match_of
from support.in_process import InProcessServer
from support.staging import stage_table


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("api") / "data") as running:
        yield running
    assert running.log == ""


@pytest.fixture
def ann(shared_server):
    return Client(shared_server)


@pytest.fixture
def dealer(shared_server):
    """A client whose turn it is to discard, with a WC in hand; `table` is its snapshot."""
    staged = stage_table(shared_server.data_dir, match_of("WC"), ["Ann", "Bo", None, None])
    client = Client(shared_server, staged.tokens[0])
    client.neighbour = Client(shared_server, staged.tokens[1])
    client.table = client.get(f"/tables/{staged.table_id}")
    return client

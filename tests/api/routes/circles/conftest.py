import pytest

from support.circles import Family
from support.in_process import InProcessServer
from support.push_service import PushService


@pytest.fixture(scope="module")
def push_service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def server(request, tmp_path_factory, push_service):
    on_postgres = request.param == "postgres"
    url = request.getfixturevalue("postgres").emptied_database() if on_postgres else None
    data, services = tmp_path_factory.mktemp("circles") / "data", (push_service.origin,)
    with InProcessServer(data, database_url=url, push_services=services) as running:
        running.where = ("--data", data, *(("--database-url", url) if url else ()))
        yield running
    assert running.log == ""


@pytest.fixture
def family(server):
    return Family(server)

"""What counts against a user's tables."""

import pytest

from cardhall import InvalidConfig
from cardhall.api.http.bodies import CreateTableBody
from cardhall.api.routes.lobby import create
from cardhall.api.services import Options, Services
from cardhall.common.clock import SystemClock
from support.client import Client, assert_refused
from support.in_process import InProcessServer
from support.staging import guest

SOLO = {"game": "memory_match", "config": {"difficulty": "easy"}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("table_limits") / "data"
    with InProcessServer(data, rate_limits=True) as running:
        yield running


def started(client):
    path = "/tables/" + client.post("/tables/create", **SOLO)["id"]
    client.post(f"{path}/start")
    return path


def test_restart_brings_no_table_back_beyond_the_limit_and_a_paused_game_makes_room(server):
    ann = Client(server)
    ann.post(f"{(ended := started(ann))}/end")
    running = [started(ann) for _ in range(30)]
    assert_refused(ann.http.post(f"{ended}/restart", json={}), 429, "too_many_tables")
    ann.post(f"{running[0]}/restart")
    ann.post(f"{running[0]}/pause")
    assert ann.post(f"{ended}/restart")["status"] == "playing"
    assert not ann.post(f"{running[0]}/resume")["paused"]


def test_restarts_share_the_rate_of_new_tables(server):
    ann = Client(server)
    path = started(ann)
    statuses = [ann.http.post(f"{path}/restart", json={}).status_code for _ in range(70)]
    assert (statuses[:59], statuses[-1]) == ([200] * 59, 429)


@pytest.mark.anyio
@pytest.mark.parametrize("fault", [{"game": "none such"}, {"config": {"rules": "none such"}}])
async def test_a_table_that_is_refused_hashes_no_password(database, fault):
    services = Services(database, SystemClock(), Options())
    services.passwords.hash = None
    body = CreateTableBody(**{"game": "four_color", "password": "tea"} | fault)
    with pytest.raises(InvalidConfig, match="none such"):
        await create.fn(body, (await guest(database, "Ann"))[0], services)

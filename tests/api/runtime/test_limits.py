from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from cardhall.api.runtime.limits import Limits, Rate
from cardhall.common.refusals import TooMany
from support.client import Client, assert_refused, received
from support.clock import FakeClock
from support.server import COMMAND, Server


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    data = tmp_path_factory.mktemp("strict") / "data"
    with Server(data, env={"CARDHALL_RATE_LIMITS": "on"}) as running:
        yield running


@pytest.fixture
def hashing(tmp_path):
    """Its passwords cost what real ones do, so they queue up."""
    with Server(tmp_path / "data", "--rate-limits", "on", command=COMMAND) as running:
        yield running


def first_refusal(send, most):
    for count in range(most):
        if (reply := send()).status_code == 429:
            return count, reply
    pytest.fail("it was never refused")


@pytest.mark.anyio
async def test_a_rate_allows_its_burst_refills_evenly_and_keeps_keys_apart():
    clock = FakeClock()
    rate = Rate("things", 3, 30, clock.now)
    for _ in range(3):
        await rate.spend("ann")
    with pytest.raises(TooMany, match="Try again in 10 s"):
        await rate.spend("ann")
    await rate.spend("bo")
    clock.time += 10
    await rate.spend("ann")
    with pytest.raises(TooMany):
        await rate.spend("ann")


@pytest.mark.anyio
async def test_switched_off_nothing_is_counted():
    limits = Limits(FakeClock().now, enforced=False)
    async with AsyncExitStack() as held:
        for _ in range(200):
            await limits.sign_ins_by_address.spend("here")
            await held.enter_async_context(limits.connections_by_user.hold("ann"))
        assert await limits.connections_by_user.check("ann") is None


def test_forty_pupils_behind_one_address_all_get_in_at_once_each_after_a_slip(hashing):
    teacher = Client(hashing)
    tables = [teacher.post("/tables/create", game="four_color", password="tea") for _ in range(14)]

    def pupil(number):
        client, table = Client(hashing), tables[number // 3]
        found = client.get(f"/codes/{table['code']}")["table_id"]
        assert client.http.get("/codes/0").status_code == 404
        seat = client.post(f"/tables/{found}/join", password="tea")["seat"]
        return seat, held.enter_context(client.socket(found))

    with ExitStack() as held, ThreadPoolExecutor(40) as pupils:
        for seat, socket in pupils.map(pupil, range(40)):
            assert received(socket)["snapshot"]["seat"] == seat


def test_guessing_a_password_is_stopped_even_when_the_next_guess_is_right(strict):
    ann = Client(strict)
    ann.post("/auth/register", username="Ann", password="jasmine tea")
    body = {"username": "ann", "password": "a wrong guess"}
    count, reply = first_refusal(lambda: ann.http.post("/auth/login", json=body), 20)
    assert count >= 10
    assert int(reply.headers["retry-after"]) > 0
    right = ann.http.post("/auth/login", json=body | {"password": "jasmine tea"})
    assert_refused(right, 429, "rate_limited", "wrong passwords")


def test_a_user_may_own_only_so_many_unfinished_tables(strict):
    ann = Client(strict)
    count, reply = first_refusal(
        lambda: ann.http.post("/tables/create", json={"game": "four_color"}), 40
    )
    assert count == 30
    assert_refused(reply, 429, "too_many_tables")
    ann.post(f"/tables/{ann.get('/lobby')['mine'][0]['id']}/end")
    assert ann.post("/tables/create", game="four_color")


def test_a_user_may_hold_only_so_many_connections(strict):
    ann = Client(strict)
    table = ann.post("/tables/create", game="four_color")["id"]
    with ExitStack() as held:
        firsts = [received(held.enter_context(ann.socket(table))) for _ in range(33)]
        assert [first.get("status") for first in firsts] == [None] * 32 + [429]
        assert_refused(ann.http.get(f"/realtime?table_id={table}"), 429, "too_many_connections")


def test_a_flood_of_messages_gets_429_and_a_huge_one_closes_the_socket(strict):
    ann = Client(strict)
    with ann.socket(ann.post("/tables/create", game="four_color")["id"]) as socket:
        received(socket)
        for _ in range(20_000):
            socket.send('{"type": "ping"}')
            if (reply := received(socket))["type"] != "pong":
                break
        assert reply["status"] == 429
        socket.send("x" * 70_000)
        with pytest.raises(ConnectionClosed) as closed:
            received(socket)
    assert closed.value.rcvd.code == 1009


def test_a_flood_of_sign_ins_or_of_wrong_codes_gets_429(tmp_path):
    with Server(tmp_path / "data", "--rate-limits", "on") as server:
        ann = Client(server)
        for send in (
            lambda: ann.http.post("/auth/guest", json={"username": "again"}),
            lambda: ann.http.get("/codes/123456"),
        ):
            assert first_refusal(send, 400)[0] >= 119

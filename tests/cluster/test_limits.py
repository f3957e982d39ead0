"""A burst that reaches every node at once passes only what one server would let through."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count, cycle, islice

import psycopg
import pytest
from redis import Redis

from support import raw
from support.client import Client, assert_refused, received
from support.waiting import eventually

RATE_LIMITS = "on"
_addresses = count(1)


def newcomer(cluster):
    """A client for each node, of a guest who is the only one at their address."""
    clients = [Client(node, token="none yet") for node in cluster.nodes]
    address = f"2001:db8:{next(_addresses):x}::1"
    clients[0].http.headers["X-Forwarded-For"] = address
    token = clients[0].post("/auth/guest", username="Ann")["token"]
    for client in clients:
        client.token = token
        client.http.headers.update({"X-Forwarded-For": address, "Authorization": f"Bearer {token}"})
    return clients


def burst(clients, times, send):
    with ThreadPoolExecutor(12) as threads:
        return list(threads.map(send, islice(cycle(clients), times)))


def passed(clients, times, path, **body):
    replies = burst(clients, times, lambda client: client.http.post(path, json=body))
    assert all(reply.status_code < 500 for reply in replies)
    return sum(reply.status_code != 429 for reply in replies)


def new_table(client):
    return client.post("/tables/create", game="four_color")["id"]


# How many pass at once, the seconds in which they refill, and a request.
RATES = {
    "wrong passwords": (10, 300, lambda _: ("/auth/login", {"username": "X", "password": "no"})),
    "calls": (3, 600, lambda ann: (f"/circles/{ann.post('/circles', name='Us')['id']}/call", {})),
    "remarks": (5, 10, lambda ann: (f"/tables/{new_table(ann)}/say", {"phrase": "hello"})),
    "diagnostics": (60, 60, lambda _: ("/diagnostics/echo", {})),
}


@pytest.mark.parametrize("name", RATES)
def test_a_rate(cluster, name):
    (most, seconds, prepare), ann = RATES[name], newcomer(cluster)
    path, body = prepare(ann[0])
    began = time.monotonic()
    found = passed(ann, 3 * most, path, **body)
    assert most <= found <= most * (1 + (time.monotonic() - began) / seconds)


def test_right_passwords_and_repeated_calls_are_not_counted(cluster):
    ann = newcomer(cluster)
    account = {"username": "Often right", "password": "oolong tea"}
    ann[0].post("/auth/register", **account)
    assert passed(ann, 15, "/auth/login", **account) == 15
    call = f"/circles/{ann[0].post('/circles', name='Us')['id']}/call"
    assert len({client.post(call, request_id="once")["id"] for client in ann * 2}) == 1
    assert passed(ann, 6, call) == 2


def test_a_users_messages_on_sockets(cluster):
    def pongs(socket):
        kinds, replies = [], (received(socket)["type"] for _ in count())
        for _ in range(8):
            for _ in range(50):
                socket.send('{"type": "ping"}')
            kinds += islice((kind for kind in replies if kind != "listing"), 50)
        return kinds.count("pong")

    ann, began = newcomer(cluster), time.monotonic()
    with ExitStack() as stack:
        sockets = [stack.enter_context(client.socket("", "/lobby/ws")) for client in ann]
        assert [received(socket)["type"] for socket in sockets] == ["listing"] * 3
        found = sum(burst(sockets, 3, pongs))
    assert 400 <= found <= 500 + 50 * (time.monotonic() - began)


def test_instant_bots_wait_for_the_moves_that_were_made_on_other_nodes(cluster):
    ann = newcomer(cluster)[0]
    table = ann.post("/tables/create", game="memory_match", pace="instant")["id"]
    ann.post(f"/tables/{table}/start")
    bucket = f"cardhall:0:rate:instant_bot_moves_by_user:{ann.get('/auth/me')['id']}"
    free_at = time.time() + 1
    with Redis.from_url(cluster.redis.url) as redis:
        redis.hset(bucket, "full_at", round((free_at + 10) * 1000))
        ann.post(f"/tables/{table}/autoplay", on=True)
        first = (
            "SELECT min(created_at) FROM game_actions WHERE table_id = %s AND action_type = 'flip'"
        )
        with psycopg.connect(cluster.url, autocommit=True) as connection:
            assert eventually(lambda: connection.execute(first, [table]).fetchone()[0]) >= free_at
    ann.post(f"/tables/{table}/end")


def test_tables_in_use(cluster):
    ann = newcomer(cluster)
    assert passed(ann, 45, "/tables/create", game="tray_match") == 30


def test_what_the_database_counts(cluster):
    ann = newcomer(cluster)
    replies = burst(ann, 60, lambda client: client.http.post("/circles", json={"name": "Us"}))
    assert sorted(reply.status_code for reply in replies) == [200] * 50 + [409] * 10


def test_uploads_at_once(cluster):
    asks = raw.upload_head(newcomer(cluster)[0].token, 9)[:-2] + b"Expect: 100-continue\r\n\r\n"
    with ExitStack() as stack:
        links = [stack.enter_context(raw.sent(node, asks)) for node in cluster.nodes * 3]
        statuses = [raw.read_until(link, b"\r\n").split()[1] for link in links]
    assert sorted(statuses) == [b"100"] * 4 + [b"429"] * 5


def test_connections_and_what_redis_forgets(cluster):
    ann = newcomer(cluster)

    def has_room(client):
        with client.socket("", "/lobby/ws") as socket:
            return received(socket)["type"] == "listing"

    with ExitStack() as stack:
        sockets = burst(ann, 48, lambda at: stack.enter_context(at.socket("", "/lobby/ws")))
        assert sorted(received(each).get("status", 0) for each in sockets) == [0] * 32 + [429] * 16
        assert_refused(ann[0].http.get("/lobby/realtime"), 429, "too_many_connections")

        # Each node goes by its own counts, and then tells the new Redis what it holds.
        cluster.redis.crash()
        assert all(map(has_room, ann))
        call = f"/circles/{ann[0].post('/circles', name='Us')['id']}/call"
        assert passed(ann, 15, call) == 3 * 3
        cluster.redis.start()
        eventually(lambda: not any(map(has_room, ann)), pause=0.2)
    eventually(lambda: all(map(has_room, ann)), pause=0.2)

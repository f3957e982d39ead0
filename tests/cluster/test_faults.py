"""Three nodes play through each fault in turn, and then the log is checked."""

import signal
import threading
import time
from contextlib import suppress
from dataclasses import replace
from random import Random

import httpx
import psycopg
from redis import Redis

import cardhall
from cardhall.cluster.lease_keeper import LEASE_SECONDS
from support.client import Client
from support.server import Server

TIMEOUT_SECONDS = 60
USUAL = ("cardhall.cluster.bus.SILENCE_SECONDS", "cardhall.cluster.rpc.TIMEOUT_SECONDS")


class Player(threading.Thread):
    """Plays bots at one table through any node, and sends a request until it has an answer."""

    def __init__(self, nodes, home):
        super().__init__(daemon=True)
        first = Client(nodes[home])
        self.table_id = first.quick_play(("easy", "normal", "normal"), pace="instant")["id"]
        self.clients = [Client(node, first.token) for node in nodes]
        self.reachable, self.rng = list(range(len(nodes))), Random(home)
        self.acknowledged, self.statuses, self.stopping = {}, set(), False

    def run(self):
        path = f"/tables/{self.table_id}"
        while not self.stopping:
            shown = self.ask("GET", path).json()
            if shown["view"]["result"]:
                self.ask("POST", f"{path}/ready", json={})
            elif legal := shown["view"]["legal_actions"]:
                move = self.clients[0].fields(shown, self.rng.choice(legal))
                if self.ask(
                    "POST", "/game/action", json=move | {"table_id": self.table_id}
                ).is_success:
                    self.acknowledged[move["request_id"]] = move
            time.sleep(0.05)

    def ask(self, method, path, **options):
        while True:
            client = self.clients[self.rng.choice(self.reachable)]
            with suppress(httpx.TransportError):
                reply = client.http.request(method, path, timeout=5, **options)
                self.statuses.add(reply.status_code)
                if reply.status_code != 503:
                    return reply
            time.sleep(0.1)


def wait_until(holds):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not holds():
        assert time.monotonic() < deadline, "play did not go on"
        time.sleep(0.05)


def play_goes_on(players):
    before = [len(player.acknowledged) for player in players]
    wait_until(
        lambda: all(len(p.acknowledged) > n + 1 for p, n in zip(players, before, strict=True))
    )


def query(cluster, sql, *arguments):
    with psycopg.connect(cluster.url) as connection:
        return connection.execute(sql, arguments).fetchall()


def lease_of(cluster, table_id):
    return query(cluster, "SELECT node_id, epoch FROM tables WHERE id = %s", table_id)[0]


def let_expire(cluster, node_id):
    """For a node that has stopped renewing, since the tests' lease would outlast any of them."""
    soon = "extract(epoch FROM now()) + 0.5"
    shorten = f"UPDATE nodes SET expires_at = least(expires_at, {soon}) WHERE id = %s RETURNING 1"

    def has_lost_its_tables():
        query(cluster, shorten, node_id)  # Each time, since a last renewal may be on its way.
        return not query(cluster, "SELECT 1 FROM tables WHERE node_id = %s", node_id)

    wait_until(has_lost_its_tables)


def clocked_table(node):
    """One that nobody asks after, so that only its clock and its bots move it."""
    return Client(node).quick_play(("easy",) * 3, pace="brisk", turn_seconds=1)["id"]


def moves_by_itself(cluster, table_id):
    count = "SELECT count(*) FROM game_actions WHERE table_id = %s"
    before = query(cluster, count, table_id)
    wait_until(lambda: query(cluster, count, table_id) > before)


def test_a_table_that_could_not_be_read_when_it_moved_is_woken_later(cluster):
    Redis.from_url(cluster.redis.url).publish("cardhall:0:all", '["not an envelope"]')
    table = clocked_table(cluster.nodes[0])
    _, epoch = lease_of(cluster, table)
    with psycopg.connect(cluster.url, autocommit=True) as connection:
        connection.execute("ALTER TABLE game_states RENAME TO hidden")
        with connection.transaction():
            connection.execute("INSERT INTO nodes VALUES ('dead', 0)")
            moved = "UPDATE tables SET node_id = 'dead', epoch = epoch + 1 WHERE id = %s"
            connection.execute(moved, [table])
        wait_until(lambda: lease_of(cluster, table)[1] > epoch + 1)
        time.sleep(0.3)
        connection.execute("ALTER TABLE hidden RENAME TO game_states")
    moves_by_itself(cluster, table)


def test_a_forwarded_command_that_is_delivered_twice_happens_once(cluster):
    ann, redis = Client(cluster.nodes[0]), Redis.from_url(cluster.redis.url)
    path = f"/tables/{ann.quick_play()['id']}"
    with redis.pubsub() as heard:
        heard.psubscribe("cardhall:*")
        heard.get_message(timeout=TIMEOUT_SECONDS)
        Client(cluster.nodes[1], ann.token).post(f"{path}/say", phrase="tea")
        messages = (each for each in heard.listen() if each["type"] == "pmessage")
        sent = next(each for each in messages if b'"Say"' in each["data"])
        next(each for each in messages if b'"_Reply"' in each["data"])
        redis.publish(sent["channel"], sent["data"])
        assert b'"said"' in next(each["data"] for each in messages if b'"_Reply"' in each["data"])
    assert ann.get(path)["seats"][0]["said"] == {"phrase": "tea", "number": 1}


def test_a_rename_reaches_its_table_while_redis_is_down(cluster):
    ann = Client(cluster.nodes[0])
    path = f"/tables/{ann.quick_play()['id']}"
    cluster.redis.crash()
    Client(cluster.nodes[1], ann.token).post("/auth/rename", username="安")
    wait_until(lambda: ann.get(path)["seats"][0]["user"]["username"] == "安")
    cluster.redis.start()
    wait_until(lambda: all(Client(n, ann.token).http.get(path).is_success for n in cluster.nodes))


def test_play_goes_on_through_every_fault_and_nothing_acknowledged_is_lost(cluster):
    nodes = cluster.nodes
    players = [Player(nodes, home) for home in range(3)]

    def without(index):
        for player in players:
            player.reachable = [each for each in range(3) if each != index]

    for player in players:
        player.start()
    play_goes_on(players)

    # Killed: a watcher on another node keeps its stream, and an unwatched table moves too.
    unwatched = clocked_table(nodes[0])
    dead, _ = lease_of(cluster, unwatched)
    with players[0].clients[1].events(players[0].table_id) as stream:
        next(stream)
        nodes[0].kill()
        without(0)
        let_expire(cluster, dead)
        moves_by_itself(cluster, unwatched)
        play_goes_on(players)
        step = players[0].ask("GET", f"/tables/{players[0].table_id}").json()["step"]
        assert next(shown for shown in stream if shown["step"] > step)
    nodes[0].start()

    # Frozen: it wakes with timers due and tables that are no longer its own.
    unwatched = clocked_table(nodes[1])
    frozen, _ = lease_of(cluster, unwatched)
    without(1)
    nodes[1].process.send_signal(signal.SIGSTOP)
    let_expire(cluster, frozen)
    play_goes_on(players)
    taken = lease_of(cluster, unwatched)
    nodes[1].process.send_signal(signal.SIGCONT)
    without(None)
    play_goes_on(players)
    assert lease_of(cluster, unwatched) == taken

    for daemon in (cluster.redis, cluster.postgres):
        for player in players:
            player.statuses.discard(503)
        daemon.crash()
        wait_until(lambda: all(503 in player.statuses for player in players))
        daemon.start()
        play_goes_on(players)
        moves_by_itself(cluster, unwatched)

    # Stopped: its lease is given up, and is not waited out.
    unwatched = clocked_table(nodes[2])
    leaving, _ = lease_of(cluster, unwatched)
    without(2)
    nodes[2].stop()
    unexpired = "SELECT 1 FROM nodes WHERE id = %s AND expires_at > extract(epoch FROM now())"
    assert query(cluster, unexpired, leaving) == []
    moves_by_itself(cluster, unwatched)
    play_goes_on(players)

    for player in players:
        player.stopping = True
        player.join(TIMEOUT_SECONDS)
        assert player.statuses <= {200, 409, 503}
        check_log(cluster, player)


def test_a_lone_node_with_the_usual_lease_plays_on_after_it_has_lapsed(cluster, tmp_path):
    """Alone, so that a lapse which a busy machine causes can lose it nothing."""
    alone = replace(cluster, url=cluster.postgres.new_database())
    options = "--database-url", alone.url, "--redis-url", f"{cluster.redis.url}/1"
    patient = {"cardhall.cluster.ownership.PATIENCE_SECONDS": 600}
    with Server(tmp_path / "node", *options, constants=patient) as node:
        table = clocked_table(node)
        lease = lease_of(alone, table)
        cluster.postgres.crash()
        time.sleep(LEASE_SECONDS + 1)  # Until its retries have stopped too.
        cluster.postgres.start()
        moves_by_itself(alone, table)
        assert lease_of(alone, table) == lease
    assert "Traceback" not in node.log


def check_log(cluster, player):
    columns = "sequence_number, request_id, step, action_type, action_data"
    log = query(
        cluster,
        f"SELECT {columns} FROM game_actions WHERE table_id = %s ORDER BY 1",
        player.table_id,
    )
    assert [row[0] for row in log] == list(range(1, len(log) + 1))
    names = columns.split(", ")[1:]
    logged = {row[1]: dict(zip(names, row[1:], strict=True)) for row in log if row[1]}
    assert logged == player.acknowledged
    path = f"/tables/{player.table_id}"
    for played in player.ask("GET", f"{path}/rounds").json():
        record = player.ask("GET", f"{path}/rounds/{played['round_number']}/record").json()
        assert cardhall.replay(record).result == played["result"]

"""Faults against a real server."""

import json
import sqlite3
import sys
import threading
from contextlib import closing, suppress
from random import Random

import httpx
import psutil
import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

import cardhall
from support.client import Client, assert_refused, received
from support.four_color import Greedy, action, match_of
from support.staging import stage_table

KILLS = 5


def test_killed_again_and_again_in_mid_round_the_server_loses_nothing_acknowledged(server):
    ann, rng = Client(server), Random(1)
    table = ann.quick_play(pace="instant")["id"]
    path, acknowledged, unanswered, revision = f"/tables/{table}", [], None, 0
    for _ in range(KILLS):
        killer = threading.Timer(rng.uniform(0, 0.2), server.kill)
        doomed_after = len(acknowledged) + 3
        with suppress(httpx.TransportError):
            while True:
                if unanswered:
                    ann.post("/game/action", **unanswered)
                    acknowledged.append(unanswered["request_id"])
                    unanswered = None
                    if len(acknowledged) == doomed_after:
                        killer.start()
                snapshot = ann.get(path)
                assert snapshot["revision"] >= revision
                revision, view = snapshot["revision"], snapshot["view"]
                if view["result"]:
                    ann.post(f"{path}/ready")
                elif view["legal_actions"]:
                    unanswered = {"table_id": table, **ann.fields(snapshot, Greedy().choose(view))}
        killer.join()
        server.start()
    with closing(sqlite3.connect(server.data_dir / "cardhall.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        query = (
            "SELECT request_id FROM game_actions WHERE request_id NOTNULL ORDER BY sequence_number"
        )
        logged = [row[0] for row in database.execute(query)]
    assert len(acknowledged) >= 3 * KILLS
    assert logged in (acknowledged, [*acknowledged, unanswered and unanswered["request_id"]])
    for played in ann.get(f"{path}/rounds"):
        record = ann.get(f"{path}/rounds/{played['round_number']}/record")
        assert cardhall.replay(record).result == played["result"]


def test_killed_inside_a_claim_window_answers_clocks_and_bots_carry_on(server):
    waits = "YK YA YE YR YH YC RK RA RE RR RH RC GK GA GE GR GH GC WR WH"
    match = match_of("WC", "WC WC", waits, waits)
    match.act(0, action("play WC"))
    names = ["Ann", "Bo", "Cy", None]
    staged = stage_table(server.data_dir, match, names, pace="natural", turn_seconds=4)
    bo = Client(server, staged.tokens[1])
    bo.act(bo.get(f"/tables/{staged.table_id}"), action("peng"))
    server.kill()
    server.start()
    with bo.events(staged.table_id) as snapshots:
        assert next(s for s in snapshots if s["view"]["result"])["view"]["result"]["winner"] == 2
    events = bo.get(f"/tables/{staged.table_id}/rounds/1/record")["events"]
    answers = {event["seat"]: event["action_type"] for event in events[1:]}
    assert answers == {1: "peng", 3: "hu", None: "tick", 2: "hu"}


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's file sizes")
def test_on_a_full_disk_an_action_gets_503_nothing_is_pushed_and_later_the_table_goes_on(server):
    staged = stage_table(server.data_dir, match_of("WC"), ["Ann", "Bo", None, None])
    ann, process = Client(server, staged.tokens[0]), psutil.Process(server.process.pid)
    with ann.socket(staged.table_id) as socket:
        before = received(socket)["snapshot"]
        body = {"table_id": staged.table_id, **ann.fields(before, action("play WC"))}
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, room[1]))  # The log cannot grow either.
        for _ in range(2):
            assert_refused(ann.http.post("/game/action", json=body), 503, "store_unavailable")
        assert ann.get(f"/tables/{staged.table_id}") == before
        socket.send('{"type": "ping"}')
        assert received(socket) == {"type": "pong"}
        process.rlimit(psutil.RLIMIT_FSIZE, room)
        assert ann.post("/game/action", **body) == received(socket)["snapshot"] != before


def test_links_that_go_silent_without_closing_show_as_disconnected(dealer, ann):
    table = dealer.table["id"]

    def wait_until(connected):
        while True:
            message = json.loads(watching.recv(30))
            if [seat["connected"] for seat in message["snapshot"]["seats"][:2]] == connected:
                return

    # A WebSocket that never answers a ping, and an event stream that sends no heartbeat.
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/ws?table_id={table}"))
    handshake = protocol.connect()
    handshake.headers["Authorization"] = f"Bearer {dealer.token}"
    with (
        ann.socket(table) as watching,
        dealer.server.connect() as asleep,
        dealer.neighbour.http.stream("GET", f"/realtime?table_id={table}&link=phone"),
    ):
        asleep.sendall(handshake.serialize())
        wait_until([True, True])
        wait_until([False, False])
    assert dealer.get(f"/tables/{table}")["step"] == dealer.table["step"]


def test_heartbeats_keep_an_event_stream_open(dealer):
    with dealer.http.stream("GET", f"/realtime?table_id={dealer.table['id']}&link=phone") as reply:
        lines = filter(None, reply.iter_lines())
        assert next(lines).startswith("data: ")
        for _ in range(4):
            assert next(lines) == ": ping"
            dealer.post("/realtime/heartbeat", link="phone")


@pytest.mark.parametrize("how", ["kill", "stop"])
def test_after_a_restart_in_a_claim_window_play_goes_on_from_the_same_position(server, how):
    match = match_of("WC", "WC WC")
    staged = stage_table(server.data_dir, match, ["Ann", "Bo", None, None])
    ann, bo = (Client(server, token) for token in staged.tokens[:2])
    path = f"/tables/{staged.table_id}"
    body = {"table_id": staged.table_id, **ann.fields(ann.get(path), action("play WC"))}
    before = ann.post("/game/action", **body), bo.get(path)
    getattr(server, how)()
    server.start()
    assert (ann.post("/game/action", **body), bo.get(path)) == before
    assert bo.act(before[1], action("peng"))["view"]["phase"] == "discard"


def test_stopping_the_server_ends_open_streams_cleanly(server):
    ann = Client(server)
    table = ann.quick_play()["id"]
    with ann.events(table) as snapshots, ann.socket(table):
        next(snapshots)
        server.stop()
        list(snapshots)  # Raises if the stream was cut off instead of ended.
    assert server.log == ""
    assert ann.token.encode() not in (server.data_dir / "cardhall.db").read_bytes()

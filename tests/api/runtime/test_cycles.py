"""The server makes a full collection only rarely, so what has lived long must end in no cycle."""

import gc
import json
import socket
import struct
from collections import Counter

import pytest
from litestar import WebSocket
from litestar.utils.scope.state import ScopeState
from uvicorn.protocols.http.httptools_impl import RequestResponseCycle
from websockets.server import ServerProtocol

from cardhall.accounts.model import Identity
from cardhall.api.http.request_limits import LimitedHttpProtocol
from cardhall.api.realtime import polling
from cardhall.api.realtime.socket_limits import LimitedSocketProtocol
from cardhall.api.runtime import gc_tuning
from cardhall.common.subscription import Subscription
from cardhall.tables import live_table
from cardhall.tables.live_table import LiveTable
from cardhall.tables.scheduling.bots import TableBots
from support import raw
from support.client import Client, received
from support.in_process import InProcessServer
from support.waiting import eventually

LONG_LIVED = (
    *(LimitedHttpProtocol, RequestResponseCycle, ScopeState, Identity),
    *(LimitedSocketProtocol, ServerProtocol, WebSocket, Subscription, LiveTable, TableBots),
)


@pytest.fixture
def server(tmp_path, monkeypatch):
    """It collects nothing by itself, and lets go of what is idle at once."""
    for name in ("STEP_SECONDS", "GROWTH_CHECK_SECONDS"):
        monkeypatch.setattr(gc_tuning, name, 3600)
    monkeypatch.setattr(live_table, "IDLE_SECONDS", 0)
    monkeypatch.setattr(polling, "KEPT_SECONDS", 0)
    with InProcessServer(tmp_path) as running:
        yield running


def left_over():
    """What was there when the server started is frozen, and so is not listed."""
    # Not `get_objects`: the server's thread fails if anything holds a tuple that it is building.
    found = gc.get_referrers(*LONG_LIVED)
    return Counter(type(each).__name__ for each in found if type(each) in LONG_LIVED)


def reset(link):
    link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    link.close()


def test_closed_sockets_and_idle_tables_are_freed_without_a_collection(server):
    ann = Client(server)
    table = ann.quick_play(("easy",) * 3, pace="instant")["id"]
    circle = ann.post("/circles", name="Family")["id"]
    stale = {"type": "action", "step": 0, "request_id": "stale", "action_type": "pass"}
    for path in ("/ws", "/lobby/ws", f"/circles/{circle}/ws"):
        with ann.socket(f"{table}&notices=true&patches=true", path) as link:
            link.send(json.dumps(stale))
            while received(link)["type"] != "error":
                pass
            assert left_over().keys() >= {"LimitedSocketProtocol", "Subscription"}
    with ann.socket("no-such-table") as link:
        assert received(link)["status"] == 404
    reset(raw.websocket(server, ann.token))
    ann.get(f"/realtime/poll?table_id={table}&link=one")
    ann.post(f"/tables/{table}/leave")
    ann.http.close()
    eventually(lambda: not left_over(), pause=0.1)


def test_an_old_event_stream_is_freed_by_a_young_collection(server):
    """anyio ends it with a cycle, but with a new one."""
    ann = Client(server)
    with ann.events("", "/lobby/realtime") as listings:
        next(listings)
        gc.collect()
        assert left_over()["Subscription"] == 1
    ann.http.close()
    eventually(lambda: "LimitedHttpProtocol" not in left_over(), pause=0.1)
    gc.collect(1)
    eventually(lambda: not left_over(), pause=0.1)


def test_a_connection_that_is_kept_alive_does_not_keep_its_last_request(server):
    with raw.sent(server, raw.head()) as link:
        assert raw.outcome(link) == (200, None)
        eventually(lambda: left_over() == {"LimitedHttpProtocol": 1}, pause=0.1)

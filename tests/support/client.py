"""A program that uses the server, as an outside one would."""

import json
import ssl
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

TIMEOUT_SECONDS = 120


_NO_TLS = ssl.SSLContext(
    ssl.PROTOCOL_TLS_CLIENT
)  # Loading certificates is slow, and none is needed.


class Client:
    _request_ids = count()

    def __init__(self, server, token=None, name="Ann"):
        self.server = server
        self.http = httpx.Client(
            base_url=f"{server.url}/api", timeout=TIMEOUT_SECONDS, verify=_NO_TLS
        )
        self.token = token or self.post("/auth/guest", username=name)["token"]
        self.http.headers["Authorization"] = f"Bearer {self.token}"

    def get(self, path):
        return _accepted(self.http.get(path))

    def post(self, path, **body):
        return _accepted(self.http.post(path, json=body))

    def quick_play(self, levels=("easy", "normal", "hard"), **settings):
        table = self.post("/tables/create", game="four_color", **settings)["id"]
        for seat, level in enumerate(levels, 1):
            self.post(f"/tables/{table}/add-bot", seat_index=seat, level=level)
        return self.post(f"/tables/{table}/start")

    def fields(self, snapshot, action):
        """An action as the WebSocket takes it; the route wants `table_id` too."""
        return {"step": snapshot["step"], "request_id": f"r{next(self._request_ids)}", **action}

    def act(self, snapshot, action):
        return self.post("/game/action", table_id=snapshot["id"], **self.fields(snapshot, action))

    @contextmanager
    def events(self, table_id, path="/realtime", **query):
        with self.http.stream("GET", path, params={"table_id": table_id, **query}) as reply:
            assert reply.headers["content-type"].startswith("text/event-stream")
            yield (json.loads(line[5:]) for line in reply.iter_lines() if line.startswith("data:"))

    @contextmanager
    def socket(self, table_id, path="/ws", *, patches=False, **options):
        """Signs in by its first message, unless `options` name subprotocols or headers."""
        url = f"{self.server.url.replace('http', 'ws')}/api{path}?table_id={table_id}"
        with connect(url + "&patches=true" * patches, proxy=None, **options) as socket:
            if not options.keys() & {"subprotocols", "additional_headers"}:
                with suppress(ConnectionClosed):  # The refusal can still be read.
                    socket.send(json.dumps({"type": "auth", "token": self.token}))
            yield socket


def received(socket):
    return json.loads(socket.recv(TIMEOUT_SECONDS))


def next_notice(socket, about):
    while (message := received(socket)).get("about") != about:
        pass
    return message


def _accepted(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


def refusal(reply):
    assert reply.json().keys() == {"error"}
    return reply.status_code, reply.json()["error"]["code"], reply.json()["error"]["message"]


def assert_refused(reply, status, code, cause=""):
    *heading, message = refusal(reply)
    assert heading == [status, code]
    assert cause in message

"""What one connection may cost. Every server here runs with its rate limits off."""

import json
import resource
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Opcode

from support import raw
from support.client import Client, received
from support.footprint import growing_by_at_most
from support.server import Server, command_with
from support.waiting import eventually

KIB, MIB = 1024, 1024 * 1024
OK, LONG_HEAD, LONG_URL = (200, None), (431, "headers_too_large"), (414, "url_too_long")
LONG_BODY, TOO_SLOW = (413, "body_too_large"), (408, "request_timeout")
GUEST, NAME = "POST /api/auth/guest", b'{"username": "Ann"}'
CHUNKED = raw.head(GUEST, "Transfer-Encoding: chunked")
PING = b'{"type": "ping"}'
TIME_LIMITS = (
    "cardhall.api.http.request_limits.TIMEOUT_SECONDS",
    "cardhall.api.realtime.socket.AUTH_SECONDS",
    "cardhall.api.runtime.server.PING_SECONDS",
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It waits an hour for a silent client, so that only the limit under test can end one."""
    folder = tmp_path_factory.mktemp("connections")
    patient = command_with(folder, dict.fromkeys(TIME_LIMITS, 3600))
    with Server(folder / "data", command=patient) as running:
        yield running
    assert [line for line in running.log.splitlines() if "Invalid HTTP" not in line] == []


@pytest.fixture
def timed(tmp_path):
    """A server with the real limits of time."""
    with Server(tmp_path / "data") as running:
        yield running
    assert running.log == ""


@pytest.fixture
def ann(server):
    return Client(server)


@pytest.fixture
def held():
    """Keeps connections open until the test ends."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with ExitStack() as stack:
        yield stack.enter_context


def outcome_of(server, request):
    with growing_by_at_most(server, megabytes=20), raw.sent(server, request) as link:
        return raw.outcome(link)


def head_of(size):
    return raw.head("GET /api/health", "Pad: " + "x" * (size - len(raw.head()) - 7))


def framed_in(size):
    start, end = CHUNKED + b"%x;" % len(NAME), b"\r\n" + NAME + b"\r\n0\r\n\r\n"
    return start + b"x" * (size + len(NAME) - len(start + end)) + end


@pytest.mark.parametrize(
    ("request_of", "most", "refusal"),
    [
        (head_of, 32 * KIB, LONG_HEAD),
        (lambda n: raw.head("GET /api/health", *["A: b"] * (n - 1)), 100, LONG_HEAD),
        (lambda n: raw.head("GET " + "/api/health?".ljust(n, "x")), 8000, LONG_URL),
        (lambda n: raw.head("GET /api/health?" + "&".join("x" * n)), 100, LONG_URL),
        (framed_in, 64 * KIB, LONG_BODY),
    ],
)
def test_a_request_is_served_at_each_limit_and_refused_beyond(server, request_of, most, refusal):
    assert outcome_of(server, request_of(most)) == OK
    assert outcome_of(server, request_of(most + 1)) == refusal


@pytest.mark.parametrize(
    ("start", "repeated", "refusal"),
    [
        (raw.head()[:-2], b"A: b\r\n", LONG_HEAD),
        (raw.head()[:-4], b"x", LONG_HEAD),
        (b"", b"\r\n", LONG_HEAD),
        (b"GET /", b"x", LONG_URL),
        (CHUNKED + b"1;", b"x", LONG_BODY),
        (CHUNKED, b"1\r\n \r\n", LONG_BODY),
        (CHUNKED + b"0\r\n", b"A: b\r\n", LONG_HEAD),
        (CHUNKED + b"0\r\nA: ", b"x", LONG_BODY),
        (raw.handshake()[:-2], b"A: b\r\n", LONG_HEAD),
        (b"", b"\0", (400, "invalid_request")),
    ],
    ids=range(10),
)
def test_no_part_of_a_request_may_go_on_for_ever(server, start, repeated, refusal):
    assert outcome_of(server, start + repeated * (30 * MIB // len(repeated))) == refusal


def test_each_request_on_a_connection_has_the_limits_to_itself(server):
    with raw.sent(server) as link:
        for _ in range(4):
            link.sendall(head_of(32 * KIB))
            assert raw.outcome(link) == OK


def test_a_refused_body_is_read_only_so_far(server):
    with raw.sent(server, raw.head(GUEST, f"Content-Length: {16 * MIB}") + bytes(16 * MIB)) as link:
        assert raw.outcome(link) == LONG_BODY
        link.sendall(raw.head())
        assert raw.outcome(link) == OK
    too_long = raw.head(GUEST, f"Content-Length: {32 * MIB}") + bytes(16 * MIB + 1)
    with raw.sent(server, too_long) as link:
        assert (raw.outcome(link), raw.rest(link)) == (LONG_BODY, b"")


@pytest.mark.parametrize("count", [16, 17])
def test_sixteen_pipelined_requests_are_answered(server, count):
    last = raw.head("GET /api/health", "Connection: close")
    with raw.sent(server, raw.head() * (count - 1) + last) as link:
        assert raw.rest(link).count(b"200 OK") == 16


def test_pipelining_without_reading_holds_nothing(server, ann, held):
    stream = raw.head("GET /api/lobby/realtime", f"Authorization: Bearer {ann.token}")
    with growing_by_at_most(server, megabytes=20):
        held(raw.sent(server, raw.head("GET /") * 100_000))
        held(raw.sent(server, stream + raw.head() * 100_000))
        assert ann.get("/health")


def test_a_stream_ends_with_its_connection_whatever_was_pipelined_behind_it(server, ann):
    table = ann.post("/tables/create", game="four_color")["id"]
    stream = raw.head(f"GET /api/realtime?table_id={table}", f"Authorization: Bearer {ann.token}")
    with raw.sent(server, stream) as link:
        raw.read_until(link, b'"connected":true')
        link.sendall(raw.handshake())
        assert b"101 Switching" not in raw.rest(link)
    with raw.sent(server, stream + raw.head()) as link:
        raw.read_until(link, b'"connected":true')
    eventually(lambda: not ann.get(f"/tables/{table}")["seats"][0]["connected"])


def test_a_user_has_four_uploads_at_once_and_others_still_upload(server, ann, held):
    def stalled():
        asks = raw.upload_head(ann.token, 9)[:-2] + b"Expect: 100-continue\r\n\r\n"
        return held(raw.sent(server, asks))

    for _ in range(4):
        raw.read_until(stalled(), b"100 Continue")
    assert raw.outcome(stalled()) == (429, "rate_limited")
    assert outcome_of(server, raw.upload_head(Client(server).token, 1) + b"x")[1] == "invalid_image"


def test_the_longest_stalled_uploads_make_room_for_others(server, ann, held):
    tokens = [ann.post("/auth/guest", username="Bo")["token"] for _ in range(10)]

    def stall(token):
        link = held(raw.sent(server, raw.upload_head(token, MIB)))
        link.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * KIB)  # Or it would not wait.
        link.sendall(bytes(MIB - 1))
        return link

    with growing_by_at_most(server, megabytes=20):
        stalled = list(map(stall, tokens * 4))
        assert raw.outcome(stalled[0]) == (429, "too_many_connections")
        assert ann.http.post("/auth/avatar", content=bytes(MIB)).status_code == 400
    stalled[-20].sendall(b"\0")
    assert raw.outcome(stalled[-20]) == (400, "invalid_image")


@pytest.mark.parametrize(
    ("connect", "room"),
    [
        (raw.sent, 2048),
        (lambda to: raw.sent(to, raw.head(GUEST, "Content-Length: 60001") + bytes(60_000)), 137),
        (raw.websocket, 500),
    ],
    ids=["silent", "in mid-body", "not signed in"],
)
def test_silent_connections_share_a_fixed_room(server, ann, held, connect, room):
    with growing_by_at_most(server, megabytes=20):
        first, *_ = [held(connect(server)) for _ in range(room - 5)]
        assert ann.get("/health")
        assert b"too_many_connections" not in raw.waiting_on(first)
        for _ in range(10):
            held(connect(server))
        raw.read_until(first, b"too_many_connections")
        assert Client(server).post("/tables/create", game="four_color")


def test_a_stalled_request_is_given_15_seconds_and_a_slow_one_is_served(timed):
    ann = Client(timed)

    def paced(start, pieces, pause):
        with raw.sent(timed, start) as link:
            for piece in pieces:
                time.sleep(pause)
                if raw.waiting_on(link):
                    break
                with suppress(ConnectionError):
                    link.sendall(piece)
            return raw.outcome(link)

    def signing_in_after(seconds):
        with ann.socket("", "/lobby/ws", subprotocols=["cardhall"]) as link:
            time.sleep(seconds)
            with suppress(ConnectionClosed):
                link.send(json.dumps({"type": "auth", "token": ann.token}))
            return received(link)

    long_body = raw.head(GUEST, "Content-Length: 10200")
    cases = [
        (TOO_SLOW, b"", [], 0),
        (TOO_SLOW, raw.head()[:-2], [b"A: b\r\n"] * 40, 1),
        (TOO_SLOW, long_body + bytes(10_000), [], 0),
        (TOO_SLOW, long_body, [b" "] * 40, 1),
        (TOO_SLOW, raw.upload_head(ann.token, MIB) + bytes(MIB - 1), [], 0),
        (OK, b"", [raw.head()], 13),
        (OK, long_body, [NAME.ljust(10_200)], 13),
        (OK, long_body, [NAME.ljust(600), *[b" " * 600] * 16], 1),
    ]
    with ThreadPoolExecutor(len(cases) + 2) as pool:
        in_time, late = pool.submit(signing_in_after, 3.5), pool.submit(signing_in_after, 7)
        outcomes = list(pool.map(lambda case: paced(*case[1:]), cases))
    assert outcomes == [case[0] for case in cases]
    assert in_time.result()["type"] == "listing"
    assert (late.result()["status"], late.result()["error"]["facts"]) == (401, {"seconds": 5})


@pytest.mark.soak
def test_a_reply_that_is_not_read_is_dropped_after_30_seconds(server, ann):
    script = ann.http.get("/docs").text.partition('src="')[2].partition('"')[0]
    whole = len(ann.http.get(server.url + script).content)

    def read_after(seconds):
        with socket.socket() as link:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            link.connect(("127.0.0.1", server.port))
            link.sendall(raw.head(f"GET {script}", "Connection: close"))
            time.sleep(seconds)
            return len(raw.rest(link)) > whole

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(read_after, [28, 33])) == [True, False]


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        (b"", raw.frame(Opcode.PING, b"x" * 125)),
        (b"", raw.frame(Opcode.PONG)),
        (b"", raw.frame(Opcode.TEXT, PING)),
        (b"", raw.frame(Opcode.TEXT, PING.replace(b" ", b""))),
        (b"", raw.frame(Opcode.TEXT, b"{")),
        (raw.frame(Opcode.TEXT, fin=False), raw.frame(Opcode.CONT, fin=False)),
    ],
    ids=["pings", "pongs", "ping messages", "our client's", "bad messages", "empty fragments"],
)
def test_a_flood_of_frames_from_one_who_never_reads_is_cut_off(server, ann, start, repeated):
    with growing_by_at_most(server, megabytes=20), raw.websocket(server, ann.token) as link:
        with pytest.raises(ConnectionError):
            link.sendall(start + repeated * (30 * MIB // len(repeated)))
        assert ann.get("/health")


@pytest.mark.parametrize(("count", "reply"), [(997, b'"pong"'), (1100, b'"rate_limited"')])
def test_a_socket_may_send_a_thousand_frames_at_once(server, ann, count, reply):
    with raw.websocket(server, ann.token) as link:
        link.sendall(raw.frame(Opcode.PONG) * count + raw.frame(Opcode.TEXT, PING))
        assert reply in raw.read_until(link, reply)


def test_accepted_actions_do_not_count_as_a_flood(dealer):
    play = dealer.table["view"]["legal_actions"][0]
    message = json.dumps({"type": "action", **dealer.fields(dealer.table, play)})
    with dealer.socket(dealer.table["id"]) as link:
        for _ in range(1300):
            link.send(message)
            while (kind := received(link)["type"]) != "ack":
                assert kind == "snapshot"


def test_a_token_may_still_come_in_a_header_or_a_subprotocol(ann):
    for options in (
        {"additional_headers": {"Authorization": f"Bearer {ann.token}"}},
        {"subprotocols": ["cardhall", f"bearer.{ann.token}"]},
    ):
        with ann.socket("", "/lobby/ws", **options) as link:
            assert received(link)["type"] == "listing"
            link.send(json.dumps({"type": "auth", "token": ann.token}))
            assert received(link)["error"]["code"] == "invalid_request"


@pytest.mark.parametrize("first", [PING, b"{", b'{"type": "auth", "token": "unknown"}'])
def test_a_socket_that_starts_with_anything_but_a_good_token_is_refused(ann, first):
    with ann.socket("", "/lobby/ws", subprotocols=["cardhall"]) as link:
        link.send(first)
        refusal = received(link)
        assert (refusal["error"]["code"], "facts" in refusal["error"]) == ("unauthorized", False)
        with pytest.raises(ConnectionClosed):
            received(link)

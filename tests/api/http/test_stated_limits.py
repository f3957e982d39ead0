"""Each row of the manual's table of limits, at its number and one beyond, with memory capped."""

import io
import json
import re
import time
import zipfile
from contextlib import AsyncExitStack, ExitStack
from itertools import count
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from cardhall.api.http import picture_formats, request_limits, stalls
from cardhall.api.http.errors import explain
from cardhall.api.realtime import socket, socket_limits
from cardhall.api.routes import cookie
from cardhall.api.routes.circles.bodies import MOST_POINTS, MOST_TEXT_CHARACTERS
from cardhall.api.runtime.limits import MOST_UPLOADS_A_USER, Limits
from cardhall.api.runtime.server import KEEP_ALIVE_SECONDS
from cardhall.chat import clips
from cardhall.circles import changes
from cardhall.common import subscription
from cardhall.common.refusals import TooMany
from cardhall.decks import model as decks
from cardhall.store.accounts import tokens, transfers
from cardhall.store.chat.quota import MOST_CLIP_BYTES_A_USER, MOST_MESSAGES_A_USER
from cardhall.store.circles.store import MOST_CIRCLES_A_USER
from cardhall.store.maintenance import retention
from cardhall.tables.commands import lost_seats, queue, upkeep
from cardhall.tables.scheduling import due
from cardhall.tables.views import history
from support.client import Client, received, refusal
from support.decks import ANIMALS, words
from support.device_games import finished_game
from support.footprint import growing_by_at_most
from support.server import COMMAND, Server
from support.spreadsheets import xlsx

ROOT = Path(__file__).parents[3]
DAY = 24 * 3600
UNITS = {"KiB": 2**10, "MiB": 2**20, "MB": 10**6, "minutes": 60, "hours": 3600, "days": DAY}
ROWS = {
    subject: (limit, beyond)
    for subject, limit, beyond in re.findall(
        r"^\| ([^|]+) \| ([^|]+) \| ([^|]+) \|$",
        (ROOT / "docs/limits.md").read_text().partition("|---|\n")[2],
        re.MULTILINE,
    )
}


def numbers_of(subject):
    found = re.findall(r"(\d+(?:,\d{3})*) ?(\w*)", ROWS[subject][0])
    return [int(number.replace(",", "")) * UNITS.get(unit, 1) for number, unit in found]


def refusal_of(subject):
    status, code = re.match(r"(\d+) `(\w+)`", ROWS[subject][1]).groups()
    return int(status), code


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("stated") / "data"
    with Server(
        data, "--rate-limits", "on", "--trusted-proxy", "127.0.0.1", command=COMMAND
    ) as running:
        # What the first use of each loads is not the cost of any input.
        first = Client(running)
        word_list(first, pairs(2))
        first.post("/auth/register", username="First", password="jasmine tea")
        first.get("/games")
        yield running
    assert running.log == ""


_addresses = count(1)


def newcomer(server):
    """A guest whom the server takes for the only one at their address."""
    address = f"2001:db8:{next(_addresses):x}::1"
    client = Client(server, token="none yet")
    client.http.headers["X-Forwarded-For"] = client.address = address
    client.token = client.post("/auth/guest", username="Ann")["token"]
    client.http.headers["Authorization"] = f"Bearer {client.token}"
    return client


def create(ann, **fields):
    return ann.http.post("/tables/create", json={"game": "four_color"} | fields)


def memory(ann, **config):
    return create(ann, game="memory_match", config=config)


def tray(ann, **config):
    return create(ann, game="tray_match", config=config)


def dealt(ann, seed="", **first):
    tiles = [{"x": 2 * n, "y": 0, "layer": 0, "face": first.get("face", "a")} for n in (1, 2, 3)]
    return tray(ann, deal={"tiles": [tiles[0] | first, *tiles[1:]], "shuffle_seed": seed})


def word_list(ann, content, **query):
    return ann.http.post("/games/memory_match/read-deck", content=content, params=query)


def pairs(number):
    return "".join(f"a{n},b{n}\n" for n in range(number))


def unpacking_to(size):
    file = io.BytesIO(xlsx(S=[("a", "b"), ("c", "d"), ("e", "f")]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("padding", bytes(size - sum(part.file_size for part in parts.infolist())))
    return file.getvalue()


def new_circle(client):
    return "/circles/" + client.post("/circles", name="Ours")["id"]


def new_table(ann, **fields):
    return "/tables/" + create(ann, **fields).json()["id"]


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 0


def act(ann, **fields):
    table = ann.post(f"{new_table(ann, game='memory_match')}/start")
    flip = {"table_id": table["id"], **ann.fields(table, table["view"]["legal_actions"][0])}
    return ann.http.post("/game/action", json=flip | fields)


def score(ann, **fields):
    sheet = {"hands": [""] * 4, "winner": None} | fields
    return ann.http.post("/games/four_color/score", json=sheet)


def game_with_config_of(size):
    config = {"grid_cols": 2, "grid_rows": 1, "faces": [f"{n:060}" for n in range(size // 63 - 1)]}
    while (room := size - len(json.dumps(config, separators=(",", ":")))) > 0:
        shortest = min(config["faces"], key=len)
        config["faces"][config["faces"].index(shortest)] += "x" * min(room, 20)
    return finished_game(config=config)


# Each makes a request of size `n`.
SIZES = {
    "A JSON body": [
        lambda ann, n: ann.http.post("/tables/create", content=b'{"game":"four_color"}'.ljust(n))
    ],
    "The body of a finished game from a device": [
        lambda ann, n: ann.http.post("/records", content=json.dumps(finished_game()).ljust(n))
    ],
    "The body of a new or edited deck": [
        lambda ann, n: ann.http.post(
            "/decks", content=json.dumps({"name": "", "pairs": ANIMALS}).ljust(n)
        )
    ],
    "A deck's pairs": [
        lambda ann, n: ann.http.post("/decks", json={"name": "", "pairs": words(n)})
    ],
    "The `config` in that body": [
        lambda ann, n: ann.http.post("/records", json=game_with_config_of(n))
    ],
    "The `elapsed_seconds` in that body": [
        lambda ann, n: ann.http.post("/records", json=finished_game(elapsed_seconds=n))
    ],
    "The name of a user, a table or a rule set": [
        lambda ann, n: ann.http.post("/auth/rename", json={"username": "名" * n}),
        lambda ann, n: create(ann, name="名" * n),
        lambda ann, n: create(ann, rules_name="名" * n),
        lambda ann, n: ann.http.post(
            "/rules", json={"game": "four_color", "name": "名" * n, "config": {}}
        ),
    ],
    "A password": [
        lambda ann, n: create(ann, password="p" * n),
        lambda ann, n: ann.http.post(
            "/auth/register", json={"username": "Long", "password": "p" * n}
        ),
    ],
    "An id or a code": [lambda ann, n: act(ann, request_id="r" * n)],
    "A table's `rounds`": [lambda ann, n: create(ann, rounds=n)],
    "A table's `turn_seconds`": [
        lambda ann, n: create(ann, turn_seconds=n),
        lambda ann, n: ann.http.post(f"{new_table(ann)}/clock", json={"turn_seconds": n}),
    ],
    "A word list's file": [lambda ann, n: word_list(ann, pairs(2).ljust(n, "\n"))],
    "A word list's lines, apart from empty ones at the end": [
        lambda ann, n: word_list(ann, "\n" * (n - 2) + pairs(2) + "\n" * 9)
    ],
    "A word list's cells": [
        lambda ann, n: word_list(
            ann,
            pairs(2)
            + "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t\n" * (n // 20 - 1)
            + "a," * (n % 20 + 15)
            + "b",
            preview=True,
        )
    ],
    "A word list's pairs": [lambda ann, n: word_list(ann, pairs(n))],
    "A spreadsheet, unpacked": [lambda ann, n: word_list(ann, unpacking_to(n))],
    "A side of a pair": [lambda ann, n: word_list(ann, f"{pairs(1)}x,{'字' * n}")],
    "A Memory board. Its list of `faces` may be as long as the body allows.": [
        lambda ann, n: memory(ann, grid_cols=n, grid_rows=1, max_face_up_count=n),
        lambda ann, n: memory(ann, layout=["a"] * n, max_face_up_count=n),
    ],
    "A Memory face": [lambda ann, n: memory(ann, faces=["字" * n], grid_cols=2, grid_rows=1)],
    "Memory's `flip_back_delay_ms`": [lambda ann, n: memory(ann, flip_back_delay_ms=n)],
    "Memory's `time_limit_seconds`": [lambda ann, n: memory(ann, time_limit_seconds=n)],
    "A level of tray match": [lambda ann, n: tray(ann, tile_count=n + n % 2, match_count=2)],
    "A tray": [lambda ann, n: tray(ann, capacity=n)],
    "The uses of a power-up": [lambda ann, n: tray(ann, power_ups={"undo": n})],
    "A tile's `x`, `y` or `layer`": [
        lambda ann, n, name=name: dealt(ann, **{name: n}) for name in ("x", "y", "layer")
    ],
    "A tile's face": [lambda ann, n: dealt(ann, face="f" * n)],
    "A level's `shuffle_seed`": [lambda ann, n: dealt(ann, seed="s" * n)],
    "Four Colour's `cards_left_at_draw`": [
        lambda ann, n: create(ann, config={"cards_left_at_draw": n})
    ],
    "A hand or a card on a score sheet": [
        lambda ann, n: score(ann, hands=["RK".ljust(n), "", "", ""]),
        lambda ann, n: score(ann, card=" " * n),
        lambda ann, n: score(ann, bonus_card=" " * n),
    ],
}


@pytest.mark.parametrize("subject", SIZES)
def test_a_size_is_served_at_its_limit_and_refused_beyond(server, subject):
    [most], ann = numbers_of(subject), newcomer(server)
    # A password's hash takes its memory by design, whatever the password.
    with growing_by_at_most(server, megabytes=100 if subject == "A password" else 20):
        for send in SIZES[subject]:
            assert refusal(send(ann, most + 1))[:2] == refusal_of(subject)
            assert (served := send(ann, most)).status_code == 200, served.text


def posting(ann, path, **body):
    return lambda: ann.http.post(path, json=body)


# Each has used `already` of the rate, and gives a request to repeat.
RATES = {
    "Sign-ins from an address, including new guests": (
        1,
        lambda ann: posting(ann, "/auth/guest", username="Bo"),
    ),
    "Wrong passwords for an account, or for a user at a table": (
        0,
        lambda ann: posting(ann, "/auth/login", username="Nobody", password="a guess"),
    ),
    "Wrong passwords and table codes from an address": (
        0,
        lambda ann: lambda: ann.http.get("/codes/0"),
    ),
    "Variants asked for from an address": (
        0,
        lambda ann: posting(ann, "/games/memory_match/variant", config={}),
    ),
    "Options checked from an address": (
        0,
        lambda ann: posting(ann, "/games/memory_match/check-options", options={}),
    ),
    "Diagnostic requests from an address": (0, lambda ann: posting(ann, "/diagnostics/echo")),
    "A user's messages and clips": (
        0,
        lambda ann: posting(ann, f"{new_table(ann)}/chat", text="hi"),
    ),
    "A user's changes to circles and ledgers": (
        1,
        lambda ann: posting(ann, f"{new_circle(ann)}/new-invite"),
    ),
    "A user's changes to decks": (0, lambda ann: posting(ann, "/decks")),
    "A user's pictures for decks": (0, lambda ann: posting(ann, "/deck-pictures")),
    "A user's requests for a deck's pairs, counts or results": (
        0,
        lambda ann: lambda: ann.http.get("/decks/none"),
    ),
    "Calls in a circle": (0, lambda ann: posting(ann, f"{new_circle(ann)}/call")),
    "Score sheets from an address": (0, lambda ann: posting(ann, "/games/none/score")),
    "Replays of a lesson from an address": (
        0,
        lambda ann: posting(ann, "/games/none/lessons/basics/replay", moves=[]),
    ),
    "A user's remarks": (0, lambda ann: posting(ann, f"{new_table(ann)}/say", phrase="hello")),
    "A user's uploads, changes of name or password, exports, replays and reviews": (
        0,
        lambda ann: lambda: word_list(ann, pairs(2)),
    ),
    "A user's finished games from a device. Each whole 32 KiB of one counts as another.": (
        0,
        lambda ann: posting(ann, "/records"),
    ),
    "A user's new tables, restarts and saved rules": (
        0,
        lambda ann: posting(ann, "/rules", game="four_color", name="", config={}),
    ),
}


@pytest.mark.parametrize("subject", RATES)
def test_a_rate_allows_its_number_and_then_only_what_has_refilled(server, subject):
    (most, seconds), (used, prepare) = numbers_of(subject), RATES[subject]
    began = time.monotonic()
    send = prepare(newcomer(server))
    with growing_by_at_most(server, megabytes=20):
        while (reply := send()).status_code != 429:
            used += 1
            assert used <= most * (1 + (time.monotonic() - began) / seconds)
            assert time.monotonic() - began < 120, "it refills as fast as it is spent"
    assert used >= most
    assert refusal(reply)[:2] == refusal_of(subject)


QUEUES = {
    "A user's hints at once": "hints_by_user",
    "Slow jobs that wait, such as pictures, hints and replays. They run one at a time.": (
        "cpu_jobs"
    ),
    "Passwords that wait to be checked": "password_checks",
}


@pytest.mark.anyio
@pytest.mark.parametrize("subject", QUEUES)
async def test_a_queue_holds_its_number(subject):
    """In this process, since no client can keep a real server's jobs from finishing."""
    [most], queue = numbers_of(subject), getattr(Limits(time.time, enforced=True), QUEUES[subject])
    async with AsyncExitStack() as held:
        for _ in range(most):
            await held.enter_async_context(queue.hold("key"))
        with pytest.raises(TooMany) as refused:
            await held.enter_async_context(queue.hold("key"))
    status, detail = explain(refused.value)
    assert (status, detail.code) == refusal_of(subject)


_TESTED_SINGLY = []


def row(subject):
    _TESTED_SINGLY.append(subject)
    return pytest.mark.parametrize(
        ("most", "subject"), [pytest.param(numbers_of(subject)[0], subject, id="stated")]
    )


@row("The moves in a replay of a lesson")
def test_the_moves_of_a_lesson(server, most, subject):
    """No round of the lesson is that long, so at the limit it is the rules that refuse."""
    ann, path = newcomer(server), "/games/four_color/lessons/basics/replay"
    at_limit, beyond = (
        ann.http.post(path, json={"moves": [{"action_type": "draw"}] * n}) for n in (most, most + 1)
    )
    assert refusal(at_limit)[1] == "illegal_action"
    assert refusal(beyond)[:2] == refusal_of(subject)


def test_a_long_record_counts_as_several(server):
    ann, body = newcomer(server), "{}".ljust(2 * UNITS["MiB"])
    statuses = [ann.http.post("/records", content=body).status_code for _ in range(6)]
    assert statuses == [400] * 5 + [429]


@row("A user's requests and WebSocket messages")
def test_requests_and_messages(server, most, subject):
    """In a burst, since one at a time might come no faster than the rate refills."""
    ann, began = newcomer(server), time.monotonic()
    ann.get("/auth/me")
    with ann.socket("", "/lobby/ws") as link, growing_by_at_most(server, megabytes=20):
        received(link)
        answers = []
        for _ in range(9):
            for _ in range(most // 5):
                link.send(json.dumps({"type": "ping"}))
            answers += [received(link) for _ in range(most // 5)]
    refilled = most * (time.monotonic() - began) / numbers_of(subject)[1]
    first = next(n for n, answer in enumerate(answers) if answer["type"] == "error")
    assert most <= first + 2 <= most + refilled  # With the request and the connection.
    assert (answers[first]["status"], answers[first]["error"]["code"]) == refusal_of(subject)


@row("A user's tables in use. A game that was paused or left is not in use.")
def test_tables_in_use(server, most, subject):
    ann = newcomer(server)
    with growing_by_at_most(server, megabytes=20):
        assert {create(ann).status_code for _ in range(most)} == {200}
        assert refusal(create(ann))[:2] == refusal_of(subject)


def stream_status(held, client, address):
    link = held.enter_context(client.server.connect())
    headers = f"Host: x\r\nAuthorization: Bearer {client.token}\r\nX-Forwarded-For: {address}"
    link.sendall(f"GET /api/lobby/realtime HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    reply = b""
    while b"data:" not in reply and b'"error"' not in reply:
        reply += (piece := link.recv(4096))
        assert piece
    return int(reply.split()[1])


@row("A user's WebSockets, event streams and polls")
def test_a_users_connections(server, most, subject):
    ann = newcomer(server)
    with ExitStack() as held, growing_by_at_most(server, megabytes=20):
        assert {stream_status(held, ann, ann.address) for _ in range(most)} == {200}
        assert refusal(ann.http.get("/lobby/realtime"))[:2] == refusal_of(subject)


@pytest.mark.soak
@row("An address's WebSockets, event streams and polls")
def test_an_addresss_connections(server, most, subject):
    ann, *crowd = (newcomer(server) for _ in range(41))
    with ExitStack() as held, growing_by_at_most(server, megabytes=150):
        assert {stream_status(held, crowd[n % 40], ann.address) for n in range(most)} == {200}
        assert refusal(ann.http.get("/lobby/realtime"))[:2] == refusal_of(subject)


@row("A WebSocket message")
def test_a_websocket_message(server, most, subject):
    with newcomer(server).socket("", "/lobby/ws") as link, growing_by_at_most(server, megabytes=20):
        received(link)
        link.send(json.dumps({"type": "ping"}).ljust(most))
        while received(link)["type"] != "pong":
            pass
        link.send(" " * (most + 1))
        with pytest.raises(ConnectionClosed) as closed:
            received(link)
    assert f"code {closed.value.rcvd.code}" in ROWS[subject][1]


@row("The nesting of `config` or `action_data`")
def test_nesting(server, most, subject):
    """At the limit it reaches the game, though none of the built-in ones takes it."""
    ann = newcomer(server)
    with growing_by_at_most(server, megabytes=20):
        for send, by_the_game in (
            (lambda n: create(ann, config=nested(n)), "invalid_config"),
            (lambda n: act(ann, action_data=nested(n)), "illegal_action"),
        ):
            assert refusal(send(most))[1] == by_the_game
            assert refusal(send(most + 1))[:2] == refusal_of(subject)


@row("People whom a table keeps out")
def test_removed_people(server, most, subject):
    ann = newcomer(server)
    table = new_table(ann)

    def remove_another():
        newcomer(server).post(f"{table}/join", seat_index=1)
        return ann.http.post(f"{table}/remove-player", json={"seat_index": 1})

    with growing_by_at_most(server, megabytes=20):
        assert {remove_another().status_code for _ in range(most)} == {200}
        assert refusal(remove_another())[:2] == refusal_of(subject)


CONNECTIONS, PICTURES = "api/http/test_connections.py::", "api/http/test_pictures.py::"
HEADS = CONNECTIONS + "test_a_request_is_served_at_each_limit_and_refused_beyond"
STALLS = CONNECTIONS + "test_a_stalled_request_is_given_15_seconds_and_a_slow_one_is_served"
ABANDONED = (
    "tables/commands/test_abandonment.py::"
    "test_a_game_waits_for_a_year_and_an_unstarted_table_for_a_month"
)
CIRCLES = "api/routes/circles/test_membership.py::test_members_circles_and_seasons_have_limits"
CHAT = "api/routes/circles/test_chat.py::"
# Each has its test, and the numbers that the server goes by.
QUOTAS = "api/routes/decks/test_editing.py::test_each_quota_refuses_and_changes_nothing"
ELSEWHERE = {
    "A deck's pictures": (QUOTAS, decks.MOST_PICTURES_A_DECK),
    "A user's decks": (
        QUOTAS,
        decks.MOST_DECKS_A_USER,
        decks.MOST_PAIRS_A_USER,
        decks.MOST_PICTURES_A_USER,
    ),
    "A picture that no deck was saved with": (
        "store/db/test_stored_decks.py::test_a_guest_with_only_a_deck_stays_and_a_picture_in_no_deck_expires",
        decks.UNUSED_PICTURES_KEPT,
    ),
    "A URL": (HEADS, request_limits.MOST_URL_BYTES, request_limits.MOST_QUERY_FIELDS),
    "A request's head": (HEADS, request_limits.MOST_HEADERS, request_limits.MOST_HEAD_BYTES),
    "A request's head, chunk sizes and trailers together": (
        HEADS,
        request_limits.MOST_FRAMING_BYTES,
    ),
    "Requests that are pipelined": (
        CONNECTIONS + "test_sixteen_pipelined_requests_are_answered",
        request_limits.MOST_PIPELINED,
    ),
    "The pace of a request": (
        STALLS,
        request_limits.TIMEOUT_SECONDS,
        request_limits.LEAST_BYTES_A_SECOND,
    ),
    "Memory for all connections that are silent or in mid-request": (
        CONNECTIONS + "test_silent_connections_share_a_fixed_room",
        stalls.MOST_WAITING_BYTES,
    ),
    "A user's uploads at once": (
        CONNECTIONS + "test_a_user_has_four_uploads_at_once_and_others_still_upload",
        MOST_UPLOADS_A_USER,
    ),
    "The wait for a WebSocket's `auth` message": (STALLS, socket.AUTH_SECONDS),
    "A WebSocket's frames, apart from accepted actions": (
        CONNECTIONS + "test_a_socket_may_send_a_thousand_frames_at_once",
        socket_limits.MOST_FRAMES,
        socket_limits.FRAMES_A_SECOND,
    ),
    "A connection that is idle between requests": (
        "api/http/test_proxy.py::test_an_idle_connection_outlasts_a_proxys_use_of_it",
        KEEP_ALIVE_SECONDS,
    ),
    "The guests that a browser's cookie keeps": (
        "api/routes/test_cookie.py::test_it_keeps_twenty_guests",
        cookie.MOST_KEPT,
    ),
    "Moves by the bots at a user's `instant` tables, and waits that the user skips": (
        "tables/scheduling/test_bots.py::test_bots_that_never_think_keep_to_their_owners_rate",
        500,
        10,
    ),
    "People who wait for a seat at a table": (
        "tables/commands/test_evening.py::test_eight_people_can_wait",
        queue.MOST_WAITING,
    ),
    "A circle's members, and its seasons": (CIRCLES, changes.MOST_MEMBERS, changes.MOST_SEASONS),
    "A user's circles": (CIRCLES, MOST_CIRCLES_A_USER),
    "A score change that someone enters": (
        "api/routes/circles/test_ledger.py::test_a_round_that_cannot_be_right_is_refused",
        MOST_POINTS,
    ),
    "A message": (
        CHAT + "test_talk_is_kept_paged_counted_once_and_marked_unread",
        MOST_TEXT_CHARACTERS,
    ),
    "A clip": (
        CHAT + "test_a_clip_is_an_mp3_of_up_to_30_seconds_and_is_served_by_ranges",
        clips.MOST_SECONDS,
        clips.MOST_BYTES,
    ),
    "All that a user has said": (
        CHAT + "test_beyond_a_users_storage_their_oldest_goes",
        MOST_MESSAGES_A_USER,
        MOST_CLIP_BYTES_A_USER,
    ),
    "A link that gives back a place in a circle, which works once": (
        "api/routes/circles/test_membership.py::test_a_recovery_link_expires",
        changes.RECOVERY_SECONDS,
    ),
    "A reply that is not read": (
        CONNECTIONS + "test_a_reply_that_is_not_read_is_dropped_after_30_seconds",
        stalls.UNREAD_SECONDS,
    ),
    "Messages that a slow reader has not taken": (
        "tables/test_log.py::test_a_reader_that_never_reads_is_dropped_and_the_table_goes_on",
        subscription.MOST_UNREAD,
    ),
    "A picture's file": (
        PICTURES + "test_each_format_has_a_limit_on_bytes",
        picture_formats.MOST_UPLOAD_BYTES,
        picture_formats.WEBP.most_bytes,
    ),
    "A picture's pixels": (
        PICTURES + "test_each_format_has_a_limit_on_pixels",
        *(getattr(picture_formats, kind).most_pixels for kind in ("JPEG", "PNG", "GIF", "WEBP")),
    ),
    "A picture's side": (
        PICTURES + "test_a_side_has_a_limit_and_a_long_thin_jpeg_is_not_decoded_whole",
        picture_formats.MOST_SIDE,
    ),
    "A progressive JPEG's scans": (
        PICTURES + "test_a_jpeg_has_a_limit_on_scans",
        picture_formats.MOST_SCANS,
    ),
    "A picture's segments, chunks or blocks": (
        PICTURES + "test_a_file_has_a_limit_on_blocks",
        picture_formats.MOST_BLOCKS,
    ),
    "A round's events": (
        "tables/commands/test_solo_games.py::test_bots_give_up_on_a_round_that_they_cannot_finish",
        due.MOST_EVENTS,
    ),
    "A replay": (
        "tables/commands/test_solo_games.py::test_a_replay_that_would_be_huge_is_refused",
        history.MOST_REPLAY_BYTES,
    ),
    "Requests for seats that await an answer": (
        "tables/commands/test_handover.py::test_a_crowd_of_requests_does_not_push_out_one_that_was_granted",
        lost_seats.MOST_UNANSWERED_REQUESTS,
    ),
    "A user's signed-in devices": (
        "store/accounts/test_permits.py::test_one_device_too_many_signs_out_the_one_unseen_for_longest",
        tokens.MOST_DEVICES,
    ),
    "A table that has not started": (ABANDONED, upkeep.ABANDONED_AFTER["waiting"]),
    "A table in play": (ABANDONED, upkeep.ABANDONED_AFTER["playing"]),
    "A guest with no table, circle, deck, result, picture or saved rules": (
        "tables/commands/test_abandonment.py::test_only_a_guest_who_has_nothing_is_deleted",
        retention.UNUSED_GUESTS_KEPT,
    ),
    "A link to another device, which works once": (
        "api/routes/test_accounts.py::test_a_transfer_expires",
        transfers.TRANSFER_SECONDS,
        transfers.RECOVERY_SECONDS,
        transfers.HOME_SCREEN_SECONDS,
    ),
}


@pytest.mark.parametrize("subject", ELSEWHERE)
def test_a_row_that_is_tested_elsewhere_states_the_servers_numbers(subject):
    test, *numbers = ELSEWHERE[subject]
    file, name = test.split("::")
    assert f"def {name}(" in (ROOT / "tests" / file).read_text()
    assert numbers_of(subject) == numbers


def test_every_row_of_the_manual_has_a_test():
    assert sorted([*SIZES, *RATES, *QUEUES, *_TESTED_SINGLY, *ELSEWHERE]) == sorted(ROWS)

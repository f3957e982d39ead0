import json

import pytest
from websockets.exceptions import ConnectionClosed

from support.client import Client, assert_refused, received, refusal
from support.four_color import action, deal


def assert_unchanged(dealer):
    assert dealer.get(f"/tables/{dealer.table['id']}") == dealer.table


@pytest.mark.parametrize(
    ("changes", "status", "code", "cause"),
    [
        ({"step": 0}, 409, "stale_step", "not 0"),
        ({"step": 10**30}, 409, "stale_step", "at step"),
        ({"step": "1"}, 400, "invalid_request", "$.step"),
        ({"request_id": ""}, 400, "invalid_request", "$.request_id"),
        ({"request_id": "a\0"}, 400, "invalid_request", "control character"),
        ({"table_id": "nowhere"}, 404, "table_not_found", "no such table"),
        ({"seat": 1}, 400, "invalid_request", "unknown field `seat`"),
        ({"action_data": []}, 400, "invalid_request", "$.action_data"),
        (action("play J5"), 422, "illegal_action", "J5"),
        (action("dance"), 422, "illegal_action", "dance"),
        (action("tick"), 422, "illegal_action", "tick"),
        (action("deal"), 422, "illegal_action", "deal"),
        ({"action_data": {"card": "x" * 70_000}}, 413, "body_too_large", "65536 bytes"),
    ],
)
def test_a_bad_action_is_refused_with_its_cause(dealer, changes, status, code, cause):
    body = {"table_id": dealer.table["id"], **dealer.fields(dealer.table, action("play WC"))}
    assert_refused(dealer.http.post("/game/action", json=body | changes), status, code, cause)
    assert_unchanged(dealer)


def test_only_the_seat_on_turn_may_act_or_have_a_hint(dealer, ann):
    table = dealer.table["id"]
    body = {"table_id": table, **dealer.fields(dealer.table, action("play WC"))}
    assert_refused(dealer.neighbour.http.post("/game/action", json=body), 422, "out_of_turn")
    assert_refused(dealer.neighbour.http.get(f"/tables/{table}/hint"), 409, "no_hint")
    assert_refused(ann.http.post("/game/action", json=body), 403, "not_seated")
    assert_refused(ann.http.get(f"/tables/{table}/hint"), 403, "not_seated")
    assert_refused(ann.http.post(f"/tables/{table}/end", json={}), 403, "not_owner")
    assert_unchanged(dealer)


@pytest.mark.parametrize("route", ["/game/action", "/tables/{id}/end", "/auth/guest"])
@pytest.mark.parametrize("content", [b"{", b"nul", b'{"\xff": 1}', b"[]", b"[" * 20_000])
def test_a_body_that_is_not_a_json_object_is_refused(dealer, route, content):
    status, code, _ = refusal(dealer.http.post(route.format(**dealer.table), content=content))
    assert status == 400
    assert code in ("malformed_json", "invalid_request")
    assert_unchanged(dealer)


def test_an_oversized_body_is_refused_even_with_no_length_announced(ann):
    chunks = (b" " * 10_000 for _ in range(10))
    assert_refused(ann.http.post("/tables/create", content=chunks), 413, "body_too_large")


@pytest.mark.parametrize("depth", [100, 900, 5000])
def test_deeply_nested_data_is_refused(dealer, depth):
    nested = "[" * depth + "]" * depth
    fields = json.dumps({"table_id": dealer.table["id"], **dealer.fields(dealer.table, {})})[:-1]
    for route, body in (
        ("/game/action", f'{fields}, "action_type": "play", "action_data": {{"card": {nested}}}}}'),
        ("/tables/create", f'{{"game": "four_color", "config": {{"rules": {nested}}}}}'),
    ):
        assert refusal(dealer.http.post(route, content=body))[0] in (400, 422)


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"game": "poker"}, "invalid_config", "no game 'poker'"),
        ({"pace": "slow"}, "invalid_request", "'slow' - at `$.pace`"),
        ({"rounds": 0}, "invalid_request", "$.rounds"),
        ({"turn_seconds": -1}, "invalid_request", "$.turn_seconds"),
        ({"name": "x" * 101}, "invalid_request", "$.name"),
        ({"seats": 3}, "invalid_config", "need 4 seats"),
        ({"config": {"rules": "mine"}}, "invalid_config", "no rule set 'mine'"),
        ({"seed": 1}, "invalid_request", "`seed`"),
        ({"config": {"seed": 1}}, "invalid_config", "cannot be given a seed"),
        ({"config": {"deal": deal()}}, "invalid_config", "cannot be given a deal"),
    ],
)
def test_a_table_that_cannot_be_is_refused(ann, body, code, cause):
    assert_refused(
        ann.http.post("/tables/create", json={"game": "four_color"} | body), 400, code, cause
    )


def test_an_unknown_bot_level_is_refused(ann):
    table = ann.post("/tables/create", game="four_color")["id"]
    reply = ann.http.post(f"/tables/{table}/add-bot", json={"seat_index": 1, "level": "genius"})
    assert_refused(reply, 400, "invalid_request", "'genius' - at `$.level`")


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "x" * 101, "two\nlines", 7, None])
def test_a_name_must_be_one_short_line(ann, name):
    reply = ann.http.post("/auth/guest", json={"username": name})
    assert_refused(reply, 400, "invalid_request", "username")


@pytest.mark.parametrize("header", ["", "Bearer wrong", "Basic YTpi"])
@pytest.mark.parametrize("path", ["/auth/me", "/tables/{id}", "/realtime?table_id={id}"])
def test_a_caller_must_be_signed_in(dealer, header, path):
    reply = dealer.http.get(path.format(**dealer.table), headers={"Authorization": header})
    assert_refused(reply, 401, "unauthorized")


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/nowhere", 404, "not_found"),
        ("/tables/create/record", 404, "not_found"),
        ("/auth/guest", 405, "method_not_allowed"),
        ("/realtime", 400, "invalid_request"),
        ("/realtime?table_id=nowhere", 404, "table_not_found"),
        ("/tables/{id}/rounds/1/record", 409, "round_not_over"),
        ("/tables/{id}/rounds/0/record", 404, "round_not_found"),
        ("/tables/{id}/rounds/99999999999999999999/record", 404, "round_not_found"),
    ],
)
def test_what_is_not_there_is_refused_in_the_same_form(dealer, path, status, code):
    assert_refused(dealer.http.get(path.format(**dealer.table)), status, code)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"subprotocols": ["cardhall"]}, "unauthorized"),
        ({"additional_headers": {"Authorization": "Bearer made-up"}}, "unauthorized"),
    ],
)
def test_a_refused_websocket_is_told_why_and_closed(dealer, options, code):
    with dealer.socket(dealer.table["id"], **options) as socket:
        assert received(socket)["error"]["code"] == code
        with pytest.raises(ConnectionClosed):
            received(socket)


def test_a_bad_message_is_refused_and_the_websocket_stays_open(dealer):
    illegal = {"type": "action", **dealer.fields(dealer.table, action("hu"))}
    mistyped = illegal | {"step": "one"}
    with dealer.socket(dealer.table["id"]) as socket:
        dealer.table = received(socket)["snapshot"]
        for text, request_id, code in (
            ("{", None, "malformed_json"),
            (b"\xff", None, "malformed_json"),
            ('{"type": "shout"}', None, "invalid_request"),
            (json.dumps(mistyped), illegal["request_id"], "invalid_request"),
            (json.dumps(illegal), illegal["request_id"], "illegal_action"),
        ):
            socket.send(text)
            reply = received(socket)
            assert (reply["request_id"], reply["error"]["code"]) == (request_id, code)
        assert_unchanged(dealer)


def test_a_client_that_goes_away_in_mid_body_is_no_fault_of_the_server(server):
    with server.connect() as link:
        link.sendall(b"POST /api/auth/guest HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
    assert Client(server).http.head("/health").status_code == 200
    assert server.log == ""

"""An odd value in any place of any request gets no server error, and is not echoed at length."""

import json
import re
from urllib.parse import quote

import pytest

from cardhall.engine.registry import built_in_names
from support.client import Client, assert_refused, received
from support.commands import succeeds
from support.decks import ANIMALS, new_deck
from support.odd_values import ODD_TEXTS, ODD_VALUES, with_each_odd_value
from support.server import Server

MOST_ERROR_BYTES = 2000
USUAL_OF_TYPE = {
    "string": "eight or more",
    "integer": 1,
    "number": 1,
    "boolean": True,
    "object": {},
    "array": [],
}


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.soak)])
def admin(request, tmp_path_factory):
    """So that no route stops at asking who calls."""
    data = tmp_path_factory.mktemp("odd") / "data"
    options = []
    if request.param == "postgres":
        options = ["--database-url", request.getfixturevalue("postgres").new_database()]
    with Server(data, *options) as server:
        client = Client(server)
        client.post("/auth/register", username="Ann", password="jasmine tea")
        succeeds("admin", "add", "Ann", "--data", data, *options)
        yield client
    assert "request_failed" not in server.log


def started(player, game):
    if game == "four_color":
        return player.quick_play(["easy"] * 3, config={"dealer_index": 0})
    table = player.post("/tables/create", game=game)["id"]
    return player.post(f"/tables/{table}/start")


def assert_calm(reply):
    where = f"{reply.request.method} {reply.request.url!s:.200} {reply.request.content[:200]}"
    assert reply.status_code < 500, where
    if reply.is_error:
        assert reply.json()["error"]["code"], where
        assert len(reply.content) < MOST_ERROR_BYTES, where


def resolved(shape, schema):
    """The first alternative, past any references."""
    while "$ref" in shape or (choices := shape.get("oneOf") or shape.get("anyOf")):
        name = shape.get("$ref", "").rpartition("/")[2]
        shape = schema["components"]["schemas"][name] if name else choices[0]
    return shape


def bodies(operation, schema, real):
    """A usual body, and then each with one odd field."""
    if "requestBody" not in operation:
        return None, []
    shape = resolved(operation["requestBody"]["content"]["application/json"]["schema"], schema)
    fields = {name: resolved(each, schema) for name, each in shape.get("properties", {}).items()}
    usual = {
        name: real.get(name) or fields[name].get("enum", [USUAL_OF_TYPE[fields[name]["type"]]])[0]
        for name in shape.get("required", ())
    }
    return usual, [usual | {name: odd} for name in [*fields, "x" * 9000] for odd in ODD_VALUES]


def test_every_parameter_and_field_of_every_route(admin):
    schema, other = admin.get("/schema/openapi.json"), Client(admin.server)
    real = {"game": "four_color", "lesson": "basics", "user_id": other.get("/auth/me")["id"]}
    real["pairs"] = ANIMALS
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            # These would end or replace the caller's sign-in, so a new guest calls them.
            caller = admin if "/auth/" not in path else Client(admin.server)
            real["table_id"] = admin.post("/tables/create", game="four_color")["id"]
            if "{circle_id}" in path:
                circle = caller.post("/circles", name="Ours")
                real["circle_id"] = circle["id"]
            if "{deck_id}" in path:
                real["deck_id"] = new_deck(caller)[1]["id"]
            usual, odd_bodies = bodies(operation, schema, real)
            places = {each["name"]: each for each in operation.get("parameters", ())}
            needed = {name: real.get(name, "1") for name in places if places[name]["required"]}
            odd_places = [needed | {name: odd} for name in places for odd in ODD_TEXTS]
            for values, body in [
                *((values, usual) for values in odd_places),
                *((needed, body) for body in odd_bodies),
            ]:
                url = path.format_map({name: quote(value, "%") for name, value in values.items()})
                query = {name: values[name] for name in values if places[name]["in"] == "query"}
                url = re.sub("^/api", "", url)
                with caller.http.stream(method, url, params=query, json=body) as reply:
                    if reply.is_error:  # An event stream that is served has no end.
                        reply.read()
                    assert_calm(reply)
            if "{circle_id}" in path:
                caller.http.post(f"/circles/{circle['id']}/delete", json={})


@pytest.mark.parametrize("game", built_in_names())
def test_every_field_of_an_action_by_either_way(admin, game):
    table = started(admin, game)
    chosen = next(each for each in table["view"]["legal_actions"] if each["action_data"])
    fields = admin.fields(table, chosen)
    codes = set()
    with admin.socket(table["id"]) as socket:
        for odd in with_each_odd_value(fields | {"type": "action"}):
            socket.send(json.dumps(odd, ensure_ascii=False))
            while (answer := received(socket))["type"] == "snapshot":
                pass
            assert answer.get("status", 200) < 500
            assert len(json.dumps(answer, ensure_ascii=False).encode()) < MOST_ERROR_BYTES
            codes.add(answer.get("error", {}).get("code"))
    assert codes >= {"invalid_request", "stale_step", "illegal_action"}
    table = started(admin, game)
    for odd in with_each_odd_value(admin.fields(table, chosen)):
        assert_calm(admin.http.post("/game/action", json=odd | {"table_id": table["id"]}))


@pytest.mark.parametrize("odd", ODD_TEXTS, ids=lambda text: repr(text[:6]))
def test_a_socket_to_an_odd_table_is_told_why_not(admin, odd):
    with admin.socket(quote(odd, "%")) as socket:
        assert received(socket)["status"] in (400, 404)


def test_a_time_that_is_not_a_number_is_refused(admin):
    assert_refused(admin.http.get("/history?before=nan"), 400, "invalid_request", "before")

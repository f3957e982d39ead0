"""Every route against every role, at a table with a password."""

import re
from functools import cache

import pytest
from argon2 import PasswordHasher

import cardhall
from support.client import Client, received
from support.four_color import Greedy, play_out
from support.staging import stage_table

ROLES = ("stranger", "spectator", "former player", "player", "owner")
OK, LOCKED, UNSEATED, NOT_OWNER = "ok", "password_required", "not_seated", "not_owner"

ADMITTED = (LOCKED, OK, OK, OK, OK)
PLAYERS = (LOCKED, UNSEATED, UNSEATED, OK, OK)
OWNER = (LOCKED, NOT_OWNER, NOT_OWNER, NOT_OWNER, OK)


def unless(roles, code):
    """Allowed by role, and then refused for the state that the table is in."""
    return tuple(code if outcome == OK else outcome for outcome in roles)


SEAT = {"seat_index": 3}
MATRIX = {
    "GET /tables/{table_id}": (None, ADMITTED),
    "GET /tables/{table_id}/hint": (None, unless(PLAYERS, "no_hint")),
    "GET /tables/{table_id}/advice": (None, unless(PLAYERS, "no_hint")),
    "GET /tables/{table_id}/rounds": (None, ADMITTED),
    "GET /tables/{table_id}/rounds/{round_number}/record": (None, ADMITTED),
    "GET /tables/{table_id}/rounds/{round_number}/replay": (None, ADMITTED),
    "GET /tables/{table_id}/rounds/{round_number}/review": (None, PLAYERS),
    "GET /tables/{table_id}/rounds/{round_number}/views": (None, ADMITTED),
    "POST /tables/{table_id}/request-bot-seat": ({}, unless(ADMITTED, "forbidden")),
    "POST /tables/{table_id}/answer-bot-request": (
        {"user_id": "nobody", "accept": True},
        unless(OWNER, "request_not_found"),
    ),
    "GET /realtime": (None, ADMITTED),
    "GET /realtime/poll": (None, ADMITTED),
    "POST /game/action": ({}, unless(PLAYERS, "out_of_turn")),
    "POST /tables/{table_id}/watch": ({}, ADMITTED),
    "POST /tables/{table_id}/join": ({}, (LOCKED, "wrong_status", OK, OK, OK)),
    "POST /tables/{table_id}/leave": ({}, PLAYERS),
    "POST /tables/{table_id}/ready": ({}, PLAYERS),
    "POST /tables/{table_id}/say": ({"phrase": "tea"}, PLAYERS),
    "POST /tables/{table_id}/autoplay": ({"on": True}, PLAYERS),
    "POST /tables/{table_id}/rematch": ({}, unless(PLAYERS, "wrong_status")),
    "POST /tables/{table_id}/restart": ({}, unless(PLAYERS, "several_seats")),
    "POST /tables/{table_id}/start": ({}, unless(OWNER, "wrong_status")),
    "POST /tables/{table_id}/add-bot": (SEAT | {"level": "easy"}, unless(OWNER, "wrong_status")),
    "POST /tables/{table_id}/remove-bot": (SEAT, unless(OWNER, "wrong_status")),
    "POST /tables/{table_id}/remove-player": (SEAT, unless(OWNER, "wrong_status")),
    "POST /tables/{table_id}/readmit": ({"user_id": "nobody"}, OWNER),
    "POST /tables/{table_id}/privacy": ({"is_private": True}, OWNER),
    "POST /tables/{table_id}/clock": ({"turn_seconds": 0}, OWNER),
    "POST /tables/{table_id}/pace": ({"pace": "brisk"}, OWNER),
    "POST /tables/{table_id}/skip": ({}, unless(PLAYERS, "not_alone_with_bots")),
    "POST /tables/{table_id}/hints": ({"on": False}, OWNER),
    "GET /tables/{table_id}/watchers": (None, ADMITTED),
    "POST /tables/{table_id}/queue": ({}, (LOCKED, OK, *["already_seated"] * 3)),
    "POST /tables/{table_id}/hidden": ({"on": True}, PLAYERS),
    "POST /tables/{table_id}/remove-watcher": ({"user_id": "nobody"}, unless(OWNER, "not_found")),
    "POST /tables/{table_id}/extra-time": ({"seat_index": 1, "extra_seconds": 30}, OWNER),
    "POST /tables/{table_id}/owner": ({"seat_index": 1}, OWNER),
    "POST /tables/{table_id}/rotation": ({"on": True}, OWNER),
    "POST /tables/{table_id}/spectator-talk": ({"on": True}, OWNER),
    "POST /tables/{table_id}/call-url": ({"call_url": "https://meet.example/a"}, OWNER),
    "POST /tables/{table_id}/round-limit": ({"rounds": 8}, OWNER),
    "POST /tables/{table_id}/rules": ({"config": {}}, unless(OWNER, "wrong_status")),
    "GET /tables/{table_id}/chat": (None, ADMITTED),
    "GET /tables/{table_id}/chat/state": (None, ADMITTED),
    "GET /tables/{table_id}/chat/{message_id}/clip": (None, unless(ADMITTED, "not_found")),
    "POST /tables/{table_id}/chat": ({"text": "hello"}, ADMITTED),
    "POST /tables/{table_id}/chat/clip": ({}, unless(ADMITTED, "invalid_clip")),
    "POST /tables/{table_id}/chat/read": ({"id": 1}, ADMITTED),
    "POST /tables/{table_id}/chat/delete": ({"id": 1}, unless(ADMITTED, "not_found")),
    "POST /tables/{table_id}/chat/mute": (
        {"user_id": "nobody", "muted": True},
        (LOCKED, *["forbidden"] * 3, "not_found"),
    ),
    "POST /tables/{table_id}/pause": ({}, OWNER),
    "POST /tables/{table_id}/resume": ({}, OWNER),
    "POST /tables/{table_id}/end": ({}, OWNER),
    "POST /tables/{table_id}/request-seat": (
        {"seat_index": 2},
        (LOCKED, OK, *["already_seated"] * 3),
    ),
    "POST /tables/{table_id}/answer-seat-request": (
        {"user_id": "nobody", "accept": True},
        unless(OWNER, "request_not_found"),
    ),
}
OPEN = {
    *(
        "GET /games",
        "GET /health",
        "GET /site",
        "GET /avatars/{avatar_id}",
        "GET /deck-pictures/{picture_id}",
        "GET /games/{game}/rule-sets",
        "POST /games/{game}/check-options",
        "POST /games/{game}/variant",
    ),
    *("POST /auth/guest", "POST /auth/bot", "POST /auth/login", "POST /auth/redeem"),
    *("POST /games/{game}/score", "POST /circles/preview"),
    "POST /games/{game}/lessons/{lesson}/replay",
    *("POST /auth/cookie", "POST /auth/cookie/restore"),
    *("POST /diagnostics/echo", "GET /realtime/diagnostics"),
}
ANYONE_SIGNED_IN = {
    *("GET /auth/me", "POST /auth/rename", "POST /auth/register", "POST /auth/password"),
    *("POST /auth/logout", "POST /auth/transfer", "POST /auth/avatar", "DELETE /auth/avatar"),
    *(
        "GET /lobby",
        "GET /lobby/realtime",
        "GET /lobby/realtime/poll",
        "GET /codes/{code}",
        "GET /history",
    ),
    *("POST /tables/create", "POST /realtime/heartbeat", "POST /records"),
    *("POST /games/{game}/read-deck", "POST /rules", "GET /rules/{rules_id}", "GET /bests"),
    *("GET /auth/devices", "POST /auth/devices/sign-out"),
    *("GET /auth/export", "POST /auth/delete"),
    *("GET /rules", "POST /rules/{rules_id}/forget"),
    *("GET /circles", "POST /circles", "POST /circles/join"),
    *("GET /decks", "POST /decks", "POST /deck-pictures", "GET /decks/{deck_id}"),
    # Which of these are for the deck's maker alone is tested with decks.
    *(f"POST /decks/{{deck_id}}/{name}" for name in ("edit", "copy", "delete")),
    *(f"GET /decks/{{deck_id}}/{name}" for name in ("summary", "progress", "plays", "missed")),
    *(f"GET /decks/{{deck_id}}/{name}.csv" for name in ("deck", "plays", "missed")),
    "GET /decks/{deck_id}/deck.json",
    *("GET /push", "POST /push/subscribe", "POST /push/unsubscribe"),
    "POST /games/{game}/lessons/{lesson}",
}
ADMINS = {
    "GET /admin/tables": None,
    "GET /admin/users": None,
    "GET /admin/users/{user_id}/decks": None,
    "GET /admin/status": None,
    "POST /admin/tables/{table_id}/end": {},
    "POST /admin/users/{user_id}/ban": {"banned": True},
    "POST /admin/users/{user_id}/reset-password": {},
    "POST /admin/users/{user_id}/sign-in-link": {},
    "POST /admin/sign-ups": {"open": False},
}
MATRIX |= {route: (body, ("not_admin",) * len(ROLES)) for route, body in ADMINS.items()}


@cache
def finished_round():
    return play_out(cardhall.Match("four_color", seed=3), [Greedy()] * 4)


@pytest.fixture
def cast(shared_server):
    """A table between rounds, with its owner connected, and a client for each role."""
    cheap_hash = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash("tea")
    names = ["owner", "player", "former player", None]
    staged = stage_table(shared_server.data_dir, finished_round(), names, password_hash=cheap_hash)
    tokens = dict(zip(names, staged.tokens, strict=True))
    clients = {role: Client(shared_server, tokens.get(role)) for role in ROLES}
    clients["former player"].post(f"/tables/{staged.table_id}/leave")
    clients["spectator"].post(f"/tables/{staged.table_id}/watch", password="tea")
    with clients["owner"].socket(staged.table_id) as socket:
        yield received(socket)["snapshot"], clients


def outcome(client, route, body, table):
    method, path = route.split()
    path = path.format(
        table_id=table["id"],
        user_id=table["owner_id"],
        round_number=1,
        code=1,
        avatar_id=1,
        game=1,
        rules_id=1,
        deck_id=1,
        picture_id=1,
        lesson=1,
        message_id=1,
    )
    if path == "/game/action":
        body = {"table_id": table["id"], **client.fields(table, {"action_type": "draw"})}
    query = {"table_id": table["id"], "link": "a link", "game": "four_color"}
    if path.endswith("/views"):
        query["seat"] = 0
    with client.http.stream(method, path, json=body, params=query) as reply:
        if reply.status_code == 200:
            return OK
        reply.read()
        return reply.json()["error"]["code"]


def test_the_matrix_has_every_route(ann):
    paths = ann.get("/schema/openapi.json")["paths"]
    routes = {f"{m.upper()} {re.sub('^/api', '', path)}" for path in paths for m in paths[path]}
    of_a_circle = {route for route in routes if "{circle_id}" in route}  # Tested with circles.
    assert routes - of_a_circle == MATRIX.keys() | OPEN | ANYONE_SIGNED_IN


@pytest.mark.parametrize("route", MATRIX)
def test_each_role_gets_what_it_may_and_a_refusal_changes_nothing(cast, route):
    (table, clients), (body, expected) = cast, MATRIX[route]
    path = f"/tables/{table['id']}"
    for role, allowed in zip(ROLES, expected, strict=True):
        before = clients["owner"].get(path)
        assert (role, outcome(clients[role], route, body, table)) == (role, allowed)
        assert allowed == OK or clients["owner"].get(path) == before


def test_the_websocket_admits_the_same_roles_and_only_players_get_a_hand(cast):
    table, clients = cast
    firsts = []
    for role in ROLES:
        with clients[role].socket(table["id"]) as socket:
            firsts.append(received(socket))
    assert firsts[0]["error"]["code"] == LOCKED
    assert [bool(each["snapshot"]["view"]["hand"]) for each in firsts[1:]] == [
        False,
        False,
        True,
        True,
    ]


def test_without_a_token_only_the_open_routes_answer(cast):
    table, clients = cast
    nobody = clients["stranger"]
    del nobody.http.headers["Authorization"]
    for route in MATRIX.keys() | OPEN | ANYONE_SIGNED_IN:
        body = MATRIX.get(route, [None])[0]
        assert (outcome(nobody, route, body, table) == "unauthorized") == (route not in OPEN), route


def test_a_bot_may_only_ask_for_a_seat_and_play(cast):
    table, clients = cast
    person = clients["stranger"]
    bot = Client(person.server, person.post("/auth/bot", username="Deep")["token"])
    assert outcome(bot, "POST /tables/{table_id}/request-bot-seat", {}, table) == LOCKED
    bot.post(f"/tables/{table['id']}/watch", password="tea")
    own_data = {"POST /auth/logout", "POST /auth/delete", "GET /auth/export"}
    allowed = {
        route.removeprefix("POST ").removeprefix("GET ").removeprefix("/tables/{table_id}")
        for route in (MATRIX.keys() | ANYONE_SIGNED_IN) - own_data
        if outcome(bot, route, MATRIX.get(route, [None])[0], table) != "forbidden"
    }
    assert allowed == {
        *("", "/watch", "/request-bot-seat", "/ready", "/leave", "/rounds", "/game/action"),
        *("/rounds/{round_number}/views", "/rounds/{round_number}/record", "/auth/me"),
        *("/realtime", "/realtime/poll", "/realtime/heartbeat"),
    }

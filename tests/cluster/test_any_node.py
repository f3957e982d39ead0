"""Any node serves any client."""

import io
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed

from support.client import Client, assert_refused, received
from support.commands import succeeds
from support.device_games import finished_game
from support.patches import patched

RATE_LIMITS = "on"


def everywhere(cluster, name="Ann"):
    """One user, with a client for each node."""
    token = Client(cluster.nodes[0], name=name).token
    return [Client(node, token) for node in cluster.nodes]


def test_a_devices_game_that_reaches_every_node_at_once_is_stored_once(cluster):
    ann, body = everywhere(cluster), finished_game()
    with ThreadPoolExecutor() as threads:
        [table] = set(threads.map(lambda at: at.post("/records", **body)["table_id"], ann))
    assert [each["device_round"]["elapsed_seconds"] for each in ann[0].get("/history")] == [12.5]
    assert [best["seconds"] for best in ann[1].get("/bests")] == [12.5]
    replayed = ann[2].get(f"/tables/{table}/rounds/1/replay")["record"]
    assert replayed == body["record"] | {"elapsed_seconds": 12.5, "on_device": True}


def test_a_table_is_played_through_every_node_with_the_same_replies(cluster):
    ann, bo = everywhere(cluster), everywhere(cluster, "Bo")
    config = {"grid_cols": 2, "grid_rows": 2}
    table = ann[0].post(
        "/tables/create",
        game="memory_match",
        config=config,
        seats=2,
        password="tea",
        pace="instant",
    )
    path = f"/tables/{table['id']}"
    assert_refused(bo[1].http.get(path), 403, "password_required")
    bo[1].post(f"{path}/join", password="tea")
    bo[2].post(f"{path}/ready")
    shown = ann[2].post(f"{path}/start")
    assert_refused(bo[1].http.post(f"{path}/end", json={}), 403, "not_owner")
    assert_refused(bo[1].http.get("/tables/nowhere"), 404, "table_not_found")
    with ann[1].socket(table["id"]) as socket, ExitStack() as stack:
        assert received(socket)["snapshot"]["seats"][0]["connected"]
        # Only now, or the news of Bo's coming could be Ann's first snapshot.
        stream = stack.enter_context(bo[2].events(table["id"]))
        player = (ann, bo)[shown["view"]["current_player_index"]]
        move = {"table_id": table["id"], **player[1].fields(shown, player[2].get(f"{path}/hint"))}
        steps = [client.post("/game/action", **move)["step"] for client in player]
        assert steps == [shown["step"] + 1] * 3
        assert next(each for each in stream if each["step"] > shown["step"])["seat"] == 1
        illegal = move | {"request_id": "again", "step": steps[0]}
        assert_refused(player[2].http.post("/game/action", json=illegal), 422, "illegal_action")
    ann[1].post(f"{path}/end")
    assert ann[2].post(f"{path}/rematch")["id"] == bo[1].post(f"{path}/rematch")["id"]


def test_the_pace_is_set_and_a_wait_skipped_through_any_node(cluster):
    ann = everywhere(cluster)
    path = f"/tables/{ann[0].quick_play()['id']}"
    for client, pace in zip(ann, ("brisk", "natural", "brisk"), strict=True):
        client.post(f"{path}/pace", pace=pace)
        assert [each.post(f"{path}/skip")["pace"] for each in ann] == [pace] * 3
    ann[0].post(f"{path}/end")


def test_an_ack_follows_its_snapshot_across_nodes(cluster):
    ann = everywhere(cluster)
    table = ann[0].post("/tables/create", game="tray_match")["id"]
    shown = ann[0].post(f"/tables/{table}/start")
    with ann[1].socket(table) as socket:
        received(socket)
        socket.send(
            json.dumps({"type": "action", **ann[1].fields(shown, {"action_type": "shuffle"})})
        )
        assert [received(socket)["type"] for _ in range(2)] == ["snapshot", "ack"]


def test_players_and_spectators_get_their_own_patches_on_every_node(cluster):
    ann, bo, cy, di = (everywhere(cluster, name) for name in ("Ann", "Bo", "Cy", "Di"))
    table = ann[0].post("/tables/create", game="four_color", turn_seconds=0)["id"]
    path, viewers = f"/tables/{table}", [*ann, *bo, *cy, *di]
    bo[1].post(f"{path}/join")
    for seat in (2, 3):
        ann[0].post(f"{path}/add-bot", seat_index=seat, level="easy")
    with ExitStack() as stack:
        sockets = [stack.enter_context(each.socket(table, patches=True)) for each in viewers]
        firsts = [received(socket)["snapshot"] for socket in sockets]
        bo[2].post(f"{path}/ready")
        ann[1].post(f"{path}/start")
        ann[2].post(f"{path}/end")
        for viewer, socket, shown in zip(viewers, sockets, firsts, strict=True):
            while shown["status"] != "finished":
                message = received(socket)
                assert message["type"] == "patch"
                shown = patched(shown, message)
            assert shown == viewer.get(path)
            assert bool(shown["view"]["hand"]) == (viewer in ann + bo)


def test_the_lobby_names_and_pictures_reach_every_node(cluster):
    ann, bo = everywhere(cluster), everywhere(cluster, "Bo")
    with bo[2].events("", "/lobby/realtime") as listings:
        next(listings)
        table = ann[0].post("/tables/create", game="four_color", name="Tea", is_private=False)["id"]
        assert next(each for each in listings if table in str(each["open"]))
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG")
    avatar = ann[1].http.post("/auth/avatar", content=picture.getvalue()).json()["avatar"]
    ann[2].post("/auth/rename", username="安")
    user = bo[1].get(f"/tables/{table}")["seats"][0]["user"]
    assert (user["username"], user["avatar"]) == ("安", avatar)
    assert bo[2].http.get(f"/avatars/{avatar}").status_code == 200


def test_signing_out_on_one_node_cuts_a_connection_to_another(cluster):
    ann = everywhere(cluster)
    with ann[1].socket("", "/lobby/ws") as socket:
        received(socket)
        ann[0].post("/auth/logout")
        with pytest.raises(ConnectionClosed):
            received(socket)


def test_an_admins_acts_and_a_deletion_reach_tables_on_other_nodes(cluster):
    admin, bo, cy = (everywhere(cluster, name) for name in ("Host", "Bo", "Cy"))
    admin[0].post("/auth/register", username="Host", password="oolong tea")
    succeeds("admin", "add", "Host", "--database-url", cluster.url)
    shared = bo[0].post("/tables/create", game="memory_match", seats=2)["id"]
    for command in ("join", "ready"):
        cy[0].post(f"/tables/{shared}/{command}")
    bo[0].post(f"/tables/{shared}/start")
    with bo[1].socket(shared) as link:
        received(link)
        admin[2].post(f"/admin/users/{bo[0].get('/auth/me')['id']}/ban", banned=True)
        list(link)
    assert cy[1].get(f"/tables/{shared}")["seats"][0]["left"]
    assert admin[1].post(f"/admin/tables/{shared}/end")["status"] == "finished"
    solo = cy[0].quick_play()["id"]
    cy[2].post("/auth/delete")
    for client in admin:
        assert client.get(f"/tables/{shared}")["seats"][1]["user"]["username"] == ""
        assert_refused(client.http.get(f"/tables/{solo}"), 404, "table_not_found")


def test_removal_and_a_withdrawn_request_reach_every_node(cluster):
    ann, bo, cy = everywhere(cluster), everywhere(cluster, "Bo"), everywhere(cluster, "Cy")
    table = ann[0].post("/tables/create", game="memory_match", seats=2)["id"]
    path = f"/tables/{table}"
    removed = bo[1].post(f"{path}/join")["seats"][1]["user"]
    with bo[2].socket(table) as socket:
        received(socket)
        ann[1].post(f"{path}/remove-player", seat_index=1)
        with pytest.raises(ConnectionClosed):
            list(iter(lambda: received(socket), None))
    assert_refused(bo[2].http.get(path), 403, "removed")
    ann[2].post(f"{path}/readmit", user_id=removed["id"])
    bo[0].post(f"{path}/join"), bo[0].post(f"{path}/ready"), ann[0].post(f"{path}/start")
    [asked] = cy[1].post(f"{path}/request-seat", seat_index=1)["seat_requests"]
    granted = ann[2].post(f"{path}/answer-seat-request", user_id=asked["user"]["id"], accept=True)
    assert granted["seat_requests"][0]["at_next_deal"]
    cy[2].post("/auth/delete")
    assert ann[1].get(path)["seat_requests"] == []

import pytest
from websockets.exceptions import ConnectionClosed

import cardhall
from support.client import Client, assert_refused, received
from support.four_color import Greedy, play_out
from support.staging import stage_table


def test_a_code_finds_its_table_however_it_is_written(ann):
    table = ann.post("/tables/create", game="four_color", is_private=True)
    code = table["code"]
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    for written in (code, f"{code[:3]} {code[3:]}", f"{code[:3]}-{code[3:]}", wide):
        assert ann.get(f"/codes/{written}") == {"table_id": table["id"]}
    assert_refused(ann.http.get("/codes/tea"), 404, "code_not_found")


def test_a_locked_table_is_listed_with_its_lock_and_admits_only_with_the_password(ann):
    table = ann.post("/tables/create", game="four_color", password="茶", is_private=False)["id"]
    bo, cy = Client(ann.server), Client(ann.server)
    [listed] = [each for each in bo.get("/lobby")["open"] if each["id"] == table]
    assert (listed["locked"], listed["rules"], "argon2" in str(listed)) == (True, "standard", False)
    assert [(s["user"], s["taken"]) for s in listed["seats"][:2]] == [(None, True), (None, False)]
    join = f"/tables/{table}/join"
    assert_refused(bo.http.post(join, json={}), 403, "password_required")
    assert_refused(bo.http.post(join, json={"password": "tea"}), 403, "wrong_password")
    assert bo.post(join, password="茶")["seat"] == 1
    assert cy.post(f"/tables/{table}/watch", password="茶")["seat"] is None
    assert "argon2" not in str(cy.get(f"/tables/{table}"))


def test_a_new_table_is_listed_only_once_its_owner_says_so(ann):
    table, stranger = ann.post("/tables/create", game="four_color")["id"], Client(ann.server)
    assert table not in str(stranger.get("/lobby"))
    ann.post(f"/tables/{table}/privacy", is_private=False)
    assert table in str(stranger.get("/lobby"))


def test_removal_holds_for_watching_and_rematches_until_the_owner_lifts_it(ann):
    table, bo = ann.post("/tables/create", game="four_color")["id"], Client(ann.server)
    path, user = f"/tables/{table}", bo.post(f"/tables/{table}/join")["seats"][1]["user"]
    with bo.socket(table) as socket, bo.events(table) as events:
        received(socket), next(events)
        assert ann.post(f"{path}/remove-player", seat_index=1)["removed"] == [user]
        assert not any(each["removed"] for each in events)
        with pytest.raises(ConnectionClosed):
            list(iter(lambda: received(socket), None))
    with bo.socket(table) as socket:
        assert received(socket)["error"]["code"] == "removed"
    for reply in (
        *(bo.http.post(f"{path}/{command}", json={}) for command in ("join", "watch")),
        *(bo.http.get(each) for each in (path, f"{path}/rounds", f"/realtime?table_id={table}")),
    ):
        assert_refused(reply, 403, "removed")
    ann.post(f"{path}/end")
    path = f"/tables/{ann.post(f'{path}/rematch')['id']}"
    assert_refused(bo.http.post(f"{path}/join", json={}), 403, "removed")
    ann.post(f"{path}/readmit", user_id=user["id"])
    assert bo.post(f"{path}/join")["seat"] == 1


def test_the_lobby_is_pushed_both_ways(ann):
    with (
        ann.socket(None, path="/lobby/ws") as socket,
        ann.events(None, "/lobby/realtime") as events,
    ):
        assert received(socket)["listing"]["mine"] == next(events)["mine"] == []
        table = ann.post("/tables/create", game="four_color")["id"]
        listings = iter(lambda: received(socket)["listing"], None)
        for stream in (listings, events):
            assert next(each["mine"] for each in stream if each["mine"])[0]["id"] == table


@pytest.mark.parametrize("phrase", ["tea", "hello"])
def test_a_remark_reaches_the_others_and_can_be_repeated(dealer, phrase):
    path = f"/tables/{dealer.table['id']}"
    for number in (1, 2):
        dealer.post(f"{path}/say", phrase=phrase)
        assert dealer.neighbour.get(path)["seats"][0]["said"] == {
            "phrase": phrase,
            "number": number,
        }
    assert_refused(dealer.http.post(f"{path}/say", json={"phrase": "<b>"}), 400, "invalid_request")


def test_history_lists_rounds_and_a_replay_opens_every_hand(shared_server):
    match = play_out(cardhall.Match("four_color", seed=3), [Greedy()] * 4)
    # At an instant pace, the bots might finish the second round before Ann has a move.
    staged = stage_table(shared_server.data_dir, match, ["Ann", None, None, None], pace="natural")
    ann, path = Client(shared_server, staged.tokens[0]), f"/tables/{staged.table_id}"
    ann.post(f"{path}/ready")
    [listed] = ann.get("/history")
    assert [seat["score"] for seat in listed["seats"]] == match.result["deltas"]
    assert ann.get(f"/history?before={listed['created_at']}") == []
    players = [seat["user"] for seat in listed["seats"]]
    played = {"round_number": 1, "result": match.result, "players": players}
    assert ann.get(f"{path}/rounds") == [played | {"elapsed_seconds": None, "on_device": False}]
    assert ann.get(f"{path}/rounds?before=1") == []

    reply = ann.http.get(f"{path}/rounds/1/replay")
    frames, dealt = reply.json()["frames"], cardhall.Match("four_color", seed=3)
    assert reply.headers["content-encoding"] == "gzip"
    for frame, position in ((frames[0], dealt), (frames[-1], match)):
        assert [frame["view"] | own for own in frame["private"]] == list(
            map(position.view, range(4))
        )
    assert_refused(ann.http.get(f"{path}/rounds/2/replay"), 409, "round_not_over")


def test_a_replay_names_who_played_it_even_after_a_seat_changed_hands(shared_server):
    match = play_out(cardhall.Match("four_color", seed=3), [Greedy()] * 4)
    staged = stage_table(shared_server.data_dir, match, ["Ann", "Bo", None, None])
    ann, path = Client(shared_server, staged.tokens[0]), f"/tables/{staged.table_id}"
    newcomer = Client(shared_server, name="Bo again")
    [asked] = newcomer.post(f"{path}/request-seat", seat_index=1)["seat_requests"]
    with Client(shared_server, staged.tokens[1]).socket(staged.table_id) as socket:
        assert received(socket)["snapshot"]["seat_requests"] == []
    with ann.events(staged.table_id) as snapshots:
        next(each for each in snapshots if not each["seats"][1]["connected"])
    newcomer.post(f"{path}/request-seat", seat_index=1)
    ann.post(f"{path}/answer-seat-request", user_id=asked["user"]["id"], accept=True)
    assert ann.get(f"{path}/rounds/1/replay")["players"][1]["username"] == "Bo"

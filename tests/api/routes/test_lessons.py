import pytest

from cardhall.games.four_color.lessons import LESSONS
from support.client import Client, assert_refused
from support.in_process import InProcessServer
from support.lesson import MOVES

BASICS = "/games/four_color/lessons/basics"
HAND = LESSONS["basics"]["deal"]["hands"][0]


def test_a_lesson_is_dealt_at_once_against_normal_bots_with_no_clock(ann):
    table = ann.post(BASICS, name="Learning")
    assert (table["status"], table["name"], table["clock"]) == ("playing", "Learning", None)
    assert [seat["user"]["bot_level"] for seat in table["seats"]] == [None, *["normal"] * 3]
    assert (table["view"]["rules"], table["view"]["hand"]) == ("standard", HAND)


def test_nobody_else_finds_it_or_sits_at_it(ann):
    table, bo = ann.post(BASICS)["id"], Client(ann.server)
    assert table not in [listed["id"] for listed in bo.get("/lobby")["open"]]
    for command in ("join", "request-seat"):
        reply = bo.http.post(f"/tables/{table}/{command}", json={"seat_index": 0})
        assert_refused(reply, 403, "password_required")


def test_a_rematch_is_dealt_afresh(ann):
    table = ann.post(BASICS)["id"]
    ann.post(f"/tables/{table}/end")
    rematch = ann.post(f"/tables/{table}/rematch")["id"]
    assert ann.post(f"/tables/{rematch}/start")["view"]["hand"] != HAND


@pytest.mark.parametrize("path", [f"{BASICS}-2", "/games/memory_match/lessons/basics"])
def test_an_unknown_lesson_is_not_found(ann, path):
    assert_refused(ann.http.post(path, json={}), 404, "not_found")


def test_the_caller_cannot_choose_the_deal(ann):
    reply = ann.http.post(BASICS, json={"config": {"deal": LESSONS["basics"]["deal"]}})
    assert_refused(reply, 400, "invalid_request")


def test_a_lesson_counts_among_the_tables_that_a_user_may_own(tmp_path):
    with InProcessServer(tmp_path / "data", rate_limits=True) as server:
        ann = Client(server)
        for _ in range(29):
            ann.post("/tables/create", game="four_color")
        ann.post(BASICS)
        assert_refused(ann.http.post(BASICS, json={}), 429, "too_many_tables")


def replay(client, moves, path=BASICS):
    """With no token."""
    request = client.http.build_request("POST", f"{path}/replay", json={"moves": moves})
    del request.headers["Authorization"]
    return client.http.send(request)


def test_a_stranger_is_dealt_the_same_cards_and_shown_every_step_to_the_win(ann):
    table, steps = ann.post(BASICS, pace="instant"), []
    assert [each["view"] for each in replay(ann, []).json()] == [table["view"]]
    for count in range(len(MOVES) + 1):
        *passing, last = shown = replay(ann, MOVES[:count]).json()
        steps += [each["step"] for each in shown]
        assert not any(each["view"]["legal_actions"] for each in passing)
        assert count == len(MOVES) or MOVES[count] in last["view"]["legal_actions"]
    assert sorted(set(steps)) == list(range(steps[0], steps[-1] + 1))
    assert (last["status"], last["seats"][0]["score"], last["code"]) == ("finished", 108, None)
    assert replay(ann, MOVES).json() == shown


def test_a_replay_writes_nothing(tmp_path):
    def stored():
        """Without the `-shm` file, which holds no data, and in which readers leave marks."""
        return [(server.data_dir / f"cardhall.db{end}").read_bytes() for end in ("", "-wal")]

    with InProcessServer(tmp_path / "data") as server:
        ann = Client(server)
        before = stored()
        assert replay(ann, MOVES).status_code == 200
        assert stored() == before


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (MOVES[1:], "illegal_action"),
        ([{"action_type": "tick"}], "illegal_action"),
        ([{"action_type": "play", "action_data": {"card": ["YA"]}}], "illegal_action"),
        ([MOVES[0] | {"seat": 1}], "invalid_request"),
        ([*MOVES, MOVES[0]], "out_of_turn"),
    ],
)
def test_a_replay_is_held_to_the_rules(ann, moves, code):
    assert replay(ann, moves).json()["error"]["code"] == code


def test_an_unknown_lesson_has_no_replay(ann):
    assert_refused(replay(ann, [], f"{BASICS}-2"), 404, "not_found")

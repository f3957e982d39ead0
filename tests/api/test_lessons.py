import pytest

from cardhall.games.four_color.lessons import LESSON_DEALS
from support.client import Client, assert_refused
from support.server import Server

BASICS = "/games/four_color/lessons/basics"
HAND = LESSON_DEALS["basics"]["hands"][0]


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
    reply = ann.http.post(BASICS, json={"config": {"deal": LESSON_DEALS["basics"]}})
    assert_refused(reply, 400, "invalid_request")


def test_a_lesson_counts_among_the_tables_that_a_user_may_own(tmp_path):
    with Server(tmp_path / "data", env={"CARDHALL_RATE_LIMITS": "on"}) as server:
        ann = Client(server)
        for _ in range(29):
            ann.post("/tables/create", game="four_color")
        ann.post(BASICS)
        assert_refused(ann.http.post(BASICS, json={}), 429, "too_many_tables")

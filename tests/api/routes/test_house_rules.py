from itertools import pairwise

import pytest

import cardhall
from support.client import Client, assert_refused


def test_saved_rules_are_played_and_everyone_can_read_them(ann):
    config = {"rules": "shihu", "chi_pair": False}
    saved = ann.post("/rules", game="four_color", name="阿嬷的<b>", config=config)
    table = ann.post(
        "/tables/create", game="four_color", config=config, seats=2, rules_name=saved["name"]
    )
    shown = Client(ann.server).get(f"/tables/{table['id']}")
    assert shown["rules"] == "阿嬷的<b>"
    assert (shown["house_rules"]["chi_pair"], shown["house_rules"]["keep_generals"]) == (
        False,
        True,
    )
    ann.post(f"/tables/{table['id']}/add-bot", seat_index=1, level="hard")
    assert ann.post(f"/tables/{table['id']}/start")["view"]["house_rules"] == shown["house_rules"]


@pytest.mark.parametrize("rules", ["putian", "shihu"])
def test_rounds_follow_one_another_and_their_records_replay(ann, rules):
    snapshot = ann.quick_play(config={"rules": rules}, rounds=3, pace="instant")
    table, settled = f"/tables/{snapshot['id']}", 0
    with ann.events(snapshot["id"]) as pushed:
        ann.post(f"{table}/autoplay", on=True)
        for snapshot in pushed:
            if snapshot["status"] == "finished":
                break
            # A round that the bots end at once is shown again when autoplay begins.
            if snapshot["view"]["result"] and snapshot["round_number"] > settled:
                settled = snapshot["round_number"]
                ann.post(f"{table}/ready")
    records = [ann.get(f"{table}/rounds/{number}/record") for number in (1, 2, 3)]
    for earlier, later in pairwise(records):
        assert cardhall.replay(earlier).record() == earlier
        dealer, flipper = (earlier["result"][f"next_{who}_index"] for who in ("dealer", "flipper"))
        assert later["config"].get("flipper_index") == flipper
        assert dealer in (None, later["config"]["dealer_index"])
    assert len(ann.get(f"{table}/rounds/1/review")) <= 3
    assert_refused(
        ann.http.get(f"{table}/rounds/1/review?seat=4"), 400, "invalid_request", "0 to 3"
    )


def test_the_rule_sets_say_what_they_allow(ann):
    offered = {each["rules"]["name"]: each for each in ann.get("/games/four_color/rule-sets")}
    assert [offered[name]["seats"] for name in ("standard", "putian", "shihu")] == [
        [4],
        [4],
        [2, 3, 4],
    ]
    for group in ("soldier_pairs", "kan_of_generals"):
        assert [name for name in offered if not offered[name][group]] == ["shihu"]
    assert offered["shihu"]["switches"]["next_dealer"] == ["opposite_on_big", "winner"]
    for switch, values in offered["shihu"]["switches"].items():
        for value in values:
            assert cardhall.Match("four_color", {"rules": "shihu", switch: value})
    for switch, value in offered["shihu"]["refuses"]:
        body = {"game": "four_color", "config": {"rules": "shihu", switch: value}}
        assert_refused(ann.http.post("/tables/create", json=body), 400, "invalid_config", switch)
    assert ann.get("/games/memory_match/rule-sets") == []


def test_a_score_sheet_is_settled_or_its_fault_is_given_as_facts(ann):
    route = "/games/four_color/score"
    drawn = ann.post(route, hands=["", "RR×3", "", ""], winner=None)
    assert drawn["result"]["deltas"] == [-3, 9, -3, -3]
    reply = ann.http.post(route, json={"hands": ["", "", "RK RA", ""], "winner": 2})
    assert_refused(reply, 400, "hand_wrong_count")
    assert reply.json()["error"]["facts"] == {"seat": 2, "count": 2, "most": 21}
    assert_refused(ann.http.post(route, json={"hands": 1}), 400, "hand_malformed", "hands")
    stuck = {"hands": [""] * 3, "config": {"rules": "shihu"}, "stuck": 1}
    assert ann.post(route, **stuck)["result"]["deltas"] == [10, -20, 10]
    for wrong, cause in (({"winner": 0}, "no winner"), ({"stuck": 3}, "seats are 0 to 2")):
        assert_refused(ann.http.post(route, json=stuck | wrong), 400, "hand_malformed", cause)


@pytest.mark.parametrize(
    ("config", "given", "shown"),
    [
        ({"rules": "putian", "chi_pair": True}, None, "putian"),
        ({"chi_pair": True}, None, "standard+"),
        ({"rules": "putian"}, "standard", "standard+"),
    ],
)
def test_changed_rules_never_pass_for_a_rule_set(ann, config, given, shown):
    assert (
        ann.post("/tables/create", game="four_color", config=config, rules_name=given)["rules"]
        == shown
    )


def test_saved_rules_are_listed_for_their_owner_and_a_link_names_the_owner(ann):
    saved, bo = ann.post("/rules", game="four_color", name="Ours", config={}), Client(ann.server)
    me = ann.get("/auth/me")
    assert (ann.get("/rules?game=four_color"), bo.get("/rules?game=four_color")) == ([saved], [])
    assert bo.get(f"/rules/{saved['id']}?owner={me['id']}")["owner"]["username"] == me["username"]
    assert bo.get(f"/rules/{saved['id']}")["owner"] is None
    ann.post(f"/rules/{saved['id']}/forget")
    assert ann.get("/rules?game=four_color") == []
    assert bo.get(f"/rules/{saved['id']}?owner={me['id']}") == saved

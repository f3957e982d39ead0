import json
from collections import Counter
from random import Random

import pytest

import cardhall
from cardhall.games import tray_match
from support.tray import NO_POWER_UPS, level, pick, play, stacks, tray, use

APART = "A A A B B B C C C D D D"


def offered(match):
    return {action["action_type"] for action in match.view(0)["legal_actions"]}


def position(match):
    view = match.view(0)
    return view["tiles"], view["tray"]


def test_fullness_is_judged_after_matches():
    match = level(APART, power_ups=NO_POWER_UPS)
    play(match, 0, 1, 3, 4, 6, 7)
    assert tray(match) == "AABBCC"
    lost = match.copy()
    assert (play(match, 2)["result"], tray(match)) == (None, "BBCC")
    assert play(lost, 9)["result"] == {"won": False}


@pytest.mark.parametrize("saviour", ["undo", "move_out"])
def test_a_full_tray_is_not_lost_while_a_power_up_could_save_it(saviour):
    match = level(APART, power_ups=NO_POWER_UPS | {saviour: 1, "shuffle": 1})
    assert play(match, 0, 1, 3, 4, 6, 7, 9)["result"] is None
    assert offered(match) == {saviour, "give_up"}
    assert play(match.copy(), "give_up")["result"] == {"won": False}
    play(match, saviour)
    assert "pick" in offered(match)


def test_a_shuffle_alone_cannot_save_a_full_tray():
    match = level(APART, power_ups=NO_POWER_UPS | {"shuffle": 1})
    assert play(match, 0, 1, 3, 4, 6, 7, 9)["result"] == {"won": False}


def test_undo_restores_a_blind_stack_and_a_match_exactly():
    match = level("ABB ABA")
    earlier = []
    for tile_id in (0, 3, 1, 2, 4):
        earlier.append(position(match))
        play(match, tile_id)
    assert tray(match) == "AA"
    for _ in range(3):
        play(match, "undo")
        assert position(match) == earlier.pop()
    assert "undo" not in offered(match)


@pytest.mark.parametrize("seed", range(10))
def test_picks_and_as_many_undos_give_the_exact_earlier_position(seed):
    match, rng = cardhall.Match("tray_match", {"difficulty": "hard"}, seed=seed), Random(seed)
    for _ in range(rng.randrange(100)):
        match.act(0, match.hint(0))
    before, picks = position(match), 0
    while picks < 3 and "pick" in offered(match):
        play(match, rng.choice([tile["id"] for tile in position(match)[0] if tile["free"]]))
        picks += 1
    play(match, *["undo"] * picks)
    assert position(match) == before


@pytest.mark.parametrize("power_up", ["shuffle", "move_out"])
def test_undo_does_not_reach_back_past_another_power_up(power_up):
    match = level(APART)
    play(match, 0, 3, 6, power_up)
    with pytest.raises(cardhall.IllegalAction, match="no pick to take back"):
        play(match, "undo")


def test_moved_out_tiles_lie_free_and_cover_only_each_other():
    match = level(APART, power_ups={"move_out": 2})
    view = play(match, 0, 3, 6, 9, "move_out")
    assert tray(match) == "D"
    assert all(tile["free"] and tile["y"] + 2 <= view["height"] for tile in view["tiles"])
    view = play(match, 1, 4, "move_out")
    assert [tile["id"] for tile in view["tiles"] if not tile["free"]] == [0, 3, 6]


@pytest.mark.parametrize("difficulty", ["easy", "expert"])
def test_free_and_face_follow_from_what_lies_above(difficulty):
    match = cardhall.Match("tray_match", {"difficulty": difficulty}, seed=1)
    for _ in range(12):
        tiles = match.view(0)["tiles"]
        for tile in tiles:
            x, y = tile["x"], tile["y"]
            above = [(t["x"], t["y"]) for t in tiles if t["layer"] > tile["layer"]]
            covered = [
                any(0 <= x + dx - ax < 2 and 0 <= y + dy - ay < 2 for ax, ay in above)
                for dx in (0, 1)
                for dy in (0, 1)
            ]
            assert (tile["free"], tile["face"] is None) == (not any(covered), all(covered))
        match.act(0, match.hint(0))


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        (pick(1), "Tile 1 is covered"),
        (pick(99), "no tile 99"),
        (pick(False), "no tile False"),
        (pick("0"), "no tile '0'"),
        (use("pick"), "The actions are"),
        (use("undo"), "no pick to take back"),
        (use("move_out"), "fewer than 3"),
        (use("shuffle") | {"action_data": {"line": []}}, "The actions are"),
        (use("shuffle") | {"outcome": {"line": [], "faces": []}}, "outcome"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(action, complaint):
    match = level("AAA BBB")
    before = match.record()
    with pytest.raises(cardhall.IllegalAction, match=complaint):
        match.act(0, action)
    assert match.record() == before


@pytest.mark.slow
def test_the_shuffle_gives_three_items_every_order_equally_often():
    orders = Counter()
    for seed in range(3000):
        deal = stacks("A A B B C C") | {"shuffle_seed": str(seed)}
        state = tray_match.init({"deal": deal, "match_count": 2}, seed=0)
        for action in (pick(0), pick(2), pick(4), use("shuffle")):
            state = tray_match.dispatch(state, action)
        orders["".join(tile.face for tile in state.tiles)] += 1
    assert len(orders) == 6
    chi_squared = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert chi_squared < 20.5  # A fair shuffle exceeds this once in 1,000.


def test_a_record_holds_the_shuffles_outcome_and_replays_by_that_alone():
    match = cardhall.Match("tray_match", seed=3)
    before = position(match)
    play(match, "shuffle")
    assert position(match) != before
    record = json.loads(json.dumps(match.record()))
    record["config"]["deal"]["shuffle_seed"] = "another"
    assert position(cardhall.replay(record)) == position(match)


@pytest.mark.parametrize(
    ("outcome", "complaint"),
    [
        ({}, "lacks its outcome"),
        ({"outcome": {"line": [0, 1, 2, 3, 4, 5], "faces": list("AAAAAA")}}, "does not have"),
        ({"outcome": {"line": [0, 1, 2, 3, 4, 5], "faces": list("ABABAB")}}, "does not win"),
    ],
)
def test_a_record_with_a_false_shuffle_is_refused(outcome, complaint):
    record = level("AAABBB", capacity=3).record()
    record["events"] = [use("shuffle") | {"seat": 0} | outcome]
    with pytest.raises(cardhall.InvalidRecord, match=complaint):
        cardhall.replay(record)


def test_a_state_goes_to_json_and_back_and_a_damaged_one_is_refused():
    state = tray_match.dispatch(tray_match.init({"deal": stacks(APART)}), pick(0))
    saved = json.loads(json.dumps(tray_match.state_to_json(state)))
    assert tray_match.state_from_json(saved) == state
    with pytest.raises(cardhall.InvalidRecord, match="2 of 'A'"):
        tray_match.state_from_json(saved | {"tray": []})

import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

import cardhall
from cardhall.engine.events import Timer, due_timer
from cardhall.engine.rng import shuffled
from support.four_color import Greedy, action, match_of, play_out


def hands(match):
    return [match.view(seat)["hand"] for seat in range(match.seats)]


def test_a_seed_repeats_the_deal_and_no_seed_does_not():
    def dealt(seed):
        return hands(cardhall.Match("four_color", seed=seed))

    assert dealt(0) == dealt(0) != dealt(1) != dealt(-1)
    assert dealt(None) != dealt(None)


def test_the_shuffle_gives_three_items_every_order_equally_often():
    rng = Random(1)
    orders = Counter(tuple(shuffled("abc", rng)) for _ in range(12_000))
    chi_square = sum((count - 2000) ** 2 / 2000 for count in orders.values())
    assert len(orders) == 6
    assert chi_square < 20.5  # The 99.9% point for five degrees of freedom.


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "poker"}, "no game 'poker'.*four_color"),
        ({"game": ["four_color"]}, "no game"),
        ({"config": []}, "Expected `object`"),
        ({"config": {"rules": object()}}, "Not a valid config"),
        ({"seed": [1]}, "A seed is"),
        ({"seats": 3}, "need 4 seats, not 3"),
        ({"seats": "4"}, "number of seats"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(cardhall.InvalidConfig, match=cause):
        cardhall.Match(**{"game": "four_color"} | arguments)


@pytest.mark.parametrize(
    "wrong",
    [
        None,
        "play RK",
        {},
        {"action_type": "play"},
        {"action_type": "play", "action_data": None},
        {"action_type": "play", "action_data": {"card": ["RK"]}},
        {"action_type": "play", "action_data": {"card": object()}},
        {"action_type": "tick", "action_data": {}},
        action("play RK") | {"seat": 1},
        action("play J5"),
        action("draw"),
    ],
)
def test_anything_but_a_legal_action_is_refused_and_changes_nothing(wrong):
    match = match_of("RK")
    before = match.record(), match.view(0)
    with pytest.raises(cardhall.IllegalAction):
        match.act(0, wrong)
    assert (match.record(), match.view(0)) == before


@pytest.mark.parametrize("seat", [1, 4, -4, None, "0", False])
def test_only_a_waiting_seat_may_act_or_ask_for_a_hint(seat):
    match = match_of("RK")
    with pytest.raises(cardhall.OutOfTurn):
        match.act(seat, action("play RK"))
    with pytest.raises(cardhall.OutOfTurn):
        match.hint(seat)


@pytest.mark.parametrize("seat", [4, -1, True, 1.0])
def test_there_is_no_view_of_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match="no seat"):
        match_of().view(seat)


def test_a_tick_with_no_such_timer_does_nothing():
    match = match_of("RK")
    match.tick()
    match.act(0, action("play RK"))
    match.tick("another")
    assert len(match.record()["events"]) == 1


def test_a_pause_fires_before_a_limit_unless_the_limit_is_named():
    limit, pause = Timer("time_up", "limit", 60), Timer("flip_back", "pause", 1)
    assert due_timer([limit, pause]) == pause
    assert due_timer([limit, pause], "time_up") == due_timer([limit]) == limit


def test_a_copy_goes_its_own_way():
    match = cardhall.Match("four_color", seed=1)
    before = match.record()
    twin = play_out(match.copy(), [Greedy()] * 4)
    assert match.record() == before
    assert cardhall.replay(twin.record()).result == twin.result is not None


def test_what_a_caller_holds_is_not_shared_with_the_match():
    match = match_of("RK")
    played = action("play RK")
    match.view(0)["legal_actions"][0]["action_data"]["card"] = "spoilt"
    assert "spoilt" not in str(match.view(0))
    match.act(0, played)
    played["action_data"]["card"] = "spoilt"
    match.record()["config"]["deal"]["deck"][0] = "spoilt"
    assert "spoilt" not in str(match.record())


def test_views_are_plain_json():
    view = play_out(cardhall.Match("four_color", seed=2), [Greedy()] * 4).view(1)
    assert json.loads(json.dumps(view)) == view


def test_an_unknown_bot_level_is_refused():
    with pytest.raises(cardhall.InvalidConfig, match="easy, normal, hard"):
        cardhall.bot("four_color", "genius")


def test_the_library_loads_no_server_library():
    program = "import sys, cardhall; cardhall.Match('four_color'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"litestar", "sqlalchemy", "uvicorn", "alembic", "typer", "asyncio"} & set(loaded)

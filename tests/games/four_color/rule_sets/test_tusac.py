"""Tứ Sắc, rule by rule, and whole rounds against a referee that shares no code with it."""

from itertools import chain
from random import Random

import pytest

import cardhall
from cardhall.games import four_color
from cardhall.games.four_color.rules.holding import sets_of
from cardhall.games.four_color.rules.redeal import redeal_unseen
from support.four_color import (
    RandomPlayer,
    action,
    hand,
    legal,
    match_under,
    play_out,
    positions,
    random_switches,
    spelled,
)
from support.tusac_referee import referee

TUSAC = {"rules": "tusac"}
FOUR_RUNS = "YK YA YE YR YH YC GK GA GE GR GH GC "
FIVE_RUNS = FOUR_RUNS + "WK WA WE "
BUNG = FOUR_RUNS + "RR RR RH RC WR WA RP RA"
at_each_size = pytest.mark.parametrize("seats", [2, 3, 4])


def offering(card, held, **switches):
    """Seat 0 has just discarded `card`, and seat 1 has `held`."""
    match = match_under("tusac", card, held, seats=2, **switches)
    match.act(0, action(f"play {card}"))
    return match


def barred(match, seat):
    return {spelled(each["action"]): each["reason"] for each in match.view(seat)["barred"]}


@at_each_size
def test_the_deal_has_no_gold_shows_no_card_and_picks_any_dealer(seats):
    views = [cardhall.Match("four_color", TUSAC, seats, seed).view(None) for seed in range(30)]
    assert {view["dealer_index"] for view in views} == set(range(seats))
    for view in views:
        assert (view["phase"], view["revealed_card"]) == ("discard", None)
        assert (view["deck_count"], view["flips_left"]) == (111 - 20 * seats, 104 - 20 * seats)


@pytest.mark.parametrize(
    ("rules", "card", "message"),
    [("tusac", "RR", "reveal no card"), ("shihu", None, "has no revealed_card")],
)
def test_a_fixed_deal_reveals_a_card_only_if_its_rules_do(rules, card, message):
    config = match_under(rules, "RR").record()["config"]
    config["deal"]["revealed_card"] = card
    with pytest.raises(cardhall.InvalidConfig, match=message):
        cardhall.Match("four_color", config)


def test_a_khap_is_locked_and_its_count_is_public_and_stays():
    held = "WP WP WP WP RK RK RK RR RR RR RH RC"
    assert {"play RR", "play RK"}.isdisjoint(legal(match_under("tusac", held), 0))
    match = offering("RR", held)
    assert match.view(None)["declared"] == [0, 2]
    match.act(1, action("kai"))
    match.tick()
    assert [match.view(None)[name] for name in ("declared", "owed")] == [[0, 2], [0, 1]]


def test_a_khap_is_not_read_into_other_groups():
    cards = hand(FIVE_RUNS + "RR RR RR RH RC WK")
    assert four_color.score_hand(cards, config={"rules": "putian"}, declared=0)
    assert four_color.score_hand(cards, config=TUSAC) is None


def test_khui_is_compulsory_but_the_card_may_win_in_another_group():
    match = offering("RR", FIVE_RUNS + "RR RR RR RH RC")
    assert (legal(match, 1), barred(match, 1)) == (["hu", "kai"], {"pass": "must_kai"})
    match.act(1, action("hu"))
    match.tick()
    assert (match.result["big"], match.result["deltas"]) == (False, [-12, 12])


def test_a_bung_may_not_peng_but_may_chi_either_way():
    match = offering("RR", BUNG)
    assert (match.waiting_for(), barred(match, 1)) == ([], {"peng": "guard_trash"})
    match.tick()
    assert legal(match, 1) == ["chi RH RC", "chi RR", "draw"]
    assert legal(offering("RR", BUNG, guard_trash=False), 1) == ["peng"]


def test_a_chi_may_not_leave_more_trash():
    match = offering("RH", FOUR_RUNS + "RR RH RC WR WA RP RA WK")
    both = dict.fromkeys(["chi RH", "chi RR RC"], "guard_trash")
    assert barred(match, 1) == both
    match.tick()
    assert (legal(match, 1), barred(match, 1)) == (["draw"], both)


def test_a_discard_must_lower_the_trash():
    match = match_under("tusac", FIVE_RUNS + "RR RR RH RC RK WP")
    assert (match.view(0)["trash"], legal(match, 0)) == (2, ["play RR", "play WP"])
    assert barred(match, 0)["play RH"] == "guard_trash"
    assert "play RK" not in barred(match, 0)
    free = match_under("tusac", FIVE_RUNS + "RR RR RH RC RK WP", guard_trash=False)
    assert ("play RH" in legal(free, 0), barred(free, 0)) == (True, {})


@pytest.mark.parametrize(
    ("rest", "switches", "answers"),
    [
        ("WR RP RA", {}, ["peng"]),
        ("WR RP RA", {"must_peng": False}, ["pass", "peng"]),
        ("WR WH RK", {}, ["pass", "peng"]),
    ],
)
def test_a_peng_is_compulsory_unless_the_seat_is_waiting(rest, switches, answers):
    match = offering("RR", f"{FIVE_RUNS} RR RR {rest}", **switches)
    assert legal(match, 1) == answers
    duty = {} if "pass" in answers else {"pass": "must_peng"}
    assert barred(match, 1) == {"chi RR": "guard_trash"} | duty


def test_a_seat_is_waiting_even_if_no_copy_is_left():
    match = match_under("tusac", "RR WC WC WC WC", FIVE_RUNS + "RR RR WR WH RK", seats=2)
    match.act(0, action("play RR"))
    assert legal(match, 1) == ["pass", "peng"]


@at_each_size
def test_a_view_is_the_same_however_the_unseen_cards_lie(seats):
    rng = Random(seats)
    match = cardhall.Match("four_color", TUSAC, seats, seed=seats + 5)
    for _ in positions(match, [RandomPlayer(rng)] * seats):
        for seat in (None, *range(seats)):
            other = redeal_unseen(match._state, seat, rng)
            assert other.fault() is None
            assert four_color.get_state(other, seat) == match.view(seat)


def test_a_view_does_not_tell_which_cards_a_khap_is_of():
    config = match_under("tusac", "WA", "RR RR RR", deck="GC GC GC", seats=2).record()["config"]
    first = cardhall.Match("four_color", config, 2)
    config["deal"]["hands"][1][:3], config["deal"]["deck"][:3] = ["GC"] * 3, ["RR"] * 3
    second = cardhall.Match("four_color", config, 2)
    assert sets_of(3, second._state.hands[1]) == [("GC",) * 3]
    assert [first.view(seat) for seat in (None, 0)] == [second.view(seat) for seat in (None, 0)]


def check_against_the_referee(seed, seats):
    rng = Random(seed)
    switches = random_switches("tusac", rng) if seed % 2 else {}
    match = cardhall.Match("four_color", TUSAC | switches, seats, seed)
    judge, choice = referee(match.record()["config"]["deal"], **switches), None
    while True:
        try:
            seat, phase, choices = judge.send(choice)
        except StopIteration as end:
            result = end.value
            break
        while not match.waiting_for():
            match.tick()
        assert (match.view(seat)["phase"], legal(match, seat)) == (phase, sorted(choices))
        assert match._state.fault() is None  # Which counts the cards.
        match.act(seat, action(choice := rng.choice(sorted(choices))))
    match.tick()
    assert match.result == result | {"next_flipper_index": None}
    assert sum(result["deltas"]) == 0


@pytest.mark.slow
@at_each_size
def test_random_rounds_agree_with_the_referee(seats):
    for seed in range(12):
        check_against_the_referee(seed, seats)


@pytest.mark.soak
@at_each_size
@pytest.mark.parametrize("first_seed", range(100, 2100, 500))
def test_thousands_of_rounds_agree_with_the_referee(seats, first_seed):
    for seed in range(first_seed, first_seed + 500):
        check_against_the_referee(seed, seats)


@pytest.mark.slow
def test_nine_rounds_in_ten_among_normal_bots_have_a_winner_whose_points_are_odd():
    bots = [cardhall.bot("four_color", "normal", seat) for seat in range(4)]
    ends = [play_out(cardhall.Match("four_color", TUSAC, seed=n), bots).view(0) for n in range(60)]
    winners = [(end["settlement"], end["result"]["winner"]) for end in ends]
    hands = [settlement["hands"][seat] for settlement, seat in winners if seat is not None]
    assert len(hands) >= 0.9 * len(ends)
    assert all(each["points"] % 2 for each in hands)
    assert all(len([*chain(*(g["cards"] for g in each["groups"]))]) == 21 for each in hands)

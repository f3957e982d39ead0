from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from msgspec import convert
from msgspec.structs import replace

import cardhall
from cardhall.games import four_color
from cardhall.games.four_color.bots.hard import HardBot
from cardhall.games.four_color.rules.redeal import redeal_unseen
from cardhall.games.four_color.rules.view import FourColorView, view_of
from support.four_color import (
    Greedy,
    action,
    decisions,
    hand,
    hard_round,
    match_of,
    play_out,
    positions,
    spelled,
)

LEVELS = ["easy", "normal", "hard"]
FOUR_RUNS = "YK YA YE YR YH YC RK RA RE RR RH RC "
FIVE_RUNS = FOUR_RUNS + "GK GA GE "


def choice(level, view, seed=0):
    return spelled(cardhall.bot("four_color", level, seed).choose(view))


def discarding(text, **changes):
    return match_of(text).view(0) | changes


def offered(card, text):
    """Seat 1's view once seat 0 has discarded `card`: in the window if it has a claim."""
    match = match_of(card, text)
    match.act(0, action(f"play {card}"))
    for seat in set(match.waiting_for()) - {1}:
        match.act(seat, action("pass"))
    match.tick()
    return match.view(1)


def round_after_round(level):
    bots = [cardhall.bot("four_color", level, seed=seat) for seat in range(4)]
    return [play_out(cardhall.Match("four_color", seed=s), bots).record() for s in range(12)]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_play_round_after_round_legally_and_repeat_for_a_seed(level):
    assert round_after_round(level) == round_after_round(level)


@pytest.mark.slow
def test_hard_bots_play_round_after_round_as_new_ones_would():
    assert round_after_round("hard") == [hard_round("standard", 4, seed) for seed in range(12)]


@pytest.mark.parametrize("level", LEVELS)
def test_observing_a_view_twice_or_an_earlier_round_changes_no_choice(level):
    once, twice = (cardhall.bot("four_color", level, seed=1) for _ in range(2))
    for earlier in positions(cardhall.Match("four_color", seed=99), [Greedy()] * 4):
        twice.observe(earlier.view(0))
    for match in positions(cardhall.Match("four_color", seed=4), [Greedy()] * 4):
        view = match.view(0)
        for bot in (once, twice, twice):
            bot.observe(view)
        if view["legal_actions"]:
            assert once.choose(view) == twice.choose(view)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_with_nothing_to_choose_says_so(level):
    with pytest.raises(cardhall.OutOfTurn):
        choice(level, match_of().view(1))


def test_easy_takes_a_big_win_and_never_a_small_one():
    waiting = FIVE_RUNS + "WR WR WR WC WC"
    assert {choice("easy", offered("WR", waiting), seed) for seed in range(20)} == {"hu"}
    assert "hu" not in {choice("easy", offered("WC", waiting), seed) for seed in range(20)}


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["putian", "shihu", "tusac"])
def test_under_other_rules_easy_wins_sometimes_and_less_than_normal(rules):
    bots = [cardhall.bot("four_color", level, seed=1) for level in ["easy", "normal"] * 2]
    matches = (cardhall.Match("four_color", {"rules": rules}, seed=seed) for seed in range(60))
    winners = Counter(play_out(match, bots).view(None)["result"]["winner"] for match in matches)
    assert 6 <= winners[0] + winners[2] < winners[1] + winners[3]


def test_easy_discards_at_random():
    view = discarding("RK")
    assert len({choice("easy", view, seed) for seed in range(60)}) > 12


@pytest.mark.parametrize(
    ("card", "held", "expected"),
    [
        ("WC", FIVE_RUNS + "WR WR WR WC WC", "hu"),
        ("WR", FIVE_RUNS + "WR WR WR WA GP", "kai"),
        ("WR", FIVE_RUNS + "WR WR GH WA GP", "peng"),
        ("J3", FIVE_RUNS + "J1 J2 GH WA GP", "peng"),
        ("WC", FIVE_RUNS + "WR WH GH WA GP", "chi WR WH"),
        ("WK", FIVE_RUNS + "WA WE GH WC GP", "chi WA WE"),
        ("WK", FIVE_RUNS + "WR GR YP RP GP", "chi"),
        ("WC", FOUR_RUNS + "WR WR WR WH WH GH WA GP", "draw"),
        ("WH", FIVE_RUNS + "WR WR WR WC GP", "draw"),
    ],
)
def test_normal_claims_greedily_but_declines_a_chi_that_spoils_its_hand(card, held, expected):
    assert choice("normal", offered(card, held)) == expected


@pytest.mark.parametrize(
    ("held", "expected", "why"),
    [
        (FIVE_RUNS + "WR WH GP WP J1 GH", {"GH"}, "an isolated card first"),
        (FIVE_RUNS + "WR WH GP WP J1 WK", {"WR", "WH"}, "then the part-group with fewest outs"),
        (FIVE_RUNS + "WK WA GH WC J1 J2", {"GH", "WC"}, "a card beside a general is not isolated"),
        (FIVE_RUNS + "GR GH GC GP WP WK", {"WK"}, "a general, if that leaves more ways to win"),
        (FOUR_RUNS + "GK GK GK WK GP WP GR GH GC", {"WK"}, "but never one of a 坎"),
    ],
)
def test_normal_discards_in_the_stated_order(held, expected, why):
    view = discarding(held)
    assert choice("normal", view).removeprefix("play ") in expected, why


def test_hard_breaks_up_a_part_group_whose_third_card_is_dead():
    held = FIVE_RUNS + "WR WH GR GH J1 J2"
    for dead, broken in (("WC", "WR WH"), ("GC", "GR GH")):
        view = discarding(held, discards=[[], [dead] * 4, [], []])
        assert choice("hard", view).removeprefix("play ") in hand(broken)


def test_hard_takes_the_fourth_card_of_an_exposed_peng_to_be_dangerous():
    held = FIVE_RUNS + "WR GH J1 J2 J3 WK"
    for wanted, safe in (("WR", "GH"), ("GH", "WR")):
        melds = [[], [], [{"kind": "peng", "cards": [wanted] * 3}], []]
        view = discarding(held, melds=melds, discards=[[], [safe] * 3, [], []])
        danger = {p.discard: p.danger for p in HardBot().plans(convert(view, FourColorView))}
        assert danger[wanted] > 2 * danger[safe]


@pytest.mark.slow
def test_hard_feeds_an_exposed_peng_less_often_than_normal_would():
    fed = Counter()
    for seed in range(100):
        for match, seat, taken in decisions(hard_round("standard", 4, seed)):
            view = match.view(seat)
            theirs = [m for n, melds in enumerate(view["melds"]) if n != seat for m in melds]
            feeding = {f"play {meld['cards'][0]}" for meld in theirs if meld["kind"] == "peng"}
            if feeding & set(map(spelled, view["legal_actions"])):
                fed["hard"] += spelled(taken) in feeding
                fed["normal"] += choice("normal", view) in feeding
    assert 0 < fed["hard"] < fed["normal"] / 2


def test_hard_takes_a_card_that_it_saw_the_others_let_go_by_to_be_safer():
    def danger_of_wr(flipped):
        match, bot = match_of("WC WR", deck=flipped), HardBot()
        for seat, move in ((0, "play WC"), (1, "draw")):
            match.act(seat, action(move))
            for asked in match.waiting_for():
                match.act(asked, action("pass"))
            match.tick()
            bot.observe(match.view(0))
        turn = replace(match._state, phase="discard", current_player_index=0, offered=None)
        return next(plan.danger for plan in bot.plans(view_of(turn, 0)) if plan.discard == "WR")

    assert danger_of_wr(flipped="WR") < danger_of_wr(flipped="GH") / 3


@pytest.mark.parametrize("seed", range(4))
def test_exchanging_unseen_cards_never_changes_the_hard_bots_choice(seed):
    bots, rng = [cardhall.bot("four_color", "hard") for _ in range(4)], Random(seed)
    for match in positions(cardhall.Match("four_color", seed=seed), bots):
        for seat in match.waiting_for():
            other = four_color.get_state(redeal_unseen(match._state, seat, rng), seat)
            assert deepcopy(bots[seat]).choose(other) == bots[seat].choose(match.view(seat))

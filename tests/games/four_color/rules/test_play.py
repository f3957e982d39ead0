import json
from itertools import permutations

import pytest

import cardhall
from cardhall.games import four_color
from support.four_color import action, deal, hand, legal, match_of

# Each wants one more card: the face that is named.
WANTS_WA = "YK YA YE YR YH YC RK RA RE RR RH RC GK GA GE GR GH GC J1 WA"
ALSO_WANTS_WA = WANTS_WA.replace("J1", "J2")


def play(match, *moves):
    """Moves such as `0 play RK`, and `tick`."""
    for move in moves:
        if move == "tick":
            match.tick()
        else:
            seat, text = move.split(" ", 1)
            match.act(int(seat), action(text))
    return match


def turn(match):
    view = match.view(None)
    return view["phase"], view["current_player_index"]


def test_a_card_that_nobody_can_claim_still_opens_a_window():
    match = play(match_of("WC"), "0 play WC")
    assert (turn(match), match.waiting_for()) == (("claim", 0), [])
    assert turn(play(match, "tick")) == ("offer", 1)


def test_the_window_needs_both_the_answers_and_the_tick_in_either_order():
    for order in permutations(["tick", "2 peng"]):
        match = play(match_of("WC", "", "WC WC"), "0 play WC", order[0])
        assert turn(match) == ("claim", 0)
        assert turn(play(match, order[1])) == ("discard", 2)


def test_an_answer_shows_in_no_other_view():
    match = play(match_of("WC", "", "WC WC"), "0 play WC")
    before = [match.view(seat) for seat in (None, 0, 1, 3)]
    play(match, "2 peng")
    assert [match.view(seat) for seat in (None, 0, 1, 3)] == before


def test_hu_beats_peng_whoever_answers_first():
    for order in permutations(["1 peng", "3 hu", "tick"]):
        match = play(match_of("WA", "WA WA", "", WANTS_WA), "0 play WA", *order)
        assert match.result["winner"] == 3


def test_equal_claims_go_to_the_first_seat_after_the_discarder():
    for order in permutations(["1 hu", "3 hu"]):
        match = match_of("", WANTS_WA, "WA", ALSO_WANTS_WA, dealer=2)
        assert play(match, "2 play WA", *order, "tick").result["winner"] == 3


def test_a_flipper_wins_a_tie():
    match = match_of("WC", WANTS_WA, ALSO_WANTS_WA, deck="WA")
    play(match, "0 play WC", "tick", "1 draw", "2 hu", "1 hu", "tick")
    assert match.result["winner"] == 1


def test_a_discarder_cannot_claim_its_own_card():
    assert play(match_of("WC WC WC"), "0 play WC").waiting_for() == []


def test_a_passed_flip_goes_to_the_next_seat_with_no_second_window_and_dies_with_its_flipper():
    match = play(match_of("WC", deck="WH"), "0 play WC", "tick", "1 draw", "tick")
    assert turn(match) == ("own", 1)
    assert turn(play(match, "1 pass")) == ("offer", 2)
    assert play(match, "2 draw").view(None)["discards"] == [["WC"], ["WH"], [], []]


def test_chi_takes_its_cards_in_any_order_but_no_other_cards():
    for cards in permutations(["RP", "GP", "WP"]):
        match = play(match_of("YP", "RP GP WP"), "0 play YP", "tick")
        for wrong in ("RP", "RP RP", "RP GP GP", "RP GP WP YP"):
            with pytest.raises(cardhall.IllegalAction):
                play(match, f"1 chi {wrong}")
        play(match, f"1 chi {' '.join(cards)}")
        assert match.view(None)["melds"][1] == [{"kind": "chi", "cards": hand("YP RP GP WP")}]


def test_the_lowest_gold_bars_go_first():
    match = play(match_of("J3", "J5 J1 J4"), "0 play J3", "1 peng", "tick")
    assert match.view(1)["melds"][1] == [{"kind": "peng", "cards": hand("J1 J3 J4")}]
    assert "J5" in match.view(1)["hand"]


def test_the_dealer_may_win_at_once_or_decline():
    match = match_of(WANTS_WA + " WA")
    assert {"hu", "play WA"} <= set(legal(match, 0))
    assert play(match, "0 hu").result == {
        "winner": 0,
        "big": False,
        "deltas": [36, -12, -12, -12],
        "next_dealer_index": 0,
        "next_flipper_index": None,
    }


def test_the_bare_reducer_plays_and_its_state_goes_to_json_and_back():
    first = four_color.init({"deal": deal("WC")})
    state = four_color.dispatch(first, action("play WC") | {"seat": 0})
    state = four_color.state_from_json(json.loads(json.dumps(four_color.state_to_json(state))))
    state = four_color.dispatch(state, {"action_type": "tick"})
    assert four_color.get_state(state)["phase"] == "offer"
    assert "WC" in four_color.get_state(first, 0)["hand"]
    assert four_color.init(seed=1) == four_color.init(seed=1) != four_color.init()


@pytest.mark.parametrize("event", [{"action_type": "tick"}, action("draw") | {"seat": 2}, {}])
def test_the_bare_reducer_refuses_as_a_match_does(event):
    with pytest.raises(cardhall.IllegalAction):
        four_color.dispatch(four_color.init({"deal": deal()}), event)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"hands": []}, "4 seats"),
        ({"hands": [["ZZ"]] * 4}, "not those of the pack"),
        ({"phase": "claim"}, "do not fit"),
        ({"current_player_index": 9}, "current_player_index"),
    ],
)
def test_an_impossible_saved_state_is_refused(changes, fault):
    with pytest.raises(cardhall.InvalidRecord, match=fault):
        four_color.state_from_json(four_color.state_to_json(four_color.init(seed=1)) | changes)

"""Each switch, and each worked example of docs/house-rules.md."""

import pytest
from msgspec.structs import replace

import cardhall
from cardhall.games import four_color
from cardhall.games.four_color.game import FourColor
from cardhall.games.four_color.rules.cards import in_order
from cardhall.games.four_color.rules.groups import Meld, total_points
from cardhall.games.four_color.rules.hand_solver import best_reading, readings, wins
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from cardhall.games.four_color.rules.settlement import losing_hand
from support.four_color import action, hand, legal, match_under

PUTIAN, SHIHU = RULE_SETS["putian"].rules, RULE_SETS["shihu"].rules
FOUR_RUNS = "YK YA YE YR YH YC RK RA RE RR RH RC "
FIVE_RUNS = FOUR_RUNS + "GK GA GE "


def holding(rules, text, *melds, owed=0):
    exposed = tuple(Meld(kind, in_order(hand(cards))) for kind, cards in melds)
    return Holding(rules, in_order(hand(text)), exposed, owed)


def play(match, *moves):
    """Each is `SEAT ACTION`. Seats that are asked and not named pass, or declare nothing."""
    for move in moves:
        seat, _, text = move.partition(" ")
        while text not in legal(match, int(seat)):
            let_by(match)
        match.act(int(seat), action(text))
    return match


def let_by(match):
    phase = match.view(None)["phase"]
    assert phase in ("claim", "declare"), f"nothing to let by in {phase}"
    for seat in match.waiting_for():
        match.act(seat, action("pass" if phase == "claim" else "declare 0"))
    match.tick()
    return match


@pytest.mark.parametrize("on", [False, True])
def test_chi_pair(on):
    match = let_by(play(match_under("standard", "WC", "WC", chi_pair=on), "0 play WC"))
    assert ("chi WC" in legal(match, 1)) == on


def test_a_pair_that_was_laid_down_scores_nothing_and_never_becomes_a_peng():
    match = match_under("standard", "WC", "WC WH", "WC", chi_pair=True)
    play(match, "0 play WC", "1 chi WC", "1 play WH")
    state = match._state.holding(1)
    assert (state.can_peng("WC"), state.can_kai("WC")) == (False, False)
    assert best_reading(holding(PUTIAN, "", ("chi", "WC WC"))).points == 0


@pytest.mark.parametrize("on", [False, True])
def test_keep_generals(on):
    match = match_under("standard", "WC RK J1", deck="J2", keep_generals=on)
    assert {"play RK", "play J1"}.isdisjoint(legal(match, 0)) == on
    let_by(play(match, "0 play WC", "1 draw"))
    assert legal(match, 1) == (["chi"] if on else ["chi", "pass"])


@pytest.mark.parametrize("on", [False, True])
@pytest.mark.parametrize(("card", "held"), [("RK", "RK RK"), ("J1", "J2 J3")])
def test_peng_generals(on, card, held):
    match = play(match_under("standard", card, held, peng_generals=on), f"0 play {card}")
    assert ("peng" in legal(match, 1)) == on


@pytest.mark.parametrize("on", [False, True])
def test_peng_to_kai_also_decides_whether_the_fourth_card_wins(on):
    rules = FourColor().rules_of({"peng_to_kai": on})
    held = holding(rules, "YR YH YC", ("peng", "WC WC WC"))
    assert (held.can_kai("WC"), wins(held, "WC")) == (on, on)


@pytest.mark.parametrize("points", [6, 18])
def test_gold_kai_points(points):
    cards, config = hand(FIVE_RUNS + "J1 J2 J3 WC WC"), {"gold_kai_points": points}
    assert four_color.score_hand(cards, card="J4", config=config)["points"] == 5 + points


@pytest.mark.parametrize("left", [0, 20])
def test_cards_left_at_draw(left):
    match = cardhall.Match("four_color", {"cards_left_at_draw": left}, seed=1)
    while match.result is None:
        seats = match.waiting_for()
        match.act(seats[0], match.view(seats[0])["legal_actions"][-1]) if seats else match.tick()
    assert (match.view(None)["deck_count"], match.result["winner"]) == (left, None)


@pytest.mark.parametrize(
    ("way", "small", "big"),
    [
        ("opposite_on_big", (0, None), (3, None)),
        ("winner", (1, None), (1, None)),
        ("flip", (1, None), (None, 3)),
    ],
)
def test_next_dealer(way, small, big):
    for card, expected in (("WC", small), ("WR", big)):
        match = match_under("standard", card, FIVE_RUNS + "WR WR WR WC WC", next_dealer=way)
        result = let_by(play(match, f"0 play {card}", "1 hu")).result
        assert (result["next_dealer_index"], result["next_flipper_index"]) == expected


def test_after_a_drawn_round_the_seat_opposite_the_dealer_flips_for_the_next():
    match = cardhall.Match("four_color", {"rules": "putian", "dealer_index": 3}, seed=2)
    while match.result is None:
        seats = match.waiting_for()
        if not seats:
            match.tick()
            continue
        choices = match.view(seats[0])["legal_actions"]
        match.act(seats[0], choices[-1])
    assert (match.result["winner"], match.result["next_flipper_index"]) == (None, 1)
    following = FourColor().next_config({"rules": "putian", "dealer_index": 3}, match._state)
    dealers = {}
    for seed in range(60):
        view = cardhall.Match("four_color", following, seed=seed).view(None)
        dealers.setdefault(view["revealed_card"][0], set()).add(view["dealer_index"])
    assert dealers == {"Y": {1}, "R": {2}, "J": {2}, "G": {3}, "W": {0}}


def test_all_four_declare_in_secret_and_the_fourth_answer_starts_play():
    match = match_under("putian", "WC WC WC J1 J2 J3", "GR GR GR")
    assert [len(legal(match, seat)) for seat in range(4)] == [3, 2, 1, 1]
    before = match.view(None), match.view(3)
    for move in ("0 declare 1", "1 declare 1", "2 declare 0"):
        play(match, move)
        assert (match.view(None), match.view(3)) == before
    view = play(match, "3 declare 0").view(None)
    assert (view["phase"], view["declared"], match.waiting_for()) == ("discard", [1, 1, 0, 0], [0])


@pytest.mark.parametrize("count", [2, -1, True, 1.0, "1"])
def test_a_count_that_is_not_held_is_refused(count):
    with pytest.raises(cardhall.IllegalAction):
        match_under("putian", "WC WC WC").act(
            0, {"action_type": "declare", "action_data": {"count": count}}
        )


def test_the_number_of_kan_is_protected_and_not_particular_cards():
    two = holding(PUTIAN, "WC WC WC GR GR GR WR WH", owed=1)
    assert {"WC", "GR"} <= set(two.playable())
    one = two.discarding("GR")
    assert one.playable() == ["GR", "WR", "WH"]
    assert (one.can_peng("WC"), one.can_kai("WC")) == (False, True)
    assert one.chi_choices("WR") == [("WR",)]
    assert one.claiming("kai", "WC").owed == 0


def test_a_winning_reading_must_keep_the_declared_kan():
    assert [wins(holding(PUTIAN, "WC WC WC WR", owed=owed), "WH") for owed in (0, 1)] == [
        True,
        False,
    ]


def test_three_gold_and_two_other_triplets_with_two_declared():
    held = holding(PUTIAN, "J1 J2 J3 WC WC WC GR GR GR", owed=2)
    assert best_reading(held).points == 15
    assert total_points(losing_hand(held).groups) == 12


def test_an_undeclared_triplet_scores_one_for_a_winner_and_nothing_for_a_loser():
    held = holding(PUTIAN, "WC WC WC")
    assert (best_reading(held).points, total_points(losing_hand(held).groups)) == (1, 0)


@pytest.mark.parametrize(
    ("text", "melds", "points"),
    [
        ("RR RR RR RR YK GK", [], 10),
        ("YK GK", [("kai", "RR RR RR RR")], 8),
        ("RR YR GC WA RK " * 4 + "GK", [], 39),
        ("RK RA RE YR YH YC", [], 2 + 1),
        ("YP RP GP", [("chi", "YP RP GP WP")], 3 + 5),
        ("RK RK RK WC WC WC", [("peng", "GP GP GP")], 3 + 3 + 1),
        ("", [("kai", "RK RK RK RK")], 8),
    ],
)
def test_shihu_points(text, melds, points):
    held = holding(SHIHU, text, *melds)
    assert max(reading.points for reading in readings(held)) == points
    assert wins(held) == (points >= 10)


def test_under_shihu_two_soldiers_are_no_pair_and_three_generals_may_kai():
    assert not list(readings(holding(SHIHU, "GP GP")))
    assert holding(SHIHU, "GP").chi_choices("GP") == []
    assert holding(SHIHU, "GP GP").can_peng("GP")
    generals = holding(SHIHU, "RK RK RK")
    assert (generals.can_peng("RK"), generals.can_kai("RK")) == (False, True)


@pytest.mark.parametrize(
    ("top", "deltas"),
    [("WC", [9, -3, -3, -3]), ("GH", [6, -2, -2, -2]), ("YK", [6, -3, -3]), ("WC", [3, -3])],
)
def test_a_shihu_winner_turns_a_bonus_card_and_losers_do_not_settle(top, deltas):
    eleven = "RR RR RR RR YK YR YH YC WR WH WC WA WA WE WE GA GA GE GE RA RA"
    match = match_under("shihu", eleven, "GP GP GP", deck=top, seats=len(deltas))
    assert match.view(0)["melds"][0] == []
    assert play(match, "0 hu").result["deltas"] == deltas
    assert (match.result["big"], match.view(None)["settlement"]["bonus_card"]) == (False, top)


def test_the_winning_card_counts_for_the_bonus_and_an_empty_deck_gives_none():
    waiting = "RR RR RR RR YK YR YH YC WR WH WA WA WE WE GA GA GE GE RA RA"
    match = play(match_under("shihu", "WC", waiting, deck="WC"), "0 play WC", "1 hu")
    deckless = match.copy()
    deckless._state = replace(match._state, deck=())
    assert [let_by(each).result["deltas"][1] for each in (match, deckless)] == [9, 6]
    assert match.result["next_dealer_index"] == 1


def test_a_seat_that_can_neither_discard_nor_win_pays_ten_to_each():
    match = let_by(play(match_under("shihu", "WC", "WC", seats=3), "0 play WC"))
    state = match._state
    match._state = replace(state, hands=(state.hands[0], ("RK", "WC"), state.hands[2]))
    assert legal(match, 1) == ["chi WC", "draw"]
    for level in ("easy", "normal", "hard"):
        choices = (
            cardhall.bot("four_color", level, seed).choose(match.view(1)) for seed in range(9)
        )
        assert all(choice == action("draw") for choice in choices)
    result = play(match, "1 chi WC").result
    assert (result["winner"], result["deltas"], result["next_dealer_index"]) == (
        None,
        [10, -20, 10],
        0,
    )
    assert match.view(None)["settlement"]["stuck_seat"] == 1


def test_under_shihu_easy_takes_any_win():
    view = match_under(
        "shihu", "RR RR RR RR YK YR YH YC WR WH WC WA WA WE WE GA GA GE GE RA RA"
    ).view(0)
    assert all(cardhall.bot("four_color", "easy", n).choose(view) == action("hu") for n in range(9))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_shihu_deals_112_cards_and_draws_its_first_dealer(seats):
    deals = [
        cardhall.Match("four_color", {"rules": "shihu"}, seats, seed).record()["config"]["deal"]
        for seed in range(40)
    ]
    assert {(d["revealed_card"][0], d["dealer_index"]) for d in deals} > {("Y", 0), ("Y", 1)}
    assert {len(d["deck"]) for d in deals} == {112 - 20 * seats - 1}


@pytest.mark.parametrize(
    ("config", "seats", "reason"),
    [
        ({"rules": "shihu", "peng_generals": True}, 4, "generals form no 碰"),
        ({"rules": "shihu", "gold_kai_points": 6}, 4, "no gold"),
        ({"rules": "shihu", "declare_kan": True}, 4, "not declared"),
        ({"rules": "shihu", "next_dealer": "flip"}, 4, "no card picks its dealer"),
        ({"rules": "shihu", "flipper_index": 0}, 4, "no flipper_index"),
        ({"rules": "shihu", "dealer_index": 2}, 2, "but 2 seats play"),
        ({"rules": "shihu"}, 5, "2 or 3 or 4 seats, not 5"),
        ({"rules": "putian"}, 3, "4 seats, not 3"),
        ({"flipper_index": 0, "dealer_index": 0}, 4, "not both"),
        ({"gold_kai_points": 12}, 4, "gold_kai_points"),
        ({"cards_left_at_draw": 21}, 4, "<= 20"),
        ({"chi_pair": "yes"}, 4, "chi_pair"),
    ],
)
def test_a_combination_that_cannot_work_is_refused_with_the_reason(config, seats, reason):
    with pytest.raises(cardhall.InvalidConfig, match=reason):
        cardhall.Match("four_color", config, seats)


def test_a_state_saved_before_there_were_switches_is_standard():
    state = four_color.init(seed=1)
    saved = four_color.state_to_json(state) | {
        "rules": {"name": "standard", "cards_left_at_draw": 8}
    }
    del saved["declared"], saved["owed"]
    assert four_color.state_from_json(saved) == state

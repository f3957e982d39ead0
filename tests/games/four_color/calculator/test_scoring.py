import pytest

from cardhall.games.four_color import InvalidHand, score_hand
from cardhall.games.four_color.rule_sets.standard import STANDARD
from cardhall.games.four_color.rules.cards import in_order
from cardhall.games.four_color.rules.groups import Meld
from cardhall.games.four_color.rules.hand_solver import best_reading
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.settlement import Result, Win, settle
from support.four_color import hand

FIVE_RUNS = "YK YA YE YR YH YC RK RA RE RR RH RC GK GA GE "


def cards(text):
    return in_order(hand(text))


def meld(kind, text):
    return {"kind": kind, "cards": hand(text)}


def test_the_example_in_the_manual():
    hands = ("RK RA RE GH GH YP RP GP J2 WA", "RR RR RR YA", "WH", "WR")
    melds = (
        (
            Meld("peng", cards("GE GE GE")),
            Meld("kai", cards("WC WC WC WC")),
            Meld("chi", cards("YR YH YC")),
        ),
        (),
        (Meld("yu", cards("GR GR GR GR")),),
        (),
    )
    holdings = [
        Holding(STANDARD.rules, cards(text), own) for text, own in zip(hands, melds, strict=True)
    ]
    result, settlement = settle(holdings, 0, Win(0, best_reading(holdings[0], "WA")))
    assert result == Result(winner=0, big=True, deltas=(96, -34, -19, -43), next_dealer_index=2)
    assert (settlement.base, settlement.multiplier, settlement.payment) == (3, 2, 32)
    assert [(h.points, h.win_change, h.side_change) for h in settlement.hands] == [
        (13, 96, 0),
        (3, -32, -2),
        (8, -32, 13),
        (0, -32, -11),
    ]


def test_after_a_drawn_round_all_four_settle_and_any_triplet_is_a_kan():
    holdings = [
        Holding(STANDARD.rules, cards(text)) for text in ("RK RK RK RA RE", "J1 J2 J3", "J4 GK")
    ]
    holdings.append(Holding(STANDARD.rules, ("WR",), (Meld("peng", cards("GE GE GE")),)))
    result, _ = settle(holdings, 3)
    assert result == Result(winner=None, big=False, deltas=(0, 24, -12, -12), next_dealer_index=3)


@pytest.mark.parametrize(
    ("rest", "card", "payment", "why"),
    [
        ("WR WR WR WC WC", "WC", 3 + 5 + 3 + 1, "the offered card makes a 碰, not a 坎"),
        ("WR WR WR WC WC", "WR", (3 + 5 + 6) * 2, "a 坎 and the offered card are a 开"),
        ("J1 J2 WC WC WC", "J3", 3 + 5 + 9 + 3, "gold is worth more as singles than as a 碰"),
        ("J1 J2 J3 WC WC", "J4", (3 + 5 + 6) * 2, "a gold 开 scores less, but doubles"),
        ("WR WR WH WH WC", "WC", 3 + 5 + 2, "two runs pay more than three pairs"),
        ("WR WR WR WR WC WC", None, (3 + 5 + 8) * 2, "four concealed are a 鱼"),
    ],
)
def test_the_reading_that_pays_most_counts(rest, card, payment, why):
    assert score_hand(hand(FIVE_RUNS + rest), card=card)["payment"] == payment, why


def test_gold_never_joins_a_red_run():
    assert (
        score_hand(hand("YK YA YE YR YH YC GK GA GE RR RH RC WR WH WC WP WP WP J1 RA RE")) is None
    )


@pytest.mark.parametrize(
    ("held", "melds", "cause"),
    [
        (FIVE_RUNS, [], "21 cards, not 15"),
        (FIVE_RUNS + "WR WR WR WR WR WC", [], "5 of WR"),
        (FIVE_RUNS + "WR WR WR WC WC XX", [], "no card 'XX'"),
        (FIVE_RUNS + "WR WR WR", [meld("chi", "WK WA GE")], "is not a chi"),
        (FIVE_RUNS + "WR WR WR", [meld("peng", "WC WC WH")], "is not a peng"),
        (FIVE_RUNS + "WR WR WR", [meld("kai", "WC WC WC")], "is not a kai"),
        (FIVE_RUNS + "WR WR WR", [meld("kan", "WC WC WC")], "kind"),
    ],
)
def test_an_impossible_hand_is_refused_with_its_fault(held, melds, cause):
    with pytest.raises(InvalidHand, match=cause):
        score_hand(hand(held), melds)

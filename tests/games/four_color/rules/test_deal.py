import pytest

import cardhall
from support.four_color import deal, hand, match_of


def test_the_revealed_card_picks_the_first_dealer():
    dealers = {}
    for seed in range(120):
        view = cardhall.Match("four_color", seed=seed).view(None)
        dealers.setdefault(view["revealed_card"][0], set()).add(view["dealer_index"])
    assert dealers == {"Y": {0}, "R": {1}, "J": {1}, "G": {2}, "W": {3}}


def test_a_named_dealer_gets_the_revealed_card_and_starts():
    match = cardhall.Match("four_color", {"dealer_index": 2}, seed=0)
    view = match.view(2)
    assert view["revealed_card"] in view["hand"]
    assert (view["phase"], view["deck_count"], match.waiting_for()) == ("discard", 36, [2])
    assert [len(cards) for cards in match.record()["config"]["deal"]["hands"]] == [20, 20, 21, 20]


def test_every_yu_is_laid_down_at_once_even_one_that_the_revealed_card_completes():
    view = match_of("RR RR RR RR", "J1 J2 J3 J4 J5 GK GK GK GK").view(None)
    assert view["melds"][0] == [{"kind": "yu", "cards": hand("RR RR RR RR")}]
    assert [meld["cards"] for meld in view["melds"][1]] == [["GK"] * 4, hand("J1 J2 J3 J4 J5")]
    assert view["hand_counts"] == [17, 11, 20, 20]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda c: c.update(rules="mahjong"), "no rule set 'mahjong'"),
        (lambda c: c.update(colour="red"), "unknown field `colour`"),
        (lambda c: c.update(dealer_index=4), "dealer_index"),
        (lambda c: c.update(dealer_index=True), "dealer_index"),
        (lambda c: c.update(dealer_index=1), "the deal's is 0"),
        (lambda c: c["deal"]["hands"].pop(), "3 hands"),
        (lambda c: c["deal"]["hands"][1].pop(), "seat 1 19 cards, not 20"),
        (lambda c: c["deal"].update(revealed_card="J1"), "does not hold"),
        (lambda c: c["deal"]["deck"].append("RK"), "5 of the card 'RK'"),
        (lambda c: c["deal"]["deck"].append("XX"), "'XX'; the pack has 0"),
    ],
)
def test_a_bad_config_is_refused_with_its_cause(spoil, cause):
    config = {"deal": deal("RK")}
    spoil(config)
    with pytest.raises(cardhall.InvalidConfig, match=cause):
        cardhall.Match("four_color", config)

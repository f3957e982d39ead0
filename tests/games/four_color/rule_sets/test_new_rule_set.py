"""A rule set that no other code has heard of, and that has no weights, is played in every way."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

import cardhall
from cardhall.engine.conformance import check_game
from cardhall.engine.extensions import find_scorer
from cardhall.engine.values import to_json
from cardhall.games import four_color
from cardhall.games.four_color.game import FourColor
from cardhall.games.four_color.rule_sets.standard import STANDARD
from cardhall.games.four_color.rules.cards import DECK, SOLDIERS, is_gold
from cardhall.games.four_color.rules.rule_set import RULE_SETS, MoveLimit, Only, RuleSet, register
from cardhall.games.four_color.rules.switches import Rules
from support.four_color import RandomPlayer, action, hand, legal, match_under, positions, spelled

CONFIG = {"rules": "island"}
FIVE_RUNS = "YK YA YE YR YH YC RK RA RE RR RH RC GK GA GE "


class KeepWhite(MoveLimit):
    reason = "white"

    def allows_discard(self, holding, card):
        return card[0] != "W"


class NeverClaimSoldiers(MoveLimit):
    reason = "soldier"

    def allows_claim(self, holding, kind, card, partners):
        return card not in SOLDIERS


class MustPeng(MoveLimit):
    reason = "must_peng"

    def allows_pass(self, holding, card, claims):
        return "peng" not in claims


ISLAND = RuleSet(
    rules=Rules("island", cards_left_at_draw=5, chi_pair=True, gold_kai_points=None),
    pack=tuple(card for card in DECK if not is_gold(card)),
    scoring=replace(
        STANDARD.scoring,
        points=STANDARD.scoring.points | {"run": 2, "kan": 5},
        base=1,
        big_multiplier=3,
    ),
    seats=(2, 3, 4),
    allowed={"gold_kai_points": Only((), "it has no gold"), "chi_pair": Only((True,), "custom")},
    limits=(KeepWhite(), NeverClaimSoldiers(), MustPeng()),
)


@pytest.fixture(autouse=True, scope="module")
def _registered():
    register(ISLAND)
    yield
    del RULE_SETS[ISLAND.name]


def after_discard(card, held):
    match = match_under("island", card, held)
    match.act(0, action(f"play {card}"))
    return match


def test_the_client_is_told_all_about_it():
    *built_in, listed = to_json(FourColor().rule_sets())
    assert [each["rules"]["name"] for each in built_in] == ["standard", "putian", "shihu", "tusac"]
    assert (listed["rules"], listed["seats"]) == (to_json(ISLAND.rules), [2, 3, 4])
    assert (listed["points"]["run"], listed["base_payment"], listed["big_multiplier"]) == (2, 1, 3)
    assert (len(listed["faces"]), listed["switches"]["chi_pair"]) == (28, [True])
    assert [each for each in listed["refuses"] if each[0] in ISLAND.allowed] == [
        ["gold_kai_points", 6],
        ["gold_kai_points", 18],
        ["chi_pair", False],
    ]
    assert listed["switches"]["guard_trash"] == []


def test_it_refuses_a_switch_with_its_reason():
    with pytest.raises(cardhall.InvalidConfig, match="cannot have chi_pair false: custom"):
        cardhall.Match("four_color", CONFIG | {"chi_pair": False})


def test_its_limit_on_discards_holds_until_nothing_else_can_go():
    match = match_under("island", "WC GH")
    assert "play GH" in legal(match, 0)
    with pytest.raises(cardhall.IllegalAction):
        match.act(0, action("play WC"))
    all_white = match_under(
        "island", "WK WK WK WA WA WA WE WE WE WR WR WR WH WH WH WC WC WC WP WP WP"
    )
    assert legal(all_white, 0) == ["hu"]
    state = all_white._state
    all_white._state = structs.replace(state, hands=(("WR", "WP"), *state.hands[1:]))
    assert legal(all_white, 0) == ["play WP", "play WR"]


def test_its_limits_on_claims_and_passes_hold():
    assert legal(after_discard("GH", "GH GH"), 1) == ["peng"]
    soldier = after_discard("GP", "GP GP YP RP")
    assert soldier.waiting_for() == []
    soldier.tick()
    assert legal(soldier, 1) == ["draw"]


def test_the_calculator_scores_by_its_points():
    cards = FIVE_RUNS + "WR WR WR WC WC"
    assert four_color.score_hand(hand(cards), card="WR", config=CONFIG)["payment"] == (1 + 16) * 3
    sheet = {"config": CONFIG, "hands": [cards, "GH GH GH", ""], "card": "WC"}
    result = find_scorer("four_color")(sheet).result
    assert result.deltas == (2 * 17, -17 + 5, -17 - 5)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_it_conforms(seats):
    check_game(FourColor(), [seats], CONFIG, seats)


@pytest.mark.slow
def test_all_three_bots_play_it_with_hints_and_a_review():
    levels, wins, findings = ["hard", "normal", "easy"], Counter(), 0
    for seed in range(8):
        players = [cardhall.bot("four_color", level, seed) for level in levels]
        match = cardhall.Match("four_color", CONFIG, seed=seed)
        for _ in positions(match, [*players, RandomPlayer(Random(seed))]):
            for seat in set(match.waiting_for()) & {0, 3}:
                advice = match.advice(seat)
                assert spelled(advice["action"]) in legal(match, seat)
                assert not advice["details"].get("risky", "").startswith("W")
        wins[match.result["winner"]] += 1
        assert sum(match.result["deltas"]) == 0
        assert cardhall.replay(match.record()).result == match.result
        assert match.review(0) == []
        findings += len(match.review(3))
    assert wins[0] + wins[1] > wins[2] + wins[3]
    assert findings

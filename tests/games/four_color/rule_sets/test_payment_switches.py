"""The switches that only some rule sets have."""

import pytest

import cardhall
from cardhall.games import four_color
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from support.four_color import action, match_under

PAYMENT = {"four_soldiers_points": [2, 4], "base_payment": [0, 3], "losers_settle": [False, True]}
TRASH = {"guard_trash": [False, True], "must_peng": [False, True]}
FIXED_IN_TUSAC = {
    "chi_pair": [False],
    "keep_generals": [False],
    "peng_generals": [True],
    "peng_to_kai": [True],
    "declare_kan": [True],
    "next_dealer": ["flip", "opposite_on_big"],
    "gold_kai_points": [6, 18],
}
REFUSED = {"standard": TRASH, "putian": TRASH, "shihu": PAYMENT | TRASH, "tusac": FIXED_IN_TUSAC}
FIVE_RUNS_AND_FOUR_SOLDIERS = "YK YA YE YR YH YC GK GA GE GR GH GC WK WA WE YP RP GP WP RA RA"


def won(rules, **switches):
    """Seat 0 wins at once, and seat 1 holds a 坎."""
    match = match_under(rules, FIVE_RUNS_AND_FOUR_SOLDIERS, "RR RR RR", **switches)
    if match.view(0)["phase"] == "declare":
        for seat in range(4):
            match.act(seat, match.view(seat)["legal_actions"][-1])
    match.act(0, action("hu"))
    return match


@pytest.mark.parametrize(("rules", "payment"), [("standard", 10), ("putian", 10), ("tusac", 12)])
def test_each_rule_set_has_its_own_payment(rules, payment):
    assert won(rules).view(0)["settlement"]["payment"] == payment


@pytest.mark.parametrize("rules", ["standard", "putian", "tusac"])
@pytest.mark.parametrize(("soldiers", "base"), [(2, 0), (4, 0), (4, 20)])
def test_the_base_and_four_soldiers_change_the_payment(rules, soldiers, base):
    settlement = won(rules, four_soldiers_points=soldiers, base_payment=base).view(0)["settlement"]
    assert (settlement["base"], settlement["payment"]) == (base, base + 5 + soldiers)


@pytest.mark.parametrize("rules", ["standard", "putian", "tusac"])
def test_losers_settle_only_if_the_switch_is_on(rules):
    def side_changes(on):
        hands = won(rules, losers_settle=on).view(0)["settlement"]["hands"]
        return [hand["side_change"] for hand in hands]

    assert (side_changes(True), side_changes(False)) == ([0, 6, -3, -3], [0, 0, 0, 0])


@pytest.mark.parametrize(
    ("rules", "switch", "value"),
    [
        (rules, name, v)
        for rules in REFUSED
        for name in REFUSED[rules]
        for v in REFUSED[rules][name]
    ],
)
def test_a_switch_is_refused_by_name_where_it_does_not_belong(rules, switch, value):
    with pytest.raises(cardhall.InvalidConfig, match=f"The {rules} rules cannot have {switch}"):
        cardhall.Match("four_color", {"rules": rules, switch: value})


@pytest.mark.parametrize(
    ("switch", "value"),
    [
        *(("base_payment", value) for value in (-1, 21, 1.5, True, "3")),
        *(("four_soldiers_points", value) for value in (0, 3)),
        *((switch, 1) for switch in ("losers_settle", *TRASH)),
    ],
)
def test_a_value_that_a_switch_cannot_have_is_refused_by_name(switch, value):
    with pytest.raises(cardhall.InvalidConfig, match=switch):
        cardhall.Match("four_color", {"rules": "tusac", switch: value})


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_saved_state_that_lacks_these_switches_has_its_rule_sets(rules):
    state = four_color.init({"rules": rules}, seed=1)
    saved = four_color.state_to_json(state)
    for switch in PAYMENT | TRASH:
        del saved["rules"][switch]
    assert four_color.state_from_json(saved) == state

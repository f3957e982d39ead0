"""The checker of reasons can fail: each reason passes where it is true, and nowhere else."""

import re
from pathlib import Path

import pytest

from cardhall.engine.values import to_json
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from support.coach.checker import CHECKS, check
from support.coach.stacks import check_stacks
from support.four_color import action


def at(hand, offered=None, also="", *, rules="standard", dead="", by=3):
    """A small position for seat 0. `also` is the other legal moves."""
    return {
        "seat": 0,
        "house_rules": to_json(RULE_SETS[rules].rules),
        "phase": "claim" if "peng" in also or "hu" in also else "offer",
        "hand": hand.split(),
        "offered": offered and {"card": offered, "seat": by, "source": "discard"},
        "legal_actions": [action(move) for move in also.split(", ") if move],
        "discards": [dead.split(), [], [], []],
        "melds": [[]] * 4,
        "owed": [0] * 4,
        "revealed_card_held": False,
    }


def shihu(*position, **more):
    return at(*position, rules="shihu", **more)


RUN = {"card": "RC", "held": ["RR", "RH"]}
WIN = {"card": "RC", "payment": 4, "big": False}

# A reason, its move and its details, then any position where they are true and any where not.
# fmt: off
CASES = [
    ("lone", "play RH", {"card": "RH", "gone": 1},
     at("RH GH", dead="RH"), at("RH RC RC", dead="RH")),
    ("weak_part", "play RH", {"card": "RH", "held": ["RR"], "cards": ["RC"], "unseen": 4},
     at("RR RH"), at("RR RR RH")),
    ("spare", "play RE", {"card": "RE", "held": ["RK", "RA", "RE"]},
     None, at("RK RA RE RE")),
    ("spare", "play RH", {"card": "RH", "held": ["RR", "RR"]},
     at("RR RR RH"), at("RR RR RH RC")),
    ("regroup", "play RE", {"card": "RE", "held": ["RK", "RA", "RA"]},
     at("RK RA RA RE"), at("RK RA RA RE RE")),
    ("regroup", "play WP", {"card": "WP", "held": ["YP", "RP", "GP"]},
     None, at("YP RP GP WP")),
    ("ready", "play GH", {"card": "GH", "cards": ["RC"], "unseen": 4},
     at("RR RH GH"), at("RR RH GH WA")),
    ("safer", "play GH", {"card": "GH", "risky": "WA", "dead": 1},
     at("GH WA", dead="GH"), at("GH WA", dead="GH WA")),
    ("needs_points", "play RH", {"card": "RH", "short": 9},
     shihu("RH RH RK"), shihu("RH RH RK WA")),
    ("least_harm", "play RH", {"card": "RH"},
     shihu("RH RH GR GH GC"), shihu("RH RH GR GH GC WA")),
    ("bare_pair", "play RH", {"card": "RH", "gone": 2},
     at("RH RH RC", dead="RH RH"), at("RR RH RH RC", dead="RH RH")),
    ("win", "hu", WIN,
     at("RR RH", "RC"), at("RR RH WA", "RC")),
    ("hold_out", "pass",
     {"card": "GK", "payment": 7, "big": False, "discard": None, "cards": ["RR"], "unseen": 1,
      "bigger": 18},
     at("RR RR RR", "GK", "hu"), at("RR RR RR", "GK", "hu", dead="RR")),
    ("kai", "kai", {"card": "RK", "held": ["RK"] * 3, "points": 6},
     at("RK RK RK", "RK"), shihu("RK RK RK", "RK")),
    ("claim_ready", "chi RR RH", RUN | {"discard": "WA", "cards": ["GH"], "unseen": 3},
     at("RR RH WA GH", "RC"), at("RR RH WA GH YH", "RC")),
    ("nearer", "chi RR RH", RUN | {"discard": "WA"},
     at("RR RH WA", "RC"), at("RR RR RH RH WA", "RC")),
    ("single", "chi", {"card": "RK", "held": [], "discard": "WA"},
     at("WA GH", "RK"), at("WA WA WA", "RK") | {"owed": [1, 0, 0, 0]}),
    ("claim_points", "chi RR RH", RUN | {"discard": "WA", "points": 1},
     at("RR RR RH WA", "RC"), at("RR RR RR RH WA", "RC")),
    ("completes", "chi RR RH", RUN,
     at("RR RH", "RC"), shihu("RR RH", "RC")),
    ("must_take", "chi", {"card": "RK", "held": []},
     at("WA", "RK"), at("WA", "RK", "pass")),
    ("chi_instead", "pass", RUN,
     at("RR RH RC RC", "RC", "peng"), at("RR RH RC RC", "RC", "peng", by=1)),
    ("chi_instead", "pass", RUN,
     None, at("RR RR RH RH RC RC", "RC", "peng")),
    ("chi_scores", "pass", {"card": "RK", "held": []},
     at("RK RK", "RK", "peng"), at("RK RK", "RK", "peng", by=1)),
    ("chi_scores", "pass", RUN,
     None, at("RR RH RC RC", "RC", "peng")),
    ("keep_wait", "draw", {"card": "RC", "cards": ["GC"], "unseen": 4},
     at("RR RR RH RH GR GH", "RC", "chi RR RH"), at("RR RH RC GR GH", "RC", "chi RR RH")),
    ("keep_hand", "draw", {"card": "RC", "held": ["RR", "RR", "RH", "RH"]},
     at("RR RR RH RH", "RC", "chi RR RH"), None),
    ("keep_hand", "draw", RUN,
     None, at("RR RH WA", "RC", "chi RR RH")),
    ("keep_points", "pass", {"card": "RC", "held": ["RC"] * 3},
     at("RC RC RC WA", "RC", "peng"), None),
    ("keep_points", "draw", RUN,
     None, at("RR RH WA", "RC", "chi RR RH")),
    ("no_nearer", "draw", {"card": "RC", "held": ["RR", "RH", "RC"]},
     at("RR RH RC WA", "RC", "chi RR RH"), None),
    ("no_nearer", "draw", RUN,
     None, at("RR RH WA", "RC", "chi RR RH")),
    ("no_points", "draw", {"card": "RC", "held": ["RC"]},
     shihu("RC WA", "RC", "chi RC"), None),
    ("no_points", "draw", RUN,
     None, at("RR RH WA", "RC", "chi RR RH")),
    ("no_use", "draw", {"card": "RC"},
     at("RR WA", "RC"), at("RR RH", "RC", "chi RR RH")),
    ("declare", "declare 1", {"count": 1, "held": ["RC"] * 3},
     at("RC RC RC", rules="putian"), at("RC RC RC J1 J2 J3", rules="putian")),
    ("on_balance", "draw", {"card": "RC"},
     at("RR RH", "RC", "chi RR RH"), at("RR WA", "RC")),
]
# fmt: on
TRUE = [(*case[:3], case[3]) for case in CASES if case[3]]
FALSE = [(*case[:3], case[4]) for case in CASES if case[4]]


def checked(reason, move, details, view):
    view = view | {"legal_actions": [action(move), *view["legal_actions"]]}
    check(view, {"action": action(move), "reason": reason, "details": details})


def altered(value):
    match value:
        case bool():
            return not value
        case int():
            return value + 1
        case list():
            return [*value, "YE"]
    return "YE"


def test_it_knows_the_documented_reasons_and_each_is_tried_both_ways():
    manual = (Path(__file__).parents[4] / "docs/coach.md").read_text()
    documented = set(re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE)) - {"reason"}
    assert set(CHECKS) == documented == {c[0] for c in TRUE} == {c[0] for c in FALSE}


@pytest.mark.parametrize(("reason", "move", "details", "view"), TRUE)
def test_a_true_reason_passes_until_any_detail_is_altered(reason, move, details, view):
    checked(reason, move, details, view)
    for name, value in details.items():
        with pytest.raises(AssertionError):
            checked(reason, move, details | {name: altered(value)}, view)


@pytest.mark.parametrize(("reason", "move", "details", "view"), FALSE)
def test_a_false_reason_fails(reason, move, details, view):
    with pytest.raises(AssertionError):
        checked(reason, move, details, view)


def test_an_unknown_reason_or_detail_fails():
    with pytest.raises(AssertionError, match="nothing checks the reason 'lucky'"):
        checked("lucky", "play RH", {"card": "RH"}, at("RH"))
    with pytest.raises(TypeError, match="luck"):
        checked("lone", "play RH", {"card": "RH", "gone": 0, "luck": 1}, at("RH"))


@pytest.mark.slow
def test_a_card_called_spare_fails_if_the_client_stacks_it_in_a_group():
    advice = {"action": action("play RE"), "reason": "spare", "details": {}}
    with pytest.raises(AssertionError, match="spare"):
        check_stacks([(at("RK RA RA RE"), advice)])

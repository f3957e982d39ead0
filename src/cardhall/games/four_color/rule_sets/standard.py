"""The default rules, from Fujian."""

from cardhall.games.four_color.rules.cards import DECK
from cardhall.games.four_color.rules.rule_set import RuleSet
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.switches import Rules

STANDARD = RuleSet(
    rules=Rules("standard", four_soldiers_points=2, base_payment=3, losers_settle=True),
    pack=DECK,
    scoring=Scoring(
        points={
            "pair": 0,
            "single": 1,
            "single of gold": 3,
            "run": 1,
            "soldiers": 1,
            "soldiers of four": 2,
            "peng": 1,
            "triplet": 1,
            "kan": 3,
            "kan of gold": 9,
            "kai": 6,
            "yu": 8,
            "yu of gold": 24,
        },
        excluded=frozenset({"pair of generals", "pair of gold"}),
        base=3,
        big_multiplier=2,
        paid_to_losers=frozenset({"kan", "kai", "yu"}),
        lays_down_yu=True,
        swing=30,
    ),
    weights="standard.npz",
    easy_care=0,
)

"""Taiwan's 十胡: no gold, two to four seats, and ten points to win."""

from cardhall.games.four_color.rules.cards import PACK_WITHOUT_GOLD
from cardhall.games.four_color.rules.rule_set import Only, RuleSet
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.switches import Rules

LEAST_POINTS = 10

SHIHU = RuleSet(
    rules=Rules(
        "shihu",
        cards_left_at_draw=6,
        chi_pair=True,
        keep_generals=True,
        peng_generals=False,
        peng_to_kai=False,
        gold_kai_points=None,
        next_dealer="winner",
    ),
    pack=PACK_WITHOUT_GOLD,
    scoring=Scoring(
        points={
            "pair": 0,
            "single": 1,
            "run": 1,
            "run of generals": 2,
            "soldiers": 3,
            "soldiers of four": 5,
            "peng": 1,
            "kan": 3,
            "kai": 6,
            "kai of generals": 8,
            "yu": 8,
            "yu of generals": 6,
        },
        # The bots' tables have rows for gold under any pack, so it is excluded with the generals.
        excluded=frozenset(
            {
                "pair of soldiers",
                "pair of generals",
                "pair of gold",
                "kan of generals",
                "kan of gold",
            }
        ),
        base=1 - LEAST_POINTS,
        least_points=LEAST_POINTS,
        stuck_payment=10,
        bonus_per_copy=1,
        swing=10,
    ),
    seats=(2, 3, 4),
    first_dealer="random",
    allowed={
        "peng_generals": Only((False,), "its generals form no 碰"),
        "gold_kai_points": Only((), "it has no gold"),
        "declare_kan": Only((False,), "its 坎 are not declared"),
        "next_dealer": Only(("opposite_on_big", "winner"), "no card picks its dealer"),
    },
    weights="shihu.npz",
)

"""Vietnam's Tứ Sắc: no gold, two to four seats, locked 坎 (khạp) and compulsory claims."""

from cardhall.games.four_color.rule_sets.tusac.limits import MustKai, MustPeng, TrashGuard
from cardhall.games.four_color.rule_sets.tusac.trash import count_trash
from cardhall.games.four_color.rules.cards import PACK_WITHOUT_GOLD
from cardhall.games.four_color.rules.rule_set import Only, RuleSet
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.switches import Rules

TUSAC = RuleSet(
    rules=Rules(
        "tusac",
        cards_left_at_draw=7,
        chi_pair=True,
        keep_generals=True,
        peng_generals=False,
        peng_to_kai=False,
        gold_kai_points=None,
        next_dealer="winner",
        four_soldiers_points=4,
        base_payment=3,
        losers_settle=True,
        guard_trash=True,
        must_peng=True,
    ),
    pack=PACK_WITHOUT_GOLD,
    scoring=Scoring(
        points={
            "pair": 0,  # đôi
            "single": 1,  # tướng
            "run": 1,  # tướng sĩ tượng, xe pháo mã
            "soldiers": 1,  # ba chốt
            "soldiers of four": 4,  # bốn chốt
            "peng": 1,  # ăn đôi
            "kan": 3,  # khạp
            "kai": 6,  # khui
            "yu": 8,  # quằn
        },
        excluded=frozenset({"pair of generals", "pair of gold"}),
        base=3,
        big_multiplier=2,  # tới quan
        paid_to_losers=frozenset({"kan", "kai", "yu"}),
        lays_down_yu=True,
        locks_kan=True,
        swing=30,
    ),
    terms={
        "chi": "ăn",
        "pair": "đôi",
        "peng": "ăn đôi",
        "kan": "khạp",
        "kai": "khui",
        "yu": "quằn",
        "points": "lệnh",
        "big": "tới quan",
    },
    seats=(2, 3, 4),
    reveals_card=False,
    first_dealer="random",
    allowed={
        "chi_pair": Only((True,), "ăn may always lay down a pair"),
        "keep_generals": Only((True,), "its generals are never discarded"),
        "peng_generals": Only((False,), "its generals form no 碰"),
        "peng_to_kai": Only((False,), "only a khạp can become a khui"),
        "gold_kai_points": Only((), "it has no gold"),
        "declare_kan": Only((False,), "every khạp is counted at the deal"),
        "next_dealer": Only(("winner",), "its winner deals next"),
    },
    limits=(MustKai(), MustPeng(), TrashGuard()),
    count_trash=count_trash,
    weights="tusac.npz",
    easy_care=0.1,  # The rules leave it few bad moves.
)

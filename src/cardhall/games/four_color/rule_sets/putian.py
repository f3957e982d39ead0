"""The rules of Putian (莆田): the standard pack and scoring, with other switches."""

from msgspec.structs import replace

from cardhall.games.four_color.rule_sets.standard import STANDARD
from cardhall.games.four_color.rules.rule_set import RuleSet

PUTIAN = RuleSet(
    rules=replace(
        STANDARD.rules,
        name="putian",
        chi_pair=True,
        keep_generals=True,
        peng_generals=False,
        peng_to_kai=False,
        gold_kai_points=18,
        declare_kan=True,
        next_dealer="flip",
    ),
    pack=STANDARD.pack,
    scoring=STANDARD.scoring,
    weights="putian.npz",
)

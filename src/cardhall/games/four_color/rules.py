"""The rule sets, as data: each is a choice of switches, and a scoring table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardhall.games.four_color.cards import DECK, GOLD, Cards

CardsLeft = Annotated[int, Meta(ge=0, le=20)]
GoldKaiPoints = Literal[6, 18]
NextDealer = Literal["opposite_on_big", "flip", "winner"]


class Rules(Struct, frozen=True, cache_hash=True):
    """The switches in force. The defaults are those of `standard`."""

    name: str
    cards_left_at_draw: CardsLeft = 8
    chi_pair: bool = False
    keep_generals: bool = False
    peng_generals: bool = True
    peng_to_kai: bool = True
    gold_kai_points: GoldKaiPoints | None = 6
    declare_kan: bool = False
    next_dealer: NextDealer = "opposite_on_big"


@dataclass(frozen=True, eq=False, kw_only=True)
class Scoring:
    """The pack, which groups there are, and what they pay."""

    pack: Cards
    points: Mapping[str, int]
    """By a group's kind, or by `KIND of generals`, `of gold` or `of four` where that differs."""
    base: int
    big_multiplier: int = 1
    least_points: int = 0
    stuck_payment: int = 0
    """相公: what a seat pays each other one, if it can neither discard nor win."""
    turns_bonus_card: bool = False
    losers_settle: bool = False
    lays_down_yu: bool = False
    soldier_pairs: bool = False
    kan_of_generals: bool = False
    peng_of_generals: bool = False
    limits_kan: bool = False
    """Only declared 坎 score as such."""
    swing: int
    """About how many points a round moves. Bots and the coach judge differences by it."""


@dataclass(frozen=True)
class RuleSet:
    rules: Rules
    scoring: Scoring
    seats: tuple[int, ...] = (4,)
    card_picks_dealer: bool = True
    refuses: tuple[tuple[str, bool | int | str, str], ...] = ()
    """Each a switch, a value of it, and why not."""


_FUJIAN = Scoring(
    pack=DECK,
    points={
        "pair": 0, "single": 1, "single of gold": 3, "run": 1, "soldiers": 1,
        "soldiers of four": 2, "peng": 1, "triplet": 1, "kan": 3, "kan of gold": 9, "kai": 6,
        "yu": 8, "yu of gold": 24,
    },
    base=3,
    big_multiplier=2,
    losers_settle=True,
    lays_down_yu=True,
    soldier_pairs=True,
    kan_of_generals=True,
    swing=30,
)  # fmt: skip
_TAIWAN = Scoring(
    pack=DECK[: -len(GOLD)],
    points={
        "pair": 0, "single": 1, "run": 1, "run of generals": 2, "soldiers": 3,
        "soldiers of four": 5, "peng": 1, "kan": 3, "kai": 6, "kai of generals": 8, "yu": 8,
        "yu of generals": 6,
    },
    base=1 - 10,
    least_points=10,
    stuck_payment=10,
    turns_bonus_card=True,
    swing=10,
)  # fmt: skip

STANDARD = Rules("standard")
RULE_SETS = {
    "standard": RuleSet(STANDARD, _FUJIAN),
    "putian": RuleSet(
        Rules(
            "putian",
            chi_pair=True,
            keep_generals=True,
            peng_generals=False,
            peng_to_kai=False,
            gold_kai_points=18,
            declare_kan=True,
            next_dealer="flip",
        ),
        _FUJIAN,
    ),
    "shihu": RuleSet(
        Rules(
            "shihu",
            cards_left_at_draw=6,
            chi_pair=True,
            keep_generals=True,
            peng_generals=False,
            peng_to_kai=False,
            gold_kai_points=None,
            next_dealer="winner",
        ),
        _TAIWAN,
        seats=(2, 3, 4),
        card_picks_dealer=False,
        refuses=(
            ("peng_generals", True, "its generals form no 碰"),
            ("gold_kai_points", 6, "it has no gold"),
            ("gold_kai_points", 18, "it has no gold"),
            ("declare_kan", True, "its 坎 are not declared"),
            ("next_dealer", "flip", "no card picks its dealer"),
        ),
    ),
}


def rules_fault(rules: Rules) -> str | None:
    """Why these rules cannot work."""
    if rules.name not in RULE_SETS:
        return f"There is no rule set {rules.name!r:.40}. The rule sets: {', '.join(RULE_SETS)}."
    for switch, value, reason in RULE_SETS[rules.name].refuses:
        if getattr(rules, switch) == value:
            return f"The {rules.name} rules cannot have {switch} {str(value).lower()}: {reason}."
    return None


@cache
def scoring_of(rules: Rules) -> Scoring:
    table = RULE_SETS[rules.name].scoring
    return _switched(table, rules.peng_generals, rules.gold_kai_points, rules.declare_kan)


@cache  # One object for equal tables, since readings of hands are cached under it.
def _switched(table: Scoring, peng: bool, gold_kai: int | None, declare: bool) -> Scoring:
    points = {**table.points, **({"kai of gold": gold_kai} if gold_kai else {})}
    return replace(table, points=points, peng_of_generals=peng, limits_kan=declare)

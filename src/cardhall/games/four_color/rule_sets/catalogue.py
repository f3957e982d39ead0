"""The rule sets, with all that a client needs to offer and explain them."""

from collections.abc import Iterator
from typing import Literal, get_args

from msgspec import Struct

from cardhall.games.four_color.rules.cards import FAMILY, Card
from cardhall.games.four_color.rules.rule_set import RULE_SETS, RuleSet
from cardhall.games.four_color.rules.scoring import GroupKind
from cardhall.games.four_color.rules.switches import SWITCHES, Rules, SwitchValue


class GroupPoints(Struct, frozen=True):
    """What groups of one kind are worth, or only those of them that fit `size` and `with_any`."""

    kind: GroupKind
    points: int
    size: int | None = None
    with_any: list[Card] | None = None
    """The group has at least one of these cards."""
    set_by: Literal["gold_kai_points", "four_soldiers_points"] | None = None
    """The switch whose setting at a table replaces `points`."""


class FourColorRuleSet(Struct, frozen=True, kw_only=True):
    rules: Rules
    """Its name, and its own setting of each switch."""
    seats: tuple[int, ...]
    switches: dict[str, list[SwitchValue]]
    """The values that it allows each switch. Fewer than two leave no choice."""
    refuses: list[tuple[str, SwitchValue]]
    """Each a switch and a value that it cannot have."""
    faces: list[Card]
    """Each different card of its pack."""
    points: dict[str, int]
    group_points: list[GroupPoints]
    """The same table, for a program: the first entry that fits a group counts."""
    base_payment: int
    big_multiplier: int
    least_points: int
    stuck_payment: int
    paid_to_losers: list[GroupKind]
    turns_bonus_card: bool
    soldier_pairs: bool
    kan_of_generals: bool
    locks_kan: bool
    reveals_card: bool


def rule_sets() -> list[FourColorRuleSet]:
    """The first is the default."""
    return list(map(_described, RULE_SETS.values()))


def _described(rule_set: RuleSet) -> FourColorRuleSet:
    scoring = rule_set.scoring
    return FourColorRuleSet(
        rules=rule_set.rules,
        seats=rule_set.seats,
        switches={switch: list(rule_set.values_of(switch)) for switch in SWITCHES},
        refuses=rule_set.refusals(),
        faces=list(dict.fromkeys(rule_set.pack)),
        points=dict(scoring.points),
        group_points=list(_group_points(rule_set)),
        base_payment=scoring.base,
        big_multiplier=scoring.big_multiplier,
        least_points=scoring.least_points,
        stuck_payment=scoring.stuck_payment,
        paid_to_losers=sorted(scoring.paid_to_losers),
        turns_bonus_card=scoring.bonus_per_copy > 0,
        soldier_pairs="pair of soldiers" not in scoring.excluded,
        kan_of_generals="kan of generals" not in scoring.excluded,
        locks_kan=scoring.locks_kan,
        reveals_card=rule_set.reveals_card,
    )


def _group_points(rule_set: RuleSet) -> Iterator[GroupPoints]:
    points = rule_set.scoring.points
    cards_of = {
        family: [card for card in FAMILY if FAMILY[card] == family]
        for family in ("gold", "generals", "soldiers", "others")
    }
    if gold_kai := rule_set.rules.gold_kai_points:
        yield GroupPoints("kai", gold_kai, with_any=cards_of["gold"], set_by="gold_kai_points")
    if four_soldiers := rule_set.rules.four_soldiers_points:
        yield GroupPoints("soldiers", four_soldiers, size=4, set_by="four_soldiers_points")
    elif "soldiers of four" in points:
        yield GroupPoints("soldiers", points["soldiers of four"], size=4)
    for kind in get_args(GroupKind):
        for family, cards in cards_of.items():
            if (name := f"{kind} of {family}") in points:
                yield GroupPoints(kind, points[name], with_any=cards)
        if kind in points:
            yield GroupPoints(kind, points[kind])

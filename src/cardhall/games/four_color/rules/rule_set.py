"""What a rule set is made of, and how the rules in force lead to theirs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardhall.games.four_color.rules.cards import Card, Cards
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.switches import SWITCHES, Rules, SwitchValue

if TYPE_CHECKING:
    from cardhall.games.four_color.rules.groups import MeldKind
    from cardhall.games.four_color.rules.holding import Holding


class MoveLimit:
    """A rule set's own restriction. A subclass overrides the questions that it answers with no.

    It is asked only about moves that the switches allow, and must be a pure function of its
    arguments, since answers are cached. Legal actions, bots and the coach all obey it.
    """

    def allows_discard(self, holding: "Holding", card: Card) -> bool:
        """If no discard is allowed and the hand does not win, every discard is."""
        return True

    def allows_claim(
        self, holding: "Holding", kind: "MeldKind", card: Card, partners: Cards
    ) -> bool:
        """The arguments are those of `Holding.claiming`. A win is never limited."""
        return True

    def allows_pass(self, holding: "Holding", card: Card, claims: tuple[str, ...]) -> bool:
        """In a claim window, for a seat that has `claims`: some of `hu`, `kai` and `peng`."""
        return True


class Only(NamedTuple):
    """The values that a rule set allows a switch, and why it refuses the others."""

    values: tuple[SwitchValue, ...]
    reason: str


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    """One way of playing. All that sets it apart from the others is in this object."""

    rules: Rules
    """Its name, and its own setting of each switch."""
    pack: Cards
    scoring: Scoring
    seats: tuple[int, ...] = (4,)
    first_dealer: Literal["revealed_card", "random"] = "revealed_card"
    allowed: Mapping[str, Only] = field(default_factory=dict)
    """A switch that is not named here may have any of its values."""
    limits: tuple[MoveLimit, ...] = ()
    weights: str | None = None
    """The hard bot's file in `rule_sets/`. With none, it borrows the default rule set's."""

    @property
    def name(self) -> str:
        return self.rules.name

    def values_of(self, switch: str) -> tuple[SwitchValue, ...]:
        return self.allowed[switch].values if switch in self.allowed else SWITCHES[switch]

    def refusals(self) -> list[tuple[str, SwitchValue]]:
        """Each switch with each value that it cannot have."""
        return [
            (switch, value)
            for switch, only in self.allowed.items()
            for value in SWITCHES[switch]
            if value not in only.values
        ]


RULE_SETS: dict[str, RuleSet] = {}
"""By name. The `rule_sets` package fills it, since a rule set's limits are built on the rules."""


def register(*rule_sets: RuleSet) -> None:
    RULE_SETS.update((each.name, each) for each in rule_sets)


def default_rule_set() -> RuleSet:
    return next(iter(RULE_SETS.values()))


def rule_set_of(rules: Rules) -> RuleSet:
    return RULE_SETS[rules.name]


def rules_fault(rules: Rules) -> str | None:
    """Why these rules cannot work."""
    if (rule_set := RULE_SETS.get(rules.name)) is None:
        return f"There is no rule set {rules.name!r:.40}. The rule sets: {', '.join(RULE_SETS)}."
    for switch, only in rule_set.allowed.items():
        if (value := getattr(rules, switch)) is not None and value not in only.values:
            refused = f"{switch} {str(value).lower()}"
            return f"The {rules.name} rules cannot have {refused}: {only.reason}."
    return None


@cache
def scoring_of(rules: Rules) -> Scoring:
    """The rule set's table, as the switches in force change it."""
    table = rule_set_of(rules).scoring
    return _switched(table, rules.peng_generals, rules.gold_kai_points, rules.declare_kan)


@cache  # One object for equal tables, since readings of hands are cached under it.
def _switched(table: Scoring, peng_generals: bool, gold_kai: int | None, declare: bool) -> Scoring:
    points = {**table.points, **({"kai of gold": gold_kai} if gold_kai else {})}
    excluded = table.excluded.union(() if peng_generals else ("peng of generals", "peng of gold"))
    return replace(table, points=points, excluded=excluded, limits_kan=declare)

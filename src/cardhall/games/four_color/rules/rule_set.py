"""What a rule set is made of, and how the rules in force lead to theirs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from cardhall.games.four_color.rules.cards import Card, Cards
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.switches import OWN_RULES, SWITCHES, Rules, SwitchValue

if TYPE_CHECKING:
    from cardhall.games.four_color.rules.groups import MeldKind
    from cardhall.games.four_color.rules.holding import Holding


class MoveLimit:
    """A rule set's own restriction. A subclass overrides the questions that it answers with no.

    It is asked only about moves that the switches allow, and must be a pure function of its
    arguments, since answers are cached. Legal actions, bots and the coach all obey it.
    """

    reason: ClassVar[str]
    """The code by which a view's `barred` says that this limit forbids a move."""

    tabular: ClassVar[bool] = False
    """A promise that `cardhall.rl.batch` needs, since it keeps the answers in tables.

    Those on a discard or a claim depend only on the hand's cards of that card's block. Those on a
    pass depend on the holding only by whether it has `winning_cards`. Any may depend on the rules.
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
    reveals_card: bool = True
    """Everyone sees the dealer's 21st card."""
    first_dealer: Literal["revealed_card", "random"] = "revealed_card"
    allowed: Mapping[str, Only] = field(default_factory=dict)
    """A switch that is not named here may have any of its values, unless `rules` leaves it out."""
    limits: tuple[MoveLimit, ...] = ()
    count_trash: Callable[["Holding"], int] | None = None
    """For a view's `trash`, if the players of these rules count it."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """Its players' words for `chi`, a kind of group, `points` or `big`, for the calculator."""
    weights: str | None = None
    """The hard bot's file in `rule_sets/`. With none, it borrows the default rule set's."""
    easy_care: float = 0.6
    """The share of its moves that the easy bot thinks about. With 0, it also spurns small wins."""

    @property
    def name(self) -> str:
        return self.rules.name

    @cached_property
    def restricted(self) -> Mapping[str, Only]:
        """`allowed`, and the switches that it does not have."""
        lacking = (switch for switch in SWITCHES if getattr(self.rules, switch) is None)
        return {**dict.fromkeys(lacking, Only((), "they have no such switch")), **self.allowed}

    def values_of(self, switch: str) -> tuple[SwitchValue, ...]:
        return self.restricted[switch].values if switch in self.restricted else SWITCHES[switch]

    def refusals(self) -> list[tuple[str, SwitchValue]]:
        """Each switch with each value that it cannot have."""
        return [
            (switch, value)
            for switch, only in self.restricted.items()
            for value in SWITCHES[switch]
            if value not in only.values
        ]


RULE_SETS: dict[str, RuleSet] = {}
"""By name. The `rule_sets` package fills it, since a rule set's limits are built on the rules."""


def register(*rule_sets: RuleSet) -> None:
    RULE_SETS.update((each.name, each) for each in rule_sets)
    OWN_RULES.update((each.name, each.rules) for each in rule_sets)


def default_rule_set() -> RuleSet:
    return next(iter(RULE_SETS.values()))


def rule_set_of(rules: Rules) -> RuleSet:
    return RULE_SETS[rules.name]


def rules_fault(rules: Rules) -> str | None:
    """Why these rules cannot work."""
    if (rule_set := RULE_SETS.get(rules.name)) is None:
        return f"There is no rule set {rules.name!r:.40}. The rule sets: {', '.join(RULE_SETS)}."
    for switch, only in rule_set.restricted.items():
        if (value := getattr(rules, switch)) is not None and value not in only.values:
            refused = f"{switch} {str(value).lower()}"
            return f"The {rules.name} rules cannot have {refused}: {only.reason}."
    return None


def base_payment_of(rules: Rules) -> int:
    """Apart from `scoring_of`, or each of its many values would have caches of its own."""
    return rule_set_of(rules).scoring.base if rules.base_payment is None else rules.base_payment


@lru_cache(maxsize=4096)  # The switches have too many settings to keep them all.
def scoring_of(rules: Rules) -> Scoring:
    """The rule set's table, as the switches in force change it."""
    return _switched(
        rule_set_of(rules).scoring,
        rules.peng_generals,
        rules.gold_kai_points,
        rules.four_soldiers_points,
        rules.declare_kan,
        rules.losers_settle is not False,
    )


@cache  # One object for equal tables, since readings of hands are cached under it.
def _switched(
    table: Scoring,
    peng_generals: bool,
    gold_kai: int | None,
    four_soldiers: int | None,
    declare_kan: bool,
    losers_settle: bool,
) -> Scoring:
    switched = {"kai of gold": gold_kai, "soldiers of four": four_soldiers}
    no_peng = () if peng_generals else ("peng of generals", "peng of gold")
    return replace(
        table,
        points={**table.points, **{name: n for name, n in switched.items() if n}},
        excluded=table.excluded.union(no_peng),
        paid_to_losers=table.paid_to_losers if losers_settle else frozenset(),
        limits_kan=declare_kan or table.locks_kan,
    )

"""A rule set's scoring table: which groups there are, and what they pay."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from cardhall.games.four_color.rules.cards import FAMILY, Card

GroupKind = Literal["pair", "single", "run", "soldiers", "peng", "triplet", "kan", "kai", "yu"]
"""A `triplet` is three concealed cards beyond the declared 坎."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Scoring:
    """A group is named by its kind, or more narrowly as `KIND of FAMILY` or `soldiers of four`."""

    points: Mapping[str, int]
    """The narrower name counts, where there is one."""
    excluded: frozenset[str]
    """Each `KIND of FAMILY` of identical cards that is not a group."""
    base: int
    """What each seat pays a winner beyond the points of the hand, unless a switch says."""
    big_multiplier: int = 1
    least_points: int = 0
    """What a hand needs in order to win."""
    stuck_payment: int = 0
    """相公: what a seat pays each other one, if it can neither discard nor win."""
    bonus_per_copy: int = 0
    """A winner turns the top card, and gains this for each copy that they own. With 0, none is."""
    paid_to_losers: frozenset[GroupKind] = frozenset()
    """The groups for which those who did not win pay one another."""
    lays_down_yu: bool = False
    """Four identical cards leave the hand at the deal."""
    locks_kan: bool = False
    """Every 坎 is declared by the deal, and so can leave the hand only as a 开."""
    limits_kan: bool = False
    """Only declared 坎 score as such. `locks_kan` and the `declare_kan` switch set this."""
    swing: int
    """About how many points a round moves. Bots and the coach judge differences by it."""

    def forms(self, kind: GroupKind, card: Card) -> bool:
        """Whether copies of `card` can be a group of this kind."""
        return f"{kind} of {FAMILY[card]}" not in self.excluded

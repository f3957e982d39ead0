"""The groups that cards form, and what each is worth."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import Literal

from msgspec import Struct

from cardhall.games.four_color.rules.cards import (
    BLOCK_OF,
    BLOCKS,
    FAMILY,
    SOLDIERS,
    Card,
    Cards,
    identical,
    in_order,
    is_gold,
    stands_alone,
)
from cardhall.games.four_color.rules.rule_set import scoring_of
from cardhall.games.four_color.rules.scoring import GroupKind, Scoring
from cardhall.games.four_color.rules.switches import Rules

MeldKind = Literal["chi", "peng", "kai", "yu"]

DOUBLING_KINDS = frozenset({"kai", "yu"})


class Meld(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """Cards laid down in front of a seat."""

    kind: MeldKind
    cards: Cards


class Group(Struct, frozen=True):
    kind: GroupKind
    cards: Cards
    points: int
    exposed: bool = False
    winning: bool = False
    """Whether the offered card that won the round is in it."""


Groups = tuple[Group, ...]


def group(
    scoring: Scoring, kind: GroupKind, cards: Cards, *, exposed: bool = False, winning: bool = False
) -> Group:
    family = FAMILY[min(cards, key=lambda card: not stands_alone(card))]
    variety = f"{kind} of {'four' if kind == 'soldiers' and len(cards) == 4 else family}"
    return Group(kind, cards, scoring.points.get(variety, scoring.points[kind]), exposed, winning)


@cache
def meld_group(scoring: Scoring, meld: Meld) -> Group:
    kind = chi_kind(meld.cards) if meld.kind == "chi" else meld.kind
    return group(scoring, kind, meld.cards, exposed=True)


def chi_kind(cards: Cards) -> GroupKind:
    if len(cards) < 3:
        return "single" if len(cards) == 1 else "pair"
    return "soldiers" if cards[0] in SOLDIERS else "run"


def total_points(groups: Iterable[Group]) -> int:
    return sum(each.points for each in groups)


def chi_partners(rules: Rules, card: Card, block: Cards) -> tuple[Cards, ...]:
    """Each choice from `block` with which `card` may be laid down by 吃."""
    pairs = rules.chi_pair and card in block and scoring_of(rules).forms("pair", card)
    return (*_unlike_partners(card, block), (card,)) if pairs else _unlike_partners(card, block)


def ways_to_group(
    scoring: Scoring, card: Card, block: Cards, *, claimed: bool
) -> Iterator[tuple[GroupKind, Cards]]:
    """Each group of a winning hand that `card` makes with some of `block`, and those cards."""
    for partners in _unlike_partners(card, block):
        yield chi_kind((card, *partners)), partners
    same = identical(block, card)
    if same and scoring.forms("pair", card):
        yield "pair", same[:1]
    if len(same) >= 2:
        kind: GroupKind = "peng" if claimed else "kan"
        if scoring.forms(kind, card):
            yield kind, same[:2]
        if scoring.limits_kan and not (claimed or scoring.locks_kan or stands_alone(card)):
            yield "triplet", same[:2]
    if len(same) >= 3 and (claimed or not scoring.lays_down_yu):
        yield "kai" if claimed else "yu", same[:3]


def joined(card: Card, partners: Cards) -> Cards:
    return in_order((card, *partners))


@cache
def _unlike_partners(card: Card, block: Cards) -> tuple[Cards, ...]:
    """For a single, a run or soldiers."""
    alone: tuple[Cards, ...] = ((),) if stands_alone(card) else ()
    if is_gold(card):
        return alone
    others = [other for other in BLOCKS[BLOCK_OF[card]] if other != card and other in block]
    return (*alone, *combinations(others, 2), *combinations(others, 3))

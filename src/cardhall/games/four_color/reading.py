"""Reading a hand as groups: whether it wins (胡), and which reading pays most."""

from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import Struct

from cardhall.games.four_color.cards import (
    BLOCK_OF,
    Card,
    Cards,
    by_block,
    identical,
    stands_alone,
    without,
)
from cardhall.games.four_color.groups import (
    DOUBLING_KINDS,
    Group,
    GroupKind,
    Meld,
    chi_kind,
    chi_partners,
    group,
    joined,
    meld_group,
    total_points,
)

BASE_PAYMENT = 3
BIG_WIN_MULTIPLIER = 2

Groups = tuple[Group, ...]


class Reading(Struct, frozen=True):
    """A winning hand, all of it in groups."""

    groups: Groups

    @property
    def big(self) -> bool:
        """大胡, as against 小胡."""
        return any(each.kind in DOUBLING_KINDS for each in self.groups)

    @property
    def payment(self) -> int:
        """What each other seat pays."""
        multiplier = BIG_WIN_MULTIPLIER if self.big else 1
        return (BASE_PAYMENT + total_points(self.groups)) * multiplier


class Split(Struct, frozen=True):
    groups: Groups
    loose: Cards


def wins(hand: Cards, melds: tuple[Meld, ...], offered: Card | None = None) -> bool:
    unfinished = unfinished_blocks(hand)
    if offered is None or len(unfinished) > 1:
        return not unfinished
    home = BLOCK_OF[offered]
    if unfinished and unfinished[0] != home:
        return False
    if claimed_splits(offered, by_block(hand)[home]):
        return True
    return not unfinished and peng_of(melds, offered) is not None


def best_reading(hand: Cards, melds: tuple[Meld, ...], offered: Card | None) -> Reading | None:
    """The reading that pays most, or `None` if the hand does not win."""
    readings = map(Reading, _readings(hand, melds, offered))
    return max(readings, key=lambda reading: (reading.payment, reading.big), default=None)


def peng_of(melds: tuple[Meld, ...], card: Card) -> Meld | None:
    """The exposed 碰 that `card` would make a 开."""
    for meld in melds:
        if meld.kind == "peng" and identical(meld.cards, card):
            return meld
    return None


@cache
def best_split(block: Cards) -> Split:
    """One block's concealed cards with the fewest left loose, and then the most points."""
    if not block:
        return Split((), ())
    first, others = block[0], block[1:]
    splits = []
    for kind, partners in ways_to_group(first, others, claimed=False):
        rest = best_split(without(others, partners))
        splits.append(Split((group(kind, joined(first, partners)), *rest.groups), rest.loose))
    rest = best_split(others)
    splits.append(Split(rest.groups, (first, *rest.loose)))
    return min(splits, key=lambda s: (len(s.loose), -total_points(s.groups), len(s.groups)))


def _readings(hand: Cards, melds: tuple[Meld, ...], offered: Card | None) -> Iterator[Groups]:
    exposed = tuple(map(meld_group, melds))
    blocks = by_block(hand)
    concealed = _whole_groups(blocks)
    if offered is None:
        if concealed is not None:
            yield exposed + concealed
        return
    home = BLOCK_OF[offered]
    elsewhere = _whole_groups(blocks[:home] + blocks[home + 1 :])
    if elsewhere is not None:
        for groups in claimed_splits(offered, blocks[home]):
            yield exposed + elsewhere + groups
    if concealed is not None and (peng := peng_of(melds, offered)):
        kai = group("kai", joined(offered, peng.cards), exposed=True, winning=True)
        yield (*(meld_group(meld) for meld in melds if meld is not peng), *concealed, kai)


def _whole_groups(blocks: tuple[Cards, ...]) -> Groups | None:
    splits = [best_split(block) for block in blocks]
    if any(split.loose for split in splits):
        return None
    return tuple(each for split in splits for each in split.groups)


@lru_cache(maxsize=4096)
def unfinished_blocks(hand: Cards) -> tuple[int, ...]:
    return tuple(index for index, block in enumerate(by_block(hand)) if best_split(block).loose)


@cache
def claimed_splits(card: Card, block: Cards) -> tuple[Groups, ...]:
    """For each group that an offered card can complete, the best whole reading of its block."""
    splits = []
    for kind, partners in ways_to_group(card, block, claimed=True):
        rest = best_split(without(block, partners))
        if not rest.loose:
            splits.append((*rest.groups, group(kind, joined(card, partners), winning=True)))
    return tuple(splits)


def ways_to_group(card: Card, block: Cards, *, claimed: bool) -> Iterator[tuple[GroupKind, Cards]]:
    for partners in chi_partners(card, block):
        yield chi_kind((card, *partners)), partners
    same = identical(block, card)
    if same and not stands_alone(card):
        yield "pair", same[:1]
    if len(same) >= 2:
        yield "peng" if claimed else "kan", same[:2]
    if len(same) >= 3 and claimed:
        yield "kai", same[:3]

"""Reading a hand as groups: whether it wins (胡), and which reading pays most."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import compress

from msgspec import Struct

from cardhall.games.four_color.rules.cards import (
    BLOCK_OF,
    BLOCKS,
    COLOURED,
    GOLD,
    Card,
    Cards,
    by_block,
    without,
)
from cardhall.games.four_color.rules.groups import (
    DOUBLING_KINDS,
    Groups,
    group,
    joined,
    meld_group,
    total_points,
    ways_to_group,
)
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.rule_set import base_payment_of
from cardhall.games.four_color.rules.scoring import Scoring


class Reading(Struct, frozen=True):
    """A hand that is all in groups."""

    groups: Groups
    points: int
    big: bool
    """大胡, as against 小胡."""
    payment: int
    """What each other seat pays, before any bonus card."""


class Split(Struct, frozen=True):
    groups: Groups
    loose: Cards


def wins(holding: Holding, offered: Card | None = None) -> bool:
    scoring = holding.scoring
    unfinished = unfinished_blocks(scoring, holding.hand)
    if offered is None or len(unfinished) > 1:
        whole = not unfinished
    elif unfinished and unfinished[0] != BLOCK_OF[offered]:
        whole = False
    else:
        whole = _completes(scoring, offered, by_block(holding.hand)[BLOCK_OF[offered]])
        whole = whole or (not unfinished and holding.peng_to_grow(offered) is not None)
    if whole and (scoring.least_points or holding.owed):
        return best_reading(holding, offered) is not None
    return whole


@lru_cache(maxsize=4096)
def winning_cards(holding: Holding) -> Cards:
    """Each face that would complete the hand (听牌), whether or not a copy is left."""
    unfinished = unfinished_blocks(holding.scoring, holding.hand)
    if len(unfinished) > 1:
        return ()
    faces = BLOCKS[unfinished[0]] if unfinished else COLOURED + GOLD[:1]
    return tuple(card for card in faces if card in holding.rule_set.pack and wins(holding, card))


def best_reading(holding: Holding, offered: Card | None = None) -> Reading | None:
    """The reading that pays most, or `None` if the hand does not win."""
    enough = (r for r in readings(holding, offered) if r.points >= holding.scoring.least_points)
    return max(enough, key=lambda reading: (reading.payment, reading.big), default=None)


def readings(holding: Holding, offered: Card | None = None) -> Iterator[Reading]:
    """The best for each group that the offered card can complete, whatever their points."""
    scoring, base = holding.scoring, base_payment_of(holding.rules)
    for rest, winning in _ways_to_take(holding, offered):
        blocks = list(by_block(rest.hand))
        if offered and not winning[0].exposed:  # Stored settlements have its block last.
            blocks.append(blocks.pop(BLOCK_OF[offered]))
        concealed = _concealed_groups(scoring, blocks).get(rest.owed)
        if concealed is not None:
            groups = (*(meld_group(scoring, meld) for meld in rest.melds), *concealed, *winning)
            points = total_points(groups)
            big = scoring.big_multiplier > 1 and any(g.kind in DOUBLING_KINDS for g in groups)
            payment = (base + points) * (scoring.big_multiplier if big else 1)
            yield Reading(groups, points, big, payment)


@cache
def best_split(scoring: Scoring, block: Cards) -> Split:
    """One block's concealed cards with the fewest left loose, and then the most points."""
    if not block:
        return Split((), ())
    first, others = block[0], block[1:]
    splits = []
    for kind, partners in ways_to_group(scoring, first, others, claimed=False):
        rest = best_split(scoring, without(others, partners))
        splits.append(
            Split((group(scoring, kind, joined(first, partners)), *rest.groups), rest.loose)
        )
    rest = best_split(scoring, others)
    splits.append(Split(rest.groups, (first, *rest.loose)))
    return min(splits, key=lambda s: (len(s.loose), -total_points(s.groups), len(s.groups)))


def split_of(holding: Holding) -> Split:
    """The whole holding, exposed groups and locked 坎 first, with the fewest cards left loose."""
    scoring = holding.scoring
    splits = [best_split(scoring, block) for block in by_block(holding.unlocked)]
    exposed = (meld_group(scoring, meld) for meld in holding.melds)
    locked = (group(scoring, "kan", cards) for cards in holding.locked)
    return Split(
        (*exposed, *locked, *(each for split in splits for each in split.groups)),
        tuple(card for split in splits for card in split.loose),
    )


@lru_cache(maxsize=4096)
def unfinished_blocks(scoring: Scoring, hand: Cards) -> tuple[int, ...]:
    blocks = by_block(hand)
    return tuple(compress(range(len(blocks)), map(_unfinished_test(scoring), blocks)))


@cache
def _unfinished_test(scoring: Scoring) -> Callable[[Cards], bool]:
    return cache(lambda block: bool(best_split(scoring, block).loose))


@cache
def _completes(scoring: Scoring, card: Card, block: Cards) -> bool:
    ways = ways_to_group(scoring, card, block, claimed=True)
    return any(not best_split(scoring, without(block, partners)).loose for _, partners in ways)


def _ways_to_take(holding: Holding, offered: Card | None) -> Iterator[tuple[Holding, Groups]]:
    """Each group that the offered card can complete, with the rest of the holding."""
    if offered is None:
        yield holding, ()
        return
    rules, hand, melds, owed = holding.rules, holding.hand, holding.melds, holding.owed
    scoring, block = holding.scoring, by_block(hand)[BLOCK_OF[offered]]
    for kind, partners in ways_to_group(scoring, offered, block, claimed=True):
        rest = Holding(rules, without(hand, partners), melds, max(0, owed - (kind == "kai")))
        yield rest, (group(scoring, kind, joined(offered, partners), winning=True),)
    if peng := holding.peng_to_grow(offered):
        kai = group(scoring, "kai", joined(offered, peng.cards), exposed=True, winning=True)
        yield Holding(rules, hand, tuple(m for m in melds if m is not peng), owed), (kai,)


def _concealed_groups(scoring: Scoring, blocks: Iterable[Cards]) -> dict[int, Groups]:
    """The best whole reading for each number of 坎 that count against a declaration."""
    best: dict[int, Groups] = {0: ()}
    for block in filter(None, blocks):
        more = _block_groups(scoring, block).items()
        best = _best_of((a + b, one + other) for a, one in best.items() for b, other in more)
    return best


@cache
def _block_groups(scoring: Scoring, block: Cards) -> dict[int, Groups]:
    if not block:
        return {0: ()}
    first, others = block[0], block[1:]
    return _best_of(
        (
            count + (kind == "kan" and scoring.limits_kan),
            (group(scoring, kind, joined(first, partners)), *rest),
        )
        for kind, partners in ways_to_group(scoring, first, others, claimed=False)
        for count, rest in _block_groups(scoring, without(others, partners)).items()
    )


def _best_of(candidates: Iterable[tuple[int, Groups]]) -> dict[int, Groups]:
    """Of equals, the first, as in `best_split` and in stored settlements."""
    ranked = sorted(candidates, key=lambda each: (-total_points(each[1]), len(each[1])))
    return dict(reversed(ranked))

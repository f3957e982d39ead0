"""How near a hand is to winning, given the cards that may still come."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from cardhall.games.four_color.rules.cards import (
    BLOCKS,
    GOLD,
    Card,
    Cards,
    by_block,
    stands_alone,
    without,
)
from cardhall.games.four_color.rules.groups import group, meld_group, total_points, ways_to_group
from cardhall.games.four_color.rules.hand_solver import wins
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.scoring import Scoring

# A cost is roughly the number of lucky cards that a hand still needs.
LONE_CARD = 1.0
PART_GROUP = 1.45
"""Two cards that a third would complete: dearer than one lone card, cheaper than two."""
BESIDE_GENERAL = 1.0
"""The same where one is a general, which costs nothing even if the third never comes."""
GAIN_PER_OUT = 0.05
GAIN_PER_TWIN = 0.01
GAIN_PER_POINT = 0.04
GAIN_PER_NEEDED_POINT = 0.3
"""In its place while the hand has too few points to win."""
GAIN_PER_TWIN_OF_PAIR = 0.05


class HandDistance:
    """Judges what a holding may become, by the copies of each card that it does not have."""

    def __init__(self, holding: Holding, *, needs_points: bool) -> None:
        self._scoring, self._needs_points = holding.scoring, needs_points
        self._live = Counter(holding.rule_set.pack) - Counter(holding.hand)
        self._live_by_block = [tuple(self._live[card] for card in block) for block in BLOCKS]

    def cost(self, holding: Holding) -> float:
        per_point = GAIN_PER_NEEDED_POINT if self._needs_points else GAIN_PER_POINT
        blocks = zip(by_block(holding.hand), BLOCKS, self._live_by_block, strict=True)
        cost = sum(_block_cost(self._scoring, per_point, *each) for each in blocks)
        if self._needs_points:
            cost -= per_point * total_points(meld_group(self._scoring, m) for m in holding.melds)
        return cost

    def outs(self, holding: Holding) -> int:
        """How many live cards would complete the hand."""
        return sum(count for card, count in self._live.items() if wins(holding, card))


@lru_cache(maxsize=16384)
def _block_cost(
    scoring: Scoring, per_point: float, held: Cards, block: Cards, live: tuple[int, ...]
) -> float:
    if not held or block is GOLD:
        return -per_point * 3 * len(held)
    first, others = held[0], held[1:]
    pieces = _pieces(scoring, per_point, first, others, dict(zip(block, live, strict=True)))
    return min(
        cost + _block_cost(scoring, per_point, without(others, partners), block, live)
        for partners, cost in pieces
    )


def _pieces(
    scoring: Scoring, per_point: float, card: Card, others: Cards, live: dict[Card, int]
) -> Iterator[tuple[Cards, float]]:
    """Each set of `others` that `card` could be kept with, and what that piece costs."""
    yield (), LONE_CARD - GAIN_PER_TWIN * live[card]
    for kind, partners in ways_to_group(scoring, card, others, claimed=False):
        if kind == "pair":
            yield partners, -GAIN_PER_TWIN_OF_PAIR * live[card]
        elif kind == "kan":
            # A 坎 pays even in a loss, and with a live fourth it may double a win.
            yield partners, -per_point * 3 - GAIN_PER_POINT * 6 * (1 + live[card])
        else:
            yield partners, -per_point * group(scoring, kind, (card, *partners)).points
    if card in others and stands_alone(card):
        yield (card,), -per_point * 2 - GAIN_PER_TWIN_OF_PAIR * live[card]
    for partner in dict.fromkeys(others):
        outs = sum(count for third, count in live.items() if third not in (card, partner))
        if partner != card and outs:
            cost = BESIDE_GENERAL if stands_alone(card) else PART_GROUP
            yield (partner,), cost - GAIN_PER_OUT * outs

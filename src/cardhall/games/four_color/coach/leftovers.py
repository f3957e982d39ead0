"""What a hand leaves loose, however a player groups it.

Two groupings can be equally good, and the player may have either in front of them. So a reason
rests on all the groupings that leave the fewest cards loose, and never on one of them.
"""

from functools import cache, lru_cache
from itertools import chain, combinations, product

from msgspec.structs import replace

from cardhall.games.four_color.rules.cards import BLOCK_OF, Card, Cards, by_block, in_order, without
from cardhall.games.four_color.rules.groups import ways_to_group
from cardhall.games.four_color.rules.hand_solver import readings
from cardhall.games.four_color.rules.holding import Holding, sets_of
from cardhall.games.four_color.rules.scoring import Scoring


@lru_cache(maxsize=1024)
def leftovers(holding: Holding) -> frozenset[Cards]:
    """The loose cards of each best grouping. The 坎 that are owed stay whole."""
    found: set[Cards] = set()
    for kans in combinations(sets_of(3, holding.hand), holding.owed):
        free = without(holding.hand, (card for kan in kans for card in kan[:3]))
        blocks = (_block_leftovers(holding.scoring, block) for block in by_block(free))
        found.update(in_order(chain(*parts)) for parts in product(*blocks))
    return _shortest(found)


def loose_count(holding: Holding) -> int:
    return len(next(iter(leftovers(holding))))


def points_of(holding: Holding) -> int:
    """The most that the groups of a best grouping score, with those laid down."""
    grouped = (replace(holding, hand=without(holding.hand, loose)) for loose in leftovers(holding))
    return max(reading.points for each in grouped for reading in readings(each))


def related(cards: Cards, card: Card) -> Cards:
    """Those of `cards` that could ever share a group with `card`, its own copies too."""
    return tuple(each for each in cards if BLOCK_OF[each] == BLOCK_OF[card])


@cache
def _block_leftovers(scoring: Scoring, block: Cards) -> frozenset[Cards]:
    if not block:
        return frozenset({()})
    first, others = block[0], block[1:]
    found = {(first, *loose) for loose in _block_leftovers(scoring, others)}
    for _, partners in ways_to_group(scoring, first, others, claimed=False):
        found |= _block_leftovers(scoring, without(others, partners))
    return _shortest(found)


def _shortest(found: set[Cards]) -> frozenset[Cards]:
    fewest = min(map(len, found))
    return frozenset(loose for loose in found if len(loose) == fewest)

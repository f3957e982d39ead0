"""What the rules say of each thing that a block can hold, as tables with a row for each."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

import numpy as np
from msgspec.structs import replace

from cardhall.games.four_color.bots.value_model.kinds import (
    BLOCK,
    KINDS,
    SHAPE,
    SLOT,
    SLOTS,
    Array,
    counted,
)
from cardhall.games.four_color.rules.cards import (
    BLOCKS,
    GOLD,
    Card,
    Cards,
    identical,
    stands_alone,
    without,
)
from cardhall.games.four_color.rules.groups import total_points, ways_to_group
from cardhall.games.four_color.rules.hand_solver import readings, split_of
from cardhall.games.four_color.rules.holding import Holding, sets_of
from cardhall.games.four_color.rules.rule_set import scoring_of
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.settlement import losing_hand
from cardhall.games.four_color.rules.switches import Rules

COUNTS = 5
ROWS = (SHAPE.max() + 1) * COUNTS**SLOTS
PART_COST = 1.2
NO_WIN = -1000
_UNUSED_SWITCHES = {
    "cards_left_at_draw": 0,
    "next_dealer": "winner",
    "base_payment": 0,
    "losers_settle": True,
    "guard_trash": False,
    "must_peng": False,
}

STEP = np.zeros((len(KINDS) + 1, len(BLOCKS)), np.int32)
"""How far one card of each kind moves each block's row."""
STEP[np.arange(len(KINDS)), BLOCK] = COUNTS**SLOT


def rows_of(hands: Array) -> Array:
    rows: Array = hands @ STEP[:-1] + SHAPE * COUNTS**SLOTS
    return rows


class BlockTables:
    """Those with a second axis are for a card of each slot. Every 坎 is taken to be declared."""

    def __init__(self, rules: Rules) -> None:
        self.whole = np.zeros(ROWS, bool)
        self.points, self.side_points = np.zeros((2, ROWS), np.int32)
        self.size, self.lone, self.parts = np.zeros((3, ROWS), np.int32)
        self.held = np.zeros((ROWS, SLOTS), np.int8)
        self.playable = np.zeros((ROWS, SLOTS), bool)
        self.small_win, self.big_win = np.full((2, ROWS, SLOTS), NO_WIN, np.int32)
        self.discard_gain, self.chi_gain, self.peng_gain = np.full((3, ROWS, SLOTS), -1, np.float32)
        self.point_gain = np.zeros((ROWS, SLOTS), np.int32)
        for row, block, held in holdings():
            counts = np.array([held.count(card) for card in block])
            if any(map(stands_alone, block)) or np.all(counts[:-1] <= counts[1:]):
                owed = len(sets_of(3, held)) * scoring_of(rules).limits_kan
                self._add_row(row, block, Holding(rules, held, owed=owed))
            else:
                self._copy_row(row, counts)

    def _add_row(self, row: int, block: Cards, holding: Holding) -> None:
        self.whole[row], self.points[row] = any(readings(holding)), _points(holding)
        self.side_points[row] = total_points(losing_hand(holding).groups)
        self.size[row], (self.lone[row], self.parts[row]) = len(holding.hand), _pieces(holding)
        for slot, card in enumerate(GOLD[-1:] if block is GOLD else block):
            self._add_card((row, slot), holding, card)

    def _copy_row(self, row: int, counts: Array) -> None:
        """From the earlier row that has these counts in rising order.

        The cards of a block with no general are interchangeable, which saves most of the work.
        """
        order = np.argsort(counts)
        source = row + (counts[order] - counts) @ COUNTS ** np.arange(len(counts))
        for table in vars(self).values():
            if table.ndim == 1:
                table[row] = table[source]
            else:
                table[row, order] = table[source, : len(order)]

    def _add_card(self, at: tuple[int, int], holding: Holding, card: Card) -> None:
        def gain(afters: list[Holding]) -> float:
            return max((round(_cost(holding) - _cost(after), 1) for after in afters), default=-1)

        same = identical(holding.hand, card)
        self.held[at], self.playable[at] = len(same), bool({*same} & {*holding.playable()})
        chis = [holding.claiming("chi", card, partners) for partners in holding.chi_choices(card)]
        pengs = [holding.claiming("peng", card)] if holding.can_peng(card) else []
        kais = [holding.claiming("kai", card)] if holding.can_kai(card) else []
        self.chi_gain[at], self.peng_gain[at] = gain(chis), gain(pengs)
        if self.playable[at]:
            self.discard_gain[at] = gain([holding.discarding(same[0])])
        most = max(map(_points, [holding, *chis, *pengs, *kais]))
        self.point_gain[at] = most - self.points[at[0]]
        for reading in readings(holding, card):
            table = self.big_win if reading.big else self.small_win
            table[at] = max(table[at], reading.points)


def block_tables_of(rules: Rules) -> BlockTables:
    """Shared among rules that differ only in switches that change no table."""
    return _block_tables(replace(rules, **_UNUSED_SWITCHES))


# Never evicted, or a table would build one in its turn. There are under 300, of 0.3 MB each.
_block_tables = cache(BlockTables)


def holdings() -> Iterator[tuple[int, Cards, Cards]]:
    """Each row, with a block of its shape and the cards that it stands for."""
    for index in np.unique(SHAPE, return_index=True)[1]:
        block = BLOCKS[index]
        for counts in product(range(COUNTS), repeat=1 if block is GOLD else len(block)):
            cards = (card for card, count in zip(block, counts, strict=False) for _ in range(count))
            held = GOLD[: counts[0]] if block is GOLD else tuple(cards)
            yield rows_of(counted(held))[index], block, held


def _free(holding: Holding) -> Cards:
    """The cards outside its declared 坎."""
    kans = sets_of(3, holding.hand) if holding.owed else []
    return without(holding.hand, (card for same in kans for card in same[:3]))


@lru_cache(maxsize=4096)
def _points(holding: Holding) -> int:
    kans = Holding(holding.rules, without(holding.hand, _free(holding)), owed=holding.owed)
    rest = split_of(Holding(holding.rules, _free(holding), holding.melds))
    return total_points(rest.groups) + max(reading.points for reading in readings(kans))


def _pieces(holding: Holding) -> tuple[int, int]:
    return _loose_pieces(holding.scoring, _free(holding))


def _cost(holding: Holding) -> float:
    lone, parts = _pieces(holding)
    return lone + PART_COST * parts


@cache
def _loose_pieces(scoring: Scoring, held: Cards) -> tuple[int, int]:
    """The lone cards, and the part-groups of two, that the best grouping leaves."""
    if not held:
        return 0, 0
    first, others = held[0], held[1:]
    pieces = [((), (1, 0)), *(((other,), (0, 1)) for other in set(others))]
    groups = ways_to_group(scoring, first, others, claimed=False)
    pieces += [(partners, (0, 0)) for _, partners in groups]
    totals = []
    for partners, (lone, parts) in pieces:
        more_lone, more_parts = _loose_pieces(scoring, without(others, partners))
        totals.append((lone + more_lone, parts + more_parts))
    return min(totals, key=lambda total: total[0] + PART_COST * total[1])

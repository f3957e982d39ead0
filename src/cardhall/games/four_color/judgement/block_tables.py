"""What the rules say of each thing that a block can hold, as tables with a row for each."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from cardhall.games.four_color.cards import BLOCKS, GOLD, Card, Cards, identical, without
from cardhall.games.four_color.groups import DOUBLING_KINDS, chi_partners, total_points
from cardhall.games.four_color.judgement.kinds import (
    BLOCK,
    KINDS,
    SHAPE,
    SLOT,
    SLOTS,
    Array,
    counted,
)
from cardhall.games.four_color.reading import best_split, claimed_splits, ways_to_group
from cardhall.games.four_color.settlement import losing_hand

COUNTS = 5
ROWS = (SHAPE.max() + 1) * COUNTS**SLOTS
PART_COST = 1.2
NO_WIN = -1000

STEP = np.zeros((len(KINDS) + 1, len(BLOCKS)), np.int32)
"""How far one card of each kind moves each block's row."""
STEP[np.arange(len(KINDS)), BLOCK] = COUNTS**SLOT


def rows_of(hands: Array) -> Array:
    rows: Array = hands @ STEP[:-1] + SHAPE * COUNTS**SLOTS
    return rows


class BlockTables:
    """Those with a second axis say what a card of each slot would do, if it were offered."""

    def __init__(self) -> None:
        self.whole = np.zeros(ROWS, bool)
        self.points, self.side_points = np.zeros((2, ROWS), np.int32)
        self.size, self.lone, self.parts = np.zeros((3, ROWS), np.int32)
        self.held = np.zeros((ROWS, SLOTS), np.int8)
        self.small_win, self.big_win = np.full((2, ROWS, SLOTS), NO_WIN, np.int32)
        self.discard_gain, self.chi_gain, self.peng_gain = np.full((3, ROWS, SLOTS), -1.0)
        for row, block, held in holdings():
            split = best_split(held)
            self.whole[row], self.points[row] = not split.loose, total_points(split.groups)
            self.side_points[row] = total_points(losing_hand(held, ()).groups)
            self.size[row], (self.lone[row], self.parts[row]) = len(held), _loose_pieces(held)
            for slot, card in enumerate(GOLD[-1:] if block is GOLD else block):
                self._add_card(row, slot, held, card)

    def _add_card(self, row: int, slot: int, held: Cards, card: Card) -> None:
        def gain(*choices: Cards) -> float:
            return max((_cost(held) - _cost(without(held, gone)) for gone in choices), default=-1)

        same = identical(held, card)
        self.held[row, slot] = len(same)
        self.chi_gain[row, slot] = gain(*chi_partners(card, held))
        if same:
            self.discard_gain[row, slot] = gain(same[:1])
        if len(same) >= 2:
            self.peng_gain[row, slot] = gain(same[:2])
        for groups in claimed_splits(card, held):
            big = any(each.kind in DOUBLING_KINDS for each in groups)
            table = self.big_win if big else self.small_win
            table[row, slot] = max(table[row, slot], total_points(groups))


def holdings() -> Iterator[tuple[int, Cards, Cards]]:
    """Each row, with a block of its shape and the cards that it stands for."""
    for index in np.unique(SHAPE, return_index=True)[1]:
        block = BLOCKS[index]
        for counts in product(range(COUNTS), repeat=1 if block is GOLD else len(block)):
            cards = (card for card, count in zip(block, counts, strict=False) for _ in range(count))
            held = GOLD[: counts[0]] if block is GOLD else tuple(cards)
            yield rows_of(counted(held))[index], block, held


@cache
def _loose_pieces(held: Cards) -> tuple[int, int]:
    """The lone cards, and the part-groups of two, that the best grouping leaves."""
    if not held:
        return 0, 0
    first, others = held[0], held[1:]
    pieces = [((), (1, 0)), *(((other,), (0, 1)) for other in set(others) - {first})]
    pieces += [(partners, (0, 0)) for _, partners in ways_to_group(first, others, claimed=False)]
    totals = []
    for partners, (lone, parts) in pieces:
        more_lone, more_parts = _loose_pieces(without(others, partners))
        totals.append((lone + more_lone, parts + more_parts))
    return min(totals, key=lambda total: total[0] + PART_COST * total[1])


def _cost(held: Cards) -> float:
    lone, parts = _loose_pieces(held)
    return round(lone + PART_COST * parts, 1)

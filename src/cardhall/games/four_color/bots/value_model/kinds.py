"""Cards as columns of an array. The gold bars are one kind, so there are 29."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardhall.games.four_color.rules.cards import (
    BLOCK_OF,
    BLOCKS,
    COLOURED,
    GOLD,
    Card,
    Cards,
    stands_alone,
)

Array = NDArray[Any]

KINDS: Cards = (*COLOURED, GOLD[0])
NO_CARD = len(KINDS)
KIND_OF = {card: KINDS.index(card) for card in COLOURED} | dict.fromkeys(GOLD, len(COLOURED))
SLOTS = 4
"""The most kinds that a block has."""

BLOCK = np.array([BLOCK_OF[card] for card in KINDS])
SLOT = np.array([BLOCKS[BLOCK_OF[card]].index(card) for card in KINDS])
KIND_IN = np.full((len(BLOCKS), SLOTS), NO_CARD)
KIND_IN[BLOCK, SLOT] = np.arange(len(KINDS))
STANDS_ALONE = np.array([stands_alone(card) for card in KINDS])

SHAPE = np.array([0, 1] * 4 + [2, 3])
"""Blocks of one shape are read alike: 将士象, 车马炮, the soldiers, the gold."""


def counted(cards: Iterable[Card]) -> Array:
    counts = [0] * len(KINDS)
    for card in cards:
        counts[KIND_OF[card]] += 1
    return np.array(counts, np.int8)


def with_no_card(by_kind: Array) -> Array:
    """With zeros for `NO_CARD` at the end of the second axis."""
    return np.concatenate([by_kind, np.zeros_like(by_kind[:, :1])], axis=1)

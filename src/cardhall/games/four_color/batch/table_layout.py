"""The rules in force as one NumPy record, which `tables` fills and the kernel reads.

A row stands for the cards that a hand has of one block. A slot is a card's place in its block.
"""

from itertools import accumulate

import numpy as np

from cardhall.games.four_color.batch.compiler import source_digest
from cardhall.games.four_color.batch.layout import (
    BLOCK_COUNT,
    DRAW,
    FACE_COUNT,
    record,
)
from cardhall.games.four_color.rules.cards import BLOCKS, COPIES, DECK, GOLD

RADIX = [2 if block is GOLD else COPIES + 1 for block in BLOCKS]
"""A row is its block's first, plus the counts of its cards as the digits of a number."""
*FIRST_ROWS, ROW_COUNT = accumulate(
    (radix ** len(block) for radix, block in zip(RADIX, BLOCKS, strict=True)), initial=0
)
SLOTS = max(map(len, BLOCKS))
MOST_KANS_IN_BLOCK = 4
MOST_PARTNERS = 3
MOST_CHIS = 5
MOST_FINISHES = 7

NO_POINTS = -10_000
"""For cards that cannot be read in the way that is asked. Any sum with it is far below zero."""
MAY_PENG, MAY_KAI, MAY_HU = 1, 2, 4
CLAIM_SETS = 8

MELD = record(points=np.int16, side_points=np.int16)

FACE = record(
    block=np.int8,
    slot=np.int8,
    step=np.int16,  # How far one copy moves its block's row.
    first_alike=np.int8,  # The range of the cards that count as this one: itself, or all gold.
    last_alike=np.int8,
    in_pack=np.bool_,
    flipper_must_take=np.bool_,
    picks_dealer=np.int8,  # How many places after the flipper.
    may_pass=(np.int8, (CLAIM_SETS, 2)),  # By the seat's claims, and whether it is waiting to win.
    peng=MELD,
    kai=MELD,
    yu=MELD,
    chi=(MELD, DRAW),  # By action.
)

MOVES = record(
    playable=np.int64,  # A bit for each card that the switches let it discard,
    allowed=np.int64,  # and for each of those that the rule set's limits allow.
    claims=(np.int8, SLOTS),  # `MAY_PENG` and `MAY_KAI`, from the hand.
    may_grow=(np.int8, SLOTS),  # Whether the limits let an exposed 碰 become a 开.
    chi_counts=(np.int8, SLOTS),
    chis=(np.int8, (SLOTS, MOST_CHIS)),
)

FINISH = record(rest=np.int16, points=np.int16, is_kai=np.bool_)
"""A group that an offered card completes, and the row that is left, which has no loose card."""

_BY_OWED = MOST_KANS_IN_BLOCK + 1, ROW_COUNT
"""By the number of the seat's declared 坎 that are in the block, and then by row."""

TABLES = record(
    seat_count=np.int64,
    pack_size=np.int64,
    last_flip=np.int64,  # The place in a round's `cards` at which a draw ends it.
    dealer=np.int64,  # The config's, or `NONE`.
    flipper=np.int64,  # The seat whose card picks a dealer, or `NONE` for one at random.
    base=np.int64,
    big_multiplier=np.int64,
    least_points=np.int64,
    stuck_payment=np.int64,
    bonus_per_copy=np.int64,
    reveals_card=np.bool_,
    lays_down_yu=np.bool_,
    locks_kan=np.bool_,
    declare_kan=np.bool_,
    peng_to_kai=np.bool_,
    pack=(np.int8, len(DECK)),
    first_rows=(np.int16, BLOCK_COUNT),
    partners=(np.int8, (DRAW, MOST_PARTNERS)),  # Of each 吃, by action, padded with `NONE`.
    faces=(FACE, FACE_COUNT),
    kans=(np.int8, ROW_COUNT),
    has_loose=(np.int8, ROW_COUNT),
    moves=(MOVES, _BY_OWED),
    points=(np.int16, _BY_OWED),  # As part of a winning hand.
    side_points=(np.int16, _BY_OWED),
    finish_counts=(np.int8, (ROW_COUNT, SLOTS)),
    finishes=(FINISH, (ROW_COUNT, SLOTS, MOST_FINISHES)),
    **{f"source_{source_digest()}": np.bool_},
)

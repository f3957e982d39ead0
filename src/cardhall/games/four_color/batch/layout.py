"""A round as a NumPy record, and the numbers that stand for cards, phases and actions.

A card is its place in `FACES`, and an action is its place in the encoder's list.
"""

from typing import Any

import numpy as np

from cardhall.games.four_color.encoder import FACES, MOST_KAN, PHASES, FourColorEncoder
from cardhall.games.four_color.rules.cards import BLOCKS, DECK, MOST_SEATS

Record = Any
"""One element of a structured array. Compiled code reads its fields as attributes."""

NONE = -1
"""No card, seat or action."""
FACE_COUNT, BLOCK_COUNT = len(FACES), len(BLOCKS)

ACTIONS = FourColorEncoder.actions
FIRST_CHI, DRAW, PASS, PENG, KAI, HU, FIRST_DECLARE = map(
    [action.action_type for action in ACTIONS].index,
    ("chi", "draw", "pass", "peng", "kai", "hu", "declare"),
)
"""A discard has its card's number. Of two answers in a claim window, the higher number wins."""
ACTION_COUNT = len(ACTIONS)
MOST_LEGAL = 32

DISCARD, CLAIM, OWN, OFFER, OVER, DECLARE = map(
    PHASES.index, ("discard", "claim", "own", "offer", "over", "declare")
)

PILES = 4
CHI_PILE, PENG_PILE, KAI_PILE, DEAD_PILE = range(PILES)
"""What lies in front of a seat. A 鱼 is in the pile of the 开."""


def record(**fields: Any) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


SEAT = record(
    pengs=np.int64,  # A bit for each card that would make one of its 碰 a 开.
    rows=(np.int16, BLOCK_COUNT),  # What it holds of each block, as a row of the tables.
    unfinished=np.int16,  # A bit for each block that has a loose card.
    points=np.int16,  # Of its melds, if it wins.
    side_points=np.int16,  # Of its melds, if it does not.
    held=np.int8,
    kans=np.int8,
    declared=np.int8,
    owed=np.int8,
    doubled=np.bool_,  # It has a 开 or a 鱼.
    hand=(np.int8, FACE_COUNT),
    piles=(np.int8, (PILES, FACE_COUNT)),
    scratch=(np.int16, MOST_KAN + 1),  # For `scoring`, since the kernel allocates nothing.
)

ROUND = record(
    legal=(np.int8, MOST_LEGAL),  # The first `legal_count` are the actions of `turn`.
    legal_count=np.int64,
    turn=np.int64,  # The seat to act.
    phase=np.int64,
    card=np.int64,  # On offer, or `NONE`.
    offerer=np.int64,
    flipped=np.bool_,
    dealer=np.int8,
    revealed=np.int8,
    top=np.int8,  # The place in `cards` of the next to be flipped.
    claim=np.int8,  # The strongest answer so far in this window.
    claimant=np.int8,
    winner=np.int8,
    rewards=(np.int32, MOST_SEATS),
    seats=(SEAT, MOST_SEATS),
    random=np.uint64,  # The state of the generator that shuffles.
    cards=(np.int8, len(DECK)),  # The deal: each hand in turn, the dealer's extra card, the deck.
)

"""The afterstate of each move, which is where it leaves a seat.

A move is a claim or none, and then the discard that must follow.
"""

from dataclasses import dataclass

import numpy as np

from cardhall.games.four_color.bots.value_model.block_tables import STEP, BlockTables, rows_of
from cardhall.games.four_color.bots.value_model.claims import DECLINE, Claims
from cardhall.games.four_color.bots.value_model.kinds import BLOCK, SLOT, Array
from cardhall.games.four_color.bots.value_model.observation import Observation


@dataclass(frozen=True)
class Afterstates:
    """The first axis is the afterstate."""

    decision: Array
    claim: Array
    discard: Array
    """Its kind, or `NO_CARD` where the offered card is declined."""
    rows: Array


def afterstates_of(
    tables: BlockTables, claims: Claims, observation: Observation, decision: Array, claim: Array
) -> Afterstates:
    """Of each claim, made at the decision beside it."""
    rows, declines = (
        rows_of(observation.hand[decision] - claims.taken[claim]),
        (claim == DECLINE)[:, None],
    )
    playable = tables.playable[rows[:, BLOCK], SLOT] & ~declines
    index, discard = np.nonzero(np.hstack([playable, declines]))
    return Afterstates(decision[index], claim[index], discard, rows[index] - STEP[discard])

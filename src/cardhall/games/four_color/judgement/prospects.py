"""Where each move leaves a seat: a claim or none, and then the discard that must follow."""

from dataclasses import dataclass

import numpy as np

from cardhall.games.four_color.judgement.block_tables import STEP, BlockTables, rows_of
from cardhall.games.four_color.judgement.claims import DECLINE, Claims
from cardhall.games.four_color.judgement.kinds import BLOCK, SLOT, Array
from cardhall.games.four_color.judgement.sight import Sight


@dataclass(frozen=True)
class Prospects:
    """The first axis is the prospect."""

    decision: Array
    claim: Array
    discard: Array
    """Its kind, or `NO_CARD` where the offered card is declined."""
    rows: Array


def prospects_of(
    tables: BlockTables, claims: Claims, sight: Sight, decision: Array, claim: Array
) -> Prospects:
    """Of each claim, made at the decision beside it."""
    rows, declines = (
        rows_of(sight.hand[decision] - claims.taken[claim]),
        (claim == DECLINE)[:, None],
    )
    playable = tables.playable[rows[:, BLOCK], SLOT] & ~declines
    index, discard = np.nonzero(np.hstack([playable, declines]))
    return Prospects(decision[index], claim[index], discard, rows[index] - STEP[discard])

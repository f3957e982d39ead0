"""Where each move leaves a seat: a claim or none, and then the discard that must follow."""

from dataclasses import dataclass

import numpy as np

from cardhall.games.four_color.judgement.block_tables import STEP, rows_of
from cardhall.games.four_color.judgement.claims import DECLINE, Claims
from cardhall.games.four_color.judgement.kinds import Array
from cardhall.games.four_color.judgement.sight import Sight


@dataclass(frozen=True)
class Prospects:
    """The first axis is the prospect."""

    decision: Array
    claim: Array
    discard: Array
    """Its kind, or `NO_CARD` where the offered card is declined."""
    rows: Array


def prospects_of(claims: Claims, sight: Sight, decision: Array, claim: Array) -> Prospects:
    """Of each claim, made at the decision beside it."""
    hands = sight.hand[decision] - claims.taken[claim]
    declines = (claim == DECLINE)[:, None]
    index, discard = np.nonzero(np.hstack([(hands > 0) & ~declines, declines]))
    return Prospects(decision[index], claim[index], discard, rows_of(hands)[index] - STEP[discard])

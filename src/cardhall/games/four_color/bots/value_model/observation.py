"""All that a seat knows at a decision, as arrays whose first axis is the decision."""

from dataclasses import dataclass
from enum import IntEnum

from cardhall.games.four_color.bots.value_model.kinds import Array


class Mark(IntEnum):
    """What everyone knows of one seat and one kind of card."""

    EXPOSED = 0
    PENG = 1
    DISCARDED = 2
    LET_GO = 3
    """It has not won on the card since its hand last changed."""
    DECLINED = 4
    """It has had the chance to 吃 the card, and did not."""
    SHOWN = 5
    """It is the dealer, and holds the revealed card."""
    DISCARD_TURN = 6
    """Which of its discards, counted from 1, was the last of this card."""


class Tally(IntEnum):
    """What everyone knows of one seat."""

    HELD = 0
    MELDS = 1
    POINTS = 2
    SIDE_POINTS = 3
    DOUBLING_MELDS = 4
    OWED = 5
    """Declared 坎 that are still in its hand."""


@dataclass(frozen=True)
class Observation:
    """Seats are counted from the one that decides."""

    hand: Array
    unseen: Array
    unclaimed: Array
    """No card enters a hand, so a card that nobody would 碰 once is fairly safe for good."""
    marks: Array
    """By decision, seat, `Mark` and kind."""
    tallies: Array
    """By decision, seat and `Tally`."""
    flips_left: Array
    offered: Array
    """Its kind, or `NO_CARD`."""
    offerer: Array
    flipped: Array
    in_window: Array
    can_win: Array

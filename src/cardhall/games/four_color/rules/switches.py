"""The switches that a table's owner can change, and the values that each can have."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

MOST_CARDS_LEFT = 20

CardsLeft = Annotated[int, Meta(ge=0, le=MOST_CARDS_LEFT)]
GoldKaiPoints = Literal[6, 18]
NextDealer = Literal["opposite_on_big", "flip", "winner"]
SwitchValue = bool | int | str


class Rules(Struct, frozen=True, cache_hash=True):
    """The name of a rule set, and the switches in force.

    A stored state that lacks a switch was played with its default, so no default may change.
    """

    name: str
    cards_left_at_draw: CardsLeft = 8
    chi_pair: bool = False
    keep_generals: bool = False
    peng_generals: bool = True
    peng_to_kai: bool = True
    gold_kai_points: GoldKaiPoints | None = 6
    declare_kan: bool = False
    next_dealer: NextDealer = "opposite_on_big"


SWITCHES: Mapping[str, tuple[SwitchValue, ...]] = {
    "chi_pair": (False, True),
    "keep_generals": (False, True),
    "peng_generals": (False, True),
    "peng_to_kai": (False, True),
    "declare_kan": (False, True),
    "gold_kai_points": get_args(GoldKaiPoints),
    "next_dealer": get_args(NextDealer),
    "cards_left_at_draw": tuple(range(MOST_CARDS_LEFT + 1)),
}
"""Every value of every switch, in the order in which a client offers them."""

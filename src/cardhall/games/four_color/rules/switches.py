"""The switches that a table's owner can change, and the values that each can have."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

MOST_CARDS_LEFT = 20
MOST_BASE_PAYMENT = 20

CardsLeft = Annotated[int, Meta(ge=0, le=MOST_CARDS_LEFT)]
BasePayment = Annotated[int, Meta(ge=0, le=MOST_BASE_PAYMENT)]
GoldKaiPoints = Literal[6, 18]
FourSoldiersPoints = Literal[2, 4]
NextDealer = Literal["opposite_on_big", "flip", "winner"]
SwitchValue = bool | int | str


class Rules(Struct, frozen=True, cache_hash=True):
    """The name of a rule set, and the switches in force.

    A stored state that lacks a switch was played with its default, so no default may change.
    `None` stands for the rule set's own setting, and stays only if it has no such switch.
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
    four_soldiers_points: FourSoldiersPoints | None = None
    base_payment: BasePayment | None = None
    losers_settle: bool | None = None
    guard_trash: bool | None = None
    must_peng: bool | None = None

    def __post_init__(self) -> None:
        if own := OWN_RULES.get(self.name):
            for switch in SWITCHES:
                if getattr(self, switch) is None:
                    force_setattr(self, switch, getattr(own, switch))


OWN_RULES: dict[str, Rules] = {}
"""Each rule set's own settings, by its name."""

SWITCHES: Mapping[str, tuple[SwitchValue, ...]] = {
    "chi_pair": (False, True),
    "keep_generals": (False, True),
    "peng_generals": (False, True),
    "peng_to_kai": (False, True),
    "declare_kan": (False, True),
    "guard_trash": (False, True),
    "must_peng": (False, True),
    "losers_settle": (False, True),
    "gold_kai_points": get_args(GoldKaiPoints),
    "four_soldiers_points": get_args(FourSoldiersPoints),
    "base_payment": tuple(range(MOST_BASE_PAYMENT + 1)),
    "next_dealer": get_args(NextDealer),
    "cards_left_at_draw": tuple(range(MOST_CARDS_LEFT + 1)),
}
"""Every value of every switch, in the order in which a client offers them."""

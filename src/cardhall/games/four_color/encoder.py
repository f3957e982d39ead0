"""Four Colour as numbers, for learning programs."""

from collections.abc import Iterable
from itertools import combinations

from cardhall.engine.events import Action
from cardhall.engine.values import Json
from cardhall.games.four_color.rules.cards import (
    COLOURED,
    DECK,
    GOLD,
    RUNS,
    SOLDIERS,
    Card,
    stands_alone,
)
from cardhall.games.four_color.rules.legal import DRAW, HU, KAI, PASS, PENG, PLAY, declare

FACES = COLOURED + GOLD
PHASES = ("discard", "claim", "own", "offer", "over", "declare")
MOST_KAN = 7

_PARTNERS = [
    (),
    *(two for block in (*RUNS, SOLDIERS) for two in combinations(block, 2)),
    *combinations(SOLDIERS, 3),
    *((card,) for card in COLOURED if not stands_alone(card)),
]


class FourColorEncoder:
    actions = (
        *(PLAY[face] for face in FACES),
        *(Action("chi", {"cards": list(partners)}) for partners in _PARTNERS),
        *(DRAW, PASS, PENG, KAI, HU),
        *map(declare, range(MOST_KAN + 1)),
    )
    highest = len(DECK)

    def encode(self, view: Json) -> list[int]:
        """Seats are counted from the viewer."""
        offered = view["offered"] or {"card": None, "seat": None, "source": None}
        numbers = [*_counts(view["hand"]), *_counts([offered["card"]])]
        numbers += _counts([view["revealed_card"]])
        seats = len(view["hand_counts"])
        for seat in ((view["seat"] + places) % seats for places in range(seats)):
            for kinds in (("chi",), ("peng",), ("kai", "yu")):
                melds = (meld for meld in view["melds"][seat] if meld["kind"] in kinds)
                numbers += _counts(card for meld in melds for card in meld["cards"])
            numbers += [*_counts(view["discards"][seat]), view["hand_counts"][seat]]
            numbers += [seat == view["dealer_index"], seat == offered["seat"], view["owed"][seat]]
        numbers += [view["phase"] == phase for phase in PHASES]
        return [*numbers, offered["source"] == "flip", view["flips_left"]]

    def reward(self, view: Json) -> int:
        return int(view["result"]["deltas"][view["seat"]])


def _counts(cards: Iterable[Card | None]) -> list[int]:
    return list(map(list(cards).count, FACES))

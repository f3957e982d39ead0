"""Four Colour as numbers, for learning programs."""

from itertools import combinations

from cardhall.engine.events import Action
from cardhall.engine.values import Json
from cardhall.games.four_color.rules.cards import (
    COLOURED,
    DECK,
    GOLD,
    RUNS,
    SOLDIERS,
    stands_alone,
)
from cardhall.games.four_color.rules.legal import DRAW, HU, KAI, PASS, PENG, PLAY, declare

FACES = COLOURED + GOLD
PHASES = ("discard", "claim", "own", "offer", "over", "declare")
MOST_KAN = 7

_PLACE = {face: place for place, face in enumerate(FACES)}
# Where each part of an observation starts, and then each part of a seat's.
_HAND, _OFFERED, _REVEALED, _SEATS = range(0, 4 * len(FACES), len(FACES))
_CHI, _PENG, _KAI, _DEAD, _FACTS = range(0, 5 * len(FACES), len(FACES))
_MELDS = {"chi": _CHI, "peng": _PENG, "kai": _KAI, "yu": _KAI}
_HAND_COUNT, _DEALT, _OFFERS, _OWED, _PER_SEAT = range(_FACTS, _FACTS + 5)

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
    remembers = False

    def encode(self, view: Json) -> bytearray:
        """Seats are counted from the viewer."""
        # Most numbers are 0, and NumPy copies bytes far faster than it reads a list.
        seats, viewer, offered = len(view["hand_counts"]), view["seat"], view["offered"]
        end = _SEATS + seats * _PER_SEAT
        numbers = bytearray(end + len(PHASES) + 2)
        for card in view["hand"]:
            numbers[_HAND + _PLACE[card]] += 1
        if offered:
            numbers[_OFFERED + _PLACE[offered["card"]]] = 1
        if revealed := view["revealed_card"]:
            numbers[_REVEALED + _PLACE[revealed]] = 1
        for seat in range(seats):
            start = _SEATS + (seat - viewer) % seats * _PER_SEAT
            for meld in view["melds"][seat]:
                part = start + _MELDS[meld["kind"]]
                for card in meld["cards"]:
                    numbers[part + _PLACE[card]] += 1
            for card in view["discards"][seat]:
                numbers[start + _DEAD + _PLACE[card]] += 1
            numbers[start + _HAND_COUNT] = view["hand_counts"][seat]
            numbers[start + _DEALT] = seat == view["dealer_index"]
            numbers[start + _OFFERS] = offered is not None and seat == offered["seat"]
            numbers[start + _OWED] = view["owed"][seat]
        numbers[end + PHASES.index(view["phase"])] = 1
        numbers[-2] = offered is not None and offered["source"] == "flip"
        numbers[-1] = view["flips_left"]
        return numbers

    def reward(self, view: Json) -> int:
        return int(view["result"]["deltas"][view["seat"]])

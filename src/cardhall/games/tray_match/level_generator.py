"""Building a level backwards from its win: an order of picks first, and then faces to suit it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from cardhall.engine.rng import below, shuffled
from cardhall.games.tray_match.tiles import Placed, with_covers


def picking_order(places: Sequence[Placed], rng: Random) -> list[Placed]:
    """A random order in which every place is free when its turn comes."""
    covered_by: dict[Placed, int] = {}
    under: dict[Placed, list[Placed]] = {place: [] for place in places}
    for place, covers in with_covers(places):
        covered_by[place] = len(covers)
        for cover in covers:
            under[cover].append(place)
    free, order = [place for place in places if not covered_by[place]], []
    while free:
        order.append(free.pop(below(len(free), rng)))
        for place in under[order[-1]]:
            covered_by[place] -= 1
            if not covered_by[place]:
                free.append(place)
    return order


def slots_needed(held: Counter[str], match_count: int) -> int:
    """How full the tray gets on the shortest way to a match, if any tile can be had."""
    return held.total() + match_count - max(held.values(), default=0)


def face_order(
    faces: Iterable[str], tray: Iterable[str], match_count: int, slots: int, rng: Random
) -> list[str]:
    """`faces` in a random order that never needs more than `slots` of the tray.

    A tray that needs more as it stands is cleared by the shortest way first.
    """
    waiting, held, order = shuffled(faces, rng), Counter(tray), []
    while waiting:
        needed, most = slots_needed(held, match_count), max(held.values(), default=0)
        # Any other face leaves the nearest match as far off as it was, and takes a slot.
        index = next(n for n, face in enumerate(waiting) if needed < slots or held[face] == most)
        face = waiting.pop(index)
        held[face] = (held[face] + 1) % match_count
        order.append(face)
    return order

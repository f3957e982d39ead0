"""Which pairs of a large deck to deal."""

from collections.abc import Iterable
from random import Random

from cardhall.decks.model import PairCounts
from cardhall.engine.rng import shuffled


def draw(
    pair_ids: Iterable[int], counts: Iterable[PairCounts], size: int, rng: Random
) -> list[int]:
    """Up to half are those missed most, so that a struggling player still meets new ones."""
    known = {each.pair_id: each for each in counts}
    every = [known.get(pair_id) or PairCounts(pair_id, 0, 0) for pair_id in shuffled(pair_ids, rng)]
    hard = [each for each in every if each.missed and 2 * each.missed >= each.seen]
    hard.sort(key=lambda each: -each.missed / each.seen)
    every.sort(key=lambda each: (each.seen, -each.missed))
    in_order = dict.fromkeys(each.pair_id for each in (*hard[: size // 2], *every[:size]))
    return list(in_order)[:size]

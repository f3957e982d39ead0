"""Trash (rác): the fewest cards left over when those outside any khạp are split into groups."""

from functools import lru_cache

from cardhall.games.four_color.rules.cards import by_block
from cardhall.games.four_color.rules.hand_solver import best_split
from cardhall.games.four_color.rules.holding import Holding


@lru_cache(maxsize=4096)
def count_trash(holding: Holding) -> int:
    scoring = holding.scoring
    return sum(len(best_split(scoring, block).loose) for block in by_block(holding.unlocked))

"""Plays at random, and holds out for a big win."""

from random import Random

from cardhall.engine.events import Action
from cardhall.games.four_color.bots.base import BaseBot
from cardhall.games.four_color.legal import HU
from cardhall.games.four_color.reading import best_reading
from cardhall.games.four_color.view import FourColorView


class EasyBot(BaseBot):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: FourColorView) -> Action:
        others = [action for action in view.legal_actions if action != HU]
        if HU in view.legal_actions and (not others or _would_win_big(view)):
            return HU
        return self._rng.choice(others)


def _would_win_big(view: FourColorView) -> bool:
    assert view.seat is not None
    reading = best_reading(view.hand, view.melds[view.seat], view.offered_card)
    return reading is not None and reading.big

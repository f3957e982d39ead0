"""Plays at random, and holds out for a big win where the rules have one."""

from random import Random

from cardhall.engine.events import Action
from cardhall.games.four_color.bots.base import BaseBot, holding_after, points_short, safe_actions
from cardhall.games.four_color.rules.hand_solver import best_reading
from cardhall.games.four_color.rules.legal import HU
from cardhall.games.four_color.rules.view import FourColorView


class EasyBot(BaseBot):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: FourColorView) -> Action:
        others = [action for action in safe_actions(view) if action != HU]
        if HU in view.legal_actions and (not others or _is_as_big_as_can_be(view)):
            return HU
        shorts = [points_short(holding_after(view, action)) for action in others]
        return self._rng.choice(
            [a for a, n in zip(others, shorts, strict=True) if n == min(shorts)]
        )


def _is_as_big_as_can_be(view: FourColorView) -> bool:
    reading = best_reading(view.holding, view.offered_card)
    return view.holding.scoring.big_multiplier == 1 or (reading is not None and reading.big)

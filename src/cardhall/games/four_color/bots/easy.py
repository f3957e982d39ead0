"""A beginner: some of its moves are those of `normal`, and the rest are made at random."""

from random import Random

from cardhall.engine.events import Action
from cardhall.games.four_color.bots.base import BaseBot, holding_after, points_short, safe_actions
from cardhall.games.four_color.bots.normal import NormalBot
from cardhall.games.four_color.rules.hand_solver import best_reading
from cardhall.games.four_color.rules.legal import HU
from cardhall.games.four_color.rules.view import FourColorView


class EasyBot(BaseBot):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: FourColorView) -> Action:
        care = view.holding.rule_set.easy_care
        if care and (HU in view.legal_actions or self._rng.random() < care):
            return NormalBot().decide(view)
        others = [action for action in safe_actions(view) if action != HU]
        if HU in view.legal_actions and (not others or _is_big_win(view)):
            return HU
        shorts = [points_short(holding_after(view, action)) for action in others]
        return self._rng.choice(
            [a for a, n in zip(others, shorts, strict=True) if n == min(shorts)]
        )


def _is_big_win(view: FourColorView) -> bool:
    reading = best_reading(view.holding, view.offered_card)
    return reading is not None and reading.big

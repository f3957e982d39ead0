"""Bots. Each is given its own seat's views, as plain JSON values, and nothing else."""

from functools import lru_cache
from random import Random

from msgspec import to_builtins

from cardhall.authoring import Action, BotLevel, Json
from cardhall_upstream.plays import Play, plays_from, shown_play, without
from cardhall_upstream.rules import PASS

CARELESSNESS = {"easy": 1.0, "normal": 0.3, "hard": 0.0}
NEARLY_OUT = 2


class Bot:
    def __init__(self, level: BotLevel, rng: Random) -> None:
        self._carelessness = CARELESSNESS[level]
        self._rng = rng

    def observe(self, view: Json) -> None:
        """It counts no cards."""

    def choose(self, view: Json) -> Json:
        is_careless = self._rng.random() < self._carelessness
        choice: Json = self._rng.choice(view["legal_actions"])
        return choice if is_careless else to_builtins(best_action(view))


def best_action(view: Json) -> Action:
    """The lowest play that brings the hand nearer its end. It breaks a run or set only at need."""
    hand, to_beat = tuple(view["hand"]), shown_play(view["last_play"])

    def cost(play: Play) -> tuple[int, int]:
        return _turns_to_shed(without(hand, play.cards)), play.high

    best = min(plays_from(hand, to_beat), key=cost, default=None)
    may_wait = to_beat and min(view["hand_counts"]) > NEARLY_OUT
    if best is None or (may_wait and cost(best)[0] > _turns_to_shed(hand)):
        return PASS
    return best.action()


@lru_cache(maxsize=10_000)
def _turns_to_shed(hand: tuple[str, ...]) -> int:
    """By always making the longest play, which is quick and nearly always the fewest."""
    if not hand:
        return 0
    longest = max(plays_from(hand), key=lambda play: len(play.cards))
    return 1 + _turns_to_shed(without(hand, longest.cards))

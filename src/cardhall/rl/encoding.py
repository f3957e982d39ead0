"""A seat's views as the arrays that a policy reads."""

import operator
from collections.abc import Callable
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import IllegalAction, InvalidConfig
from cardhall.engine.game import Encoder
from cardhall.engine.registry import find_game
from cardhall.engine.values import Json, to_json

_key = msgspec.json.Encoder(order="sorted").encode


def encoder_of(game: str) -> Callable[[Json], Encoder]:
    new_encoder = capabilities_of(find_game(game)).encoder
    if new_encoder is None:
        raise InvalidConfig(f"The game {game} has no encoding as numbers.")
    return new_encoder


def remembers(encoder: Encoder) -> bool:
    """Whether it must be shown every view of its seat, even one at which nobody decides."""
    return getattr(encoder, "remembers", True)


def observation_of(encoder: Encoder, view: Json) -> NDArray[np.int16]:
    return np.array(encoder.encode(view), np.int16)


class ActionTable:
    """An encoder's actions, by number."""

    def __init__(self, encoder: Encoder) -> None:
        self.actions: list[Json] = to_json(encoder.actions)
        self._numbers = {_key(action): number for number, action in enumerate(self.actions)}

    def mask(self, view: Json) -> NDArray[np.int8]:
        mask = np.zeros(len(self.actions), np.int8)
        for action in view["legal_actions"]:
            if (number := self._numbers.get(_key(action))) is None:
                raise InvalidConfig(f"The game's encoder lacks the legal action {action}.")
            mask[number] = 1
        return mask

    def number(self, given: Any) -> int:
        """From any kind of whole number, such as NumPy's."""
        try:
            number = operator.index(given)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.actions):
            shape = getattr(given, "shape", ())
            shown = f"an array of shape {shape}" if shape else f"{given!r:.80}"
            raise IllegalAction(f"The actions are 0 to {len(self.actions) - 1}, not {shown}.")
        return number

"""Checks what a game declares against how it plays: its options, and its encoder."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import json

from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.conformance.random_round import RandomRound
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.game import MOST_SEATS, Encoder, Game
from cardhall.engine.options import extremes
from cardhall.engine.values import Json, to_json

LARGEST_ENCODED = 32_767
"""An observation is an array of int16."""

_key = json.Encoder(order="sorted").encode


def option_trials(game: Game[Any]) -> Iterator[tuple[Json, int]]:
    """A config for each extreme of each option, with seats that the game takes it with.

    If it takes none, they are the default seats, so that playing the trial shows the refusal.
    """
    counts = (game.default_seats, *range(1, MOST_SEATS + 1))
    for option in capabilities_of(game).table_options:
        for config in ({option.name: value} for value in extremes(option)):
            taken = (seats for seats in counts if _takes(game, config, seats))
            yield config, next(taken, game.default_seats)


def _takes(game: Game[Any], config: Json, seats: int) -> bool:
    try:
        referee.prepare(game, config, seats, Random(0))
    except InvalidConfig:
        return False
    return True


def check_encoder(played: RandomRound) -> None:
    """Plays the round out. A game may refuse to encode some configs."""
    if (new_encoder := played.capabilities.encoder) is None:
        return
    try:
        checks = [EncoderCheck(new_encoder(played.view(seat))) for seat in played.seats]
    except InvalidConfig:
        return
    while True:
        for seat, check in enumerate(checks):
            if fault := check.fault_at(played.view(seat)):
                played.fail(fault)
        if not played.play_at_random():
            return


class EncoderCheck:
    """Follows one seat through one round."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._actions: set[bytes] = set()
        self._length: int | None = None

    def fault_at(self, view: Json) -> str | None:
        """How the encoder breaks its promises at the seat's next view, if it does."""
        encoder = self._encoder
        if self._length is None and (fault := self._read_declaration()):
            return fault
        numbers = list(encoder.encode(view))
        self._length = len(numbers) if self._length is None else self._length
        if len(numbers) != self._length:
            return f"the encoder gave {self._length} numbers, and then {len(numbers)}"
        if numbers and not 0 <= min(numbers) <= max(numbers) <= encoder.highest:
            found = f"{min(numbers)} to {max(numbers)}"
            return f"the encoder gave numbers from {found}, but its highest is {encoder.highest}"
        for action in view["legal_actions"]:
            if _key(action) not in self._actions:
                return f"the encoder's actions lack the legal action {action}"
        if view["result"] is not None and encoder.reward(view) is None:
            return "the encoder gives no reward for the finished round"
        return None

    def _read_declaration(self) -> str | None:
        members = ("actions", "highest", "encode", "reward")
        if missing := [name for name in members if not hasattr(self._encoder, name)]:
            return f"the encoder lacks {', '.join(missing)}"
        if not 0 <= self._encoder.highest <= LARGEST_ENCODED:
            return f"the encoder's highest must be from 0 to {LARGEST_ENCODED:,}"
        actions = to_json(list(self._encoder.actions))
        self._actions = set(map(_key, actions))
        return "the encoder has an action twice" if len(self._actions) < len(actions) else None

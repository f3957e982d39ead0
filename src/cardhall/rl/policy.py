"""A policy over observations, as a bot."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardhall.engine.errors import IllegalAction, InvalidConfig, OutOfTurn
from cardhall.engine.game import Bot, Encoder
from cardhall.engine.values import Json, to_json
from cardhall.rl.encoding import ActionTable, encoder_of, observation_of, remembers

Policy = Callable[[NDArray[np.int16], NDArray[np.int8]], Any]


def policy_bot(game: str, policy: Policy, *, batched: bool = False) -> Bot:
    """Returns a `Bot` that plays the action numbered `policy(observation, action_mask)`.

    The two arrays are those of `env`. With `batched`, they are a batch of one row, and the policy
    returns one number for each row. The bot is also its own factory: calling it gives a new bot
    with the same policy, so the arena takes it as it is.
    """
    encoder_of(game)
    if not callable(policy):
        raise InvalidConfig(
            f"A policy is a function of an observation and a mask, not {policy!r:.80}."
        )
    return PolicyBot(game, policy, batched)


class PolicyBot:
    """Of one seat in one round, since an encoder may have a memory."""

    def __init__(self, game: str, policy: Policy, batched: bool) -> None:
        self._game, self._policy, self._batched = game, policy, batched
        self._encoding: tuple[Encoder, ActionTable] | None = None

    def __call__(self) -> "PolicyBot":
        return PolicyBot(self._game, self._policy, self._batched)

    def observe(self, view: Json) -> None:
        encoder, _ = self._encoding_from(view)
        if view["result"] is not None:
            self._encoding = None
        elif remembers(encoder):
            encoder.encode(view)

    def choose(self, view: Json) -> Json:
        if not view["legal_actions"]:
            raise OutOfTurn("The view has no legal action to choose.")
        encoder, table = self._encoding_from(view)
        observation, mask = observation_of(encoder, view), table.mask(view)
        allowed = np.flatnonzero(mask).tolist()
        if self._batched:
            chosen = _only(self._policy(observation[None], mask[None]))
        else:
            chosen = self._policy(observation, mask)
        if (number := table.number(chosen)) not in allowed:
            raise IllegalAction(f"The policy chose {number}, but its mask allows only {allowed}.")
        action: Json = to_json(table.actions[number])
        return action

    def _encoding_from(self, view: Json) -> tuple[Encoder, ActionTable]:
        if self._encoding is None:
            encoder = encoder_of(self._game)(view)
            self._encoding = encoder, ActionTable(encoder)
        return self._encoding


def _only(rows: Any) -> Any:
    try:
        [chosen] = rows
    except (TypeError, ValueError):
        raise IllegalAction(
            f"Given one row, a batched policy must return a list of one number, not {rows!r:.80}."
        ) from None
    return chosen

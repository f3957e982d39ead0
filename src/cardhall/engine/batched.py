"""What a game gives `cardhall.rl.batch`: many rounds that move on together, in NumPy arrays."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from numpy.typing import NDArray

from cardhall.engine.events import Action
from cardhall.engine.values import Json

Array = NDArray[Any]


class Step(NamedTuple):
    """Every round of a batch at its next decision. The first axis of each array is the round."""

    seat: Array
    """The seat to act, as `int64`."""
    observation: Array
    """That seat's, as `int16`."""
    action_mask: Array
    """1 for each of its legal actions, as `int8`."""
    done: Array
    """Whether the step ended the round. If so, the fields above show a fresh one."""
    rewards: Array
    """Each seat's score change in the round that ended, or else 0, as `int32`."""


class Rounds(Protocol):
    """Its seats, observations, masks and rewards must be those of `cardhall.rl.env`."""

    @property
    def actions(self) -> Sequence[Action]:
        """Those of the game's `Encoder`."""

    @property
    def observation_size(self) -> int:
        """How many numbers the `Encoder` gives."""

    def reset(self, rng: Random, deals: Sequence[Json] | None, into: Step) -> None:
        """Starts every round. For a bad deal it raises `InvalidConfig`, and changes nothing."""

    def first_illegal(self, actions: Array) -> int | None:
        """Returns the first round whose action is not legal. An action may be any `int64`."""

    def step(self, part: slice, actions: Array, into: Step) -> None:
        """Plays legal actions in a part of the rounds. The arrays hold only that part.

        Other threads step other parts meanwhile, so each round needs its own randomness.
        """

    def random_actions(self, into: Array) -> None:
        """Draws a legal action for each round, without changing any later deal."""

    def config_of(self, number: int) -> Json:
        """Returns the config with which a `Match` starts as this round did."""

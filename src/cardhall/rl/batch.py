"""Many rounds of a game as one environment over arrays."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from numbers import Integral
from random import Random
from threading import Lock

import numpy as np
from numpy.typing import ArrayLike

from cardhall.engine import referee
from cardhall.engine.batched import Array, Step
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import IllegalAction, InvalidConfig
from cardhall.engine.registry import find_game
from cardhall.engine.rng import Seed
from cardhall.engine.values import Json, to_json
from cardhall.rl.seeding import generator

MOST_ROUNDS = 2**18
MOST_THREADS = 256


def batch(
    game: str,
    rounds: int,
    config: Json | None = None,
    seats: int | None = None,
    seed: Seed | None = None,
    *,
    threads: int = 1,
    reuse_arrays: bool = False,
) -> "Batch":
    """Returns an environment that plays `rounds` rounds of a game at once, in compiled code.

    `config`, `seats` and `seed` are as for `Match`. The same seed and actions give the same rounds
    with any number of `threads`. With `reuse_arrays`, each step overwrites the arrays of the one
    before. Raises `InvalidConfig` for a game or rules that cannot be played in a batch.
    """
    return Batch(game, rounds, config, seats, seed, threads, reuse_arrays)


class Batch:
    """Rounds that move on together, each by one decision at every step. `batch` makes one.

    `actions` lists the actions by number, as `env.unwrapped.actions` does. `seats` is the number
    of seats, `observation_size` the length of an observation, and `len()` the number of rounds.
    """

    def __init__(
        self,
        name: str,
        rounds: int,
        config: Json | None,
        seats: int | None,
        seed: Seed | None,
        threads: int,
        reuse_arrays: bool,
    ) -> None:
        game = find_game(name)
        if (new_rounds := capabilities_of(game).batch) is None:
            raise InvalidConfig(f"The game {name} cannot be played in a batch. Use rl.env.")
        self._count = _within("The number of rounds", rounds, 1, MOST_ROUNDS)
        threads = min(_within("The number of threads", threads, 1, MOST_THREADS), self._count)
        self._rng = generator(seed)
        self.seats = game.default_seats if seats is None else seats
        referee.prepare(game, config, self.seats, Random())  # It refuses what `Match` would.
        self._rounds = new_rounds(to_json(config or {}), self.seats, self._count)
        self.actions: list[Json] = to_json(self._rounds.actions)
        self.observation_size = self._rounds.observation_size
        bounds = [self._count * part // threads for part in range(threads + 1)]
        self._parts = [slice(*each) for each in pairwise(bounds)]
        self._pool = ThreadPoolExecutor(threads - 1) if threads > 1 else None
        self._reused = self._new_arrays() if reuse_arrays else None
        self._has_started = False
        # The kernel trusts that a round has not moved since its action was checked.
        self._lock = Lock()

    def __len__(self) -> int:
        return self._count

    def reset(self, deals: Sequence[Json] | None = None, seed: Seed | None = None) -> Step:
        """Starts every round afresh, and returns their first decisions.

        `deals` has one fixed deal for each round, as in a config; later rounds are shuffled. A
        `seed` replaces the batch's. A bad deal raises `InvalidConfig`, and changes nothing.
        """
        if deals is not None and (not isinstance(deals, list | tuple) or len(deals) != len(self)):
            raise InvalidConfig(f"`deals` must be a list of {len(self)}, one for each round.")
        rng, now = self._rng if seed is None else generator(seed), self._arrays()
        with self._lock:
            self._rounds.reset(rng, deals, now)
        self._rng, self._has_started = rng, True
        return now

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each round, and deals again wherever that ends the round.

        An illegal action raises `IllegalAction`, which names its round, and no round changes.
        """
        self._require_start()
        now = self._arrays()
        with self._lock:
            self._play(self._legal(actions), now)
        return now

    def random_actions(self) -> Array:
        """Returns a legal action for each round, drawn uniformly. It changes no later deal."""
        self._require_start()
        actions = np.empty(self._count, np.int64)
        with self._lock:
            self._rounds.random_actions(actions)
        return actions

    def config_of(self, number: int) -> Json:
        """Returns the config, deal and all, with which a `Match` starts as that round did."""
        self._require_start()
        return self._rounds.config_of(_within("A round's number", number, 0, self._count - 1))

    def _play(self, actions: Array, now: Step) -> None:
        if self._pool is None:
            self._rounds.step(self._parts[0], actions, now)
            return
        own, *others = (
            (part, actions[part], Step(*(array[part] for array in now))) for part in self._parts
        )
        running = [self._pool.submit(self._rounds.step, *each) for each in others]
        self._rounds.step(*own)
        for each in running:
            each.result()

    def _require_start(self) -> None:
        if not self._has_started:
            raise IllegalAction("No round has been dealt. Call reset() first.")

    def _legal(self, actions: ArrayLike) -> Array:
        wanted = f"The actions must be {self._count} whole numbers, one for each round"
        try:
            given = np.asarray(actions)
        except ValueError:
            raise IllegalAction(f"{wanted}, not rows of different lengths.") from None
        if given.shape != (self._count,) or given.dtype.kind not in "iu":
            raise IllegalAction(f"{wanted}, not {given.dtype} of shape {given.shape}.")
        # A copy, since the kernel trusts what has been checked, and the caller may write to theirs.
        numbers = given.astype(np.int64)
        if (number := self._rounds.first_illegal(numbers)) is None:
            return numbers
        action, last = int(given[number]), len(self.actions) - 1
        if not 0 <= action <= last:
            raise IllegalAction(f"In round {number}, the actions are 0 to {last}, not {action}.")
        raise IllegalAction(
            f"In round {number}, action {action} is not legal now: {self.actions[action]}."
        )

    def _arrays(self) -> Step:
        return self._reused or self._new_arrays()

    def _new_arrays(self) -> Step:
        return Step(
            seat=np.empty(self._count, np.int64),
            observation=np.empty((self._count, self.observation_size), np.int16),
            action_mask=np.empty((self._count, len(self.actions)), np.int8),
            done=np.empty(self._count, np.bool_),
            rewards=np.empty((self._count, self.seats), np.int32),
        )


def _within(name: str, number: object, least: int, most: int) -> int:
    if (
        isinstance(number, bool)
        or not isinstance(number, Integral)
        or not least <= int(number) <= most
    ):
        raise InvalidConfig(f"{name} is from {least} to {most:,}, not {number!r:.40}.")
    return int(number)

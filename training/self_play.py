"""Plays batches of rounds, and fits the networks to each."""

import mmap
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np

from cardhall.games.four_color.bots.value_model.kinds import Array
from cardhall.games.four_color.bots.value_model.network import Networks
from cardhall.games.four_color.rules.rule_set import RuleSet
from training import pool
from training.fitting import Fitter
from training.hard_player import HardPlayer
from training.learner import Learner
from training.simulation import Simulation

ROUNDS = 2048
OPPONENT_RATE = 4
"""Times the values' rate, since its labels have far less noise."""


class Batch(NamedTuple):
    seats: int
    rate: float
    seed: int


class Report(NamedTuple):
    value_error: float
    opponent_error: float
    seconds: float


class SelfPlay:
    """Its workers all change one set of weights, in shared memory and without locks."""

    def __init__(self, rule_set: RuleSet, networks: Networks, pool_share: float) -> None:
        """`networks` are moved there, and change as it runs."""
        for network in networks:
            network.layers = [*map(_shared, network.layers)]
        self._rules = rule_set.rules
        self._player, self._fitter = HardPlayer(self._rules, networks), Fitter(networks)
        self._pool = [pool.player(name, rule_set) for name in pool.SHARES]
        self._shares = [1 - pool_share, *(pool_share * share for share in pool.SHARES.values())]

    def run(self, batches: Sequence[Batch], workers: int) -> Iterator[Report]:
        # Here, so that the workers start with everything compiled.
        self._play(batches[0].seats, 8, np.random.default_rng(0))
        with ProcessPoolExecutor(workers, get_context("fork"), _work_for, (self,)) as executor:
            yield from executor.map(_learn_from, batches)

    def learn_from(self, batch: Batch) -> Report:
        started, rng, fitter = time.process_time(), np.random.default_rng(batch.seed), self._fitter
        learner, rounds = self._play(batch.seats, ROUNDS, rng)
        return Report(
            fitter.fit_value(*learner.value_examples(rounds), batch.rate, rng),
            fitter.fit_opponent(*learner.opponent_examples(), batch.rate * OPPONENT_RATE, rng),
            time.process_time() - started,
        )

    def _play(self, seats: int, count: int, rng: np.random.Generator) -> tuple[Learner, Simulation]:
        seating = rng.choice(len(self._shares), (count, seats), p=self._shares)
        seating[np.arange(count), rng.integers(seats, size=count)] = 0
        learner = Learner(self._player, rng)
        rounds = Simulation.shuffled(self._rules, seats, rng.integers(2**63, size=count))
        return learner, rounds.play([learner, *self._pool], seating)


def _shared(layer: Array) -> Array:
    shared = np.frombuffer(mmap.mmap(-1, layer.nbytes), layer.dtype).reshape(layer.shape)
    shared[...] = layer
    return shared


_self_play: SelfPlay


def _work_for(self_play: SelfPlay) -> None:
    global _self_play
    _self_play = self_play


def _learn_from(batch: Batch) -> Report:
    return _self_play.learn_from(batch)

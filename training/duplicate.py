"""Duplicate matches as the arena plays them, and hundreds of times as fast."""

from random import Random
from typing import NamedTuple

import numpy as np

from cardhall.games.four_color.bots.value_model.kinds import Array
from cardhall.games.four_color.rules.switches import Rules
from training.simulation import Player, Simulation

DEALS_AT_ONCE = 2048


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half of the 95% confidence interval."""

    @classmethod
    def of(cls, samples: Array) -> "Estimate":
        return cls(samples.mean(), 1.96 * samples.std(ddof=1) / len(samples) ** 0.5)

    def __str__(self) -> str:
        return f"{self.mean:+.2f} ± {self.margin:.2f}"


class Results(NamedTuple):
    """By deal, the mean over the rounds in which a player had each seat in turn."""

    points: Array
    wins: Array
    luck: Array

    def without_luck(self) -> Array:
        """The points, with the same expectation and less spread."""
        weights = np.linalg.lstsq(self.luck, self.points - self.points.mean())[0]
        steadier: Array = self.points - self.luck @ weights
        return steadier

    def less(self, other: "Results") -> "Results":
        return Results(*(ours - theirs for ours, theirs in zip(self, other, strict=True)))


def seeds_of(name: str, count: int) -> Array:
    return np.random.default_rng(Random(name).getrandbits(128)).integers(2**63, size=count)


def duplicate(rules: Rules, seats: int, one: Player, others: Player, seeds: Array) -> Results:
    parts = []
    for first in range(0, len(seeds), DEALS_AT_ONCE):
        rounds = Simulation.shuffled(rules, seats, seeds[first:][:DEALS_AT_ONCE].repeat(seats))
        parts.append(in_each_seat(rounds, one, others))
    return Results(*map(np.concatenate, zip(*parts, strict=True)))


def in_each_seat(rounds: Simulation, one: Player, others: Player) -> Results:
    """`rounds` has each deal once for each seat, side by side."""
    numbers, seats = np.arange(len(rounds.states)), rounds.seats
    own = numbers % seats
    rounds.play([one, others], np.arange(seats) != own[:, None])
    by_round = (
        rounds.rewards[numbers, own],
        rounds.states["winner"] == own,
        rounds.notes["luck"][numbers, own],
    )
    return Results(*(each.reshape(-1, seats, *each.shape[1:]).mean(1) for each in by_round))

"""The player that is being trained, and the examples that its play gives."""

from typing import NamedTuple

import numpy as np

from cardhall.games.four_color.bots.value_model.afterstates import afterstates_of
from cardhall.games.four_color.bots.value_model.block_tables import rows_of
from cardhall.games.four_color.bots.value_model.evaluator import Evaluator
from cardhall.games.four_color.bots.value_model.kinds import BLOCK, KINDS, SLOT, Array
from cardhall.games.four_color.bots.value_model.observation import Mark
from cardhall.games.four_color.bots.value_model.opponent_model import (
    Prediction,
    evidence_in,
    predict,
)
from training.rounds import Rounds
from training.turns import WIN, Decisions, best_of_each

TRACE = 0.6
"""λ of TD(λ): how far a target trusts what happened, over the next estimate."""
AT_ONCE = 256
"""Decisions. More would not fit the processor's cache."""
OPPONENT_SAMPLE = 24
WILD_SHARE, WILD_POINTS = 0.06, 10


class Step(NamedTuple):
    rounds: Array
    seats: Array
    best: Array
    chosen: Array
    wins: Array
    blocks: Array
    table: Array


class Learner:
    def __init__(self, evaluator: Evaluator, rng: np.random.Generator, noise: float) -> None:
        """`noise` is in points. With none, it plays as the hard bot does."""
        self._evaluator, self._rng, self._noise = evaluator, rng, noise
        self._steps: list[Step] = []
        self._opponents: list[tuple[Array, Array]] = []

    def decide(self, table: Rounds, decisions: Decisions) -> tuple[Array, Array]:
        starts = np.arange(AT_ONCE, len(decisions.rounds), AT_ONCE)
        parts = np.split(np.arange(len(decisions.rounds)), starts)
        claims, cards = np.hstack([self._decide(table, decisions[part]) for part in parts])
        return claims, cards

    def _decide(self, table: Rounds, decisions: Decisions) -> Array:
        evaluator, count = self._evaluator, len(decisions.rounds)
        observation = table.observation(decisions.rounds, decisions.seats)
        decision, column = np.nonzero(decisions.claims >= 0)
        ways = afterstates_of(
            table.tables, table.claims, observation, decision, decisions.claims[decision, column]
        )
        ways = table.limits.allowed_afterstates(ways)
        if not len(ways.claim):
            return np.full((2, count), WIN)
        evidence = evidence_in(observation)
        features = evaluator.features(
            observation, predict(evaluator.networks.opponent, evidence), ways
        )
        value = evaluator.value(features)
        noise = self._noise * np.where(self._rng.random(count) < WILD_SHARE, WILD_POINTS, 1)
        noisy = value.round(2) + noise[ways.decision] * self._rng.gumbel(size=len(value))
        best, chosen = (best_of_each(each, ways.decision, count) for each in (value, noisy))
        won = np.where(
            decisions.payments > 0, evaluator.value_of_win(decisions.payments, table.seats), -np.inf
        )
        stuck = ways.decision[best] != np.arange(count)
        wins = stuck | (won >= noisy[chosen] + noise * (self._rng.exponential(size=count) - 1))
        step = Step(
            decisions.rounds,
            decisions.seats,
            np.where(stuck, won, np.maximum(won, value[best])),
            np.where(wins, won, value[chosen]),
            wins,
            features.blocks[features.block_index[:, chosen].T],
            features.table[chosen],
        )
        has_choice = np.isfinite(step.best)
        self._steps.append(step if has_choice.all() else Step(*(each[has_choice] for each in step)))
        sample = np.flatnonzero(self._rng.integers(OPPONENT_SAMPLE, size=count) == 0)
        truth = _truth(table, decisions[sample], observation.unseen[sample])
        self._opponents.append(
            (evidence[:, sample].reshape(len(evidence), -1).T, truth.reshape(len(truth), -1).T)
        )
        return np.array([np.where(wins, WIN, ways.claim[chosen]), ways.discard[chosen]])

    def value_examples(self, rewards: Array) -> tuple[Array, Array, Array]:
        """The blocks, the table and the target of each afterstate that was chosen."""
        later, examples = rewards.astype(np.float32), []
        for step in reversed(self._steps):
            target = later[step.rounds, step.seats]
            examples.append((step.blocks[~step.wins], step.table[~step.wins], target[~step.wins]))
            # Measured from the best choice, so that trying a worse one does not count against it.
            later[step.rounds, step.seats] = step.best + TRACE * (target - step.chosen)
        blocks, tables, targets = map(np.concatenate, zip(*examples, strict=True))
        return blocks, tables, targets

    def opponent_examples(self) -> tuple[Array, Array]:
        evidence, truth = map(np.concatenate, zip(*self._opponents, strict=True))
        return evidence, truth


def _truth(table: Rounds, decisions: Decisions, unseen: Array) -> Array:
    """What `predict` should have said."""
    tables = table.tables
    opponents = (
        decisions.rounds[:, None],
        (decisions.seats[:, None] + np.arange(1, table.seats)) % table.seats,
    )
    hands = table.hands[opponents]
    slots = rows_of(hands)[..., BLOCK], SLOT
    every = np.broadcast_arrays(*(each[..., None] for each in opponents), np.arange(len(KINDS)))
    wins = table.payments(*(each.ravel() for each in every)).reshape(hands.shape) > 0
    truth = np.empty((len(Prediction), *hands.shape), np.float32)
    truth[Prediction.WINS] = wins
    truth[Prediction.KAI] = (hands >= 3) | (table.marks[opponents][:, :, Mark.PENG] > 0)
    truth[Prediction.PAIR] = hands == 2
    truth[Prediction.CHI] = tables.chi_gain[slots] >= 0
    truth[Prediction.LOOSE] = tables.discard_gain[slots] > 0
    truth[Prediction.SHARE] = hands / np.maximum(unseen, 1)[:, None]
    truth[Prediction.READY] = wins.any(2, keepdims=True)
    return truth

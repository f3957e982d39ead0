"""What each other seat probably holds and waits for, from what it has been seen to do."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from cardhall.games.four_color.bots.value_model.kinds import (
    BLOCK,
    KINDS,
    SHAPE,
    STANDS_ALONE,
    Array,
)
from cardhall.games.four_color.bots.value_model.network import ROWS_AT_ONCE, Network
from cardhall.games.four_color.bots.value_model.observation import Mark, Observation, Tally

_SAME_BLOCK = ((BLOCK[:, None] == BLOCK) & ~np.eye(len(KINDS), dtype=bool)).astype(np.float32)
_GENERAL_BESIDE = _SAME_BLOCK * STANDS_ALONE[:, None]
_ALONE = STANDS_ALONE[:, None].astype(np.float32)
_EVERY = np.ones_like(_ALONE)
TOP_PAYMENT = 2
"""In units of the rules' swing."""


class Prediction(IntEnum):
    """Chances, each for one opponent and one kind of card."""

    WINS = 0
    KAI = 1
    PAIR = 2
    CHI = 3
    LOOSE = 4
    """It holds the card, and would be glad to discard it."""
    SHARE = 5
    """That any one unseen copy is in its hand."""
    READY = 6
    """That it waits to win on some card."""
    PAYS = 7
    """What it would collect from each seat for a win on the card, as a share of `TOP_PAYMENT`."""
    NEAR = 8
    """The `nearness` of its hand."""


class Beliefs(NamedTuple):
    chances: Array
    """By `Prediction`, decision, opponent and kind."""
    hidden: Array
    """The network's hidden layer, summed over the opponents: by decision, kind and unit."""


def predict(network: Network, evidence: Array) -> Beliefs:
    features, decisions, opponents, kinds = evidence.shape
    step, logits, hidden = ROWS_AT_ONCE // (opponents * kinds), [], []
    for first in range(0, decisions, step):
        *_, units, out = network.activations(evidence[:, first:][:, :step].reshape(features, -1).T)
        hidden.append(units.reshape(-1, opponents, kinds, units.shape[1]).sum(1))
        logits.append(out)
    chances = 0.5 + 0.5 * np.tanh(np.ascontiguousarray(np.concatenate(logits).T) / 2)
    return Beliefs(chances.reshape(-1, decisions, opponents, kinds), np.concatenate(hidden))


def evidence_in(observation: Observation) -> Array:
    """By feature, decision, opponent and kind."""
    marks = np.ascontiguousarray(observation.marks[:, 1:].transpose(2, 0, 1, 3), np.float32)
    block_marks, of_all = _times(marks, _SAME_BLOCK), _times(marks, _EVERY)
    of_generals = _times(marks, _ALONE)
    of_others = marks.sum(2, keepdims=True) - marks
    tallies = observation.tallies[:, 1:].transpose(2, 0, 1)[..., None].astype(np.float32)
    unseen = observation.unseen[:, None].astype(np.float32)
    unclaimed, all_unseen = observation.unclaimed[:, None], _times(unseen, _EVERY)
    latest = marks[Mark.DISCARD_TURN] == np.maximum(of_all[Mark.DISCARDED], 1)
    features = [
        *marks[: Mark.DISCARD_TURN],
        *block_marks[Mark.DISCARDED : Mark.SHOWN],
        block_marks[Mark.EXPOSED] / 2,
        *(unseen >= copies for copies in (1, 2, 3, 4)),
        _times(unseen, _SAME_BLOCK) / 6,
        _times(unseen == 0, _SAME_BLOCK),
        unclaimed,
        _times(unclaimed, _SAME_BLOCK),
        STANDS_ALONE,
        *(SHAPE[BLOCK] == shape for shape in (1, 2, 3)),
        tallies[Tally.HELD] / 10,
        tallies[Tally.HELD] * 4 / all_unseen,
        tallies[Tally.MELDS] / 3,
        tallies[Tally.POINTS] / 6,
        tallies[Tally.OWED],
        all_unseen / 80,
        of_all[Mark.LET_GO] / 5,
        of_generals[Mark.LET_GO] > 0,
        of_generals[Mark.DISCARDED] > 0,
        observation.flips_left[:, None, None] / 15,
        marks[Mark.DISCARD_TURN] / 3,
        block_marks[Mark.DISCARD_TURN] / 3,
        latest,
        _times(latest, _SAME_BLOCK),
        block_marks[Mark.PENG],
        block_marks[Mark.SHOWN],
        of_others[Mark.DISCARDED],
        of_others[Mark.DECLINED],
        of_others[Mark.SHOWN],
        _times(of_others[Mark.DISCARDED] + of_others[Mark.DECLINED], _SAME_BLOCK) / 2,
        _times(unseen, _GENERAL_BESIDE) / 3,
        _times(unseen == 1, _SAME_BLOCK),
        tallies[Tally.DOUBLING_MELDS] > 0,
        of_all[Mark.PENG] / 2,
        of_generals[Mark.DECLINED] > 0,
        # Two discards from one block are mostly a part-group, given up when no lone card was left.
        _times(marks[Mark.DISCARDED] * block_marks[Mark.DISCARDED], _EVERY) > 0,
        _times(latest * block_marks[Mark.EXPOSED], _EVERY) > 0,
        _times(latest * unseen, _EVERY) / 3,
        tallies[Tally.OWED] / np.maximum(_times(unseen >= 3, _EVERY), 1) * 8,
    ]
    evidence = np.empty((len(features), *marks.shape[1:]), np.float32)
    for plane, feature in zip(evidence, features, strict=True):
        plane[...] = feature
    return evidence


def _times(by_kind: Array, matrix: Array) -> Array:
    """As one product, which is far quicker than a stack of small ones."""
    product: Array = by_kind.reshape(-1, len(KINDS)).astype(np.float32, copy=False) @ matrix
    return product.reshape(*by_kind.shape[:-1], matrix.shape[1])

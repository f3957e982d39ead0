"""What each other seat probably holds and waits for, from what it has been seen to do."""

from enum import IntEnum

import numpy as np

from cardhall.games.four_color.bots.value_model.kinds import (
    BLOCK,
    KINDS,
    SHAPE,
    STANDS_ALONE,
    Array,
)
from cardhall.games.four_color.bots.value_model.network import Network
from cardhall.games.four_color.bots.value_model.observation import Mark, Observation, Tally

_SAME_BLOCK = ((BLOCK[:, None] == BLOCK) & ~np.eye(len(KINDS), dtype=bool)).astype(np.float32)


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


def predict(network: Network, evidence: Array) -> Array:
    """By `Prediction`, decision, opponent and kind."""
    logits = network(evidence.reshape(len(evidence), -1).T)
    chances: Array = 0.5 + 0.5 * np.tanh(logits.T / 2)
    return chances.reshape(len(Prediction), *evidence.shape[1:])


def evidence_in(observation: Observation) -> Array:
    """By feature, decision, opponent and kind."""
    marks = np.ascontiguousarray(observation.marks[:, 1:].transpose(2, 0, 1, 3), np.float32)
    block_marks = (marks.reshape(-1, len(KINDS)) @ _SAME_BLOCK).reshape(marks.shape)
    tallies = observation.tallies[:, 1:].transpose(2, 0, 1)[..., None]
    unseen = observation.unseen[:, None]
    features = [
        *marks,
        *block_marks[Mark.DISCARDED : Mark.SHOWN],
        block_marks[Mark.EXPOSED] / 2,
        *(unseen >= copies for copies in (1, 2, 3, 4)),
        unseen @ _SAME_BLOCK / 6,
        (unseen == 0) @ _SAME_BLOCK,
        observation.unclaimed[:, None],
        observation.unclaimed[:, None] @ _SAME_BLOCK,
        STANDS_ALONE,
        *(SHAPE[BLOCK] == shape for shape in (1, 2, 3)),
        tallies[Tally.HELD] / 10,
        tallies[Tally.HELD] * 4 / unseen.sum(2, keepdims=True),
        tallies[Tally.MELDS] / 3,
        tallies[Tally.POINTS] / 6,
        tallies[Tally.OWED],
        unseen.sum(2, keepdims=True) / 80,
        marks[Mark.LET_GO].sum(2, keepdims=True) / 5,
        marks[Mark.LET_GO][..., STANDS_ALONE].any(2, keepdims=True),
        marks[Mark.DISCARDED][..., STANDS_ALONE].any(2, keepdims=True),
        observation.flips_left[:, None, None] / 15,
    ]
    evidence = np.empty((len(features), *marks.shape[1:]), np.float32)
    for plane, feature in zip(evidence, features, strict=True):
        plane[...] = feature
    return evidence

"""Larger networks that start out giving the same answers as smaller ones."""

import numpy as np

from cardhall.games.four_color.bots.value_model.kinds import Array
from cardhall.games.four_color.bots.value_model.network import Network, Networks
from cardhall.games.four_color.bots.value_model.opponent_model import Prediction
from training.fitting import random_network

EVIDENCE, BLOCK_FEATURES, TABLE_FEATURES = 51, 130, 109
WIDTHS = 48, 80, 128, 32
"""The opponent model's hidden layer, a block's summary, and the value's two hidden layers."""


def fresh_networks(widths: tuple[int, ...], rng: np.random.Generator) -> Networks:
    opponent, summary, *hidden = widths
    return Networks(
        opponent=random_network([EVIDENCE, opponent, len(Prediction)], rng),
        block=random_network([BLOCK_FEATURES, summary], rng, scale=0.3),
        value=random_network([summary + TABLE_FEATURES, *hidden, 1], rng),
    )


def grown(networks: Networks, widths: tuple[int, ...], rng: np.random.Generator) -> Networks:
    """A new unit has random weights in, and none out to the old ones."""
    fresh = fresh_networks(widths, rng)
    summary = networks.block.layers[0].shape[1]
    first, *others = networks.value.layers
    first = np.insert(first, [summary] * (widths[1] - summary), 0, axis=0)
    for new, old in zip(fresh, networks._replace(value=Network([first, *others])), strict=True):
        for layer, smaller in zip(new.layers, old.layers, strict=True):
            _copy_into(layer, smaller)
    return fresh


def _copy_into(layer: Array, smaller: Array) -> None:
    kept = layer[:, : smaller.shape[1]]
    kept[...] = 0
    kept[: len(smaller) - 1], kept[-1] = smaller[:-1], smaller[-1]

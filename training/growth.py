"""Larger networks that start out giving the same answers as smaller ones."""

import numpy as np

from cardhall.games.four_color.bots.value_model.evaluator import Role
from cardhall.games.four_color.bots.value_model.kinds import Array
from cardhall.games.four_color.bots.value_model.network import Network, Networks
from cardhall.games.four_color.bots.value_model.observation import Mark
from cardhall.games.four_color.bots.value_model.opponent_model import Prediction
from training.fitting import random_network

EVIDENCE, BLOCK_FEATURES, TABLE_FEATURES = 51, 130, 109
WIDTHS = 48, 4, 80, 128, 32
"""The opponent model's hidden layer, a card's traits, a block's summary, and the value's two."""


def fresh_networks(widths: tuple[int, ...], rng: np.random.Generator) -> Networks:
    opponent, traits, summary, *hidden = widths
    return Networks(
        opponent=random_network([EVIDENCE, opponent, len(Prediction)], rng),
        card=random_network([opponent + len(Mark), traits], rng, scale=0.5),
        block=random_network([BLOCK_FEATURES + traits * len(Role), summary], rng, scale=0.3),
        value=random_network([summary + TABLE_FEATURES + traits, *hidden, 1], rng),
    )


def widths_of(networks: Networks) -> tuple[int, ...]:
    opponent, card, block, value = (network.layers for network in networks)
    return tuple(layer.shape[1] for layer in (opponent[0], *card, *block, *value[:-1]))


def grown(networks: Networks, widths: tuple[int, ...], rng: np.random.Generator) -> Networks:
    """A new unit has random weights in, and none out to the old ones."""
    fresh = fresh_networks(widths, rng)
    opponent, _, summary, *_ = widths_of(networks)
    spaced = networks._replace(
        card=_with_idle_inputs(networks.card, opponent, widths[0] - opponent),
        value=_with_idle_inputs(networks.value, summary, widths[2] - summary),
    )
    for new, old in zip(fresh, spaced, strict=True):
        for layer, smaller in zip(new.layers, old.layers, strict=True):
            _copy_into(layer, smaller)
    return fresh


def _with_idle_inputs(network: Network, at: int, count: int) -> Network:
    first, *others = network.layers
    return Network([np.insert(first, [at] * count, 0, axis=0), *others])


def _copy_into(layer: Array, smaller: Array) -> None:
    kept = layer[:, : smaller.shape[1]]
    kept[...] = 0
    kept[: len(smaller) - 1], kept[-1] = smaller[:-1], smaller[-1]

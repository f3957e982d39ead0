"""Gradient descent for the networks. They are too small to need a framework."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from cardhall.games.four_color.bots.value_model.evaluator import Role, traits_of
from cardhall.games.four_color.bots.value_model.kinds import (
    BLOCK,
    KIND_IN,
    SLOT,
    Array,
    with_no_card,
)
from cardhall.games.four_color.bots.value_model.network import Network, Networks, rectify

BATCH, OPPONENT_BATCH = 768, 4096
STEPS_PER_BASIS = 40


class Inputs(NamedTuple):
    """The `Features` of chosen afterstates. The first axis of each is the afterstate."""

    cards: Array
    blocks: Array
    roles: Array
    at_risk: Array
    table: Array


def random_network(sizes: list[int], rng: Generator, scale: float = 1) -> Network:
    layers = [rng.normal(0, scale * a**-0.5, (a + 1, b)) for a, b in pairwise(sizes)]
    return Network([layer.astype(np.float32) for layer in layers])


class Soap:
    """Adam along the principal axes of one layer's gradients, since the features are correlated."""

    def __init__(self, layer: Array) -> None:
        self._layer, self._steps = layer, 0
        self._mean, self._square = np.zeros((2, *layer.shape), np.float32)
        self._spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._bases = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def step(self, gradient: Array, rate: float) -> None:
        # The small terms keep an idle unit's moments out of the slow subnormal numbers.
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += 0.01 * (side @ side.T - spread + 1e-20)
        if self._steps % STEPS_PER_BASIS == 0 or self._steps < 10:
            self._bases = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        self._steps += 1
        left, right = self._bases
        self._mean += 0.1 * (gradient - self._mean + 1e-20)
        self._square += 0.01 * ((left.T @ gradient @ right) ** 2 - self._square + 1e-20)
        change = (left.T @ self._mean @ right) / (np.sqrt(self._square) + 1e-7)
        warmth = min(1, self._steps / 30) * (1 - 0.99**self._steps) ** 0.5
        self._layer -= rate * warmth * (left @ change @ right.T)


class Fitter:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        self._for_opponent = list(map(Soap, networks.opponent.layers))
        self._for_value = [Soap(layer) for network in networks[1:] for layer in network.layers]

    def fit_opponent(self, evidence: Array, truth: Array, rate: float, rng: Generator) -> float:
        """By cross-entropy. Returns the mean squared error that it met."""
        opponent, squares = self._networks.opponent, []
        for batch in _batches(np.arange(len(truth)), OPPONENT_BATCH, rng):
            values = opponent.activations(evidence[batch])
            errors = 0.5 + 0.5 * np.tanh(values[-1] / 2) - truth[batch]
            squares.append(np.mean(errors**2))
            gradients = _backward(opponent, values, errors / len(batch))[0]
            for soap, gradient in zip(self._for_opponent, gradients, strict=True):
                soap.step(gradient, rate)
        return float(np.mean(squares))

    def fit_value(
        self, inputs: Inputs, targets: Array, which: Array, rate: float, rng: Generator
    ) -> float:
        """By squared error, whose mean it returns. `targets` are in units of the rules' swing."""
        squares = []
        for batch in _batches(which, BATCH, rng):
            some = Inputs(*(each[batch] for each in inputs))
            square, gradients = value_gradients(self._networks, some, targets[batch])
            squares.append(square)
            for soap, gradient in zip(self._for_value, gradients, strict=True):
                soap.step(gradient, rate)
        return float(np.mean(squares))


def value_gradients(
    networks: Networks, inputs: Inputs, targets: Array
) -> tuple[float, list[Array]]:
    """The weighted mean squared error, and half its gradient for each layer after the opponent's.

    It overwrites the columns of `inputs` that come from traits, since those change with each step.
    """
    _, card, block, value = networks
    cards, blocks, roles, at_risk, table = inputs
    traits, each = traits_of(card, cards), np.arange(len(targets))
    in_block, in_table = (
        blocks.shape[2] - traits.shape[2] * len(Role),
        table.shape[1] - traits.shape[2],
    )
    by_role = traits[:, KIND_IN].swapaxes(2, 3) @ roles
    blocks[..., in_block:] = by_role.reshape(blocks[..., in_block:].shape)
    table[:, in_table:] = traits[each, at_risk]
    summaries = rectify(block(_rows(blocks))).reshape(*blocks.shape[:2], -1)
    values = value.activations(np.hstack([summaries.sum(1), table]))
    errors = values[-1] - targets[:, None]
    # A strong hand's result is far noisier than a weak one's, so it teaches less.
    weights = (1 + np.maximum(values[-1] + 0.4, 0)) ** -1.5

    gradients, of_hidden = _backward(value, values, weights * errors / len(targets))
    of_hand, of_table = np.split(of_hidden @ value.layers[0][:-1].T, [summaries.shape[2]], axis=1)
    of_summaries = _rows(of_hand[:, None] * (summaries > 0))
    of_roles = (of_summaries @ block.layers[0][in_block:-1].T).reshape(by_role.shape)
    of_traits = with_no_card((roles @ of_roles.swapaxes(2, 3))[:, BLOCK, SLOT])
    of_traits[each, at_risk] += of_table[:, in_table:]
    return float(np.mean(weights * errors**2)), [
        _gradient(_rows(cards), _rows(of_traits[:, :-1])),
        _gradient(_rows(blocks), of_summaries),
        *gradients,
    ]


def _rows(values: Array) -> Array:
    return values.reshape(-1, values.shape[-1])


def _batches(which: Array, size: int, rng: Generator) -> list[Array]:
    return np.array_split(rng.permutation(which), max(1, len(which) // size))


def _backward(network: Network, values: list[Array], errors: Array) -> tuple[list[Array], Array]:
    """Each layer's gradient, and the errors of the first layer's outputs."""
    gradients: list[Array] = []
    for depth in reversed(range(len(network.layers))):
        gradients.insert(0, _gradient(values[depth], errors))
        if depth:
            errors = errors @ network.layers[depth][:-1].T
            errors *= values[depth] > 0
    return gradients, errors


def _gradient(inputs: Array, errors: Array) -> Array:
    return np.vstack([inputs.T @ errors, np.ones(len(errors), np.float32) @ errors])

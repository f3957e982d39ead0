"""Gradient descent for the three networks. They are too small to need a framework."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from cardhall.games.four_color.bots.value_model.kinds import Array
from cardhall.games.four_color.bots.value_model.network import Network, Networks, rectify

BATCH, OPPONENT_BATCH = 768, 4096
STEPS_PER_BASIS = 40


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
        self._for_value = list(map(Soap, networks.block.layers + networks.value.layers))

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
        self,
        blocks: Array,
        tables: Array,
        targets: Array,
        which: Array,
        rate: float,
        rng: Generator,
    ) -> float:
        """By squared error, whose mean it returns. `targets` are in units of the rules' swing."""
        block, value, squares = self._networks.block, self._networks.value, []
        for batch in _batches(which, BATCH, rng):
            inputs = blocks[batch]
            summaries = block(inputs.reshape(-1, inputs.shape[2])).reshape(*inputs.shape[:2], -1)
            rectify(summaries)
            values = value.activations(np.hstack([summaries.sum(1), tables[batch]]))
            errors = values[-1] - targets[batch, None]
            # A strong hand's result is far noisier than a weak one's, so it teaches less.
            weights = (1 + np.maximum(values[-1] + 0.4, 0)) ** -1.5
            squares.append(np.mean(weights * errors**2))
            errors *= weights
            gradients, errors = _backward(value, values, errors / len(batch))
            errors = errors @ value.layers[0][: summaries.shape[2]].T
            errors = errors[:, None] * (summaries > 0)
            first = _gradient(*(each.reshape(-1, each.shape[2]) for each in (inputs, errors)))
            for soap, gradient in zip(self._for_value, [first, *gradients], strict=True):
                soap.step(gradient, rate)
        return float(np.mean(squares))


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

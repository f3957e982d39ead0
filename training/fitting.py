"""Gradient descent for the three networks. They are too small to need a framework."""

from itertools import pairwise

import numpy as np

from cardhall.games.four_color.bots.value_model.kinds import Array
from cardhall.games.four_color.bots.value_model.network import Network, Networks

BATCH = 512


def random_network(sizes: list[int], rng: np.random.Generator, scale: float = 1) -> Network:
    layers = [rng.normal(0, scale * a**-0.5, (a + 1, b)) for a, b in pairwise(sizes)]
    return Network([layer.astype(np.float32) for layer in layers])


class Adam:
    def __init__(self, *networks: Network) -> None:
        self._layers = [layer for network in networks for layer in network.layers]
        self._moments = [np.zeros((2, *layer.shape), np.float32) for layer in self._layers]
        self._steps = 0

    def step(self, gradients: list[Array], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for layer, (mean, square), each in zip(self._layers, self._moments, gradients, strict=True):
            # The small term keeps an idle unit's moments out of the slow subnormal numbers.
            mean += 0.1 * (each - mean + 1e-20)
            square += 0.001 * (each * each - square + 1e-20)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)


class Fitter:
    def __init__(self, networks: Networks, rng: np.random.Generator) -> None:
        self._networks, self._rng = networks, rng
        self._for_opponent = Adam(networks.opponent)
        self._for_value = Adam(networks.block, networks.value)

    def fit_opponent(self, evidence: Array, truth: Array, rate: float) -> None:
        """By cross-entropy."""
        opponent = self._networks.opponent
        for batch in self._batches(len(truth), 4 * BATCH):
            values = opponent.activations(evidence[batch])
            errors = 0.5 + 0.5 * np.tanh(values[-1] / 2) - truth[batch]
            self._for_opponent.step(_backward(opponent, values, errors / len(batch))[0], rate)

    def fit_value(self, blocks: Array, tables: Array, targets: Array, rate: float) -> None:
        """By squared error. `targets` are in units of the rules' swing."""
        block, value = self._networks.block, self._networks.value
        for batch in self._batches(len(targets), BATCH):
            inputs = blocks[batch]
            summaries = block(inputs.reshape(-1, inputs.shape[2])).reshape(*inputs.shape[:2], -1)
            values = value.activations(np.hstack([np.maximum(summaries, 0).sum(1), tables[batch]]))
            errors = values[-1] - targets[batch, None]
            gradients, errors = _backward(value, values, errors / len(batch))
            errors = errors[:, None, : summaries.shape[2]] * (summaries > 0)
            first = _gradient(*(each.reshape(-1, each.shape[2]) for each in (inputs, errors)))
            self._for_value.step([first, *gradients], rate)

    def _batches(self, count: int, size: int) -> list[Array]:
        return np.array_split(self._rng.permutation(count), max(1, count // size))


def _backward(network: Network, values: list[Array], errors: Array) -> tuple[list[Array], Array]:
    """Each layer's gradient, and the errors of the inputs."""
    gradients: list[Array] = []
    for depth in reversed(range(len(network.layers))):
        gradients.insert(0, _gradient(values[depth], errors))
        errors = errors @ network.layers[depth][:-1].T
        if depth:
            errors *= values[depth] > 0
    return gradients, errors


def _gradient(inputs: Array, errors: Array) -> Array:
    return np.vstack([inputs.T @ errors, errors.sum(0)])

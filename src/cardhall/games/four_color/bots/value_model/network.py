"""A plain feed-forward network, and the file that holds four of them."""

from dataclasses import dataclass
from typing import IO, NamedTuple, Self

import numpy as np

from cardhall.games.four_color.bots.value_model.kinds import Array

ROWS_AT_ONCE = 768


def rectify(values: Array) -> Array:
    """In place. With both bounds, `clip` is twice as fast as `maximum`."""
    return values.clip(0, 1e30, out=values)


@dataclass
class Network:
    layers: list[Array]
    """Each is its weights, with its biases as a last row."""

    def __call__(self, inputs: Array) -> Array:
        """In slices that fit the processor's cache."""
        starts = range(0, len(inputs), ROWS_AT_ONCE)
        return np.concatenate([self.activations(inputs[n:][:ROWS_AT_ONCE])[-1] for n in starts])

    def activations(self, inputs: Array) -> list[Array]:
        values = [inputs]
        for layer in self.layers:
            if len(values) > 1:
                rectify(values[-1])
            values.append(values[-1] @ layer[:-1])
            values[-1] += layer[-1]
        return values


class Networks(NamedTuple):
    opponent: Network
    card: Network
    block: Network
    value: Network

    def save(self, file: IO[bytes]) -> None:
        layers = {
            f"{name}{depth}": layer.astype(np.float16)
            for name, network in self._asdict().items()
            for depth, layer in enumerate(network.layers)
        }
        np.savez_compressed(file, allow_pickle=False, **layers)

    @classmethod
    def load(cls, file: IO[bytes], precision: type = np.float64) -> Self:
        with np.load(file) as saved:
            layers = {key: saved[key].astype(precision) for key in sorted(saved)}
        return cls._make(
            Network([layer for key, layer in layers.items() if key.startswith(name)])
            for name in cls._fields
        )

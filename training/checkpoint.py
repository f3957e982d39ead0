"""How far a run has got, saved so that it can be stopped at any time and started again."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

import numpy as np

from cardhall.games.four_color.bots.value_model.kinds import Array
from cardhall.games.four_color.bots.value_model.network import Networks
from training.hard_player import saved_networks

RECENCY = 3
"""A batch's weight in the average grows as its number does, to one less than this power."""


@dataclass
class Checkpoint:
    latest: Networks
    average: Networks
    """What a run is for. The latest weights are far noisier, as a round's result is mostly luck."""
    batches: int = 0

    @classmethod
    def starting_from(cls, networks: Networks) -> Self:
        return cls(networks, copy.deepcopy(networks))

    @classmethod
    def unfinished(cls, path: Path) -> Self | None:
        if not _progress_of(path).exists():
            return None
        checkpoint = cls.starting_from(saved_networks(path))
        with np.load(_progress_of(path)) as saved:
            checkpoint.batches = int(saved["batches"])
            for number, layer in enumerate(_layers(checkpoint.latest)):
                layer[...] = saved[f"arr_{number}"]
        return checkpoint

    def count_batch(self) -> None:
        self.batches += 1
        for mean, layer in zip(_layers(self.average), _layers(self.latest), strict=True):
            mean += (layer - mean) * RECENCY / (RECENCY + self.batches)

    def save(self, path: Path, *, is_last: bool = False) -> None:
        """The average goes to `path`, and the rest beside it until the run ends."""
        with _replacing(path) as file:
            self.average.save(file)
        if is_last:
            _progress_of(path).unlink(missing_ok=True)
            return
        with _replacing(_progress_of(path)) as file:
            np.savez(file, *_layers(self.latest), batches=self.batches)


def _layers(networks: Networks) -> list[Array]:
    return [layer for network in networks for layer in network.layers]


def _progress_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.progress")


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """Whole or not at all."""
    partial = path.with_name(f"{path.name}.partial")
    with partial.open("wb") as file:
        yield file
    partial.replace(path)

"""Randomness, which is always passed in and never global."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import TypeVar

from cardhall.engine.errors import InvalidConfig

T = TypeVar("T")
Seed = int | str


def make_rng(seed: Seed | None = None) -> Random:
    """A generator that repeats for a seed, or the system's entropy for none."""
    # The default generator's state can be worked out from enough deals; the system's cannot.
    if seed is None:
        return SystemRandom()
    if not isinstance(seed, int | str):
        raise InvalidConfig(f"A seed is a whole number or a string, not {seed!r}.")
    # `Random` drops a number's sign.
    return Random(str(seed) if isinstance(seed, int) and seed < 0 else seed)


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """The items in an order drawn uniformly (`Random.shuffle` is an unbiased Fisher-Yates)."""
    result = list(items)
    rng.shuffle(result)
    return result

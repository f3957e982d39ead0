"""Seeds as `Match` takes them, and NumPy's whole numbers too."""

from numbers import Integral
from random import Random

from cardhall.engine.rng import Seed, make_rng


def generator(seed: Seed | None) -> Random:
    return make_rng(int(seed) if isinstance(seed, Integral) else seed)

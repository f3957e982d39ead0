"""Randomness, which is always passed in and never global.

A seed must give the same deal in every release, on every Python and in the browser, whose copy of
this is `web/src/game-kit/engine/rng.ts`. Python may change how `Random` shuffles and samples, so
these functions take only raw bits from it. Those are MT19937's, after `init_by_array` with the
seed's 32-bit words, the lowest first.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha512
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
    if isinstance(seed, int) and seed >= 0:
        return Random(seed)
    text = str(seed).encode()  # Of a negative number too, since `Random` would drop its sign.
    return Random(int.from_bytes(text + sha512(text).digest(), "big"))


def below(count: int, rng: Random) -> int:
    """From 0 to `count` - 1: as many top bits of a word as `count` has, until they are below it."""
    if count < 1:
        raise ValueError("There is nothing to draw from.")
    while (drawn := rng.getrandbits(count.bit_length())) >= count:
        pass
    return drawn


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """The items in an order drawn uniformly, by Fisher-Yates from the end."""
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = below(last + 1, rng)
        result[last], result[other] = result[other], result[last]
    return result


def sampled(items: Sequence[T], count: int, rng: Random) -> list[T]:
    """`count` of the items, in the order drawn. Shared seeds rely on just where the ways part."""
    if count > len(items):
        raise ValueError(f"{count} cannot be drawn from {len(items)}.")
    most_in_pool = 1
    while most_in_pool < 3 * count:
        most_in_pool *= 4
    if len(items) > 21 + (most_in_pool if count > 5 else 0):
        places: dict[int, None] = {}
        while len(places) < count:
            places[below(len(items), rng)] = None
        return [items[place] for place in places]
    pool, result = list(items), []
    for left in range(len(pool), len(pool) - count, -1):
        place = below(left, rng)
        result.append(pool[place])
        pool[place] = pool[left - 1]
    return result


def token(rng: Random) -> str:
    """Four words, each from its lowest byte, as 32 hexadecimal digits."""
    return b"".join(rng.getrandbits(32).to_bytes(4, "little") for _ in range(4)).hex()

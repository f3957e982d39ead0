"""What the generator draws, for each kind of seed."""

from cardhall.engine.rng import below, make_rng, sampled, shuffled, token

SEEDS = [
    0,
    1,
    2**32 - 1,
    2**32,
    2**53 - 1,
    -1,
    "",
    "\0\0\0\0\0a",
    "day-2026-01-01",
    "猫🐱",
    "x" * 3000,
]
COUNTS = [1, 2, 3, 255, 256, 257, 2**31, 2**32 - 1]
SAMPLES = [
    (21, 5),
    (22, 5),
    (85, 6),
    (86, 6),
    (85, 21),
    (86, 22),
    (277, 85),
    (278, 85),
    (5000, 200),
]
"""On each side of every place where `sampled` changes its way."""


def cases(rng):
    return [_draws(seed) for seed in (*SEEDS, rng.getrandbits(53), token(rng))]


def _draws(seed):
    rng = make_rng(seed)
    return {
        "seed": seed,
        "below": [(count, below(count, rng)) for count in COUNTS],
        "shuffled": shuffled(range(700), rng),
        "sampled": [(size, sampled(range(size), count, rng)) for size, count in SAMPLES],
        "token": token(rng),
    }

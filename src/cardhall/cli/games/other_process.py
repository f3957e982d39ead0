"""A stored round must replay after a restart, when sets have another order and imports run anew."""

import os
import subprocess
import sys
from hashlib import sha256

from msgspec import json

from cardhall.engine.conformance.faults import Nonconformance
from cardhall.engine.conformance.random_round import USE_THE_RNG, RandomRound
from cardhall.engine.registry import find_game

SEEDS = range(3)


def check_in_other_process(name: str) -> None:
    own = _digests(name)
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    program = f"import sys, {__name__} as this; print('', *this._digests(sys.argv[1]))"
    other = subprocess.run(
        [sys.executable, "-P", "-c", program, name],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
    )
    if other.returncode:
        raise Nonconformance(f"{name} fails in a new process.\n{other.stderr}")
    for seed, here, there in zip(SEEDS, own, other.stdout.split()[-len(own) :], strict=True):
        if here != there:
            raise Nonconformance(
                f"{name}, seed {seed}: the round goes another way in a new process, so it would "
                "not survive a restart. Sort a set before you use its order, and do not use "
                f"hash() or shuffle at import. {USE_THE_RNG}."
            )


def _digests(name: str) -> list[str]:
    digests = []
    for seed in SEEDS:
        with RandomRound(find_game(name), seed, None, None) as played:
            digest = sha256(json.encode(played.config, order="sorted"))
            while played.play_at_random():
                digest.update(json.encode(list(map(played.view, played.viewers)), order="sorted"))
        digests.append(digest.hexdigest())
    return digests

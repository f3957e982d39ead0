"""Decisions a second of `rl.batch` and `rl.env` beside RiichiEnv, and what a batch costs to start.

Every side plays at random, deals its own rounds, and builds an observation and a mask at each
decision. Every side draws from a list of legal actions, and that is counted in its time.
Prints one JSON object as its last line.
"""

import json
import os
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from importlib import import_module
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from bench.common.figures import ratios, spread
from cardhall import rl
from cardhall.games.four_color.rules.rule_set import RULE_SETS

RUNS = 7
SECONDS = 1.0
ROUNDS = 1024
SIZES = (1, 16, 256, 1024, 4096, 16_384, 65_536)
WARM_UP_STEPS = 200
"""After these, the rounds of a batch are no longer all at the same stage."""

Play = Callable[[], int]
"""Plays for a moment, and gives the number of decisions."""

START = f"""
from cardhall import rl
batch = rl.batch("four_color", {ROUNDS})
batch.reset()
batch.step(batch.random_actions())
import psutil
print(psutil.Process().memory_info().rss)
"""


def batched(
    rounds: int = ROUNDS, rules: str = "standard", threads: int = 1, *, reuse: bool = False
) -> Play:
    config = {"rules": rules}
    batch = rl.batch("four_color", rounds, config, seed=0, threads=threads, reuse_arrays=reuse)
    now = batch.reset()

    def play() -> int:
        nonlocal now  # A learner holds one step's arrays while it asks for the next.
        now = batch.step(batch.random_actions())
        return rounds

    for _ in range(WARM_UP_STEPS):
        play()
    return play


def batched_with_numpy_policy() -> Play:
    """It draws from the mask, as a program without `random_actions` would."""
    batch, rng = rl.batch("four_color", ROUNDS, seed=0), np.random.default_rng(0)
    now = batch.reset()

    def play() -> int:
        nonlocal now
        counts = now.action_mask.sum(1, dtype=np.int8)
        legal = np.flatnonzero(now.action_mask.view(bool))
        now = batch.step(legal[counts.cumsum() - 1 - rng.integers(counts)] % len(batch.actions))
        return ROUNDS

    return play


def one_at_a_time(rng: Random) -> Play:
    env = rl.env("four_color")
    env.reset(seed=0)

    def play() -> int:
        env.reset()
        decisions = 0
        for _ in env.agent_iter():
            seen, _, over, *_ = env.last()
            env.step(None if over else rng.choice(seen["action_mask"].nonzero()[0]))
            decisions += not over
        return decisions

    return play


def riichienv(rng: Random) -> Play:
    """With its log of events turned off, which makes it faster than it is by default."""
    env = import_module("riichienv").RiichiEnv(seed=0, skip_mjai_logging=True)

    def play() -> int:
        waiting, decisions = env.reset(), 0
        while not env.done():
            actions = {}
            for seat, seen in waiting.items():
                seen.encode()
                seen.mask()
                actions[seat] = rng.choice(seen.legal_actions())
            waiting = env.step(actions)
            decisions += len(actions)
        return decisions

    return play


def rate(play: Play, seconds: float, clock: Callable[[], float] = time.process_time) -> float:
    began, decisions = clock(), 0
    while (spent := clock() - began) < seconds:
        decisions += play()
    return decisions / spent


def typical(play: Play, clock: Callable[[], float] = time.process_time) -> int:
    return round(median(rate(play, SECONDS / 4, clock) for _ in range(3)))


def side_by_side() -> dict[str, object]:
    rng = Random(0)
    players = {
        "batch": batched(),
        "batch_numpy_policy": batched_with_numpy_policy(),
        "env": one_at_a_time(rng),
        "riichienv": riichienv(rng),
    }
    runs = [{n: rate(play, SECONDS) for n, play in players.items()} for _ in range(RUNS + 1)][1:]
    rates = {name: [run[name] for run in runs] for name in players}
    report: dict[str, object] = {"decisions_a_second": {n: spread(r) for n, r in rates.items()}}
    for name in ("batch", "batch_numpy_policy", "env"):
        report |= ratios(f"{name}_times_riichienv", rates[name], rates["riichienv"])
    return report


def growth() -> dict[str, object]:
    """Threads are timed by the wall clock, so they need idle cores."""
    cores = os.cpu_count() or 1
    threads = sorted({cores, *(2**power for power in range(cores.bit_length()))})
    return {
        "by_rules": {rules: typical(batched(rules=rules)) for rules in RULE_SETS},
        "by_rounds": {rounds: typical(batched(rounds)) for rounds in SIZES},
        "by_rounds_reusing_arrays": {n: typical(batched(n, reuse=True)) for n in SIZES[-3:]},
        "by_rounds_and_threads": {
            rounds: {
                count: typical(batched(rounds, threads=count, reuse=True), time.perf_counter)
                for count in threads
            }
            for rounds in (ROUNDS, 16 * ROUNDS)
        },
    }


def starts() -> dict[str, object]:
    """From a new process to the end of its first step, with an empty cache and then a full one."""
    report: dict[str, object] = {}
    with TemporaryDirectory() as cache:
        for name in ("first", "second"):
            began, before = time.perf_counter(), os.times()
            environment = os.environ | {"NUMBA_CACHE_DIR": cache}
            resident = subprocess.check_output([sys.executable, "-c", START], env=environment)
            after = os.times()
            cpu = after.children_user + after.children_system
            cpu -= before.children_user + before.children_system
            report[f"{name}_start_seconds"] = round(time.perf_counter() - began, 2)
            report[f"{name}_start_cpu_seconds"] = round(cpu, 2)
    return report | {"process_mb": round(int(resident) / 1e6)}


def bytes_a_round() -> int:
    """Its state, and its share of the arrays of one step."""
    tracemalloc.start()
    batch = rl.batch("four_color", SIZES[-1], reuse_arrays=True)
    batch.reset()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return round(held / len(batch))


def main() -> None:
    print(json.dumps(side_by_side() | growth() | starts() | {"bytes_a_round": bytes_a_round()}))


if __name__ == "__main__":
    main()

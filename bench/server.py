"""Server CPU for a player's action at 200 busy tables, beside boardgame.io's for a toy game.

Prints one JSON object as its last line.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import uvloop
from crowd import Plan, crowd_at
from figures import ratios, spread
from serving import CORES, Running, serving

RUNS = 3
TABLES = 200
WARM_UP_SECONDS, SECONDS = 3, 10


async def microseconds_an_action(server: Running, tables: int, plan: Plan, seconds: float) -> float:
    server.keep_to_one_core()
    async with crowd_at(server.port, tables, plan) as crowd:
        await crowd.measure(WARM_UP_SECONDS)
        before = server.cpu_seconds()
        tally = await crowd.measure(seconds)
        assert not crowd.stalled(seconds), "a table has stalled"
        return (server.cpu_seconds() - before) * 1e6 / tally.actions


def cardhall() -> float:
    with tempfile.TemporaryDirectory() as data, serving(data, "--rate-limits", "off") as server:
        return uvloop.run(microseconds_an_action(server, TABLES, Plan(), SECONDS))


def boardgame_io() -> float:
    settings = {
        "TABLES": TABLES,
        "WARMUP": WARM_UP_SECONDS,
        "DURATION": SECONDS,
        "SERVER_CPU": min(CORES),
    }
    printed = subprocess.check_output(
        ["taskset", "-c", str(max(CORES)), "node", "load.js"],
        cwd=Path(__file__).with_name("boardgame-io"),
        env=os.environ | {name: str(value) for name, value in settings.items()},
    )
    return float(json.loads(printed.splitlines()[-1])["cpu_us_per_action"])


def main() -> None:
    ours, theirs = map(list, zip(*((cardhall(), boardgame_io()) for _ in range(RUNS)), strict=True))
    costs = {"cardhall": spread(ours), "boardgame_io": spread(theirs)}
    print(json.dumps({"cpu_us_an_action": costs, **ratios("times_boardgame_io", theirs, ours)}))


if __name__ == "__main__":
    main()

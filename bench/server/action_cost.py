"""Server CPU for a player's action at 200 busy tables, beside other servers' on one toy game.

Prints one JSON object as its last line.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import uvloop

from bench import ROOT
from bench.common.crowd import Plan, crowd_at
from bench.common.figures import ratios, spread
from bench.common.plug_ins import install_game
from bench.common.serving import CORES, Running, serving
from bench.server import toy_game

RUNS = 3
TABLES = 200
SECONDS = 4
WARM_UP_SECONDS, PEER_WARM_UP_SECONDS = 1, 3
"""Node.js needs time to compile what is hot."""


async def microseconds_an_action(server: Running, tables: int, plan: Plan, seconds: float) -> float:
    server.keep_to_one_core()
    async with crowd_at(server.port, tables, plan) as crowd:
        await crowd.measure(WARM_UP_SECONDS)
        before = server.cpu_seconds()
        tally = await crowd.measure(seconds)
        assert not crowd.stalled(seconds), "a table has stalled"
        return (server.cpu_seconds() - before) * 1e6 / tally.actions


def four_colour() -> float:
    with tempfile.TemporaryDirectory() as data, serving(data, "--rate-limits", "off") as server:
        return uvloop.run(microseconds_an_action(server, TABLES, Plan(), SECONDS))


def toy(load: str, warm_up_seconds: int) -> float:
    """`load` starts its server, and plays on it through `boardgame-io/harness.js`."""
    with tempfile.TemporaryDirectory() as data:
        settings = {
            "TABLES": TABLES,
            "WARMUP": warm_up_seconds,
            "DURATION": SECONDS,
            "SERVER_CPU": min(CORES),
            "DATA": data,
        }
        printed = subprocess.check_output(
            ["taskset", "-c", str(max(CORES)), "node", str(ROOT / "bench/peers" / load)],
            env=os.environ | {name: str(value) for name, value in settings.items()},
        )
    return float(json.loads(printed.splitlines()[-1])["cpu_us_per_action"])


def main() -> None:
    same_game, boardgame_io, real_game = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        install_game(Path(folder), toy_game.Game, toy_game.Game.name)
        colyseus = [toy("colyseus/load.js", PEER_WARM_UP_SECONDS)]  # Once, as it is far ahead.
        for _ in range(RUNS):  # In turns, since a machine's speed drifts.
            same_game.append(toy("boardgame-io/load-cardhall.js", WARM_UP_SECONDS))
            boardgame_io.append(toy("boardgame-io/load.js", PEER_WARM_UP_SECONDS))
            real_game.append(four_colour())
    report = {
        "cpu_us_an_action": {
            "cardhall": spread(real_game),
            "cardhall_same_game": spread(same_game),
            "boardgame_io": spread(boardgame_io),
            "colyseus": spread(colyseus),
        },
        **ratios("times_boardgame_io", boardgame_io, real_game),
        **ratios("same_game_times_boardgame_io", boardgame_io, same_game),
        "same_game_times_colyseus": round(colyseus[0] / same_game[0], 2),
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()

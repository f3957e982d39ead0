"""Server CPU for a player's action at 200 busy tables, beside other servers' on one toy game.

Prints one JSON object as its last line.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import toy_game
import uvloop
from crowd import Plan, crowd_at
from figures import ratios, spread
from plug_ins import install_game
from serving import CORES, Running, serving

RUNS = 3
TABLES = 200
SECONDS = 4
WARM_UP_SECONDS, PEER_WARM_UP_SECONDS = 1, 3
"""Node.js needs time to compile what is hot."""
TOY_LOADS = {
    "cardhall_same_game": ("boardgame-io/load-cardhall.js", WARM_UP_SECONDS),
    "boardgame_io": ("boardgame-io/load.js", PEER_WARM_UP_SECONDS),
    "colyseus": ("colyseus/load.js", PEER_WARM_UP_SECONDS),
}
"""Each starts its server, and plays the toy game on it through `boardgame-io/harness.js`."""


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
    with tempfile.TemporaryDirectory() as data:
        settings = {
            "TABLES": TABLES,
            "WARMUP": warm_up_seconds,
            "DURATION": SECONDS,
            "SERVER_CPU": min(CORES),
            "DATA": data,
        }
        printed = subprocess.check_output(
            ["taskset", "-c", str(max(CORES)), "node", str(Path(__file__).parent / load)],
            env=os.environ | {name: str(value) for name, value in settings.items()},
        )
    return float(json.loads(printed.splitlines()[-1])["cpu_us_per_action"])


def main() -> None:
    costs: dict[str, list[float]] = {name: [] for name in (*TOY_LOADS, "cardhall")}
    with tempfile.TemporaryDirectory() as folder:
        install_game(Path(folder), toy_game.Game, toy_game.Game.name)
        for _ in range(RUNS):  # In turns, since a machine's speed drifts.
            for name, load in TOY_LOADS.items():
                costs[name].append(toy(*load))
            costs["cardhall"].append(four_colour())
    same_game = costs["cardhall_same_game"]
    report = {
        "cpu_us_an_action": {name: spread(each) for name, each in costs.items()},
        **ratios("times_boardgame_io", costs["boardgame_io"], costs["cardhall"]),
        **ratios("same_game_times_boardgame_io", costs["boardgame_io"], same_game),
        **ratios("same_game_times_colyseus", costs["colyseus"], same_game),
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()

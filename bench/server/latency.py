"""Push latency against load, as 200 tables think ever less. Draws it to the file that is named.

Prints one JSON object as its last line.
"""

import json
import sys
import tempfile
from importlib import import_module
from statistics import median

import uvloop

from bench.common.crowd import Plan, crowd_at
from bench.common.figures import spread
from bench.common.serving import Running, serving
from cardhall.engine.values import Json

TABLES = 200
THINK_SECONDS = (1, 0.4, 0.2, 0.12, 0.08, 0.04, 0)
WARM_UP_SECONDS, SECONDS = 1.5, 5
SWEEPS = 3


async def loads(server: Running) -> list[Json]:
    server.keep_to_one_core()
    plan, found = Plan(think_seconds=THINK_SECONDS[0]), []
    async with crowd_at(server.port, TABLES, plan) as crowd:
        for seconds in THINK_SECONDS:
            plan.think_seconds = seconds
            await crowd.measure(WARM_UP_SECONDS)
            tally = await crowd.measure(SECONDS)
            found.append({"actions_a_second": tally.actions / SECONDS, **spread(tally.push_ms)})
    return found


def sweep() -> list[Json]:
    with tempfile.TemporaryDirectory() as data, serving(data, "--rate-limits", "off") as server:
        return uvloop.run(loads(server))


def draw(points: list[Json], path: str) -> None:
    figure = import_module("matplotlib.figure").Figure((6, 3.2), layout="constrained")
    axes = figure.subplots()
    for name in ("p99", "median"):
        axes.plot(
            [p["actions_a_second"] for p in points], [p[name] for p in points], "o-", label=name
        )
    axes.set(
        xlabel="Actions a second", ylabel="To all four pushes (ms)", yscale="log", xlim=(0, None)
    )
    axes.yaxis.set_major_formatter("{x:g}")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=110)


def main(path: str) -> None:
    at_each_load = zip(*(sweep() for _ in range(SWEEPS)), strict=True)
    points = [{key: median(run[key] for run in runs) for key in runs[0]} for runs in at_each_load]
    draw(points, path)
    print(json.dumps({"loads": points}))


if __name__ == "__main__":
    main(sys.argv[1])

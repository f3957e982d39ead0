"""Push latency and memory at 1,000 tables at a human pace, a quarter of whose seats are bots.

Prints one JSON object as its last line.
"""

import json
import tempfile

import uvloop
from crowd import Plan, crowd_at
from figures import spread
from serving import Running, serving

from cardhall.engine.values import Json

TABLES = 1000
PLAN = Plan("natural", think_seconds=3.5, bots=("easy", "normal", "hard"))
WARM_UP_SECONDS, SECONDS = 10, 60


async def evening(server: Running) -> Json:
    server.keep_to_one_core()
    async with crowd_at(server.port, TABLES, PLAN) as crowd:
        await crowd.measure(WARM_UP_SECONDS)
        before = server.cpu_seconds()
        tally = await crowd.measure(SECONDS)
        return {
            "tables": TABLES,
            "push_ms": (pushes := spread(tally.push_ms)),
            "p99_ms": pushes["p99"],
            "megabytes": round(server.peak_megabytes()),
            "stalled_tables": crowd.stalled(SECONDS),
            "actions_a_second": round(tally.actions / SECONDS),
            "server_cpu": round((server.cpu_seconds() - before) / SECONDS, 2),
        }


def main() -> None:
    with tempfile.TemporaryDirectory() as data, serving(data, "--rate-limits", "off") as server:
        print(json.dumps(uvloop.run(evening(server))))


if __name__ == "__main__":
    main()

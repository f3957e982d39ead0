"""What an action costs on PostgreSQL and Redis, and how soon tables move when a node goes.

Prints one JSON object as its last line.
"""

import json
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil
import psycopg
import uvloop
from crowd import Plan, crowd_at
from daemons import PostgresServer, RedisServer
from serving import TIMEOUT_SECONDS, Running, serving

from cardhall.engine.values import Json

TABLES = 100
WARM_UP_SECONDS, SECONDS = 2, 6
FAULTS = {"killed": signal.SIGKILL, "frozen": signal.SIGSTOP, "stopped": signal.SIGTERM}
MOVED_TABLES = 100
QUICK_TABLE = {"game": "memory_match", "turn_seconds": 1, "pace": "brisk"}
"""Its clock or its bot moves within a second."""


def cpu_seconds(process: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children()))


async def action_costs(owner: Running, door: Running, others: dict[str, psutil.Process]) -> Json:
    """Microseconds of CPU in each process, when the players are connected to `door`."""
    processes = (
        {"door": door.process, "owner": owner.process}
        if door is not owner
        else {"owner": owner.process}
    )
    processes |= others
    async with crowd_at(owner.port, TABLES, Plan(), socket_port=door.port) as crowd:
        await crowd.measure(WARM_UP_SECONDS)
        before = {name: cpu_seconds(each) for name, each in processes.items()}
        actions = (await crowd.measure(SECONDS)).actions
        return {
            n: round((cpu_seconds(p) - before[n]) * 1e6 / actions) for n, p in processes.items()
        }


def seconds_to_move(url: str, leaving: Running, fault: signal.Signals) -> float:
    """Until bots or clocks have moved at each of the node's tables, which nobody asks after."""
    token = leaving.post("", "/auth/guest", username="Ann")["token"]
    for _ in range(MOVED_TABLES):
        table = leaving.post(token, "/tables/create", **QUICK_TABLE)["id"]
        leaving.post(token, f"/tables/{table}/start")
    with psycopg.connect(url, autocommit=True) as db:
        began, since = time.perf_counter(), time.time() + 0.5
        leaving.process.send_signal(fault)
        moved = "SELECT count(DISTINCT table_id) FROM game_actions WHERE created_at > %s"
        while db.execute(moved, [since]).fetchall() < [(MOVED_TABLES,)]:
            assert time.perf_counter() - began < TIMEOUT_SECONDS, "the tables did not move"
            time.sleep(0.05)
    with suppress(psutil.NoSuchProcess):
        leaving.process.kill()
    return round(time.perf_counter() - began, 1)


@contextmanager
def two_nodes(
    postgres: PostgresServer, redis: RedisServer
) -> Iterator[tuple[str, Running, Running]]:
    url = postgres.new_database()
    options = ("unused", "--rate-limits", "off", "--database-url", url, "--redis-url", redis.url)
    with serving(*options) as first, serving(*options) as second:
        yield url, first, second


def main() -> None:
    report: Json = {}
    with PostgresServer() as postgres, RedisServer() as redis:
        daemons = {"postgresql": psutil.Process(postgres.pid), "redis": psutil.Process(redis.pid)}
        for name in ("own_table_us", "forwarded_us"):
            with two_nodes(postgres, redis) as (_, owner, other):
                door = other if name == "forwarded_us" else owner
                report[name] = uvloop.run(action_costs(owner, door, daemons))
        for name, fault in FAULTS.items():
            with two_nodes(postgres, redis) as (url, leaving, _):
                report[f"{name}_seconds"] = seconds_to_move(url, leaving, fault)
    print(json.dumps(report))


if __name__ == "__main__":
    main()

"""What an action costs on PostgreSQL and Redis, and how soon tables move when a node goes.

Prints one JSON object as its last line.
"""

import json
import signal
import time
from contextlib import ExitStack, suppress

import httpx
import psutil
import uvloop
from crowd import Plan, crowd_at
from daemons import PostgresServer, RedisServer
from figures import spread
from serving import PATIENCE_SECONDS, Running, serving

from cardhall.engine.values import Json

TABLES = 100
WARM_UP_SECONDS, SECONDS = 2, 6
FAULTS = {"killed": signal.SIGKILL, "frozen": signal.SIGSTOP, "stopped": signal.SIGTERM}
TRIES = 3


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


def seconds_to_move(leaving: Running, staying: Running, fault: signal.Signals) -> float:
    """Until the other node has answered for each of the node's tables."""
    token = leaving.post("", "/auth/guest", username="Ann")["token"]
    tables = [
        leaving.post(token, "/tables/create", game="memory_match")["id"] for _ in range(TABLES)
    ]
    for table in tables:
        leaving.post(token, f"/tables/{table}/start")
    began = time.perf_counter()
    leaving.process.send_signal(fault)
    while tables and time.perf_counter() - began < PATIENCE_SECONDS:
        try:
            staying.get(token, f"/tables/{tables[-1]}")
            tables.pop()
        except httpx.HTTPStatusError:
            time.sleep(0.05)
    with suppress(psutil.NoSuchProcess):
        leaving.process.kill()
    return time.perf_counter() - began


def main() -> None:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(PostgresServer()), stack.enter_context(RedisServer())
        url = postgres.new_database()
        options = (
            "unused",
            "--rate-limits",
            "off",
            "--database-url",
            url,
            "--redis-url",
            redis.url,
        )
        first, second = (stack.enter_context(serving(*options)) for _ in range(2))
        daemons = {"postgresql": psutil.Process(postgres.pid), "redis": psutil.Process(redis.pid)}
        report = {
            "own_table_us": uvloop.run(action_costs(first, first, daemons)),
            "forwarded_us": uvloop.run(action_costs(first, second, daemons)),
        }
        for name, fault in FAULTS.items():
            seconds = []
            for _ in range(TRIES):
                with serving(*options) as leaving:
                    seconds.append(seconds_to_move(leaving, first, fault))
            report[f"{name}_seconds"] = spread(seconds)
    print(json.dumps(report))


if __name__ == "__main__":
    main()

"""What an action costs on PostgreSQL and Redis, and how soon tables move when a node goes.

It also counts the tables that change hands while both nodes are alive, but saturated.

Prints one JSON object as its last line.
"""

import asyncio
import json
import os
import signal
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

import httpx
import psutil
import psycopg
import uvloop
from daemons import PostgresServer, RedisServer

from bench.common.crowd import Plan, crowd_at
from bench.common.serving import CORES, TIMEOUT_SECONDS, Running, serving
from cardhall.api.runtime.limits import Limits
from cardhall.cluster.shared_counts import RedisCounts
from cardhall.engine.values import Json

TABLES = 100
WARM_UP_SECONDS, SECONDS = 2, 6
FAULTS = {"killed": signal.SIGKILL, "frozen": signal.SIGSTOP, "stopped": signal.SIGTERM}
MOVED_TABLES = 100
QUICK_TABLE = {"game": "memory_match", "turn_seconds": 1, "pace": "brisk"}
"""Its clock or its bot moves within a second."""
LIMIT_CALLS = 5000
SATURATED_SECONDS, LOCKED_SECONDS = 10, 5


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


async def limit_call_costs(redis: RedisServer) -> Json:
    """Microseconds of CPU when a node asks Redis about one limit, with nothing to batch it with."""
    limits, counts = Limits(time.time, enforced=True), RedisCounts(redis.url, "bench")
    limits.share(counts)
    running = asyncio.create_task(counts.run())
    before = time.process_time(), cpu_seconds(psutil.Process(redis.pid))
    for address in range(LIMIT_CALLS):
        await limits.scores_by_address.spend(address)
    after = time.process_time(), cpu_seconds(psutil.Process(redis.pid))
    running.cancel()
    await counts.close()
    used = zip(("node", "redis"), before, after, strict=True)
    return {name: round((end - start) * 1e6 / LIMIT_CALLS) for name, start, end in used}


def quick_tables(node: Running) -> tuple[str, str]:
    """Their owner's token, and the path of one."""
    token = node.post("", "/auth/guest", username="Ann")["token"]
    for _ in range(MOVED_TABLES):
        path = "/tables/" + node.post(token, "/tables/create", **QUICK_TABLE)["id"]
        node.post(token, f"{path}/start")
    return token, path


def seconds_to_move(url: str, leaving: Running, staying: Running, fault: signal.Signals) -> Json:
    """Until bots or clocks have moved at each of the node's tables, and until one is served."""
    token, path = quick_tables(leaving)
    staying.get(token, path)

    def seconds_to_answer() -> float:
        while True:
            with suppress(httpx.HTTPStatusError):
                staying.get(token, path)
                return time.perf_counter() - began
            assert time.perf_counter() - began < TIMEOUT_SECONDS, "the table was not served"
            time.sleep(0.1)

    with psycopg.connect(url, autocommit=True) as db, ThreadPoolExecutor() as threads:
        began, since = time.perf_counter(), time.time() + 0.5
        leaving.process.send_signal(fault)
        time.sleep(0.1)  # Or the node might still answer.
        answered = threads.submit(seconds_to_answer)
        moved = "SELECT count(DISTINCT table_id) FROM game_actions WHERE created_at > %s"
        while value_of(db, moved, since) < MOVED_TABLES:
            assert time.perf_counter() - began < TIMEOUT_SECONDS, "the tables did not move"
            time.sleep(0.05)
        seconds = {"all_move": time.perf_counter() - began, "answered": answered.result()}
    with suppress(psutil.NoSuchProcess):
        leaving.process.kill()
    return {name: round(each, 1) for name, each in seconds.items()}


async def saturated(url: str, nodes: tuple[Running, Running]) -> Json:
    """Both share one core with all the actions that they can take. Then no write can commit."""
    left: list[float] = []
    least_left = "SELECT min(expires_at) - extract(epoch FROM clock_timestamp()) FROM nodes"
    sessions = "SELECT count(*) FROM pg_stat_activity WHERE application_name LIKE 'cardhall node%%'"

    def watch(db: psycopg.Connection[Any], seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            left.append(value_of(db, least_left))
            time.sleep(0.05)

    with psycopg.connect(url, autocommit=True) as db:
        async with (
            crowd_at(nodes[0].port, TABLES, Plan()) as first,
            crowd_at(nodes[1].port, TABLES, Plan()) as second,
        ):
            for node in nodes:
                node.keep_to_one_core()
            before = sum(node.cpu_seconds() for node in nodes)
            await asyncio.gather(
                asyncio.to_thread(watch, db, SATURATED_SECONDS),
                *(crowd.measure(SATURATED_SECONDS) for crowd in (first, second)),
            )
            busy = (sum(node.cpu_seconds() for node in nodes) - before) / SATURATED_SECONDS
            connections = value_of(db, sessions) / len(nodes)
        os.sched_setaffinity(0, CORES)
        with psycopg.connect(url) as blocker:  # Each table has to store that its players left.
            blocker.execute("LOCK TABLE tables IN EXCLUSIVE MODE")
            watch(db, LOCKED_SECONDS)
        watch(db, 1)
        return {
            "takeovers": value_of(db, "SELECT sum(epoch - 1)::int FROM tables"),
            "least_lease_left_seconds": round(min(left), 2),
            "core_busy_percent": round(100 * busy),
            "connections_a_node": connections,
        }


def value_of(db: psycopg.Connection[Any], sql: str, *arguments: object) -> Any:
    return db.execute(sql, arguments).fetchall()[0][0]


@contextmanager
def two_nodes(
    postgres: PostgresServer, redis: RedisServer, rate_limits: str
) -> Iterator[tuple[str, Running, Running]]:
    url = postgres.new_database()
    options = "--rate-limits", rate_limits, "--database-url", url, "--redis-url", redis.url
    with (
        tempfile.TemporaryDirectory() as data,
        serving(data, *options) as first,
        serving(data, *options) as second,
    ):
        yield url, first, second


def main() -> None:
    report: Json = {}
    with PostgresServer() as postgres, RedisServer() as redis:
        daemons = {"postgresql": psutil.Process(postgres.pid), "redis": psutil.Process(redis.pid)}
        for name in ("own_table_us", "forwarded_us"):
            with two_nodes(postgres, redis, "on") as (_, owner, other):
                door = other if name == "forwarded_us" else owner
                report[name] = uvloop.run(action_costs(owner, door, daemons))
        for name, fault in FAULTS.items():
            with two_nodes(postgres, redis, "off") as (url, leaving, staying):
                report[f"{name}_seconds"] = seconds_to_move(url, leaving, staying, fault)
        with two_nodes(postgres, redis, "off") as (url, first, second):
            report["saturated"] = uvloop.run(saturated(url, (first, second)))
        report["limit_call_us"] = uvloop.run(limit_call_costs(redis))
    print(json.dumps(report))


if __name__ == "__main__":
    main()

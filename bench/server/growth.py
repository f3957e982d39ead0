"""What each request, an action and a restart cost at the usual size and at ten times that.

Prints one JSON object as its last line.
"""

import json
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path
from statistics import median

import uvloop

from bench.common.crowd import Plan, crowd_at
from bench.common.figures import spread
from bench.common.serving import Running, push_milliseconds, serving
from cardhall.engine.values import Json
from cardhall.store.backups.daily import back_up_if_due
from cardhall.store.db.database import FILE_NAME
from cardhall.store.db.sqlite import opened
from cardhall.store.maintenance.integrity_check import inspect_file
from support import growth
from support.in_process import InProcessServer

SIZES = {"usual": 1, "ten_times": 10}
USUAL = growth.Amounts(
    logged_tables=1000,
    tables_in_play=200,
    past_tables=50,
    tables=200,
    rounds_at_a_table=100,
    users=1000,
    evenings=500,
    ledger_rounds=10_000,
    messages=2000,
)
SPECTATORS = 20
TRIES = 30
MS_FOR_THREE_TRIES, MS_FOR_MORE = 1500, 150
QUIET_SECONDS = 0.3


def timed(send: Callable[[], int], tries: int) -> Json:
    """A slow request is sent fewer times, and at least once."""
    timings: list[float] = []
    while len(timings) < tries:
        if sum(timings) > (MS_FOR_THREE_TRIES if len(timings) < 3 else MS_FOR_MORE):
            break
        began = time.perf_counter()
        size = send()
        timings.append((time.perf_counter() - began) * 1000)
    return {"ms": spread(timings), "bytes": size}


def request_costs(server: Running, seed: growth.Seed) -> Json:
    return {
        name: timed(partial(growth.send, server.http, seed, *request), tries)
        for listed, tries in ((growth.requests, TRIES), (growth.last_requests, 1))
        for name, *request in listed(seed)
    }


def cpu_seconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return round(time.process_time() - began, 1)


def seconds_until_quiet(server: Running) -> float:
    began = time.perf_counter()
    while server.process.cpu_percent(QUIET_SECONDS) > 10:
        pass
    return time.perf_counter() - began - QUIET_SECONDS


async def watched_push(server: Running, spectators: int) -> float:
    async with crowd_at(server.port, 1, Plan(spectators=spectators)) as crowd:
        return round(median((await crowd.measure(3)).push_ms), 2)


def costs(data: Path, seed: growth.Seed, size: int) -> Json:
    growth.grow(data, seed, amounts := USUAL.times(size), played_at=time.time())
    with closing(sqlite3.connect(file := data / FILE_NAME)) as db:
        [(stored,)] = db.execute("SELECT count(*) FROM game_actions")
    upkeep = {
        "file_megabytes": round(file.stat().st_size / 1e6),
        "check_cpu_seconds": cpu_seconds(partial(inspect_file, file)),
    }
    with opened(file, read_only=True) as engine:  # The server then makes none while it is timed.
        backup = partial(back_up_if_due, engine, data, time.time())
        upkeep["backup_cpu_seconds"] = cpu_seconds(backup)
    with serving(str(data), "--rate-limits", "off") as server:
        began = time.perf_counter()
        server.get(seed.tokens["Ann"], seed.path("/tables/{table}"))
        return upkeep | {
            "amounts": asdict(amounts),
            "stored_actions": stored,
            "restart_seconds": round(server.start_seconds + time.perf_counter() - began, 2),
            "all_awake_seconds": round(server.start_seconds + seconds_until_quiet(server), 1),
            "megabytes": round(server.megabytes()),
            "requests": request_costs(server, seed),
            "action_ms": round(median(push_milliseconds(server, 500)), 2),
            "watched_action_ms": uvloop.run(watched_push(server, size * SPECTATORS)),
        }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with InProcessServer(source := Path(folder, "seed")) as server:
            seed = growth.seed(server)
        report = {
            name: costs(shutil.copytree(source, Path(folder, name)), seed, size)
            for name, size in SIZES.items()
        }
    for name in report["usual"]["requests"]:
        costs_of_it = (each["requests"][name] for each in report.values())
        print(*(f"{c['ms']['median']:8.1f} ms {c['bytes']:>11,} B" for c in costs_of_it), name)
    print(json.dumps(report))


if __name__ == "__main__":
    main()

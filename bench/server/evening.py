"""Push latency, pauses and memory with 1,000 circles at their tables, through a daily backup.

Prints one JSON object as its last line.
"""

import argparse
import asyncio
import gc
import json
import resource
import shutil
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
import psutil
import uvloop

from bench.common.figures import spread
from bench.common.serving import Running, serving
from bench.server.evening_data import Party, fill
from bench.server.evening_pages import Table, Tally, open_socket
from cardhall.engine.values import Json
from cardhall.store.backups.files import folder_in
from cardhall.store.backups.records import DAILY_FILE, DailyBackup, daily_backups, record_daily
from cardhall.store.db.database import FILE_NAME
from cardhall.store.db.sqlite import opened

OPENED_AT_ONCE = 10
PROBE_SECONDS = 0.011
"""Just within a socket's limit on frames."""
MEMORY_SECONDS = 0.25
STALLED_SECONDS = 60
BACKUP_PATIENCE_SECONDS = 25
PARTIES_FILE = "parties.json"


@dataclass
class Peaks:
    pause_ms: float = 0
    backup_megabytes: float = 0


def prepare(folder: Path, tables: int) -> None:
    """With an empty file for today's backup, so that none begins before the measurement."""
    parties = uvloop.run(fill(folder, tables))
    (folder_in(folder) / "empty").touch()
    record_daily(folder, [DailyBackup(time.time(), 0, "empty", "", "")])
    (folder / PARTIES_FILE).write_bytes(msgspec.json.encode(parties))


def rounds_in_ledgers(data: Path) -> int:
    with opened(data / FILE_NAME, read_only=True) as engine, engine.connect() as connection:
        return int(connection.exec_driver_sql("SELECT count(*) FROM ledger_rounds").scalar_one())


async def watch_pauses(server: Running, party: Party, peaks: Peaks) -> None:
    """No pause of the server's event loop is longer than the longest time between two pongs."""
    path = f"/ws?table_id={party.table_id}"
    async with await open_socket(server.port, path, party.tokens[-1]) as link:

        async def discard() -> None:
            async for _ in link:
                pass

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(discard())
            while True:
                began = time.perf_counter()
                await asyncio.sleep(PROBE_SECONDS)
                await (await link.ping())
                peaks.pause_ms = max(peaks.pause_ms, (time.perf_counter() - began) * 1000)


def children_megabytes(server: Running) -> float:
    """Its only child is the backup. psutil would look through every process to find it."""
    children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text()
    with suppress(psutil.NoSuchProcess):
        return sum(psutil.Process(int(each)).memory_info().rss for each in children.split()) / 1e6
    return 0


async def watch_backup(server: Running, peaks: Peaks) -> None:
    while True:
        await asyncio.sleep(MEMORY_SECONDS)
        peaks.backup_megabytes = max(peaks.backup_megabytes, children_megabytes(server))


async def measure(
    server: Running, data: Path, tables: list[Table], tally: Tally, options: argparse.Namespace
) -> Json:
    tally.clear()
    rounds, cpu, began = rounds_in_ledgers(data), server.cpu_seconds(), time.perf_counter()
    if options.backup:
        (data / DAILY_FILE).unlink()  # The server finds out within half a minute.
    await asyncio.sleep(options.seconds)
    for _ in range(BACKUP_PATIENCE_SECONDS):
        if daily_backups(data):
            break
        await asyncio.sleep(1)
    now = time.perf_counter()
    seconds, pushes = now - began, spread(tally.push_ms)
    return {
        "tables": len(tables),
        "seconds": round(seconds),
        "push_ms": pushes,
        "p50_ms": pushes["median"],
        "p99_ms": pushes.get("p99", pushes["max"]),
        "megabytes": round(server.peak_megabytes()),
        "stalled_tables": sum(table.acted_at < now - STALLED_SECONDS for table in tables),
        "actions_a_second": round(tally.actions / seconds),
        "server_cpu": round((server.cpu_seconds() - cpu) / seconds, 2),
        "chat_messages": tally.messages,
        "reconnections": tally.reconnections,
        "rounds_into_ledgers": rounds_in_ledgers(data) - rounds,
        "backups": len(daily_backups(data)) if options.backup else 0,
    }


async def evening(server: Running, data: Path, options: argparse.Namespace) -> Json:
    server.keep_to_one_core()
    parties = msgspec.json.decode((data / PARTIES_FILE).read_bytes(), type=list[Party])
    tally, peaks, has_begun = Tally(), Peaks(), asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        tables = [Table(party, server.port, tally, tasks, has_begun) for party in parties]
        for start in range(0, len(tables), OPENED_AT_ONCE):
            await asyncio.gather(*(each.open() for each in tables[start : start + OPENED_AT_ONCE]))
        has_begun.set()
        await asyncio.sleep(options.warm_up)
        tasks.create_task(watch_pauses(server, parties[0], peaks))
        tasks.create_task(watch_backup(server, peaks))
        figures = await measure(server, data, tables, tally, options)
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
    return figures | {
        "longest_pause_ms": round(peaks.pause_ms),
        "backup_megabytes": round(peaks.backup_megabytes),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--warm-up", type=float, default=10, help="seconds")
    parser.add_argument("--seconds", type=float, default=60, help="longer if the backup needs it")
    parser.add_argument("--no-backup", dest="backup", action="store_false")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the tables for the next run")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # Or this process's own pauses would be counted against the server.
    with tempfile.TemporaryDirectory() as scratch:
        prepared = (options.keep or Path(scratch)) / f"{options.tables}-tables"
        if not (prepared / PARTIES_FILE).exists():
            prepare(prepared, options.tables)
        data = shutil.copytree(prepared, Path(scratch, "data"))
        with serving(str(data), "--rate-limits", "off") as server:
            print(json.dumps(uvloop.run(evening(server, data, options))))


if __name__ == "__main__":
    main()

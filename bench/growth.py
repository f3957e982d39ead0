"""What an action, the lobby, history and a restart cost at the usual size and at ten times that.

Prints one JSON object as its last line.
"""

import json
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import uvloop
from crowd import Plan, crowd_at
from serving import Running, push_milliseconds, serving

from cardhall.engine.values import Json
from cardhall.store.backups.daily import back_up_if_due
from cardhall.store.db.sqlite import opened
from cardhall.store.maintenance.integrity_check import inspect_file

SIZES = {"usual": 1, "ten_times": 10}
STORED_ACTIONS, OPEN_TABLES, SPECTATORS, ROUNDS_AT_A_TABLE = 100_000, 200, 20, 100
OWN_SHARE = 100
"""One in this many of the stored tables is in the asking user's own history."""
TRIES = 30
QUIET_SECONDS = 0.3


def milliseconds(job: Callable[[], object]) -> float:
    def once() -> float:
        began = time.perf_counter()
        job()
        return (time.perf_counter() - began) * 1000

    return round(median(once() for _ in range(TRIES)), 2)


def cpu_seconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return round(time.process_time() - began, 1)


def play_a_round(server: Running, token: str, table: str) -> None:
    shown = server.get(token, f"/tables/{table}")
    while not shown["view"]["result"]:
        if legal := shown["view"]["legal_actions"]:
            fields = {"table_id": table, "step": shown["step"], "request_id": f"{time.time_ns()}"}
            server.post(token, "/game/action", **fields, **legal[0])
        shown = server.get(token, f"/tables/{table}")


def seed(data: str) -> tuple[str, str]:
    """A user with one table, which has one round behind it and is in its second."""
    with serving(data, "--rate-limits", "off") as server:
        token = server.post("", "/auth/guest", username="Ann")["token"]
        table = server.post(token, "/tables/create", game="four_color", pace="instant")["id"]
        for seat in (1, 2, 3):
            server.post(token, f"/tables/{table}/add-bot", seat_index=seat, level="normal")
        server.post(token, f"/tables/{table}/start")
        play_a_round(server, token, table)
        server.post(token, f"/tables/{table}/ready")
        time.sleep(QUIET_SECONDS)  # The bots play up to its turn.
    return token, table


def multiply(db: sqlite3.Connection, name: str, times: int, where: str, **changes: str) -> None:
    """Copies rows, with `changes` as SQL in which `n` runs from 1 to `times`."""
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({name})")]
    db.execute(
        "WITH RECURSIVE copies(n) AS"
        f" (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times})"
        f" INSERT INTO {name} SELECT {', '.join(changes.get(each, each) for each in columns)}"
        f" FROM {name}, copies WHERE {where}"
    )


def grow(data: str, table: str, size: int) -> int:
    """Gives the number of stored actions."""
    own, copy = f"table_id = '{table}'", "table_id || n"
    with closing(sqlite3.connect(Path(data, "cardhall.db"))) as db, db:
        [(length,)] = db.execute("SELECT sequence_number FROM game_states WHERE round_number = 1")
        tables = size * STORED_ACTIONS // length
        status = f"iif(n <= {size * OPEN_TABLES}, 'playing', 'finished')"
        older = {
            "created_at": "created_at - n",
            "attended_at": f"iif(n <= {size * OPEN_TABLES}, attended_at, 0)",
        }
        multiply(db, "tables", tables, "true", id="id || n", code="NULL", status=status, **older)
        multiply(
            db,
            "table_people",
            tables,
            f"n % {OWN_SHARE} = 0 AND n > {size * OPEN_TABLES}",
            table_id=copy,
        )
        for name in ("game_states", "game_actions"):
            multiply(db, name, tables, "true", table_id=copy)
        # The second round moves up, and copies of the first fill the gap.
        rounds = size * ROUNDS_AT_A_TABLE
        shift = {"round_number": "1", "sequence_number": f"{length}"}
        first = {"first_sequence_number": f"{length}"}
        for name, steps in (("game_states", shift | first), ("game_actions", shift)):
            moved = ", ".join(f"{each} = {each} + {rounds} * {by}" for each, by in steps.items())
            db.execute(f"UPDATE {name} SET {moved} WHERE {own} AND round_number = 2")
            copied = {each: f"{each} + n * {by}" for each, by in steps.items()}
            multiply(db, name, rounds, f"{own} AND round_number = 1", request_id="NULL", **copied)
        moved = (
            f"current_round = {rounds + 2}, sequence_number = sequence_number + {rounds * length}"
        )
        db.execute(f"UPDATE tables SET {moved} WHERE id = '{table}'")
        return int(db.execute("SELECT count(*) FROM game_actions").fetchone()[0])


def seconds_until_quiet(server: Running) -> float:
    began = time.perf_counter()
    while server.process.cpu_percent(QUIET_SECONDS) > 10:
        pass
    return time.perf_counter() - began - QUIET_SECONDS


async def watched_push(server: Running, spectators: int) -> float:
    async with crowd_at(server.port, 1, Plan(spectators=spectators)) as crowd:
        return round(median((await crowd.measure(3)).push_ms), 2)


def costs(data: str, token: str, table: str, size: int) -> Json:
    stored = grow(data, table, size)
    file = Path(data, "cardhall.db")
    upkeep = {
        "file_megabytes": round(file.stat().st_size / 1e6),
        "check_cpu_seconds": cpu_seconds(partial(inspect_file, file)),
    }
    with opened(file, read_only=True) as engine:  # The server then makes none while it is timed.
        backup = partial(back_up_if_due, engine, Path(data), time.time())
        upkeep["backup_cpu_seconds"] = cpu_seconds(backup)
    with serving(data, "--rate-limits", "off") as server:
        get, began = partial(server.get, token), time.perf_counter()
        get(f"/tables/{table}")
        report = {
            "stored_actions": stored,
            "restart_seconds": round(server.start_seconds + time.perf_counter() - began, 2),
            "all_awake_seconds": round(server.start_seconds + seconds_until_quiet(server), 1),
            "megabytes": round(server.megabytes()),
            "lobby_ms": milliseconds(partial(get, "/lobby")),
            "history_ms": milliseconds(partial(get, "/history")),
            "rounds_ms": milliseconds(partial(get, f"/tables/{table}/rounds")),
            "record_ms": milliseconds(partial(get, f"/tables/{table}/rounds/50/record")),
            "action_ms": round(median(push_milliseconds(server, 500)), 2),
            "watched_action_ms": uvloop.run(watched_push(server, size * SPECTATORS)),
        }
        ends = partial(server.post, token, f"/tables/{table}/say", phrase="tea")
        return report | upkeep | {"write_at_the_long_table_ms": milliseconds(ends)}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        token, table = seed(f"{folder}/seed")
        copies = {name: shutil.copytree(f"{folder}/seed", f"{folder}/{name}") for name in SIZES}
        print(
            json.dumps(
                {name: costs(copies[name], token, table, size) for name, size in SIZES.items()}
            )
        )


if __name__ == "__main__":
    main()

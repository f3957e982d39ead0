"""Health, and what an admin is told of backups."""

import re
import sys
import time
from importlib.metadata import version

import httpx
import psutil

from cardhall.store.db.postgres import postgres_engine
from support.client import Client, assert_refused
from support.commands import succeeds
from support.server import Server

GUEST = {"username": "Bo"}


def health_of(server):
    metrics = httpx.get(re.search(r"http://127\.0\.0\.1:\d+/metrics", server.banner)[0]).text
    gauge = re.search(r"^cardhall_healthy (\d)", metrics, re.MULTILINE)[1]
    url = f"{server.url}/api/health"
    return httpx.get(url).status_code, httpx.head(url).status_code, gauge


def wait_until_healthy(server):
    deadline = time.monotonic() + 30
    while health_of(server) != (200, 200, "1"):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_health_fails_while_the_disk_is_full_and_recovers_with_no_write_by_a_player(tmp_path):
    with Server(tmp_path / "data", "--metrics-port", "0") as server:
        ann, process = Client(server), psutil.Process(server.process.pid)
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        size = (server.data_dir / "cardhall.db-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (size + 5000, room[1]))  # One page still fits.
        assert_refused(ann.http.post("/auth/guest", json=GUEST), 503, "store_unavailable")
        for _ in range(2):
            assert health_of(server) == (503, 503, "0")
        process.rlimit(psutil.RLIMIT_FSIZE, room)
        wait_until_healthy(server)


def test_so_it_does_while_postgresql_refuses_writes(tmp_path, postgres):
    url = postgres.new_database()

    def allow_writes(allowed):
        with postgres_engine(url).begin() as connection:
            connection.exec_driver_sql(
                "CREATE OR REPLACE FUNCTION disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
                + ("RETURN NULL;" if allowed else "RAISE disk_full;")
                + " END $$"
            )
            for name in ("users", "site_settings"):
                connection.exec_driver_sql(
                    f"CREATE OR REPLACE TRIGGER disk AFTER INSERT ON {name} EXECUTE FUNCTION disk()"
                )

    with Server(tmp_path / "data", "--metrics-port", "0", "--database-url", url) as server:
        ann = Client(server)
        allow_writes(False)
        assert_refused(ann.http.post("/auth/guest", json=GUEST), 503, "store_unavailable")
        assert health_of(server) == (503, 503, "0")
        allow_writes(True)
        wait_until_healthy(server)


def test_a_server_backs_itself_up_and_tells_an_admin_of_it_and_of_a_failure(tmp_path):
    (hasty := tmp_path / "hasty").write_text(
        f"#!{sys.executable}\n"
        "from cardhall.cli import main\n"
        "from cardhall.store.backups import schedule\n"
        "schedule.POLL_SECONDS = 0.1\n"
        "main()\n"
    )
    hasty.chmod(0o700)
    (data := tmp_path / "data").mkdir()
    (data / "backups").write_text("in the way")

    def status_with(field):
        deadline = time.monotonic() + 60
        while not (status := admin.get("/admin/status"))[field]:
            assert time.monotonic() < deadline
            time.sleep(0.1)
        return status

    with Server(data, command=hasty) as server:
        admin = Client(server)
        admin.post("/auth/register", username="Host", password="jasmine tea")
        succeeds("admin", "add", "Host", "--data", data)
        status = status_with("backup_failure")
        assert (status["version"], status["last_backup"]) == (version("cardhall"), None)
        assert status["backup_failure"]["cause"] == "other"
        assert status["free_bytes"] > 0
        (data / "backups").unlink()
        made = status_with("last_backup")["last_backup"]
        [file] = (data / "backups").glob("daily-*.db")
        assert made["bytes"] == file.stat().st_size
        succeeds("backup", tmp_path / "copy.db", "--data", data)
        status = admin.get("/admin/status")
        assert status["last_backup"]["made_at"] > made["made_at"]
        assert status["backup_failure"] is None
    assert '"backup_failed"' in server.log
    succeeds("restore", file, "--data", tmp_path / "new")

"""Health, and what an admin is told of backups."""

import re
from importlib.metadata import version

import httpx
import psutil

from cardhall.store.db.postgres import postgres_engine
from support.client import Client, assert_refused
from support.commands import succeeds
from support.server import Server, command_with
from support.waiting import eventually

GUEST = {"username": "Bo"}


def metric(server, name):
    metrics = httpx.get(re.search(r"http://127\.0\.0\.1:\d+/metrics", server.banner)[0]).text
    return float(re.search(rf"^cardhall_{name} (.*)", metrics, re.MULTILINE)[1])


def health_of(server):
    gauge = metric(server, "healthy")
    url = f"{server.url}/api/health"
    return httpx.get(url).status_code, httpx.head(url).status_code, gauge


def wait_until_healthy(server):
    eventually(lambda: health_of(server) == (200, 200, 1), pause=0.1)


def test_health_fails_while_the_disk_is_full_and_recovers_with_no_write_by_a_player(tmp_path):
    with Server(tmp_path / "data", "--metrics-port", "0") as server:
        # The server empties the log as it starts, and commits only after that.
        eventually(lambda: metric(server, "commit_seconds_count"))
        ann, process = Client(server), psutil.Process(server.process.pid)
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        size = (server.data_dir / "cardhall.db-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (size + 5000, room[1]))  # One page still fits.
        assert_refused(ann.http.post("/auth/guest", json=GUEST), 503, "store_unavailable")
        for _ in range(2):
            assert health_of(server) == (503, 503, 0)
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
        assert health_of(server) == (503, 503, 0)
        allow_writes(True)
        wait_until_healthy(server)


def test_a_server_backs_itself_up_and_tells_an_admin_of_it_and_of_a_failure(tmp_path):
    hasty = command_with(tmp_path, {"cardhall.store.backups.schedule.POLL_SECONDS": 0.1})
    (data := tmp_path / "data").mkdir()
    (data / "backups").write_text("in the way")

    def status_with(field):
        return eventually(lambda: (now := admin.get("/admin/status"))[field] and now, pause=0.1)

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
        assert admin.get("/admin/status")["last_backup"]["made_at"] > made["made_at"]
        # The daily backup is on record a moment before its process reports to the server.
        eventually(lambda: admin.get("/admin/status")["backup_failure"] is None)
    assert '"backup_failed"' in server.log
    succeeds("restore", file, "--data", tmp_path / "new")

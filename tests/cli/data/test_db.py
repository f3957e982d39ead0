import time

import psycopg
import pytest
from sqlalchemy import text

from cardhall.store.db.database import Database
from cardhall.store.db.postgres import postgres_engine
from cardhall.store.db.upgrade import UnusableDatabase
from cardhall.store.maintenance import copying
from support.client import Client, assert_refused
from support.forked import run_forked
from support.server import Server

LOCK_HOLDERS = (
    "FROM pg_locks WHERE locktype = 'advisory'"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


def test_an_installation_moves_to_postgresql_and_play_goes_on(tmp_path, postgres):
    url, data = postgres.new_database(), tmp_path / "data"
    copy = ("db", "copy", "--data", data, "--database-url", url)
    with Server(data) as server:
        ann = Client(server, name="安妮")
        table = ann.post("/tables/create", game="tray_match", config={"difficulty": "easy"})["id"]
        before = ann.act(ann.post(f"/tables/{table}/start"), {"action_type": "shuffle"})
        assert "another Cardhall is using the data folder" in run_forked(*copy).stderr
    assert "2  game_actions" in run_forked(*copy).stdout
    assert "not empty" in run_forked(*copy).stderr
    with Server(tmp_path / "unused", "--database-url", url) as server:
        ann = Client(server, ann.token)
        assert ann.get(f"/tables/{table}")["view"] == before["view"]
        assert ann.act(before, ann.get(f"/tables/{table}/hint"))["step"] == before["step"] + 1
        assert_refused(ann.http.get("/tables/a%00b"), 400, "invalid_request")
        with psycopg.connect(url) as connection:  # As a restart would, this frees the lock.
            connection.execute(f"SELECT pg_terminate_backend(pid, 5000) {LOCK_HOLDERS}")
            while not connection.execute(f"SELECT 1 {LOCK_HOLDERS}").fetchone():
                assert server.process.poll() is None
                time.sleep(0.05)
        second = run_forked("serve", "--port", "0", "--database-url", url)
        assert "all need --redis-url" in second.stderr


@pytest.mark.anyio
async def test_a_copy_that_reads_back_differently_is_undone(rig, postgres):
    await rig.guest()
    target = Database.on(postgres_engine(postgres.new_database()))
    rule = "ALTER TABLE users ALTER COLUMN created_at TYPE numeric(10, -7)"
    await target.write(lambda connection: connection.execute(text(rule)))
    with pytest.raises(UnusableDatabase, match="copy of users differs"):
        copying.copy_database(rig.database.engine, target.engine, lambda *_: None)
    assert await target.read(lambda c: c.scalar(text("SELECT count(*) FROM users"))) == 0
    await target.close()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--redis-url", "redis://127.0.0.1"], "needs --database-url too"),
        (["--database-url", "mysql://ann:secret@127.0.0.1/hall"], "must start with postgresql://"),
        (["--database-url", "postgresql://ann:a@secret@127.0.0.1/hall"], "as %40"),
        (
            ["--database-url", "{postgres}/postgres", "--redis-url", "redis://:secret/x@127.0.0.1"],
            "percent",
        ),
        (["--database-url", "secret"], "not a URL"),
        (["--database-url", "{postgres}/missing"], '"missing" does not exist'),
        (["--database-url", "{postgres}/postgres", "--redis-url", "secret"], "cannot use Redis"),
    ],
)
def test_a_bad_url_is_named_without_its_password(postgres, options, complaint):
    given = [each.format(postgres=postgres.url().rpartition("/")[0]) for each in options]
    printed = run_forked("serve", "--port", "0", *given)
    assert printed.returncode == 1
    assert complaint in printed.stderr
    assert "secret" not in printed.stderr

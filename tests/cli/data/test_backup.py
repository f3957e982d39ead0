import signal
import sqlite3
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from cardhall.store.backups import files
from cardhall.store.db import upgrade
from cardhall.store.db.postgres import postgres_engine
from cardhall.store.db.sqlite import opened
from cardhall.store.maintenance import copying
from support.client import Client
from support.commands import cardhall, complaint, succeeds
from support.forked import run_forked
from support.server import Server
from support.stored import DUMPS, contents, damage, execute, load


@pytest.fixture
def data(tmp_path):
    return load(DUMPS[-1], tmp_path / "牌 #1?").parent


@pytest.fixture
def backup(data, tmp_path):
    succeeds("backup", tmp_path / "copy.db", "--data", data)
    return tmp_path / "copy.db"


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_hundred_tables_write_during_a_backup_and_no_move_is_lost(tmp_path, request, kind):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgres" else ""
    where, done = ("--data", tmp_path / "data", "--database-url", url), threading.Event()

    def play(tables):
        client = Client(server, ann.token)
        while not done.is_set():
            for table in tables:  # Any refusal, such as for a locked database, fails the test.
                if legal := latest[table]["view"]["legal_actions"]:
                    latest[table] = client.act(latest[table], legal[0])
                else:
                    latest[table] = client.post(f"/tables/{table}/restart")

    with Server(tmp_path / "data", *where[2:]) as server, ThreadPoolExecutor(4) as threads:
        ann, latest = Client(server), {}
        for _ in range(100):
            table = ann.post("/tables/create", game="memory_match", pace="instant")["id"]
            latest[table] = ann.post(f"/tables/{table}/start")
        players = [threads.submit(play, list(latest)[start::4]) for start in range(4)]
        before = dict(latest)
        try:
            run_forked("backup", tmp_path / "copy.db", *where).check_returncode()
        finally:
            done.set()
        for player in players:
            player.result()
        assert all(ann.get(f"/tables/{t}")["step"] == latest[t]["step"] for t in latest)
        assert "Each agrees" in succeeds("audit", *where)
    assert server.log == ""
    saved = {row["id"]: row["step"] for row in contents(tmp_path / "copy.db")["tables"]}
    assert all(before[t]["step"] <= saved[t] <= latest[t]["step"] for t in latest)
    assert sum(saved.values()) < sum(each["step"] for each in latest.values()), "play went on"
    assert "Each agrees" in succeeds("audit", tmp_path / "copy.db")


def test_a_backup_is_one_private_file_and_replaces_no_other(data, backup):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "exists already" in complaint("backup", backup, "--data", data)
    assert "no folder" in complaint("backup", backup.parent / "gone/copy.db", "--data", data)
    assert "no database" in complaint("backup", "--data", backup.parent / "typo")
    for _ in range(2):
        succeeds("backup", "--data", data)
    assert len(list((data / "backups").iterdir())) == 2
    assert sorted(backup.parent.iterdir()) == sorted([backup, data])


@pytest.mark.parametrize("name", ["usb", "usb/", "usb.d/", "usb.d/.", ".usb"])
def test_a_folder_that_is_not_there_is_not_taken_for_a_file(data, tmp_path, name):
    assert "there is no folder" in complaint("backup", f"{tmp_path}/{name}", "--data", data)
    assert list(tmp_path.iterdir()) == [data]


PAUSES_AT_ITS_CHECK = """
import signal, time
from cardhall.cli import main
from cardhall.store.backups import files

# As at a terminal. Under nohup or in a shell's background, it would inherit ignoring these.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
files.inspect_file = lambda _: (print("copied", flush=True), time.sleep(60))
main()
"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_backup_that_is_stopped_leaves_nothing(data, tmp_path, stop):
    (drive := tmp_path / "drive").mkdir()
    command = [sys.executable, "-c", PAUSES_AT_ITS_CHECK, "backup", drive, "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"copied\n"
        succeeds("backup", other := drive / "other.db", "--data", data)
        assert len(list(drive.glob("*/draft.db"))) == 1, "a backup leaves another's draft alone"
        process.send_signal(stop)
        assert process.communicate(timeout=30)[1].strip() == b""
    assert process.returncode != 0
    assert list(drive.iterdir()) == [other]


def test_the_next_backup_removes_what_a_power_cut_left(data, tmp_path):
    (left := tmp_path / "drive/.cardhall-draft-1").mkdir(parents=True)
    (left / "draft.db").write_text("half")
    succeeds("backup", left.parent, "--data", data)
    assert [each.suffix for each in left.parent.iterdir()] == [".db"]


def test_a_copy_that_restore_would_refuse_is_no_success(data, tmp_path):
    execute(data / "cardhall.db", "DELETE FROM game_rules")
    assert "`restore` will refuse it" in complaint("backup", tmp_path / "copy.db", "--data", data)


def test_a_damaged_database_gives_no_backup(data):
    damage(data / "cardhall.db")
    assert "no backup was made: it is damaged" in complaint("backup", "--data", data)
    assert list((data / "backups").iterdir()) == []


def test_a_restore_replaces_data_only_when_told_to_and_keeps_it_even_then(tmp_path, backup):
    with Server(other := tmp_path / "other") as server:
        Client(server, name="Newer")
        assert "is using the data folder" in complaint(
            "restore", backup, "--data", other, "--force"
        )
        server.kill()  # So that its last write is still in the log.
    assert "add --force" in complaint("restore", backup, "--data", other)
    kept = succeeds("restore", backup, "--data", other, "--force").split()[-1]
    assert contents(other / "cardhall.db") == contents(backup)
    assert list((other / "backups").glob("replaced-*")) == [Path(kept)]
    assert [user["username"] for user in contents(kept)["users"]] == ["Newer"]


def test_a_database_that_another_program_has_open_is_not_moved(data, backup, monkeypatch):
    monkeypatch.setattr("cardhall.store.db.sqlite.BUSY_SECONDS", 0)
    with closing(sqlite3.connect(data / "cardhall.db")) as other:
        other.executescript("PRAGMA journal_mode=WAL; SELECT * FROM users")
        assert "is locked" in complaint("restore", backup, "--data", data, "--force")


@pytest.mark.parametrize("spoil", [damage, lambda file: file.write_text("Dear diary, " * 100)])
def test_a_damaged_database_is_replaced_and_kept(data, backup, spoil):
    spoil(data / "cardhall.db")
    before = (data / "cardhall.db").read_bytes()
    succeeds("restore", backup, "--data", data, "--force")
    [kept] = (data / "backups").iterdir()
    assert kept.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "it is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "it is damaged"),
        (lambda file: file.write_bytes(b""), "the file is empty"),
        (lambda file: file.write_text("Dear diary, " * 100), "not a database"),
        (lambda file: execute(file, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
        (lambda file: execute(file, "DROP TABLE best_results"), "no table best_results"),
        (lambda file: file.unlink(), "No such file"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_moved(data, backup, spoil, cause):
    before = (data / "cardhall.db").read_bytes()
    spoil(backup)
    assert cause in complaint("restore", backup, "--data", data, "--force")
    assert (data / "cardhall.db").read_bytes() == before


def test_a_backup_goes_to_postgresql_and_back_unchanged(tmp_path, backup, postgres):
    where = ("--data", tmp_path / "node", "--database-url", postgres.new_database())
    succeeds("restore", load(DUMPS[0], tmp_path / "old"), *where)
    assert "add --force" in complaint("restore", backup, *where)
    kept = succeeds("restore", backup, *where, "--force").split()[-1]
    succeeds("backup", tmp_path / "back.db", *where)
    assert contents(tmp_path / "back.db") == contents(backup)
    assert "Rounds replayed: 3." in succeeds("audit", kept)


@pytest.mark.parametrize(
    "edit", ["UPDATE alembic_version SET version_num = '9999'", "DROP TABLE best_results"]
)
def test_a_newer_or_damaged_postgresql_database_is_not_restored_over(
    tmp_path, backup, postgres, edit
):
    where = ("--data", tmp_path / "node", "--database-url", url := postgres.new_database())
    succeeds("restore", backup, *where)
    with postgres_engine(url).begin() as connection:
        connection.execute(text(edit))
    assert "Make a new, empty one" in complaint("restore", backup, *where, "--force")


def test_a_restore_stopped_during_its_last_check_has_moved_nothing(data, backup, monkeypatch):
    def interrupt(_draft):
        raise KeyboardInterrupt

    before = (data / "cardhall.db").read_bytes()
    monkeypatch.setattr(files, "inspect_file", interrupt)
    assert cardhall("restore", backup, "--data", data, "--force").exit_code != 0
    assert (data / "cardhall.db").read_bytes() == before


def test_an_upgrade_first_backs_up_the_database_as_it_was(tmp_path):
    before = contents(load(DUMPS[0], tmp_path / "data"))
    with Server(tmp_path / "data") as server:
        [saved] = (tmp_path / "data/backups").iterdir()
        assert str(saved) in server.log
    assert contents(saved) == before


def test_so_does_an_upgrade_of_postgresql(tmp_path, postgres):
    engine = postgres_engine(url := postgres.new_database())
    with engine.begin() as connection:
        upgrade.migrate(connection, DUMPS[0].stem)
    with opened(old := load(DUMPS[0], tmp_path / "old")) as source:
        copying.copy_database(source, engine, lambda *_: None)
    succeeds("admin", "list", "--data", tmp_path, "--database-url", url)
    [saved] = (tmp_path / "backups").iterdir()
    assert contents(saved) == contents(old)
    with engine.connect() as connection:
        assert connection.scalar(text("TABLE alembic_version")) == upgrade.REVISION


@pytest.mark.parametrize("failing", [(files, "back_up"), (upgrade, "migrate")])
def test_an_upgrade_that_cannot_back_up_or_migrate_changes_nothing(tmp_path, monkeypatch, failing):
    def fail(*_):
        raise OSError(28, "No space left on device")

    before = contents(file := load(DUMPS[0], tmp_path))
    monkeypatch.setattr(*failing, fail)
    assert "No space left" in complaint("admin", "list", "--data", tmp_path)
    assert contents(file) == before
    assert list((tmp_path / "backups").iterdir()) == []

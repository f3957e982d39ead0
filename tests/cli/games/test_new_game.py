"""Playing the new game in a browser is in browser/test_new_game.py."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from support.client import Client, assert_refused
from support.commands import complaint, succeeds
from support.plugins import install_new_game
from support.server import COMMAND, Server


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plug-in")
    return folder, install_new_game(folder, "high_card")


@pytest.fixture
def site(made, tmp_path):
    """A copy of the installed package to spoil, and the variables with which it is found."""
    folder, env = made
    copy = shutil.copytree(folder / "site", tmp_path / "site")
    return copy, {"PYTHONPATH": env["PYTHONPATH"].replace(str(folder / "site"), str(copy))}


def run(env, *command, cwd=None):
    return subprocess.run(command, env=os.environ | env, cwd=cwd, capture_output=True, text=True)


def test_a_new_game_passes_its_check_its_own_tests_and_the_linter(made):
    folder, env = made
    for command in (
        (COMMAND, "check", "high_card"),
        (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"),
        (sys.executable, "-m", "ruff", "check", "--no-cache"),
    ):
        done = run(env, *command, cwd=folder / "high_card")
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("My Game", "cannot be a game's name"),
        ("../up", "cannot be a game's name"),
        ("四色", "cannot be a game's name"),
        ("four_color", "installed already"),
        ("taken", "exists already"),
    ],
)
def test_a_name_that_cannot_work_is_refused_and_nothing_is_written(
    tmp_path, monkeypatch, name, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").mkdir()
    (tmp_path / "taken/mine.txt").touch()
    assert cause in complaint("new-game", name)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["mine.txt", "taken"]


def test_broken_plug_ins_are_named_and_the_rest_are_served(site, tmp_path):
    folder, env = site
    [entries] = folder.glob("*.dist-info/entry_points.txt")
    (folder / "quits.py").write_text("raise SystemExit('no licence')")
    causes = {
        "missing = nowhere:Game": "No module named 'nowhere'",
        "quits = quits:Game": "no licence",
        "hollow = builtins:object": "it lacks name, ",
        "misnamed = cardhall_high_card.game:Game": "it calls itself 'high_card'",
        "four_color = cardhall_high_card.game:Game": "has a game of that name",
    }
    entries.write_text(entries.read_text().rstrip() + "\n" + "\n".join(causes))
    with Server(tmp_path / "data", env=env, command=COMMAND) as server:
        for (entry, cause), line in zip(
            sorted(causes.items()), sorted(server.log.splitlines()), strict=True
        ):
            assert f"The game {entry.split()[0]}, of the package cardhall-high-card" in line
            assert cause in line
        ann = Client(server)
        games = {game["name"]: game["seats"] for game in ann.get("/games")}
        assert games == {
            "four_color": [4],
            "high_card": [2, 3, 4],
            "memory_match": [1, 2, 3, 4],
            "tray_match": [1],
        }
        assert len(ann.quick_play()["view"]["hand"]) > 5
        assert ann.get("/schema/openapi.json")["paths"]
        assert_refused(
            ann.http.post("/tables/create", json={"game": "quits"}), 400, "invalid_config", "quits"
        )
    assert "The game missing" in run(env, COMMAND, "check", "missing").stderr


def test_a_fault_in_play_fails_one_request_and_logs_no_hand_and_a_gone_game_waits(site, tmp_path):
    folder, env = site
    rules = folder / "cardhall_high_card/rules.py"
    line = "    if event.seat is None:"
    rules.write_text(rules.read_text().replace(line, f"    raise ValueError(state)\n{line}"))
    with Server(tmp_path / "data", env=env, command=COMMAND) as server:
        ann = Client(server)
        path = "/tables/" + ann.post("/tables/create", game="high_card", seats=2)["id"]
        ann.post(f"{path}/add-bot", seat_index=1, level="hard")
        shown = ann.post(f"{path}/start")
        move = {"table_id": shown["id"], **ann.fields(shown, shown["view"]["legal_actions"][0])}
        assert_refused(ann.http.post("/game/action", json=move), 500, "internal_error")
        assert ann.get(path) == shown
    [entry] = map(json.loads, server.log.splitlines())
    assert "cardhall_high_card/rules.py" in entry["exception"]
    assert entry["exception"].splitlines()[-1].startswith("ValueError: ")
    assert str(tuple(shown["view"]["hand"])) not in server.log

    with Server(tmp_path / "data") as server:
        ann = Client(server, ann.token)
        assert_refused(ann.http.get(path), 409, "game_unavailable", "high_card")
        assert ann.get("/lobby") == {"mine": [], "open": []}
        assert len(ann.get("/auth/export")["tables"]) == 1
        assert ann.get(f"{path}/rounds") == []
        ann.post("/auth/register", username="Ann", password="oolong tea")
        succeeds("admin", "add", "Ann", "--data", server.data_dir)
        assert ann.post(f"/admin{path}/end")["status"] == "finished"
        assert ann.get("/admin/tables") == []
    assert len(server.log.splitlines()) == 1


def test_a_game_that_cannot_deal_is_named_in_the_log_and_its_tables_say_why(site, tmp_path):
    folder, env = site
    with Server(tmp_path / "data", env=env, command=COMMAND) as server:
        ann = Client(server)
        path = "/tables/" + ann.post("/tables/create", game="high_card", seats=2)["id"]
        ann.post(f"{path}/add-bot", seat_index=1, level="hard")
        ann.post(f"{path}/start")
    with (folder / "cardhall_high_card/rules.py").open("a") as rules:
        rules.write("def init(config): raise ValueError")
    with Server(tmp_path / "data", env=env, command=COMMAND) as server:
        ann = Client(server, ann.token)
        assert "high_card" not in [game["name"] for game in ann.get("/games")]
        assert_refused(ann.http.get(path), 409, "game_unavailable", "cardhall audit")
    assert "The game high_card cannot deal" in server.log

"""`cardhall play`, as its own process, at a real server."""

import json
import signal
import subprocess
import time
from contextlib import contextmanager
from itertools import groupby

import pytest

import cardhall
from support.client import Client
from support.server import COMMAND

pytestmark = pytest.mark.slow

BOTS = """
import json, os, time
import cardhall

class Recorder:
    def __init__(self, game):
        self.bot = cardhall.bot(game, "normal", 0)
        self.note("new")

    def note(self, what):
        with open("seen.jsonl", "a") as seen:
            print(json.dumps(what), file=seen)

    def observe(self, view):
        while os.path.exists("asleep"):
            time.sleep(0.02)
        self.note(view)
        self.bot.observe(view)
        view.clear()

    def choose(self, view):
        return self.bot.choose(view)

class Crasher:
    def choose(self, view):
        return 1 / 0

class Cheat:
    def choose(self, view):
        return {"action_type": "flip", "action_data": {"card_id": 99}}

class Mute:
    def choose(self, view):
        pass
"""


@pytest.fixture
def run_bot(server, tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)

    @contextmanager
    def run(table, bot, *options):
        command = [COMMAND, "play", f"{server.url}/t/{table}?lang=en", "--bot", bot, *options]
        with subprocess.Popen(
            command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    return run


def until(owner, table, holds):
    deadline = time.monotonic() + 120
    while not holds(snapshot := owner.get(f"/tables/{table}")):
        assert time.monotonic() < deadline, snapshot
        time.sleep(0.02)
    return snapshot


def answer(owner, table, accept=True, **more):
    [asked] = until(owner, table, lambda now: now["bot_requests"])["bot_requests"]
    path = f"/tables/{table}/answer-bot-request"
    return owner.post(path, user_id=asked["user"]["id"], accept=accept, **more)


def ending(process):
    printed, _ = process.communicate(timeout=120)
    return process.returncode, printed


def views_of(record, seat):
    match = cardhall.Match(record["game"], record["config"], record["seats"])
    for event in record["events"]:
        yield match.view(seat)
        if event["seat"] is None:
            match.tick(event["action_data"].get("name"))
        else:
            match.act(event["seat"], {key: event[key] for key in ("action_type", "action_data")})


def test_it_sees_every_position_of_round_after_round_through_a_crash_of_the_server(
    server, run_bot, tmp_path
):
    owner = Client(server)
    table = owner.post(
        "/tables/create", game="four_color", pace="instant", rounds=2, password="tea"
    )
    table, asleep = table["id"], tmp_path / "asleep"
    path = f"/tables/{table}"
    for seat in (1, 2, 3):
        owner.post(f"{path}/add-bot", seat_index=seat, level="easy")
    with run_bot(table, "mine:Recorder,game=four_color", "--password", "tea") as process:
        seated = answer(owner, table)["seats"][1]["user"]
        assert (seated["username"], seated["is_bot"]) == ("mine:Recorder", True)
        asleep.touch()  # So pushes pile up, and the server dies with the bot behind.
        owner.post(f"{path}/start")
        owner.post(f"{path}/autoplay", on=True)
        until(owner, table, lambda _: (tmp_path / "seen.jsonl").exists())
        server.kill()
        server.start()
        asleep.unlink()
        until(owner, table, lambda now: now["view"]["result"])
        owner.post(f"{path}/ready")
        status, printed = ending(process)
    assert status == 0, printed
    for line in ("Seated at seat 1.", "Connected again.", "Round 2 is over.", "table has ended"):
        assert line in printed
    expected = []
    for number in (1, 2):
        views = views_of(owner.get(f"{path}/rounds/{number}/record"), 1)
        expected += ["new", *(view for view, _ in groupby(views))]
    assert list(map(json.loads, (tmp_path / "seen.jsonl").read_text().splitlines())) == expected
    page = owner.get(f"{path}/rounds/1/views?seat=1&after=1")
    assert page["views"][0] == expected[2]


def test_it_plays_a_solo_game_in_the_owners_seat_and_leaves_when_stopped(server, run_bot):
    owner = Client(server)
    config = {"difficulty": "easy"}
    table = owner.post("/tables/create", game="tray_match", config=config, pace="instant")["id"]
    with run_bot(table, "normal", "--name", "Deep") as process:
        answer(owner, table, seat_index=0)
        owner.post(f"/tables/{table}/start")
        until(owner, table, lambda now: now["round_number"] > 2)
        process.send_signal(signal.SIGTERM)
        status, printed = ending(process)
    assert (status, printed.splitlines()[-1]) == (0, "Leaving the table.")
    assert owner.get(f"/tables/{table}")["status"] == "finished"
    assert owner.get("/bests") == []


def test_each_failure_is_told_plainly_and_frees_the_seat(server, run_bot):
    owner = Client(server)
    for bot, complaints in {
        "mine:Crasher": ["In round 1, the bot failed", 'mine.py", line 26', "ZeroDivisionError"],
        "mine:Cheat": ["illegal action", "99", "The legal actions were", 'mine.py", line 29'],
        "mine:Mute": ["illegal action: None", 'mine.py", line 33'],
    }.items():
        config = {"first_player_index": 1}
        table = owner.post("/tables/create", game="memory_match", seats=2, config=config)["id"]
        with run_bot(table, bot) as process:
            answer(owner, table)
            owner.post(f"/tables/{table}/start")
            status, printed = ending(process)
        assert (status, [each for each in complaints if each not in printed]) == (1, []), printed
        assert owner.get(f"/tables/{table}")["seats"][1]["left"]


def test_it_says_why_it_has_no_seat(server, run_bot):
    owner = Client(server)
    circle = owner.post("/circles", name="Family")["id"]
    for fields, bot, complaint in [
        ({"password": "tea"}, "easy", "Give it with --password"),
        ({"circle_id": circle}, "easy", "a circle's table"),
        ({}, "mine:nothing", "Cannot load the bot"),
        ({}, "mine:Mute", "has not given the bot a seat"),
    ]:
        table = owner.post("/tables/create", game="four_color", **fields)["id"]
        with run_bot(table, bot) as process:
            if bot == "mine:Mute":
                answer(owner, table, accept=False)
            status, printed = ending(process)
        assert (status, complaint in printed, "Traceback" in printed) == (1, True, False), printed
        assert owner.get(f"/tables/{table}")["bot_requests"] == []


def test_a_bots_data_can_be_exported_and_deleted(server):
    owner = Client(server)
    bot = Client(server, owner.post("/auth/bot", username="Deep")["token"])
    table = owner.post("/tables/create", game="memory_match", seats=2)["id"]
    bot.post(f"/tables/{table}/request-bot-seat")
    answer(owner, table)
    owner.post(f"/tables/{table}/start")
    assert [each["id"] for each in bot.get("/auth/export")["tables"]] == [table]
    bot.post("/auth/delete")
    seat = owner.get(f"/tables/{table}")["seats"][1]
    assert (seat["left"], seat["user"]["username"]) == (True, "")

"""The guide's shedding game, installed. Playing it in a browser is in browser/games/generic."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from support.client import Client, assert_refused
from support.plugins import UPSTREAM, install
from support.server import COMMAND, Server

pytestmark = pytest.mark.slow

LIBRARY_USE = """
import cardhall
from cardhall import rl
from pettingzoo.test import api_test, seed_test

for config, seats in ((None, None), ({"hand_size": 14, "stars": False}, 2)):
    api_test(rl.env("upstream", config, seats, render_mode="ansi"), num_cycles=200)
seed_test(lambda: rl.env("upstream"), num_cycles=50)

match = cardhall.Match("upstream", {"hands": [["7♠", "7♠", "7♥", "1♠"], ["2♥"]]}, seats=2)
match.act(0, {"action_type": "set", "action_data": {"cards": ["7♥", "7♠", "7♠"]}})
assert match.record()["events"][0]["action_data"] == {"cards": ["7♠", "7♠", "7♥"]}
assert cardhall.replay(match.record()).view(0)["hand"] == ["1♠"]

for levels in (("hard", "normal"), ("normal", "easy")):
    lead = 0
    for seed in range(60):
        match = cardhall.Match("upstream", {"leader": seed % 2}, seats=2, seed=seed // 2)
        bots = [cardhall.bot("upstream", level, seed) for level in levels]
        while match.result is None:
            [seat] = match.waiting_for()
            match.act(seat, bots[seat].choose(match.view(seat)))
        lead += match.result["points_by_seat"][0]
    assert lead > 0, levels
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("plug-in")


@pytest.fixture(scope="module")
def installed(folder):
    return install(UPSTREAM, folder)


def run(env, *command):
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True)


def test_it_passes_its_check_and_pettingzoos_and_its_bots_are_in_order(installed):
    for command in (
        (COMMAND, "check", "upstream", "--rounds", "2"),
        (sys.executable, "-c", LIBRARY_USE),
    ):
        done = run(installed, *command)
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("file", "right", "wrong", "fault"),
    [
        ("game.py", "default=9", "default=99", "in table_options, 'hand_size' has the default 99"),
        ("words.json", '"ja"', '"jp"', "in words_by_language['jp'], the language is not one of"),
        (
            "encoder.py",
            "PASS, *(play.action() for play in PLAYS)",
            "PASS,",
            "the encoder's actions lack the legal action {'action_type",
        ),
        ("game.py", "least=5", "least=0", 'FAILED  conformance, with {"hand_size": 0}'),
    ],
)
def test_a_bad_declaration_fails_the_check(folder, installed, tmp_path, file, right, wrong, fault):
    bytecode = shutil.ignore_patterns("__pycache__")
    site = shutil.copytree(folder / "site", tmp_path / "site", ignore=bytecode)
    source = site / "cardhall_upstream" / file
    source.write_text(source.read_text().replace(right, wrong))
    env = {"PYTHONPATH": installed["PYTHONPATH"].replace(str(folder / "site"), str(site))}
    done = run(env, COMMAND, "check", "upstream", "--rounds", "1")
    assert done.returncode == 1
    assert fault in done.stdout + done.stderr


def test_a_table_takes_its_options_and_its_cards_in_any_order(installed, tmp_path):
    with Server(tmp_path / "data", env=installed, command=COMMAND) as server:
        ann = Client(server)
        [about] = [game for game in ann.get("/games") if game["name"] == "upstream"]
        words = json.loads((UPSTREAM / "src/cardhall_upstream/words.json").read_bytes())
        assert (about["words"], about["options"][0]["most"]) == (words, 14)

        for options, cause in (
            ({"hand_size": 15}, "hand_size must be a whole number from 5 to 14, not 15"),
            ({"hand_size": 14}, "The pack is too small"),
        ):
            assert cause in ann.post("/games/upstream/check-options", options=options)["refusal"]
            reply = ann.http.post("/tables/create", json={"game": "upstream", "config": options})
            assert_refused(reply, 400, "invalid_config", cause)
        unknown = ann.post("/games/upstream/check-options", options={"leader": 1})
        assert unknown == {"refusal": "The game upstream has no option 'leader'."}

        made = ann.post("/tables/create", game="upstream", pace="natural")
        path, usual = f"/tables/{made['id']}", made["house_rules"]
        assert usual == {"hand_size": 9, "stars": True, "scoring": "each_card"}
        changed = ann.post(f"{path}/rules", config={"hand_size": 14}, seats=2)
        assert (made["rules"], changed["rules"]) == ("default", "default+")
        ann.post(f"{path}/add-bot", seat_index=1, level="easy")
        shown = ann.post(f"{path}/start")
        assert shown["house_rules"] == usual | {"hand_size": 14}

        # Nearly every hand of fourteen has a play of unlike cards.
        listed = max(
            shown["view"]["legal_actions"], key=lambda each: len(set(each["action_data"]["cards"]))
        )
        cards = listed["action_data"]["cards"]
        turned = listed | {"action_data": listed["action_data"] | {"cards": cards[::-1]}}
        request = ann.fields(shown, turned) | {"table_id": made["id"]}
        for _ in range(2):  # The second is a repeat after a lost reply.
            after = ann.post("/game/action", **request)
            assert after["recent_moves"][0]["action_data"]["cards"] == cards
            assert len(after["view"]["hand"]) == 14 - len(cards)
        other = request | {"action_data": {"cards": cards[1:]}}
        assert_refused(ann.http.post("/game/action", json=other), 409, "request_id_reused")

"""Faults that an author could make, each put into the game that `cardhall new-game` writes."""

import os
import subprocess
import sys
from importlib import import_module

import pytest
from typer.testing import CliRunner

from cardhall.authoring import Nonconformance, check_game
from cardhall.cli import app
from support.server import COMMAND

IMPORTS = """
import datetime, logging, random, secrets, time
import numpy.random
from msgspec.structs import replace
from cardhall import InvalidConfig
from trick.original import Game as Original

class Game(Original):
"""
SHOWS_HANDS = """
    def get_state(self, state, seat):
        return replace(super().get_state(state, seat), hand_counts=list(map(sorted, state.hands)))
"""


def deals_with(generator):
    return f"""
    def prepare(self, config, seats, rng):
        return super().prepare(config, seats, {generator})
"""


def next_config(body):
    return f"""
    def next_config(self, config, state):
        {body}
"""


def redeals(state):
    return f"""{SHOWS_HANDS}
    def redeal_unseen(self, state, seat, rng):
        return {state}
"""


@pytest.fixture
def write_game(tmp_path, monkeypatch):
    assert CliRunner().invoke(app, ["new-game", "trick", "--folder", str(tmp_path)]).exit_code == 0
    source = next(tmp_path.rglob("game.py"))
    package, site = source.parent.name, source.parent.parent
    source.rename(source.with_name("original.py"))
    (site / "trick-1.dist-info").mkdir()
    (site / "trick-1.dist-info/METADATA").write_text("Name: trick\nVersion: 1\n")
    (site / "trick-1.dist-info/entry_points.txt").write_text(
        f"[cardhall.games]\ntrick = {package}.game:Game\n"
    )
    monkeypatch.setattr(sys, "path", [str(site), *sys.path])
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)

    def write(body):
        source.write_text(IMPORTS.replace("trick.", f"{package}.") + body)
        return f"{package}.game"

    yield write
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]


FAULTS = {
    "no redeal": (SHOWS_HANDS + "    redeal_unseen = None", "Add redeal_unseen"),
    "shown hands": (SHOWS_HANDS, "cannot see, in `hand_counts`"),
    "idle redeal": (redeals("state"), "changes nothing that ever shows"),
    "redeal for spectators alone": (
        "    def redeal_unseen(self, state, seat, rng):\n"
        "        return super().redeal_unseen(state, seat, rng) if seat is None else state",
        "for any seat, redeal_unseen changes nothing",
    ),
    "redeal that only reorders": (
        "    def get_state(self, state, seat):\n"
        "        hands = tuple(tuple(sorted(hand)) for hand in state.hands)\n"
        "        return super().get_state(replace(state, hands=hands), seat)\n"
        "    def redeal_unseen(self, state, seat, rng):\n"
        "        return replace(state, hands=tuple(hand[::-1] for hand in state.hands))",
        "changes nothing that ever shows",
    ),
    "global random": (deals_with("random"), r"prepare uses the global .*\n.*py\", line \d+"),
    "seeded global": (deals_with("random.seed(rng.random()) or random"), "uses the global"),
    "numpy": (deals_with("random.Random(numpy.random.rand())"), "NumPy's global generator"),
    "new numpy": (deals_with("random.Random(numpy.random.default_rng().random())"), "entropy"),
    "own generator": (deals_with("random.Random()"), "prepare gave two different results"),
    "entropy": (deals_with("secrets.SystemRandom()"), "the system's entropy"),
    "seconds": (deals_with("random.Random(rng.random() + int(time.time()))"), "uses the clock"),
    "date": (deals_with("random.Random(str(datetime.date.today()))"), "uses the clock"),
    "one deal": (deals_with("random.Random(7)"), "every seed gives the same deal"),
    "chance in init": (
        "    def init(self, config):\n"
        "        return replace(super().init(config), turn=random.randrange(1))",
        "init uses the global",
    ),
    "chance in dispatch": (
        "    def dispatch(self, state, event):\n"
        "        return super().dispatch(state, event) if random.random() < 2 else state",
        "dispatch uses the global",
    ),
    "no deal keys": ("    deal_keys = frozenset()", "with 'hands' in its config. Add that"),
    "wrong deal key": ("    deal_keys = frozenset({'leader'})", "deal_keys|fixes the next deal"),
    "deal keys as text": ("    deal_keys = 'hands'", "must be a set"),
    "a second key that fixes one hand": (
        "    def prepare(self, config, seats, rng):\n"
        "        last = config.pop('last', None)\n"
        "        prepared = super().prepare(config, seats, rng)\n"
        "        while last and prepared['hands'][-1][0] != last:\n"
        "            prepared = super().prepare(config, seats, rng)\n"
        "        return prepared | {'last': prepared['hands'][-1][0]}\n"
        "    def init(self, config):\n"
        "        return super().init({k: v for k, v in config.items() if k != 'last'})",
        "with 'last' in its config",
    ),
    "next raises": (next_config("return config['x']"), r"KeyError: 'x'\n.*game.py\", line 11"),
    "next is nothing": (next_config("pass"), "next_config gave None"),
    "next is refused": (next_config("return config | {'leader': 9}"), "no seat 9 to lead"),
    "next is not json": (next_config("return config | {'leader': self}"), "is not JSON"),
    "next has the deal": (next_config("return config | {'hands': [[1], [2], [3]]}"), "fixes the"),
    "next has a seed": (next_config("return config | {'seed': 1}"), "fixes the next deal"),
    "next drops options": (next_config("return {}"), "drops the table's"),
    "next changes its input": (
        next_config("config['leader'] = 1; return config"),
        "changed the table's config",
    ),
    "crash in a library": (
        "    def hint(self, state, seat):\n        return random.Random(0).choice([])",
        r"seed 0, after 0 events: IndexError.*\n.*game.py\", line 10, in hint",
    ),
    "crash in prepare": (deals_with("1 / 0"), r"seed 0, .*ZeroDivisionError.*\n.*line 11"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named(write_game, fault):
    body, complaint = FAULTS[fault]
    with pytest.raises(Nonconformance, match=complaint):
        check_game(import_module(write_game(body)).Game(), range(3))


@pytest.mark.parametrize(
    "body",
    [
        SHOWS_HANDS + "    redeal_unseen, hides_nothing = None, True",
        deals_with("logging.getLogger().warning('dealing') or rng"),
        deals_with("random.Random(numpy.random.default_rng(rng.getrandbits(64)).random())"),
        "    def prepare(self, config, seats, rng):\n"
        "        return super().prepare({'leader': rng.randrange(seats)} | config, seats, rng)",
    ],
    ids=["open hands", "logging", "seeded numpy", "public chance"],
)
def test_a_sound_game_passes(write_game, body):
    check_game(import_module(write_game(body)).Game(), range(3))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "complaints"),
    [
        (
            deals_with("random.Random(rng.random() + hash('salt') % 999983)")
            + next_config("return config | {'leader': 2}"),
            ["FAILED  conformance, a table of 2", "goes another way in a new process"],
        ),
        (
            "    def dispatch(self, state, event):\n        return {}[1]",
            ["seed 0: KeyError: 1", 'game.py", line 10, in dispatch'],
        ),
        ("    name = nothing", ["NameError", "game.py, line 9"]),
    ],
    ids=["other tables and processes", "a test case", "import"],
)
def test_the_command_fails(write_game, body, complaints):
    write_game(body)
    printed = subprocess.run([COMMAND, "check", "trick"], capture_output=True, text=True)
    assert printed.returncode == 1
    for complaint in complaints:
        assert complaint in printed.stdout + printed.stderr

import json
import subprocess
import sys
from functools import cache, partial
from pathlib import Path
from statistics import fmean, stdev

import pytest
from typer.testing import CliRunner

import cardhall
from cardhall.arena import BotFailed, run
from cardhall.arena.bot_loader import factory_of
from cardhall.arena.duplicate_deal import Contest, play_deal
from cardhall.cli import app
from support.server import COMMAND

BASELINE = "support.four_color_greedy"
OWN_BOTS = """
print("Loading")

class First:
    def choose(self, view):
        print("Thinking")
        return view["legal_actions"][0]

class Cheat:
    def choose(self, view):
        return {"action_type": "hu", "action_data": {"please": True}}

class Nth:
    def __init__(self, place):
        self.place = place

    def choose(self, view):
        return view["legal_actions"][self.place]

def echo(seed, **arguments):
    return arguments

def broken(seed):
    return 1 / 0
"""


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *arguments, "--jobs", "1"])


def standings(*arguments):
    return json.loads(arena(*arguments, "--json").stdout)["bots"]


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path.copy())


def test_equal_bots_come_out_exactly_level_since_each_holds_every_hand(own_bots):
    ours, theirs = standings("four_color", "own_bots:First", "own_bots.First", "--deals", "5")
    assert (ours["rounds"], theirs["rounds"]) == (20, 60)
    assert (ours["points"], ours["interval"]) == (0, [0, 0])
    assert ours["rates"] == theirs["rates"]


def test_the_interval_is_over_deals_and_the_rates_are_of_rounds():
    contest = Contest("four_color", {}, 4, ("normal", "easy", "easy", "easy"), "x")
    deals = [[s for s in play_deal(contest, n) if s.bot == "normal"] for n in range(11)]
    means = [fmean(result.points for result in deal) for deal in deals]
    normal, easy = standings("four_color", "normal", "easy", "--deals", "11", "--seed", "x")
    assert normal["points"] == pytest.approx(fmean(means)) == pytest.approx(-3 * easy["points"])
    margin = normal["interval"][1] - normal["points"]
    assert margin == pytest.approx(2.228 * stdev(means) / 11**0.5, rel=0.01)
    assert 0 < normal["rates"]["big_wins"] < normal["rates"]["wins"] <= 1
    assert easy["rates"]["big_wins"] == easy["rates"]["wins"] < easy["rates"]["deal_ins"]
    assert 0 < normal["decision_ms"]["mean"] < normal["decision_ms"]["max"]


def test_several_processes_give_the_figures_of_one(own_bots):
    bots = ["own_bots:Nth,place=0", "own_bots:Nth,place=-1", "easy"]
    arguments = ["four_color", *bots, "--deals", "6"]
    printed = subprocess.check_output([COMMAND, "arena", *arguments, "--json", "--jobs", "2"])
    for several, one in zip(json.loads(printed)["bots"], standings(*arguments), strict=True):
        assert several | {"decision_ms": 0} == one | {"decision_ms": 0}


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("checkpoint=runs/3.npz,heat=0.5", {"checkpoint": "runs/3.npz", "heat": 0.5}),
        ("checkpoint=3.npz,greedy=true", {"checkpoint": "3.npz", "greedy": True}),
        ('sizes=[1,2],path="a,b=c",run="7"', {"sizes": [1, 2], "path": "a,b=c", "run": "7"}),
        (r"path=C:\lr=0.1\my bot.py,tag=", {"path": r"C:\lr=0.1\my bot.py", "tag": ""}),
    ],
)
def test_an_argument_is_json_or_else_text(own_bots, text, arguments):
    assert factory_of("four_color", f"own_bots:echo,{text}")(1) == arguments


def test_python_passes_arguments_to_other_processes_too(own_bots, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    nth = type(factory_of("four_color", "own_bots:Nth,place=0")(1))
    by_name = standings("four_color", "own_bots:Nth,place=0", "own_bots:Nth,place=-1", "--deals=4")
    done, bots = [], [partial(nth, place=0), partial(nth, place=-1)]
    first, last = run("four_color", bots, deals=4, jobs=2, progress=done.append)["bots"]
    assert (first["bot"], last["bot"], done) == ("Nth,place=0", "Nth,place=-1", [1, 2, 3, 4])
    assert first["points"] == by_name[0]["points"] > 0


def test_bots_are_named_by_a_dict_and_namesakes_are_kept_apart():
    def names(bots):
        return [each["bot"] for each in run("memory_match", bots, deals=1)["bots"]]

    def hard():
        return cardhall.bot("memory_match", "hard")

    assert names({"ours": hard, "theirs": "easy"}) == ["ours", "theirs"]
    assert names([hard, partial(hard), hard]) == ["hard", "hard (2)"]
    with pytest.raises(BotFailed, match="cannot be sent to another process"):
        run("memory_match", [hard], jobs=2)


@pytest.mark.parametrize("bad", [{"bots": []}, {"bots": "hard"}, {"deals": 0}, {"jobs": -1}])
def test_python_names_a_bad_setting(bad):
    with pytest.raises(cardhall.InvalidConfig, match=f"^{next(iter(bad))} is"):
        run("four_color", **{"bots": ["easy"]} | bad)


def test_a_crash_is_traced_from_the_bots_own_line(own_bots, tmp_path):
    (tmp_path / "unloadable.py").write_text("weights = 1 / 0")
    for bot in ("own_bots:broken", "unloadable:Bot"):
        [frame] = [line for line in arena("four_color", bot).stderr.splitlines() if "File" in line]
        assert f'{bot.partition(":")[0]}.py", line ' in frame


def test_with_one_seat_each_bot_plays_each_deal_alone():
    easy, hard = standings("memory_match", "easy", "hard", "--deals", "8")
    assert (easy["rounds"], easy["rates"]) == (8, {"wins": 1})
    assert easy["cost"] > hard["cost"] >= 8


@pytest.mark.parametrize("game", ["four_color", "memory_match", "tray_match"])
def test_the_table_has_a_row_for_each_bot(game):
    lines = arena(game, "normal", "easy", "--deals", "2").stdout.splitlines()
    assert [line.split()[0] for line in lines if "±" in line] == ["normal", "easy"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["poker"], "no game 'poker'"),
        (["four_color", "clever"], "A bot is easy, normal, hard, or module:factory"),
        (["four_color", "own_bots:Missing"], "has no attribute 'Missing'"),
        (["four_color", "own_bots.py:First"], "without .py: own_bots:First"),
        (["four_color", "own_bots:First.choose"], "is not a factory"),
        (["four_color", "builtins:dict"], "Cannot load"),
        (["four_color", "own_bots"], "has no choose"),
        (["four_color", "own_bots:Cheat"], "In deal 0, the bot own_bots:Cheat chose an illegal"),
        (["four_color", "own_bots:broken"], "ZeroDivisionError"),
        (["four_color", "own_bots:Nth"], "missing a required argument: 'place'"),
        (["four_color", "own_bots:Nth,plaice=1"], "unexpected keyword argument 'plaice'"),
        (["four_color", "own_bots:Nth,1"], "as own_bots:Nth,name=value, not as ',1'"),
        (["four_color", "own_bots:Nth,place=1,place=2"], "given place twice"),
        (["four_color", "hard,depth=2"], "hard takes no arguments"),
        (["four_color", *["easy"] * 5], "5 bots do not fit 4 seats"),
        (["four_color", "--config", "{rules"], "--config is not JSON"),
        (["four_color", "--config", "[]"], "not a JSON object"),
        (["memory_match", "own_bots:First", "--config", '{"layout": [0, 1, 0, 1]}'], "not end"),
    ],
)
def test_a_fault_is_named(own_bots, arguments, complaint):
    printed = arena(*arguments)
    assert (printed.exit_code, printed.stdout) == (1, "")
    assert complaint in printed.stderr


@cache
def against_the_baseline(level, deals):
    command = [COMMAND, "arena", "four_color", level, BASELINE, "--json", "--deals", str(deals)]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    return json.loads(printed)["bots"][0]


@pytest.mark.soak
def test_easy_loses_heavily_to_the_baseline():
    assert against_the_baseline("easy", 1000)["points"] < -20


@pytest.mark.soak
def test_normal_is_level_with_the_baseline():
    assert abs(against_the_baseline("normal", 5000)["points"]) < 1


@pytest.mark.soak
def test_hard_beats_the_baseline_and_deals_in_less_often_than_normal():
    normal, hard = (against_the_baseline(level, 5000) for level in ("normal", "hard"))
    assert hard["points"] >= 3
    assert hard["interval"][0] > 1.5
    assert hard["rates"]["deal_ins"] < normal["rates"]["deal_ins"]

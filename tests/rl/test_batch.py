"""What `rl.batch` promises beside the rules, which `tests/games/four_color/batch` checks."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cardhall
from cardhall import rl
from support.four_color import deal

pytestmark = pytest.mark.slow  # The first of them may have to compile the kernel.


def started(rounds=8, *set_up, seed=1, **options):
    batch = rl.batch("four_color", rounds, *set_up, seed=seed, **options)
    return batch, batch.reset()


def steps(batch, count=150):
    return [[array.copy() for array in batch.step(batch.random_actions())] for _ in range(count)]


def same(one, other):
    pairs = (zip(a, b, strict=True) for a, b in zip(one, other, strict=True))
    return all(np.array_equal(a, b) for each in pairs for a, b in each)


@pytest.mark.parametrize("options", [{}, {"threads": 3}, {"threads": 50}, {"reuse_arrays": True}])
def test_a_seed_gives_the_same_steps_with_any_options(options):
    assert same(steps(started()[0]), steps(started(**options)[0]))


def test_other_seeds_and_other_resets_deal_other_rounds():
    batch, first = started()
    others = [started(seed=2)[1], started(seed=None)[1], started(seed=None)[1], batch.reset()]
    assert len({row.tobytes() for now in (first, *others) for row in now.observation}) == 5 * 8
    assert same([first], [batch.reset(seed=np.int64(1))])


def test_a_places_deals_depend_on_neither_the_play_nor_the_size_of_the_batch():
    def deals(rounds, policy):
        (batch, now), dealt = started(rounds), []
        while len(dealt) < 3:
            now = batch.step(policy(batch, now))
            dealt += [batch.config_of(2)] * int(now.done[2])
        return dealt

    at_random = deals(3, lambda batch, now: batch.random_actions())
    assert at_random == deals(8, lambda batch, now: now.action_mask.argmax(1))


def test_shuffles_and_random_actions_are_even():
    batch, now = started(4000, {"rules": "shihu"}, 3)
    assert np.abs(now.observation[:, :28].mean(0) - 21 / 28).max() < 0.06
    assert np.abs(np.bincount(now.seat) / 4000 - 1 / 3).max() < 0.03
    tops = [batch.config_of(number)["deal"]["deck"][-1] for number in range(500)]
    assert len(set(tops)) == 28
    places = now.action_mask.cumsum(1)[np.arange(4000), batch.random_actions()]
    assert abs(((places - 0.5) / now.action_mask.sum(1)).mean() - 0.5) < 0.02


def test_the_config_picks_the_dealer_as_it_does_for_a_match():
    assert set(started(40, {"dealer_index": 2})[1].seat) == {2}
    batch, now = started(40, {"flipper_index": 3})
    colours = [batch.config_of(number)["deal"]["revealed_card"][0] for number in range(40)]
    assert now.seat.tolist() == [{"Y": 3, "R": 0, "J": 0, "G": 1, "W": 2}[c] for c in colours]


def test_a_deal_in_the_config_is_every_rounds():
    batch, first = started(2, {"deal": deal("RK", dealer=1)})
    while not (now := batch.step(batch.random_actions())).done[0]:
        pass
    assert np.array_equal(now.observation[0], first.observation[1])
    with pytest.raises(cardhall.InvalidConfig, match="The config fixes a deal already"):
        batch.reset([deal(), deal()])


def test_arrays_are_the_callers_own_unless_reuse_is_asked_for():
    batch, now = started()
    kept = [array.copy() for array in now]
    steps(batch)
    assert same([now], [kept])
    reusing, now = started(reuse_arrays=True)
    now.action_mask[:] = 1
    with pytest.raises(cardhall.IllegalAction):
        reusing.step([104] * 8)
    assert reusing.step(reusing.random_actions()).observation is now.observation


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (104, "In round 5, action 104 is not legal now: .*declare"),
        (105, "In round 5, the actions are 0 to 104, not 105"),
        (-1, "In round 5, the actions are 0 to 104, not -1"),
        (2**40, "In round 5, the actions are 0 to 104, not 1099511627776"),
    ],
)
def test_an_illegal_action_names_its_round_and_changes_no_round(action, message):
    batch, now = started(threads=2)
    actions = now.action_mask.argmax(1)
    actions[5] = action
    with pytest.raises(cardhall.IllegalAction, match=message):
        batch.step(actions)
    assert same(steps(batch), steps(started()[0]))


def test_every_action_outside_the_mask_is_refused():
    batch, now = started(1, {"rules": "putian"})
    for _ in range(100):
        for action in np.flatnonzero(now.action_mask[0] == 0):
            with pytest.raises(cardhall.IllegalAction):
                batch.step([action])
        now = batch.step(batch.random_actions())


@pytest.mark.parametrize(
    "actions", [None, 3, [], [0], [[0], [0]], [0.0, 0.0], [True, True], ["0", "0"], [0, [0]]]
)
def test_actions_of_another_shape_or_type_are_refused(actions):
    with pytest.raises(cardhall.IllegalAction, match="must be 2 whole numbers, one for each round"):
        started(2)[0].step(actions)


def test_actions_may_be_any_kind_of_integers():
    batch, now = started()
    for convert in (list, np.uint8, np.int32, lambda actions: np.repeat(actions, 2)[::2]):
        now = batch.step(convert(now.action_mask.argmax(1)))
    assert now.action_mask.any(1).all()


@pytest.mark.parametrize(
    ("deals", "message"),
    [
        ([deal()], "must be a list of 2"),
        (deal(), "must be a list of 2"),
        ([deal(), None], "The deal of round 1 cannot be played. It is null"),
        ([deal(), "RK"], "The deal of round 1 cannot be played. .*Expected `object"),
        ([deal(), deal(seats=3)], "round 1 cannot be played. The deal has 3 hands"),
        ([deal(), deal() | {"deck": []}], "round 1 cannot be played. The deal has . of the card"),
    ],
)
def test_a_bad_deal_is_named_and_changes_no_round(deals, message):
    batch, _ = started(2)
    with pytest.raises(cardhall.InvalidConfig, match=message):
        batch.reset(deals, seed=5)
    twin, _ = started(2)
    assert same([*steps(batch), batch.reset()], [*steps(twin), twin.reset()])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"game": "memory_match"}, "cannot be played in a batch"),
        ({"game": "chess"}, "chess"),
        ({"rounds": 0}, "The number of rounds is from 1 to 262,144, not 0"),
        ({"rounds": 10**12}, "The number of rounds"),
        ({"rounds": 8.0}, "The number of rounds"),
        ({"threads": 257}, "The number of threads is from 1 to 256"),
        ({"seats": 3}, "need 4 seats"),
        ({"seed": 1.5}, "A seed is"),
        ({"config": {"rules": "poker"}}, "no rule set 'poker'"),
        ({"config": {"rules": "shihu", "dealer_index": 3}, "seats": 2}, "dealer_index is 3"),
    ],
)
def test_a_bad_set_up_is_refused(given, message):
    with pytest.raises(cardhall.InvalidConfig, match=message):
        rl.batch(**{"game": "four_color", "rounds": 8} | given)


def test_nothing_is_played_or_shown_before_a_reset():
    batch = rl.batch("four_color", 1)
    for call in (lambda: batch.step([0]), batch.random_actions, lambda: batch.config_of(0)):
        with pytest.raises(cardhall.IllegalAction, match="Call reset"):
            call()
    batch.reset()
    with pytest.raises(cardhall.InvalidConfig, match="from 0 to 0, not 1"):
        batch.config_of(1)


def python(program, **environment):
    command, environment = [sys.executable, "-c", program], os.environ | environment
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)


def test_only_a_batch_loads_numba():
    program = """
import sys, cardhall.api.app, cardhall.cli, cardhall.rl
cardhall.rl.env("four_color", bots="hard").reset()
print("numba" in sys.modules)
"""
    assert python(program).stdout == "False\n"


def test_a_read_only_install_is_cached_until_any_file_of_the_kernel_changes(tmp_path):
    program = """
import numpy as np
from cardhall.games.four_color.batch import layout, rounds, table_layout
states, tables = np.zeros(1, layout.ROUND), np.zeros(1, table_layout.TABLES)
found = rounds._first_illegal(states, tables, np.zeros(1, np.int64))
print(found, sum(rounds._first_illegal.stats.cache_hits.values()))
"""
    ignore = shutil.ignore_patterns("static")
    package = shutil.copytree(Path(cardhall.__file__).parent, tmp_path / "cardhall", ignore=ignore)
    kernel = package / "games/four_color/batch"
    shutil.rmtree(kernel / "__pycache__", ignore_errors=True)
    (kernel / "__pycache__").touch()  # Not even root can make a folder where a file is.

    def run(cache):
        return python(program, PYTHONPATH=str(tmp_path), NUMBA_CACHE_DIR="", **cache)

    home, nowhere = (
        dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(path))
        for path in (tmp_path, kernel / "__pycache__")
    )
    assert [run(home).stdout for _ in range(2)] == ["0 0\n", "0 1\n"]
    legal = kernel / "legal.py"
    legal.write_text(legal.read_text("utf-8").replace("found = False", "found = True"), "utf-8")
    assert run(home).stdout == "-1 0\n"
    uncached = run(nowhere)
    assert uncached.stdout == "-1 0\n"
    assert uncached.stderr.count("Set NUMBA_CACHE_DIR") == 1

from collections import Counter
from functools import cache
from random import Random

import pytest

import cardhall
from cardhall.games import tray_match
from cardhall.games.tray_match import advice, reducer
from cardhall.games.tray_match.tiles import is_free
from support.tray import NO_POWER_UPS, follow_hints, level, pick, play


@cache
def can_win(state):
    """By trying every order of picks."""
    free = [tile for tile in state.tiles if is_free(tile, state.tiles)]
    if not free or reducer.tray_is_full(state):
        return not free
    return any(can_win(reducer.pick(state, tile)) for tile in free)


@pytest.mark.slow
def test_the_solver_agrees_with_brute_force_and_its_wins_are_real():
    verdicts = Counter()
    for seed in range(400):
        rng = Random(seed)
        size, capacity = rng.choice([(2, 3), (3, 4), (3, 5)])
        config = {"tile_count": 12, "match_count": size, "capacity": capacity}
        state = tray_match.init(config | {"power_ups": NO_POWER_UPS}, seed=seed)
        while not reducer.is_over(state):
            solution = state.puzzle().solve(advice.BUDGET)
            assert solution.verdict == ("win" if can_win(state) else "no_win"), seed
            verdicts[solution.verdict] += 1
            end = state
            for tile_id in solution.picks:
                end = tray_match.dispatch(end, pick(tile_id))
            assert (not end.tiles) == (solution.verdict == "win")
            picks = tray_match.get_state(state)["legal_actions"][:-1]
            state = tray_match.dispatch(state, rng.choice(picks))
    assert min(verdicts["win"], verdicts["no_win"]) > 50


def said(match):
    given = match.advice(0)
    return given["action"]["action_type"], given["reason"], given["details"]["saves"]


@pytest.mark.parametrize(
    ("power_ups", "expected"),
    [
        ({}, ("give_up", "no_win", False)),
        ({"undo": 1}, ("undo", "no_win", True)),
        ({"shuffle": 1}, ("shuffle", "no_win", True)),
    ],
)
def test_a_lost_position_is_called_lost_with_the_power_up_that_saves_it(power_ups, expected):
    match = level("AAABB B", capacity=3, power_ups=NO_POWER_UPS | power_ups)
    assert said(match) == ("pick", "win", True)
    play(match, 5)
    assert said(match) == expected
    follow_hints(match)
    assert match.result == {"won": bool(power_ups)}


def test_a_search_that_runs_out_says_so(monkeypatch):
    match = level("AAA BBB", capacity=3, power_ups=NO_POWER_UPS)
    play(match, 3)
    assert said(match) == ("pick", "win", True)
    monkeypatch.setattr(advice, "BUDGET", 1)
    assert said(match) == ("pick", "unknown", False)


@pytest.mark.parametrize("seed", range(8))
def test_off_the_line_a_promised_win_is_kept_by_the_hints_that_follow(seed):
    match = cardhall.Match("tray_match", {"difficulty": "expert", "tile_count": 90}, seed=seed)
    careless = cardhall.bot("tray_match", "easy", seed=seed)
    for _ in range(seed):
        match.act(0, careless.choose(match.view(0)))
    assert said(match)[2]
    follow_hints(match)
    assert match.result == {"won": True}

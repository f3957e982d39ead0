import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cardhall
from cardhall import rl

GAMES = [
    ("four_color", None, None),
    ("four_color", {"rules": "tusac"}, 3),
    ("memory_match", None, None),
    ("memory_match", {"difficulty": "easy"}, 3),
    ("tray_match", {"difficulty": "easy"}, None),
]
# Advice that PettingZoo spares its own card games, by name.
pytestmark = pytest.mark.filterwarnings("ignore:(Observation|Action mask):UserWarning")


@pytest.mark.parametrize("set_up", GAMES)
def test_pettingzoos_own_tests_pass(set_up):
    api_test(rl.env(*set_up, render_mode="ansi"), num_cycles=200)
    seed_test(lambda: rl.env(*set_up), num_cycles=100)


@pytest.mark.parametrize("set_up", GAMES)
def test_the_mask_is_the_legal_actions_and_the_rewards_follow_the_result(set_up):
    env, rng = rl.env(*set_up), np.random.default_rng(0)
    for seed in range(3):
        env.reset(seed=seed)
        match, rewards = env.unwrapped.match, {}
        for agent in env.agent_iter():
            observation, rewards[agent], over, *_ = env.last()
            allowed = np.flatnonzero(observation["action_mask"])
            legal = match.view(env.possible_agents.index(agent))["legal_actions"]
            assert sorted(str(env.unwrapped.actions[n]) for n in allowed) == sorted(map(str, legal))
            env.step(None if over else rng.choice(allowed))
        result = match.result
        expected = result.get("deltas") or result.get("scores") or [result["won"]]
        if result.get("scores") == [8]:
            expected = [8 - (result["moves_count"] - 8)]
        assert [rewards[agent] for agent in env.possible_agents] == expected


def test_an_episode_that_goes_nowhere_is_truncated(monkeypatch):
    monkeypatch.setattr(sys.modules["cardhall.rl.env"], "MOST_STEPS", 6)
    env = rl.env("memory_match", {"layout": list("ABAB")})
    env.reset()
    for step, _ in enumerate(env.agent_iter(100)):
        env.step(None if env.last()[3] else step % 2)
    assert step == 6


def test_a_memory_agent_is_told_of_a_mismatch_that_has_turned_back():
    env = rl.env("memory_match", {"layout": list("ABAB")})
    env.reset()
    for card in (0, 1):
        env.step(card)
    assert env.last()[0]["observation"].tolist() == [0, 0, 0, 0, 1, 2, 0, 0, 0]


@pytest.mark.parametrize("action", [-1, 4, 0, 1.0, None])
def test_an_action_outside_the_mask_is_refused(action):
    env = rl.env("memory_match", {"layout": list("ABAB")})
    env.reset()
    env.step(0)
    with pytest.raises(cardhall.IllegalAction):
        env.step(action)

import sys
from itertools import groupby

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test, state_test
from pettingzoo.utils import TerminateIllegalWrapper, turn_based_aec_to_parallel

import cardhall
from cardhall import rl
from cardhall.arena import BotFailed
from cardhall.games.four_color.encoder import FACES

GAMES = [
    ("four_color", None, None),
    ("four_color", {"rules": "tusac"}, 3),
    ("memory_match", None, None),
    ("memory_match", {"difficulty": "easy"}, 3),
    ("tray_match", {"difficulty": "easy"}, None),
]
# Advice that PettingZoo spares its own card games, by name.
pytestmark = pytest.mark.filterwarnings("ignore:(Observation|Action mask):UserWarning")


class First:
    def __init__(self):
        self.seen = []

    def observe(self, view):
        self.seen.append(view)

    def choose(self, view):
        assert view == self.seen[-1]
        return view["legal_actions"][0]


def play_out(env):
    """Takes the lowest legal action each time, and gives each agent's reward."""
    rewards = {}
    for agent in env.agent_iter():
        observation, rewards[agent], over, cut_short, _ = env.last()
        env.step(None if over or cut_short else observation["action_mask"].argmax())
    return rewards


@pytest.mark.parametrize(
    ("set_up", "bots"),
    [*((each, None) for each in GAMES), (GAMES[0], "easy"), (GAMES[3], {0: "normal"})],
)
def test_pettingzoos_own_tests_pass(set_up, bots):
    def make():
        return rl.env(*set_up, render_mode="ansi", bots=bots)

    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=100)
    # This one ignores masks, so it needs the wrapper that PettingZoo's own card games have.
    state_test(TerminateIllegalWrapper(make(), -1), turn_based_aec_to_parallel(make()))


@pytest.mark.parametrize("set_up", GAMES)
def test_the_state_is_every_seats_observation(set_up):
    env = rl.env(*set_up)
    env.reset(seed=1)
    for agent in env.agent_iter(60):
        seen = [env.observe(each)["observation"] for each in env.possible_agents]
        assert env.state_space.contains(env.state())
        assert env.state().tolist() == np.concatenate(seen).tolist()
        observation, _, over, *_ = env.last()
        env.step(None if over else env.action_space(agent).sample(observation["action_mask"]))


def test_nothing_is_read_before_a_reset():
    env = rl.env("four_color")
    for read in (env.last, lambda: env.agents, lambda: env.agent_selection):
        with pytest.raises(AttributeError, match="before reset"):
            read()


@pytest.mark.parametrize(("rules", "seats"), [("putian", 4), ("shihu", 2), ("tusac", 3)])
def test_four_colours_numbers_are_in_the_manuals_order(rules, seats):
    def counts(cards):
        return [cards.count(face) for face in FACES]

    env, rng = rl.env("four_color", {"rules": rules}, seats), np.random.default_rng(0)
    env.reset(seed=3)
    for agent in env.agent_iter():
        observation, _, over, *_ = env.last()
        view = env.unwrapped.match.view(env.possible_agents.index(agent))
        offered = view["offered"] or dict.fromkeys(("card", "seat", "source"))
        numbers = counts(view["hand"]) + counts([offered["card"]]) + counts([view["revealed_card"]])
        for seat in np.roll(range(seats), -view["seat"]):
            for kinds in (["chi"], ["peng"], ["kai", "yu"]):
                melds = [meld["cards"] for meld in view["melds"][seat] if meld["kind"] in kinds]
                numbers += counts([card for meld in melds for card in meld])
            numbers += [*counts(view["discards"][seat]), view["hand_counts"][seat]]
            numbers += [seat == view["dealer_index"], seat == offered["seat"], view["owed"][seat]]
        phases = ("discard", "claim", "own", "offer", "over", "declare")
        numbers += [view["phase"] == phase for phase in phases]
        numbers += [offered["source"] == "flip", view["flips_left"]]
        assert observation["observation"].tolist() == numbers
        env.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))


def test_bots_change_no_deal_and_repeat_for_a_seed():
    alone, with_bots = rl.env("four_color"), rl.env("four_color", bots="easy")
    assert with_bots.possible_agents == ["player_0"]
    records = []
    for seed in (5, None, 5):
        alone.reset(seed=seed)
        with_bots.reset(seed=seed)
        rewards, match = play_out(with_bots), with_bots.unwrapped.match
        assert rewards == {"player_0": match.result["deltas"][0]}
        assert match.record()["config"] == alone.unwrapped.match.record()["config"]
        assert len(with_bots.state()) == len(alone.state())
        records.append(match.record())
    assert records[0] == records[2] != records[1]


def test_a_bot_observes_every_position_of_its_own_seat():
    bot = First()
    env = rl.env("four_color", bots={2: bot, 3: "normal"})
    env.reset(seed=1)
    assert sorted(play_out(env)) == ["player_0", "player_1"]
    record = env.unwrapped.match.record()
    again, views = cardhall.Match("four_color", record["config"]), []
    for event in record["events"]:
        views.append(again.view(2))
        seat = event.pop("seat")
        again.tick() if seat is None else again.act(seat, event)
    assert bot.seen == [view for view, _ in groupby(views)] != views


def test_a_seed_is_a_whole_number_or_a_text_as_for_a_match():
    env, hands = rl.env("four_color"), []
    for seed in (1, np.int64(1), -1, "one"):
        env.reset(seed=seed)
        hands.append(tuple(env.unwrapped.match.view(0)["hand"]))
    assert (hands[0] == hands[1], len(set(hands))) == (True, 3)
    with pytest.raises(cardhall.InvalidConfig, match="whole number or a string"):
        env.reset(seed=1.5)


def test_a_round_that_the_bots_end_at_once_is_dealt_again():
    env = rl.env("memory_match", {"grid_cols": 2, "grid_rows": 2}, 2, bots={0: First})
    env.reset(seed=0)
    for _ in range(20):  # The bot clears a third of these boards in its first turn.
        env.reset()
        assert env.last()[0]["action_mask"].any()
    with pytest.raises(cardhall.InvalidConfig, match="no agent a decision"):
        rl.env("memory_match", {"layout": list("AABB")}, 2, bots={0: First}).reset()


def test_a_bots_illegal_action_is_not_blamed_on_the_agent():
    class Cheat:
        def choose(self, view):
            return {"action_type": "peek"}

    with pytest.raises(BotFailed, match="In seat 0, the bot Cheat chose an illegal action"):
        rl.env("memory_match", seats=2, bots={0: Cheat}).reset()


@pytest.mark.parametrize(
    ("bots", "complaint"),
    [
        ({4: "easy"}, "no seat 4"),
        ({"player_1": "easy"}, "no seat 'player_1'"),
        (dict.fromkeys(range(4), "easy"), "Every seat has a bot"),
        (["easy"], "a dict from seats"),
        ("clever", "Cannot load the bot 'clever'"),
    ],
)
def test_bad_bots_are_refused(bots, complaint):
    with pytest.raises(cardhall.CardhallError, match=complaint):
        rl.env("four_color", bots=bots)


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

import numpy as np
import pytest

import cardhall
from cardhall import arena, rl


def lowest(observation, action_mask):
    return action_mask.argmax(-1)


@pytest.mark.parametrize(
    "set_up",
    [("four_color", {"rules": "putian"}, 4), ("memory_match", {"difficulty": "easy"}, 2)],
)
@pytest.mark.parametrize("batched", [False, True])
def test_a_policy_is_given_in_a_bot_what_it_is_given_in_the_environment(set_up, batched):
    def play(bots):
        given = []

        def policy(observation, action_mask):
            given.append((observation.tolist(), action_mask.tolist()))
            return np.random.default_rng(len(given)).choice(np.flatnonzero(action_mask))

        def of_rows(observations, action_masks):
            return np.array([policy(*row) for row in zip(observations, action_masks, strict=True)])

        bot = rl.policy_bot(set_up[0], of_rows if batched else policy, batched=batched)
        env = rl.env(*set_up, bots=bot if bots else None)
        for seed in range(2):
            env.reset(seed=seed)
            for _ in env.agent_iter():
                seen, _, over, *_ = env.last()
                env.step(None if over else policy(**seen))
        return given

    assert play(bots=True) == play(bots=False)


def test_a_bot_forgets_a_round_once_it_has_seen_its_end():
    given = []
    bot = rl.policy_bot("memory_match", lambda seen, mask: given.append(seen) or mask.argmax())
    for _ in range(2):
        match = cardhall.Match("memory_match", {"layout": list("AABB")})
        while match.result is None:
            match.act(0, bot.choose(match.view(0)))
            bot.observe(match.view(0))
    assert np.array_equal(given[:4], given[4:])
    with pytest.raises(cardhall.OutOfTurn):
        bot.choose(match.view(0))


def test_the_arena_takes_the_bot_as_it_is():
    report = arena.run("four_color", [rl.policy_bot("four_color", lowest), "easy"], deals=2)
    assert [bot["rounds"] for bot in report["bots"]] == [8, 24]


@pytest.mark.parametrize(
    ("chosen", "complaint"), [(0, "allows only"), (-1, "0 to 15"), (1.0, "not 1.0")]
)
def test_a_number_outside_the_mask_is_named(chosen, complaint):
    match = cardhall.Match("memory_match")
    match.act(0, {"action_type": "flip", "action_data": {"card_id": 0}})
    with pytest.raises(cardhall.IllegalAction, match=complaint):
        rl.policy_bot("memory_match", lambda *_: chosen).choose(match.view(0))


@pytest.mark.parametrize(
    ("policy", "complaint"),
    [
        (lambda _, masks: masks.argmax(), "must return a list of one number"),
        (lambda _, masks: masks, r"not an array of shape \(16,\)"),
    ],
)
def test_a_batched_policy_of_the_wrong_shape_is_named(policy, complaint):
    bot = rl.policy_bot("memory_match", policy, batched=True)
    with pytest.raises(cardhall.IllegalAction, match=complaint):
        bot.choose(cardhall.Match("memory_match").view(0))


def test_a_policy_and_a_bot_are_not_taken_for_each_other():
    with pytest.raises(cardhall.InvalidConfig, match="A policy is a function"):
        rl.policy_bot("four_color", "policy.npz")
    with pytest.raises(arena.BotFailed, match=r"needs rl\.policy_bot"):
        arena.run("four_color", [lowest])

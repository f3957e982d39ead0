import re

import numpy as np
import pytest

from cardhall import arena
from examples import train_policy

pytestmark = pytest.mark.slow


def test_a_short_training_learns_and_its_checkpoint_enters_the_arena(tmp_path, monkeypatch, capsys):
    checkpoint = tmp_path / "policy.npz"
    monkeypatch.setattr("sys.argv", ["train", str(checkpoint), "--updates=3", "--deals=2"])
    train_policy.main()
    printed = capsys.readouterr().out
    curve = [float(points) for points in re.findall(r"^ +[\d,]+ +([+-][\d.]+)", printed, re.M)]
    assert len(curve) == 3
    assert curve[-1] > 4  # Random play scores 0, give or take 1.5.

    by_name = f"examples.train_policy:bot,checkpoint={checkpoint}"
    ours = arena.run("four_color", [by_name, "easy"], deals=2)["bots"][0]
    assert f"Against easy: {ours['points']:+.1f} points" in printed


def test_the_gradients_are_those_of_the_objective():
    rng, rows = np.random.default_rng(0), np.arange(50)
    network = train_policy.Network([rng.normal(0, 0.5, n) for n in ((5, 4), 4, (4, 4), 4)])
    inputs, mask, action = rng.normal(size=(50, 5)), np.tile([1, 1, 0], (50, 1)), rows % 2
    played = train_policy.Decisions(inputs, mask, action, *rng.uniform(0.2, 0.8, (3, 50)))

    def objective():
        chances, value, _ = network.forward(inputs, mask)
        ratio, advantage = chances[rows, action] / played.chance, played.target - played.value
        clipped = np.clip(ratio, 1 - train_policy.CLIP, 1 + train_policy.CLIP)
        entropy = -(chances * np.log(chances + 1e-9)).sum(1)
        gain = np.minimum(ratio * advantage, clipped * advantage)
        return np.mean(
            gain + train_policy.ENTROPY_BONUS * entropy - (played.target - value) ** 2 / 4
        )

    gradients, before = train_policy.ppo_gradients(network, played), objective()
    for weights, slopes in zip(network.weights, gradients, strict=True):
        for place in np.ndindex(weights.shape):
            weights[place] += 1e-7
            assert (objective() - before) / 1e-7 == pytest.approx(slopes[place], abs=1e-5)
            weights[place] -= 1e-7

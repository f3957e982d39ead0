"""Trains a Four Colour policy by self-play on `rl.batch`, with NumPy alone.

    python examples/train_policy.py policy.npz

One small network plays every seat of 1,024 rounds at once, and learns by PPO from the score
changes at the end of each round. The script prints a learning curve as it goes, and then enters the
policy in the arena against three `easy` bots.
"""

import argparse
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from rich.progress import track

from cardhall import Bot, arena, rl

Array = NDArray[Any]

GAME, SEATS, FACES = "four_color", 4, 33
ROUNDS, STEPS = 1024, 64  # An update learns from this many steps of this many rounds.
HIDDEN, MINIBATCH, LEARNING_RATE = 128, 1024, 2e-3
LAMBDA, CLIP, ENTROPY_BONUS = 0.8, 0.2, 0.01
POINTS = 30  # Rewards are divided by this, so that values are near 1.


def features(observation: Array) -> Array:
    """The seat's hand, the cards on offer and revealed, its own groups, and its pairs and 坎."""
    hand = observation[:, :FACES]
    own = observation[:, : 6 * FACES]
    return np.hstack([own > 0, hand > 1, hand > 2]).astype(np.float32)


class Network:
    """One hidden layer. The outputs are a logit for each action, and last the position's value."""

    def __init__(self, weights: list[Array]) -> None:
        self.weights = weights

    @classmethod
    def untrained(cls, inputs: int, actions: int, rng: Generator) -> "Network":
        first = rng.normal(0, 0.2, (inputs, HIDDEN))
        weights = first, np.zeros(HIDDEN), np.zeros((HIDDEN, actions + 1)), np.zeros(actions + 1)
        return cls([each.astype(np.float32) for each in weights])

    def forward(self, inputs: Array, mask: Array) -> tuple[Array, Array, Array]:
        """The chance of each action, the value, and the hidden layer."""
        w1, b1, w2, b2 = self.weights
        hidden = np.maximum(inputs @ w1 + b1, 0)
        outputs = hidden @ w2 + b2
        logits = np.where(mask, outputs[:, :-1], -np.inf)
        odds = np.exp(logits - logits.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), outputs[:, -1], hidden

    def backward(self, inputs: Array, hidden: Array, d_outputs: Array) -> list[Array]:
        d_hidden = d_outputs @ self.weights[2].T * (hidden > 0)
        return [inputs.T @ d_hidden, d_hidden.sum(0), hidden.T @ d_outputs, d_outputs.sum(0)]

    def best_actions(self, observation: Array, action_mask: Array) -> Array:
        """The policy, as `rl.batch` and `rl.policy_bot` take it."""
        chances, _, _ = self.forward(features(observation), action_mask)
        actions: Array = chances.argmax(1)
        return actions


class Adam:
    def __init__(self, weights: list[Array]) -> None:
        self.steps = 0
        self.moments = [(each, np.zeros_like(each), np.zeros_like(each)) for each in weights]

    def ascend(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for (weight, mean, square), slope in zip(self.moments, gradients, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            weight += rate * mean / (np.sqrt(square) + 1e-8)


class Decisions(NamedTuple):
    inputs: Array
    mask: Array
    action: Array
    chance: Array  # Of that action, when it was taken.
    value: Array  # What the network then expected.
    target: Array  # What followed.


def self_play(
    network: Network, batch: rl.Batch, now: rl.Step, rng: Generator
) -> tuple[Decisions, rl.Step]:
    """Plays on from `now`. Returns the decisions to learn from, and where the rounds then stand."""
    rows, steps = np.arange(ROUNDS), []
    for _ in range(STEPS):
        inputs, mask, seat = features(now.observation), now.action_mask, now.seat
        chances, value, _ = network.forward(inputs, mask)
        total = chances.cumsum(1)
        action = (total > rng.random((ROUNDS, 1)) * total[:, -1:]).argmax(1)
        now = batch.step(action)
        steps.append(((inputs, mask, action, chances[rows, action], value), seat, now))

    # λ-returns, from the last step back. What follows a decision is the same seat's next one, so
    # each seat carries its own return. It is NaN while that seat's future lies beyond these steps.
    ahead, decisions = np.full((ROUNDS, SEATS), np.nan, np.float32), []
    for decision, seat, after in reversed(steps):
        ahead[after.done] = after.rewards[after.done] / POINTS
        _, mask, _, _, value = decision
        target = ahead[rows, seat]
        ahead[rows, seat] = np.where(np.isnan(target), value, value + LAMBDA * (target - value))
        useful = ~np.isnan(target) & (mask.sum(1) > 1)  # A forced move teaches nothing.
        decisions.append([each[useful] for each in (*decision, target)])
    return Decisions(*map(np.concatenate, zip(*decisions, strict=True))), now


def ppo_gradients(network: Network, played: Decisions) -> list[Array]:
    """Of the clipped objective, plus the entropy bonus, less the value's squared error."""
    chances, value, hidden = network.forward(played.inputs, played.mask)
    rows, advantage = np.arange(len(value)), played.target - played.value
    ratio = chances[rows, played.action] / played.chance
    weight = advantage * ratio * (np.sign(advantage) * (ratio - 1) < CLIP)
    d_logits = -weight[:, None] * chances
    d_logits[rows, played.action] += weight

    surprise = -chances * np.log(chances + 1e-9)
    d_logits += ENTROPY_BONUS * (surprise - chances * surprise.sum(1, keepdims=True))
    d_outputs = np.column_stack([d_logits, 0.5 * (played.target - value)]) / len(value)
    return network.backward(played.inputs, hidden, d_outputs)


def points_against_random(network: Network) -> float:
    """Self-play always sums to zero, so progress is measured against three random players."""
    batch = rl.batch(GAME, ROUNDS, seed=0)
    now, seat, points = batch.reset(), np.arange(ROUNDS) % SEATS, np.full(ROUNDS, np.nan)
    while np.isnan(points).any():
        actions, ours = batch.random_actions(), np.isnan(points) & (now.seat == seat)
        actions[ours] = network.best_actions(now.observation[ours], now.action_mask[ours])
        now = batch.step(actions)
        ended = now.done & np.isnan(points)
        points[ended] = now.rewards[ended, seat[ended]]
    return float(points.mean())


def train(updates: int, seed: int) -> Network:
    rng, batch = np.random.default_rng(seed), rl.batch(GAME, ROUNDS, seed=seed)
    now = batch.reset()
    network = Network.untrained(features(now.observation).shape[1], len(batch.actions), rng)
    optimiser = Adam(network.weights)
    print(" Decisions  Points a round against random play")
    for update in track(range(1, updates + 1), "Training", transient=True):
        played, now = self_play(network, batch, now, rng)
        order = rng.permutation(len(played.action))
        for some in np.array_split(order, len(order) // MINIBATCH):
            gradients = ppo_gradients(network, Decisions(*(each[some] for each in played)))
            optimiser.ascend(gradients, LEARNING_RATE * (1 - (update - 1) / updates))
        if update == 1 or update % max(1, updates // 10) == 0:
            decisions, points = update * STEPS * ROUNDS, points_against_random(network)
            print(f"{decisions:10,}  {points:+5.1f} {'#' * round(points)}", flush=True)
    return network


@cache
def read(checkpoint: str | Path) -> Network:
    with np.load(checkpoint) as saved:
        return Network(list(saved.values()))


def bot(checkpoint: str | Path) -> Bot:
    """For `cardhall arena four_color examples.train_policy:bot,checkpoint=policy.npz easy`."""
    return rl.policy_bot(GAME, read(checkpoint).best_actions, batched=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a Four Colour policy by self-play.")
    parser.add_argument("checkpoint", type=Path, help="the file to write, such as policy.npz")
    parser.add_argument("--updates", type=int, default=300, help="how long to train")
    parser.add_argument("--seed", type=int, default=1, help="for the weights and the deals")
    parser.add_argument("--deals", type=int, default=100, help="for the arena")
    options = parser.parse_args()
    if options.checkpoint.is_dir() or not options.checkpoint.parent.is_dir():
        parser.error(f"{options.checkpoint} is not a file in a folder that exists")
    if options.updates < 1 or options.deals < 2 or options.seed < 0:
        parser.error("--updates is at least 1, --deals at least 2, and --seed at least 0")

    network = train(options.updates, options.seed)
    with options.checkpoint.open("wb") as file:
        np.savez(file, *network.weights)

    print(f"Saved {options.checkpoint}. Playing {options.deals} deals in the arena.")
    ours = arena.run(GAME, [bot(options.checkpoint), "easy"], deals=options.deals)["bots"][0]
    low, high = ours["interval"]
    print(f"Against easy: {ours['points']:+.1f} points a round (95%: {low:+.1f} to {high:+.1f})")


if __name__ == "__main__":
    main()

"""Tests by rollouts whether the hard bot is right to discard into an exposed 碰.

Each position is played on from both moves with the opponents' true hands, which are a fair sample
of what the seat could not see, and with the same reshuffled decks.
"""

from typing import NamedTuple

import numpy as np

from cardhall.games.four_color.batch.layout import NONE
from cardhall.games.four_color.bots.value_model.claims import ONLY_DISCARD
from cardhall.games.four_color.bots.value_model.kinds import Array, with_no_card
from cardhall.games.four_color.bots.value_model.observation import Mark
from cardhall.games.four_color.rules.switches import Rules
from training.decisions import Decisions
from training.hard_player import HardPlayer
from training.loops import best_of_each
from training.simulation import WIN, Simulation

ROLLOUTS_AT_ONCE = 8192


class Chances(NamedTuple):
    """Turns in which a seat may discard into an opponent's 碰, and may discard something else."""

    states: Array
    notes: Array
    actions: Array
    """The best discard that feeds a 碰, and the best that does not."""
    expected_gain: Array
    """Of the first over the second, as the bot sees it."""
    fed: Array


class _Watcher:
    keeps_plans = False  # So that every discard is a decision.

    def __init__(self, player: HardPlayer) -> None:
        self._player = player
        self.found: list[Chances] = []

    def decide(self, simulation: Simulation, decisions: Decisions) -> Array:
        _, _, values, wins = self._player.judge(simulation, decisions)
        ways, best = decisions.ways, best_of_each(values, decisions.bounds)
        exposed = with_no_card(decisions.observation.marks[:, 1:, Mark.PENG].sum(1) > 0)
        feeds = exposed[ways.decision, ways.discard]
        sides = [
            np.where((ways.claim == ONLY_DISCARD) & (feeds == side), values, -np.inf)
            for side in (True, False)
        ]
        pairs = np.column_stack([best_of_each(side, decisions.bounds) for side in sides])
        feeding, other = sides[0][pairs[:, 0]], sides[1][pairs[:, 1]]
        at = np.isfinite(feeding + other) & (best >= 0) & (wins < values[best])
        rounds = decisions.rounds[at]
        found = simulation.states[rounds], simulation.notes[rounds], decisions.actions[pairs[at]]
        self.found.append(Chances(*found, feeding[at] - other[at], feeds[best[at]]))
        return np.where(wins >= values[best], WIN, best)


def chances_in(rules: Rules, seats: int, player: HardPlayer, seeds: Array) -> Chances:
    watcher = _Watcher(player)
    Simulation.shuffled(rules, seats, seeds).play([watcher], np.array(0))
    return Chances(*map(np.concatenate, zip(*watcher.found, strict=True)))


def gains(
    rules: Rules, seats: int, player: HardPlayer, chances: Chances, which: Array, decks: int
) -> Array:
    """The mean points by which feeding beat the other discard, in each of `which`."""
    copies, differences = which.repeat(decks), []
    for first in range(0, len(copies), ROLLOUTS_AT_ONCE):
        part, scores = copies[first:][:ROLLOUTS_AT_ONCE], []
        for actions in chances.actions.T:
            rounds = Simulation(rules, seats, chances.states[part], chances.notes[part])
            rounds.shuffle_decks(first + np.arange(len(part)))
            rounds.notes["action"], rounds.notes["plans"] = actions[part], NONE
            rounds.play([player], np.array(0))
            scores.append(rounds.rewards[np.arange(len(part)), chances.states["turn"][part]])
        differences.append(scores[0] - scores[1])
    by_chance: Array = np.concatenate(differences).reshape(-1, decks).mean(1)
    return by_chance

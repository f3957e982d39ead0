"""The hard bot, for many rounds at once."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from cardhall.games.four_color.bots.value_model.evaluator import Features
from cardhall.games.four_color.bots.value_model.kinds import Array
from cardhall.games.four_color.bots.value_model.network import Networks
from cardhall.games.four_color.bots.value_model.opponent_model import evidence_in, predict
from cardhall.games.four_color.rules.switches import Rules
from training.decisions import Decisions
from training.loops import CompiledEvaluator, best_of_each
from training.simulation import WIN, Simulation


class Judgement(NamedTuple):
    evidence: Array
    features: Features
    values: Array
    """Of each afterstate."""
    wins: Array
    """Each decision's value of winning now, or minus infinity."""


class HardPlayer:
    keeps_plans = False  # A claim changes the cards' traits a little, so the bot thinks again.

    def __init__(self, rules: Rules, networks: Networks) -> None:
        self.evaluator = CompiledEvaluator(rules, networks)

    def decide(self, simulation: Simulation, decisions: Decisions) -> Array:
        _, _, values, wins = self.judge(simulation, decisions)
        best = best_of_each(values, decisions.bounds)
        simulation.notes["values"][decisions.rounds, decisions.seats] = values[best]
        return np.where(wins >= values[best], WIN, best)

    def judge(self, simulation: Simulation, decisions: Decisions) -> Judgement:
        evaluator, observation = self.evaluator, decisions.observation
        evidence = evidence_in(observation)
        beliefs = predict(evaluator.networks.opponent, evidence)
        features = evaluator.features(observation, beliefs, decisions.ways)
        won = evaluator.value_of_win(decisions.payments, simulation.seats)
        wins = np.where(observation.can_win, won, -np.inf)
        return Judgement(evidence, features, evaluator.value(features).round(2), wins)


def saved_networks(path: Path) -> Networks:
    with path.open("rb") as file:
        return Networks.load(file, np.float32)

"""The players that the hard bot is trained and measured against."""

from importlib.resources import files
from pathlib import Path

from cardhall.games.four_color import rule_sets
from cardhall.games.four_color.rules.rule_set import RuleSet, default_rule_set
from training.greedy import Greedy
from training.hard_player import HardPlayer, saved_networks
from training.simulation import Player

PREVIOUS = Path(__file__).with_name("previous")
"""The weights that the shipped ones replaced. They stay as they are, as a fixed mark."""
SHARES = {"previous": 0.2, "greedy": 0.57, "eager": 0.14, "noisy": 0.09}
"""Of the seats that the learner leaves to the pool."""


def player(name: str, rule_set: RuleSet) -> Player:
    """`name` is one of `SHARES`, `hard`, or a file of weights."""
    match name:
        case "greedy":
            return Greedy(rule_set.rules)
        case "eager":
            return Greedy(rule_set.rules, always_pengs=True, noise=0.03)
        case "noisy":
            return Greedy(rule_set.rules, noise=0.3)
    return HardPlayer(rule_set.rules, saved_networks(weights_of(name, rule_set)))


def weights_of(name: str, rule_set: RuleSet) -> Path:
    own = rule_set.weights or f"{default_rule_set().weights}"
    if name == "hard":
        return Path(str(files(rule_sets) / own))
    if name == "previous":
        return PREVIOUS / own if (PREVIOUS / own).exists() else weights_of(name, default_rule_set())
    return Path(name)

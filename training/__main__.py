"""Plays batches of rounds, fits the networks to each, and writes their running average."""

import copy
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import numpy as np
import typer

from cardhall.games.four_color.bots.value_model.evaluator import Evaluator
from cardhall.games.four_color.bots.value_model.network import Networks
from cardhall.games.four_color.bots.value_model.opponent_model import Prediction
from cardhall.games.four_color.rules.config import Config, deal_cards
from cardhall.games.four_color.rules.reducer import start
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from training.fitting import Fitter, random_network
from training.greedy import Greedy
from training.learner import Learner
from training.rounds import Rounds
from training.turns import Player, Turns

ROUNDS = 2048
LEARNING_OPPONENTS = 0.4
"""Beside greedy players, the share of the other seats that it plays too."""
RATE, RESUMED_RATE, LAST_RATE = 2e-3, 7e-4, 1e-4
NOISE = 0.013
"""Of the rules' swing."""
AVERAGED_BATCHES = 20
BATCHES_PER_SAVE = 25
EVIDENCE, BLOCK_FEATURES, TABLE_FEATURES, SUMMARY = 32, 90, 69, 64


def fresh_networks(rng: np.random.Generator) -> Networks:
    return Networks(
        opponent=random_network([EVIDENCE, 32, len(Prediction)], rng),
        block=random_network([BLOCK_FEATURES, SUMMARY], rng, scale=0.3),
        value=random_network([SUMMARY + TABLE_FEATURES, 96, 32, 1], rng),
    )


def saved_networks(path: Path) -> Networks:
    with path.open("rb") as file:
        return Networks.load(file, np.float32)


def play(evaluator: Evaluator, players: Sequence[Player], seats: int, rng: Random) -> Rounds:
    """Seat 0 is the first player's. A second player takes most of the others."""
    rules, share = evaluator.rules, LEARNING_OPPONENTS if len(players) > 1 else 1
    starts = [start(rules, deal_cards(Config(), rules, seats, rng)) for _ in range(ROUNDS)]
    seating = np.array([[0, *(rng.random() >= share for _ in range(1, seats))] for _ in starts])
    table = Rounds(evaluator.tables, evaluator.claims, starts)
    Turns(table, players, seating).play()
    return table


def train(
    rules: Annotated[str, typer.Argument(help=f"One of {', '.join(RULE_SETS)}.")],
    out: Annotated[Path, typer.Argument(help="Where the weights go.")],
    batches: Annotated[int, typer.Option(min=1, help=f"Of {ROUNDS} rounds each.")] = 600,
    greedy: Annotated[bool, typer.Option(help="Give most other seats to greedy players.")] = False,
    resume: Annotated[Path | None, typer.Option(exists=True, help="Weights to start from.")] = None,
    seats: Annotated[list[int] | None, typer.Option(help="Each batch takes the next.")] = None,
    seed: int = 0,
) -> None:
    """Train Four Colour's hard bot."""
    if rules not in RULE_SETS:
        raise typer.BadParameter(f"The rule sets are {', '.join(RULE_SETS)}.")
    rng, rule_set = np.random.default_rng(seed), RULE_SETS[rules]
    table_sizes = seats or [*rule_set.seats, max(rule_set.seats)]
    if set(table_sizes) - set(rule_set.seats):
        raise typer.BadParameter(f"The {rules} rules take {rule_set.seats} seats.")
    networks = saved_networks(resume) if resume else fresh_networks(rng)
    first_rate = RESUMED_RATE if resume else RATE
    sparring = [Greedy(rule_set.rules)] if greedy else []
    evaluator, fitter = Evaluator(rule_set.rules, networks), Fitter(networks, rng)
    average, swing = copy.deepcopy(networks), evaluator.scoring.swing
    for batch in range(1, batches + 1):
        learner = Learner(evaluator, rng, NOISE * swing)
        size = table_sizes[batch % len(table_sizes)]
        table = play(evaluator, [learner, *sparring], size, Random(f"training {seed} {batch}"))
        rate = LAST_RATE + (first_rate - LAST_RATE) * (1 - batch / batches)
        fitter.fit_opponent(*learner.opponent_examples(), rate)
        blocks, tables, targets = learner.value_examples(table.deltas)
        fitter.fit_value(blocks, tables, targets / swing, rate)
        for kept, latest in zip(average, networks, strict=True):
            for mean, layer in zip(kept.layers, latest.layers, strict=True):
                mean += (layer - mean) / min(batch, AVERAGED_BATCHES)
        if batch % BATCHES_PER_SAVE == 0 or batch == batches:
            with out.open("wb") as file:
                average.save(file)
            typer.echo(
                f"{batch * ROUNDS:>12,} rounds, {np.mean(table.winners >= 0):.0%} with a winner"
            )


if __name__ == "__main__":
    typer.run(train)

"""Plays batches of rounds, fits the networks to each, and writes their running average."""

import copy
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import numpy as np
import typer

from cardhall.games.four_color.cards import SEATS
from cardhall.games.four_color.config import RULE_SETS, deal_cards
from cardhall.games.four_color.judgement.appraiser import Appraiser
from cardhall.games.four_color.judgement.block_tables import BlockTables
from cardhall.games.four_color.judgement.claims import Claims
from cardhall.games.four_color.judgement.network import Networks
from cardhall.games.four_color.judgement.rivals import Guess
from cardhall.games.four_color.reducer import start
from training.fitting import Fitter, random_network
from training.greedy import Greedy
from training.learner import Learner
from training.rounds import Rounds
from training.turns import Player, Turns

ROUNDS = 2048
LEARNING_RIVALS = 0.25
"""The share of the other seats that the learner plays too, so that it meets more than one style."""
RATE, LAST_RATE = 2e-3, 1e-4
NOISE = 0.4
AVERAGED_BATCHES = 30
BATCHES_PER_REPORT = 100
EVIDENCE, BLOCK_FEATURES, TABLE_FEATURES, SUMMARY = 29, 82, 61, 64


def fresh_networks(rng: np.random.Generator) -> Networks:
    return Networks(
        rival=random_network([EVIDENCE, 32, len(Guess)], rng),
        block=random_network([BLOCK_FEATURES, SUMMARY], rng, scale=0.3),
        worth=random_network([SUMMARY + TABLE_FEATURES, 96, 32, 1], rng),
    )


def play(appraiser: Appraiser, players: Sequence[Player], share: float, seed: str) -> Rounds:
    """Seat 0 is the first player's, and so is `share` of the others."""
    rng = Random(seed)
    starts = [start(RULE_SETS["standard"], deal_cards(None, rng)) for _ in range(ROUNDS)]
    seating = np.array([[0, *(rng.random() >= share for _ in range(1, SEATS))] for _ in starts])
    table = Rounds(appraiser.tables, appraiser.claims, starts)
    Turns(table, players, seating).play()
    return table


def trial(appraiser: Appraiser, greedy: Greedy) -> str:
    """Against three greedy seats, less what a fourth would have made of the same deals."""
    gains, deal_ins = [], []
    for seed in range(5):
        learner = Learner(appraiser, np.random.default_rng(0), noise=0)
        ours, usual = (play(appraiser, [p, greedy], 0, f"trial {seed}") for p in (learner, greedy))
        gains += list(ours.deltas[:, 0] - usual.deltas[:, 0])
        deal_ins += list(ours.dealt_in_by == 0)
    error = 1.96 * np.std(gains) / len(gains) ** 0.5
    return f"{np.mean(gains):+.2f} ± {error:.2f} a round, deals in {np.mean(deal_ins):.1%}"


def train(
    out: Annotated[Path, typer.Argument(help="Where the weights go.")],
    batches: Annotated[int, typer.Option(min=1, help=f"Of {ROUNDS} rounds each.")] = 1500,
    seed: int = 0,
) -> None:
    """Train Four Colour's hard bot from nothing."""
    rng = np.random.default_rng(seed)
    networks, greedy = fresh_networks(rng), Greedy()
    appraiser, fitter = Appraiser(BlockTables(), Claims(), networks), Fitter(networks, rng)
    average = copy.deepcopy(networks)
    for batch in range(1, batches + 1):
        learner = Learner(appraiser, rng, NOISE)
        table = play(appraiser, [learner, greedy], LEARNING_RIVALS, f"training {seed} {batch}")
        rate = LAST_RATE + (RATE - LAST_RATE) * (1 - batch / batches)
        fitter.fit_rival(*learner.rival_examples(), rate)
        fitter.fit_worth(*learner.worth_examples(table.deltas), rate)
        for kept, latest in zip(average, networks, strict=True):
            for mean, layer in zip(kept.layers, latest.layers, strict=True):
                mean += (layer - mean) / min(batch, AVERAGED_BATCHES)
        if batch % BATCHES_PER_REPORT == 0 or batch == batches:
            with out.open("wb") as file:
                average.save(file)
            judged = Appraiser(appraiser.tables, appraiser.claims, average)
            typer.echo(f"{batch * ROUNDS:>12,} rounds: {trial(judged, greedy)}")


if __name__ == "__main__":
    typer.run(train)

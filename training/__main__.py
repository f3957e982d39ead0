"""Trains and measures Four Colour's hard bot."""

from itertools import cycle
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from cardhall.games.four_color.bots.value_model.network import Networks
from cardhall.games.four_color.rules.rule_set import RULE_SETS, RuleSet, default_rule_set
from training import pool
from training.checkpoint import Checkpoint
from training.duplicate import Estimate, duplicate, seeds_of
from training.feeding import chances_in, gains
from training.growth import WIDTHS, fresh_networks, grown, widths_of
from training.hard_player import HardPlayer, saved_networks
from training.self_play import ROUNDS, Batch, SelfPlay

BATCHES_PER_SAVE = 8
CLOSE = 0.1
"""Of the rules' swing."""

app = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)
RulesName = Annotated[str, typer.Argument(help=f"One of {', '.join(RULE_SETS)}.")]
PLAYERS = f"{', '.join(['hard', *pool.SHARES])}, or a file of weights"


@app.command()
def train(
    rules: RulesName,
    out: Annotated[Path, typer.Argument(dir_okay=False, help="Where the weights go.")],
    batches: Annotated[int, typer.Option(min=1, help=f"Of {ROUNDS} rounds each.")] = 600,
    resume: Annotated[str | None, typer.Option(help="hard, previous, or a file.")] = None,
    seats: Annotated[list[int] | None, typer.Option(help="Each batch takes the next.")] = None,
    widths: Annotated[
        tuple[int, int, int, int, int], typer.Option(min=1, help="Of the layers. They can grow.")
    ] = WIDTHS,
    rate: Annotated[float, typer.Option(min=1e-9, help="The first batch's learning rate.")] = 5e-4,
    last_rate: Annotated[float, typer.Option(min=1e-9, help="The last batch's.")] = 5e-5,
    pool_share: Annotated[float, typer.Option(min=0, max=1, help="Of the other seats.")] = 0.35,
    workers: Annotated[int, typer.Option(min=1, help="Processes that play.")] = 1,
    seed: Annotated[int | None, typer.Option(min=0, help="By default, a new one.")] = None,
) -> None:
    """Train by play against itself and a mixed pool. Run again, a stopped run goes on."""
    rng, rule_set = np.random.default_rng(seed), _rule_set(rules, seats or [])
    table_sizes = seats or [*rule_set.seats, max(rule_set.seats)]
    rates = np.geomspace(rate, last_rate, batches).tolist()
    plan = list(map(Batch, cycle(table_sizes), rates, rng.integers(2**63, size=batches).tolist()))
    if not (checkpoint := Checkpoint.unfinished(out)):
        checkpoint = Checkpoint.starting_from(_first_networks(resume, rule_set, widths, rng))
    elif checkpoint.batches >= batches:
        raise typer.BadParameter(f"The run in {out} has had {checkpoint.batches} batches already.")
    checkpoint.save(out)  # A path that cannot be written should fail before the work.
    self_play, reports = SelfPlay(rule_set, checkpoint.latest, pool_share), []
    for report in self_play.run(plan[checkpoint.batches :], workers):
        reports.append(report)
        checkpoint.count_batch()
        if (is_last := checkpoint.batches == batches) or len(reports) % BATCHES_PER_SAVE == 0:
            checkpoint.save(out, is_last=is_last)
            value, opponent, seconds = np.mean(reports[-BATCHES_PER_SAVE:], axis=0)
            typer.echo(
                f"{checkpoint.batches * ROUNDS:>11,} rounds, {ROUNDS / seconds:.0f} a CPU second. "
                f"Squared errors: value {value:.4f}, opponent model {opponent:.5f}"
            )


@app.command()
def measure(
    rules: RulesName,
    player: Annotated[str, typer.Argument(help=f"{PLAYERS}.")] = "hard",
    against: Annotated[str, typer.Option(help="The player in all the other seats.")] = "previous",
    less: Annotated[str | None, typer.Option(help="Subtract its score on the same deals.")] = None,
    deals: Annotated[int, typer.Option(min=20)] = 10_000,
    seats: int = 4,
    seed: str = "tuning",
) -> None:
    """Play duplicate deals, with one player in each seat in turn."""
    rule_set, seeds = _rule_set(rules, [seats]), seeds_of(seed, deals)
    names = [player, less] if less else [player]
    for name in (*names, against):
        _check_player(name, rule_set)
    rows = {}
    for name in names:
        one, others = pool.player(name, rule_set), pool.player(against, rule_set)
        rows[name] = duplicate(rule_set.rules, seats, one, others, seeds)
    if less:
        rows["difference"] = rows[player].less(rows[less])
    for name, results in rows.items():
        typer.echo(
            f"{name}: {Estimate.of(results.points)} points a round, "
            f"{Estimate.of(results.without_luck())} without the luck of the flips, "
            f"{results.wins.mean():.1%} wins"
        )


@app.command()
def feeding(
    weights: Annotated[str, typer.Argument(help="hard, previous, or a file.")] = "hard",
    deals: Annotated[int, typer.Option(min=200)] = 10_000,
    decks: Annotated[int, typer.Option(min=1, help="Rollouts of each move.")] = 4,
    seed: str = "tuning",
) -> None:
    """Judge by rollouts the discards into an exposed 碰, under the default rules."""
    rule_set = default_rule_set()
    rules, seats = rule_set.rules, max(rule_set.seats)
    player = HardPlayer(rules, _networks(weights, rule_set))
    chances = chances_in(rules, seats, player, seeds_of(seed, deals))
    typer.echo(f"It fed a 碰 in {chances.fed.sum():,} of {len(chances.fed):,} chances.")
    is_close = chances.expected_gain > -CLOSE * rule_set.scoring.swing
    for name, chosen in (("fed", chances.fed), ("only just held back", ~chances.fed & is_close)):
        which = np.flatnonzero(chosen)
        gain = Estimate.of(gains(rules, seats, player, chances, which, decks))
        typer.echo(
            f"Where it {name} ({len(which):,}), feeding gained {gain} points. "
            f"It expected {chances.expected_gain[which].mean():+.2f}."
        )


def _first_networks(
    name: str | None, rule_set: RuleSet, widths: tuple[int, ...], rng: np.random.Generator
) -> Networks:
    if not name:
        return fresh_networks(widths, rng)
    saved = _networks(name, rule_set)
    if np.less(widths, least := widths_of(saved)).any():
        raise typer.BadParameter(f"The weights have the widths {least}, and cannot shrink.")
    return grown(saved, widths, rng)


def _networks(name: str, rule_set: RuleSet) -> Networks:
    if not (path := pool.weights_of(name, rule_set)).is_file():
        raise typer.BadParameter(f"There is no file of weights {name!r}.")
    return saved_networks(path)


def _rule_set(name: str, seats: list[int]) -> RuleSet:
    if name not in RULE_SETS:
        raise typer.BadParameter(f"The rule sets are {', '.join(RULE_SETS)}.")
    if set(seats) - set(RULE_SETS[name].seats):
        raise typer.BadParameter(f"The {name} rules take {RULE_SETS[name].seats} seats.")
    return RULE_SETS[name]


def _check_player(name: str, rule_set: RuleSet) -> None:
    if name not in pool.SHARES and not pool.weights_of(name, rule_set).is_file():
        raise typer.BadParameter(f"There is no {name!r}. A player is {PLAYERS}.")


if __name__ == "__main__":
    app()

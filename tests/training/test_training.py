from functools import cache

import numpy as np
import pytest

from cardhall.games import four_color
from cardhall.games.four_color.bots.hard import trained_evaluator
from cardhall.games.four_color.bots.value_model.network import Networks
from cardhall.games.four_color.bots.value_model.opponent_model import Prediction, predict
from cardhall.games.four_color.rule_sets.standard import STANDARD
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from support.four_color import hard_round
from training import __main__ as training
from training.fitting import Fitter
from training.greedy import Greedy
from training.learner import Learner
from training.rounds import Rounds
from training.turns import Turns

pytestmark = pytest.mark.slow

greedy = cache(Greedy)


def simulated(rounds, seating, rules="standard"):
    """In `seating`, 0 is the hard bot and 1 is greedy."""
    starts = [four_color.init({"rules": rules}, seed=n, seats=len(seating)) for n in range(rounds)]
    evaluator = trained_evaluator(starts[0].rules)
    learner = Learner(evaluator, np.random.default_rng(0), noise=0)
    table = Rounds(evaluator.tables, evaluator.claims, starts)
    Turns(table, [learner, greedy(starts[0].rules)], np.tile(seating, (rounds, 1))).play()
    return learner, table


@cache
def among_hard_bots(rules, seats):
    return simulated(200 if seats == 4 else 20, [0] * seats, rules)[1]


@pytest.mark.parametrize(
    ("rules", "seats"), [(name, seats) for name, each in RULE_SETS.items() for seats in each.seats]
)
def test_the_simulated_rounds_end_as_the_real_ones_do(rules, seats):
    """So the arrays have the reducer's rules, and the bot remembers what it was trained on."""
    real = [hard_round(rules, seats, seed)["result"]["deltas"] for seed in range(20)]
    assert among_hard_bots(rules, seats).deltas[:20].tolist() == real


@pytest.mark.parametrize("rules", RULE_SETS)
def test_four_hard_bots_end_most_rounds_with_a_winner(rules):
    assert np.mean(among_hard_bots(rules, 4).winners >= 0) >= 0.7


@pytest.fixture(scope="module")
def played():
    return simulated(800, [0, 1, 1, 1])


def test_the_shipped_weights_beat_greedy_play_of_the_same_cards(played):
    usual = simulated(800, [1] * 4)[1]
    assert played[1].deltas[:, 0].mean() > usual.deltas[:, 0].mean() + 1


def test_the_prediction_of_what_opponents_wait_for_is_informed_and_calibrated(played):
    evidence, truth = played[0].opponent_examples()
    chances = predict(trained_evaluator(STANDARD.rules).networks.opponent, evidence.T)[
        Prediction.WINS
    ]
    wins = truth[:, Prediction.WINS] > 0
    assert chances[wins].mean() > 4 * chances[~wins].mean()
    assert chances.mean() == pytest.approx(wins.mean(), rel=0.25)


def test_fitting_brings_the_networks_nearer_to_their_targets(played):
    rng = np.random.default_rng(0)
    networks = training.fresh_networks(rng)
    blocks, tables, targets = played[0].value_examples(played[1].deltas)
    fitter, targets = Fitter(networks, rng), targets / targets.std()
    for _ in range(8):
        fitter.fit_value(blocks, tables, targets, rate=3e-3)
    hands = np.maximum(networks.block(blocks), 0).sum(1)
    assert np.mean((networks.value(np.hstack([hands, tables]))[:, 0] - targets) ** 2) < 0.7


def test_the_script_writes_weights_that_the_bot_can_load(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "ROUNDS", 8)
    training.train("standard", tmp_path / "first.npz", batches=1, greedy=True)
    training.train("standard", tmp_path / "weights.npz", batches=1, resume=tmp_path / "first.npz")
    with (tmp_path / "weights.npz").open("rb") as file:
        written = Networks.load(file)
    for ours, shipped in zip(written, trained_evaluator(STANDARD.rules).networks, strict=True):
        assert [layer.shape for layer in ours.layers] == [layer.shape for layer in shipped.layers]

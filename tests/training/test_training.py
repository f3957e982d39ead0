import numpy as np
import pytest

import cardhall
from cardhall.games import four_color
from cardhall.games.four_color.bots.hard import trained_appraiser
from cardhall.games.four_color.judgement.network import Networks
from cardhall.games.four_color.judgement.rivals import Guess, guess
from cardhall.games.four_color.rules import STANDARD
from support.four_color import play_out
from training import __main__ as training
from training.fitting import Fitter
from training.greedy import Greedy
from training.learner import Learner
from training.rounds import Rounds
from training.turns import Turns


def simulated(rounds, seating, rules="standard"):
    """In `seating`, 0 is the hard bot and 1 is greedy."""
    starts = [four_color.init({"rules": rules}, seed=n, seats=len(seating)) for n in range(rounds)]
    appraiser = trained_appraiser(starts[0].rules)
    learner = Learner(appraiser, np.random.default_rng(0), noise=0)
    table = Rounds(appraiser.tables, appraiser.claims, starts)
    Turns(table, [learner, Greedy()], np.tile(seating, (rounds, 1))).play()
    return learner, table


@pytest.mark.parametrize(
    ("rules", "seats"), [("standard", 4), ("putian", 4), ("shihu", 4), ("shihu", 3), ("shihu", 2)]
)
def test_the_simulated_rounds_end_as_the_real_ones_do(rules, seats):
    """So the arrays have the reducer's rules, and the bot remembers what it was trained on."""
    bots = [cardhall.bot("four_color", "hard") for _ in range(seats)]
    matches = (cardhall.Match("four_color", {"rules": rules}, seats, seed) for seed in range(20))
    real = [play_out(match, bots).result["deltas"] for match in matches]
    assert simulated(20, [0] * seats, rules)[1].deltas.tolist() == real


@pytest.mark.parametrize("rules", ["standard", "putian", "shihu"])
def test_four_hard_bots_end_most_rounds_with_a_winner(rules):
    assert np.mean(simulated(200, [0] * 4, rules)[1].winners >= 0) >= 0.7


@pytest.fixture(scope="module")
def played():
    return simulated(800, [0, 1, 1, 1])


def test_the_shipped_weights_beat_greedy_play_of_the_same_cards(played):
    usual = simulated(800, [1] * 4)[1]
    assert played[1].deltas[:, 0].mean() > usual.deltas[:, 0].mean() + 1


def test_the_guess_at_what_rivals_wait_for_is_informed_and_calibrated(played):
    evidence, truth = played[0].rival_examples()
    chances = guess(trained_appraiser(STANDARD).networks.rival, evidence.T)[Guess.WINS]
    wins = truth[:, Guess.WINS] > 0
    assert chances[wins].mean() > 4 * chances[~wins].mean()
    assert chances.mean() == pytest.approx(wins.mean(), rel=0.25)


def test_fitting_brings_the_networks_nearer_to_their_targets(played):
    rng = np.random.default_rng(0)
    networks = training.fresh_networks(rng)
    blocks, tables, targets = played[0].worth_examples(played[1].deltas)
    fitter, targets = Fitter(networks, rng), targets / targets.std()
    for _ in range(8):
        fitter.fit_worth(blocks, tables, targets, rate=3e-3)
    hands = np.maximum(networks.block(blocks), 0).sum(1)
    assert np.mean((networks.worth(np.hstack([hands, tables]))[:, 0] - targets) ** 2) < 0.7


def test_the_script_writes_weights_that_the_bot_can_load(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "ROUNDS", 8)
    training.train("standard", tmp_path / "weights.npz", batches=2)
    with (tmp_path / "weights.npz").open("rb") as file:
        written = Networks.load(file)
    for ours, shipped in zip(written, trained_appraiser(STANDARD).networks, strict=True):
        assert [layer.shape for layer in ours.layers] == [layer.shape for layer in shipped.layers]

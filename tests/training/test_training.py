import numpy as np
import pytest

import cardhall
from cardhall.games import four_color
from cardhall.games.four_color.bots.hard import trained_appraiser
from cardhall.games.four_color.judgement.network import Networks
from cardhall.games.four_color.judgement.rivals import Guess, guess
from support.four_color import play_out
from training import __main__ as training
from training.fitting import Fitter
from training.greedy import Greedy
from training.learner import Learner
from training.rounds import Rounds
from training.turns import Turns


def learner():
    return Learner(trained_appraiser(), np.random.default_rng(0), noise=0)


def simulated(seeds, players, seating):
    starts = [four_color.init(seed=seed) for seed in seeds]
    table = Rounds(trained_appraiser().tables, trained_appraiser().claims, starts)
    Turns(table, players, np.tile(seating, (len(starts), 1))).play()
    return table


def test_the_simulated_rounds_end_as_the_real_ones_do():
    """So the arrays have the reducer's rules, and the bot remembers what it was trained on."""
    bots = [cardhall.bot("four_color", "hard") for _ in range(4)]
    real = [play_out(cardhall.Match("four_color", seed=s), bots).score_changes for s in range(40)]
    assert simulated(range(40), [learner()], [0] * 4).deltas.tolist() == real


@pytest.fixture(scope="module")
def played():
    player = learner()
    return player, simulated(range(800), [player, Greedy()], [0, 1, 1, 1])


def test_the_shipped_weights_beat_greedy_play_of_the_same_cards(played):
    usual = simulated(range(800), [Greedy()], [0] * 4)
    assert played[1].deltas[:, 0].mean() > usual.deltas[:, 0].mean() + 1


def test_the_guess_at_what_rivals_wait_for_is_informed_and_calibrated(played):
    evidence, truth = played[0].rival_examples()
    chances = guess(trained_appraiser().networks.rival, evidence.T)[Guess.WINS]
    wins = truth[:, Guess.WINS] > 0
    assert chances[wins].mean() > 4 * chances[~wins].mean()
    assert chances.mean() == pytest.approx(wins.mean(), rel=0.25)


def test_fitting_brings_the_networks_nearer_to_their_targets(played):
    rng = np.random.default_rng(0)
    networks = training.fresh_networks(rng)
    blocks, tables, targets = played[0].worth_examples(played[1].deltas)
    fitter = Fitter(networks, rng)
    for _ in range(8):
        fitter.fit_worth(blocks, tables, targets, rate=3e-3)
    hands = np.maximum(networks.block(blocks), 0).sum(1)
    worths = networks.worth(np.hstack([hands, tables]))[:, 0] * 30
    assert np.mean((worths - targets) ** 2) < 0.7 * targets.var()


def test_the_script_writes_weights_that_the_bot_can_load(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "ROUNDS", 8)
    training.train(tmp_path / "weights.npz", batches=2)
    with (tmp_path / "weights.npz").open("rb") as file:
        written = Networks.load(file)
    for ours, shipped in zip(written, trained_appraiser().networks, strict=True):
        assert [layer.shape for layer in ours.layers] == [layer.shape for layer in shipped.layers]

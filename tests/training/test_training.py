import copy
from functools import cache

import numpy as np
import pytest
from typer.testing import CliRunner

import cardhall
from cardhall.games.four_color.bots.value_model.evaluator import Evaluator
from cardhall.games.four_color.bots.value_model.kinds import KINDS
from cardhall.games.four_color.bots.value_model.opponent_model import Prediction, predict
from cardhall.games.four_color.rule_sets.standard import STANDARD
from cardhall.games.four_color.rules.config import read_config
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from support.four_color import Greedy, hard_round, play_out
from training import pool, self_play
from training.__main__ import app
from training.checkpoint import Checkpoint
from training.duplicate import Estimate, duplicate, seeds_of
from training.fitting import Fitter, Inputs, value_gradients
from training.growth import WIDTHS, fresh_networks, grown, widths_of
from training.hard_player import HardPlayer, saved_networks
from training.learner import Learner
from training.simulation import Simulation

pytestmark = pytest.mark.slow


@cache
def player(name, rules="standard"):
    return pool.player(name, RULE_SETS[rules])


def replayed(records, name, rules):
    deals = [read_config(record["config"])[0].deal for record in records]
    return Simulation.dealt(RULE_SETS[rules].rules, deals).play([player(name, rules)], 0)


def shuffled(count, rules="standard"):
    return Simulation.shuffled(RULE_SETS[rules].rules, 4, seeds_of("test", count))


@pytest.mark.parametrize(
    ("rules", "seats"), [(name, seats) for name, each in RULE_SETS.items() for seats in each.seats]
)
def test_the_simulated_rounds_end_as_the_real_ones_do(rules, seats):
    """So the bot sees, remembers and chooses at a table just as it did in training."""
    real = [hard_round(rules, seats, seed) for seed in range(20)]
    deltas = [record["result"]["deltas"] for record in real]
    assert replayed(real, "hard", rules).rewards.tolist() == deltas


def test_the_greedy_player_mostly_ends_a_round_as_the_baseline_does():
    """They differ in how they settle ties."""
    matches = (cardhall.Match("four_color", seed=seed) for seed in range(30))
    real = [play_out(match, [Greedy()] * 4).record() for match in matches]
    same = replayed(real, "greedy", "standard").rewards == [r["result"]["deltas"] for r in real]
    assert same.all(1).mean() > 0.5


@pytest.mark.parametrize("rules", RULE_SETS)
def test_four_hard_bots_end_most_rounds_with_a_winner(rules):
    rounds = shuffled(200, rules).play([player("hard", rules)], 0)
    assert np.mean(rounds.states["winner"] >= 0) >= 0.7


def test_the_shipped_weights_beat_greedy_play_of_the_same_cards():
    results = duplicate(STANDARD.rules, 4, player("hard"), player("greedy"), seeds_of("test", 300))
    plain, steadier = Estimate.of(results.points), Estimate.of(results.without_luck())
    assert steadier.mean > steadier.margin
    assert steadier.margin < plain.margin


def test_the_luck_of_the_flips_is_nothing_on_average():
    luck = shuffled(4000).play([player("greedy")], 0).notes["luck"][:, 0]
    for column in luck.T:
        estimate = Estimate.of(column)
        assert abs(estimate.mean) < 2 * estimate.margin


@pytest.fixture(scope="module")
def played():
    learner = Learner(player("hard"), np.random.default_rng(0))
    return learner, shuffled(800).play([learner, player("greedy")], np.array([0, 0, 1, 1]))


def test_the_prediction_of_what_opponents_wait_for_is_informed_and_calibrated(played):
    evidence, truth = played[0].opponent_examples()
    by_kind = evidence.T.reshape(evidence.shape[1], -1, 3, len(KINDS))
    beliefs = predict(player("hard").evaluator.networks.opponent, by_kind)
    chances = beliefs.chances[Prediction.WINS].ravel()
    wins = truth[:, Prediction.WINS] > 0
    assert chances[wins].mean() > 4 * chances[~wins].mean()
    assert chances.mean() == pytest.approx(wins.mean(), rel=0.25)


def test_fitting_brings_the_networks_nearer_to_their_targets(played):
    rng, (learner, rounds) = np.random.default_rng(0), played
    fitter = Fitter(fresh_networks(widths_of(player("hard").evaluator.networks), rng))
    values, opponents = learner.value_examples(rounds), learner.opponent_examples()
    errors = [
        (fitter.fit_value(*values, 3e-3, rng), fitter.fit_opponent(*opponents, 1e-2, rng))
        for _ in range(8)
    ]
    assert (np.divide(errors[-1], errors[0]) < 0.6).all()


def test_fitting_values_an_afterstate_as_play_does_and_follows_the_true_gradient():
    rng = np.random.default_rng(0)
    networks = fresh_networks(WIDTHS, rng)
    learner = Learner(HardPlayer(STANDARD.rules, networks), rng)
    inputs, _, _ = learner.value_examples(shuffled(4).play([learner], 0))
    as_played = copy.deepcopy(inputs)
    value_gradients(networks, inputs, np.zeros(len(inputs.table)))
    for own, other in zip(inputs, as_played, strict=True):
        np.testing.assert_allclose(own, other, atol=1e-4)

    for network in networks:
        network.layers = [layer.astype(float) for layer in network.layers]
    networks.value.layers[-1][-1] = -1000  # So low that every example has the same weight.
    inputs = Inputs(*(each if each.ndim == 1 else each.astype(float) for each in inputs))
    targets = rng.normal(-1000, 1, len(inputs.table))
    error, gradients = value_gradients(networks, inputs, targets)
    layers = [layer for network in networks[1:] for layer in network.layers]
    for layer, gradient in zip(layers, gradients, strict=True):
        layer += (step := rng.normal(0, 1e-8, layer.shape))
        change = value_gradients(networks, inputs, targets)[0] - error
        assert change == pytest.approx(2 * (gradient * step).sum(), rel=0.01)
        layer -= step


def test_compiled_loops_and_wider_networks_change_no_value():
    networks = player("hard").evaluator.networks
    plain = copy.copy(player("hard"))
    plain.evaluator = Evaluator(STANDARD.rules, networks)
    wider = HardPlayer(
        STANDARD.rules, grown(networks, (70, 6, 100, 150, 40), np.random.default_rng(0))
    )

    class Comparer:
        keeps_plans, compared = True, 0

        def decide(self, rounds, decisions):
            one, other = (each.judge(rounds, decisions).values for each in (plain, wider))
            assert one == pytest.approx(other, abs=0.011)
            self.compared += len(one)
            return wider.decide(rounds, decisions)

    shuffled(20).play([comparer := Comparer()], 0)
    assert comparer.compared > 1000


def run(command):
    return CliRunner().invoke(app, command.split())


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_run_can_be_resumed_and_its_weights_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(self_play, "ROUNDS", 8)
    monkeypatch.chdir(tmp_path)
    assert run("train standard first.npz --batches 1 --seed 1").exit_code == 0
    resumed = run("train standard next.npz --batches 2 --resume first.npz --workers 2 --seed 2")
    assert resumed.exit_code == 0
    first, second = (saved_networks(tmp_path / name).value for name in ("first.npz", "next.npz"))
    assert 0 < abs(first.layers[0] - second.layers[0]).max() < 0.05
    measured = run("measure standard next.npz --against greedy --less hard --deals 20")
    assert "difference: -" in measured.output


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_stopped_run_goes_on_from_its_last_save(tmp_path, monkeypatch):
    monkeypatch.setattr(self_play, "ROUNDS", 8)
    monkeypatch.chdir(tmp_path)
    stopped = Checkpoint.starting_from(fresh_networks(WIDTHS, np.random.default_rng(0)))
    bias = stopped.latest.value.layers[-1][-1]
    first, stopped.batches = float(bias[0]), 5
    bias += 3
    stopped.save(path := tmp_path / "run.npz")
    assert "5 batches already" in run("train standard run.npz --batches 5").output
    assert "12,288 rounds" in run("train standard run.npz --batches 6 --seed 3").output
    # The sixth batch has a third of the average.
    assert saved_networks(path).value.layers[-1][-1] == pytest.approx([first + 1], abs=0.01)
    assert list(tmp_path.iterdir()) == [path]


def test_the_rollouts_report_on_discards_into_a_peng():
    assert run("feeding --deals 200 --decks 1").output.count("feeding gained") == 2


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("train poker out.npz", "The rule sets are"),
        ("train standard out.npz --seats 2", "rules take (4,) seats"),
        ("train standard out.npz --resume hard --widths 8 8 8 8 8", "The weights have the widths"),
        ("measure standard nobody", "There is no 'nobody'"),
    ],
)
def test_a_bad_command_names_its_cause(command, cause):
    result = run(command)
    assert (result.exit_code, cause in result.output) == (2, True)

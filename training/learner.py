"""The player that is being trained, and the examples that its play gives."""

from typing import NamedTuple

import numpy as np

from cardhall.games.four_color.batch.layout import NONE
from cardhall.games.four_color.bots.value_model.block_tables import PART_COST, rows_of
from cardhall.games.four_color.bots.value_model.evaluator import nearness
from cardhall.games.four_color.bots.value_model.kinds import BLOCK, SLOT, Array
from cardhall.games.four_color.bots.value_model.observation import Mark
from cardhall.games.four_color.bots.value_model.opponent_model import TOP_PAYMENT, Prediction
from training.decisions import Decisions
from training.fitting import Inputs
from training.hard_player import HardPlayer
from training.loops import best_of_each
from training.simulation import WIN, Simulation

TRACE = 0.35
"""λ of TD(λ): how far a target trusts what happened, over the next estimate."""
OPPONENT_SAMPLE = 32
NOISE = 0.013
"""Of the rules' swing."""
WILD_SHARE, WILD_NOISE = 0.06, 10


class Step(NamedTuple):
    """The first axis is the decision."""

    rounds: Array
    seats: Array
    best: Array
    chosen: Array
    wins: Array
    luck: Array
    window: Array
    """The number of the offer whose claim window was open, or `NONE`."""
    can_win: Array


class Learner:
    keeps_plans = True

    def __init__(self, player: HardPlayer, rng: np.random.Generator) -> None:
        self._player, self._rng = player, rng
        self._steps: list[Step] = []
        self._inputs: list[Inputs] = []
        self._opponents: list[tuple[Array, Array]] = []

    def decide(self, simulation: Simulation, decisions: Decisions) -> Array:
        evidence, features, values, won = self._player.judge(simulation, decisions)
        rng, rounds, seats, notes = self._rng, decisions.rounds, decisions.seats, simulation.notes
        noise = np.where(rng.random(len(rounds)) < WILD_SHARE, WILD_NOISE, 1)
        noise = noise * NOISE * self._player.evaluator.scoring.swing
        noisy = values + noise[decisions.ways.decision] * rng.gumbel(size=len(values))
        best = best_of_each(values.astype(float), decisions.bounds)
        chosen, stuck = best_of_each(noisy, decisions.bounds), best < 0
        wins = stuck | (won >= noisy[chosen] + noise * (rng.exponential(size=len(rounds)) - 1))
        notes["values"][rounds, seats] = values[chosen]
        observation = decisions.observation
        step = Step(
            rounds,
            seats,
            np.where(stuck, won, np.maximum(won, values[best])),
            np.where(wins, won, values[chosen]),
            wins,
            notes["luck"][rounds, seats],
            np.where(observation.in_window, notes["offers"][rounds], NONE),
            observation.can_win.copy(),
        )
        self._steps.append(step)
        own = features.block_index[chosen]
        blocks, roles = features.blocks[own], features.roles[own]
        self._inputs.append(
            Inputs(features.cards, blocks, roles, features.at_risk[chosen], features.table[chosen])
        )
        # At least one in all, however short the batch is.
        if count := rng.binomial(len(rounds), 1 / OPPONENT_SAMPLE) or int(not self._opponents):
            sample = rng.choice(len(rounds), count, replace=False)
            examples = evidence[:, sample], self._truth(simulation, decisions, sample)
            evidence, truth = (each.reshape(len(each), -1).T for each in examples)
            self._opponents.append((evidence, truth))
        return np.where(wins, WIN, chosen)

    def value_examples(self, simulation: Simulation) -> tuple[Inputs, Array, Array]:
        """The inputs and target of each chosen afterstate, and which of them to learn."""
        steps = Step(*map(np.concatenate, zip(*self._steps, strict=True)))
        happened = np.flatnonzero(np.isfinite(steps.best) & ~_is_forestalled(steps, simulation))
        own = (steps.rounds * simulation.seats + steps.seats)[happened]
        order, own = happened[np.argsort(own, kind="stable")], np.sort(own)
        rounds, seats, best, chosen, wins, luck, _, _ = (each[order] for each in steps)
        is_last = np.append(own[1:] != own[:-1], True)
        errors = np.where(is_last, simulation.rewards[rounds, seats], np.roll(best, -1)) - chosen
        final_luck = simulation.notes["luck"][rounds, seats]
        luck = np.where(is_last[:, None], final_luck, np.roll(luck, -1, axis=0)) - luck
        # A card matters more to a hand that is worth more.
        luck = np.hstack([luck, luck * chosen[:, None]], dtype=float)
        errors -= luck @ np.linalg.lstsq(luck, errors)[0]
        # Each error is measured from the best choice, so trying a worse one does not count.
        traced, reach = errors.copy(), np.ones(len(errors))
        for ahead in range(1, 6):
            reach *= TRACE * ~np.roll(is_last, 1 - ahead)
            traced += reach * np.roll(errors, -ahead)
        targets = np.zeros(len(steps.rounds), np.float32)
        targets[order] = (chosen + traced) / self._player.evaluator.scoring.swing
        return Inputs(*map(np.concatenate, zip(*self._inputs, strict=True))), targets, order[~wins]

    def opponent_examples(self) -> tuple[Array, Array]:
        evidence, truth = map(np.concatenate, zip(*self._opponents, strict=True))
        return np.ascontiguousarray(evidence), np.ascontiguousarray(truth)

    def _truth(self, simulation: Simulation, decisions: Decisions, sample: Array) -> Array:
        """What `predict` should have said."""
        evaluator, observation = self._player.evaluator, decisions.observation
        hands, payments = simulation.opponents(decisions.rounds[sample])
        tables, rows = evaluator.tables, rows_of(hands)
        slots = rows[..., BLOCK], SLOT
        cost = (tables.lone[rows] + PART_COST * tables.parts[rows]).sum(2, keepdims=True)
        truth = np.empty((len(Prediction), *hands.shape), np.float32)
        truth[Prediction.WINS] = payments > 0
        truth[Prediction.KAI] = (hands >= 3) | (observation.marks[sample, 1:, Mark.PENG] > 0)
        truth[Prediction.PAIR] = hands == 2
        truth[Prediction.CHI] = tables.chi_gain[slots] >= 0
        truth[Prediction.LOOSE] = tables.discard_gain[slots] > 0
        truth[Prediction.SHARE] = hands / np.maximum(observation.unseen[sample], 1)[:, None]
        truth[Prediction.READY] = payments.any(2, keepdims=True)
        truth[Prediction.PAYS] = np.minimum(payments / (TOP_PAYMENT * evaluator.scoring.swing), 1)
        truth[Prediction.NEAR] = nearness(cost)
        return truth


def _is_forestalled(steps: Step, simulation: Simulation) -> Array:
    """Another seat won in that claim window, and would have whatever this one had answered."""
    ends, seats = simulation.states, simulation.seats
    winners, offerers = ends["winner"][steps.rounds], ends["offerer"][steps.rounds]
    in_that_window = steps.window == simulation.notes["offers"][steps.rounds]
    lost = in_that_window & (winners != NONE) & (winners != steps.seats)
    comes_first = (winners - offerers) % seats < (steps.seats - offerers) % seats
    lost &= ends["card"][steps.rounds] != NONE
    forestalled: Array = lost & (comes_first | ~steps.can_win)
    return forestalled

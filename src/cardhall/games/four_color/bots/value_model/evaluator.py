"""The points that a seat can expect from the round, after each of its afterstates.

One network sums each block up, and another turns the sum and the state of the table into points.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from cardhall.games.four_color.bots.value_model.afterstates import Afterstates
from cardhall.games.four_color.bots.value_model.block_tables import (
    COUNTS,
    PART_COST,
    ROWS,
    BlockTables,
    block_tables_of,
)
from cardhall.games.four_color.bots.value_model.claims import Claims
from cardhall.games.four_color.bots.value_model.kinds import (
    BLOCK,
    KIND_IN,
    NO_CARD,
    SLOT,
    SLOTS,
    STANDS_ALONE,
    Array,
    with_no_card,
)
from cardhall.games.four_color.bots.value_model.network import Networks
from cardhall.games.four_color.bots.value_model.observation import Mark, Observation, Tally
from cardhall.games.four_color.bots.value_model.opponent_model import Prediction
from cardhall.games.four_color.rules.cards import BLOCKS, MOST_SEATS
from cardhall.games.four_color.rules.rule_set import base_payment_of, scoring_of
from cardhall.games.four_color.rules.switches import Rules

USUAL_BONUS = 0.6
"""What a bonus card adds to a payment on average."""
_PENG_SETS = 2**SLOTS
_PENG_BIT = np.zeros((NO_CARD + 1, len(BLOCKS)), np.int32)
_PENG_BIT[np.arange(NO_CARD), BLOCK] = 2**SLOT
_HAS_PENG = (np.arange(_PENG_SETS)[:, None] >> np.arange(SLOTS) & 1).astype(np.float32)
_TALLY_UNITS = np.array([10, 3, 6, 8, 1, 1], np.float32)


class _Role(IntEnum):
    """The first few of the things that a kind of card can be to a hand."""

    COMPLETES = 0
    COMPLETES_BIG = 1
    MAKES_KAI = 2


@dataclass(frozen=True)
class Features:
    blocks: Array
    """A row for each distinct block. Most afterstates of a decision share most of theirs."""
    block_index: Array
    """By block and afterstate."""
    table: Array


class Evaluator:
    def __init__(self, rules: Rules, networks: Networks) -> None:
        self.rules, self.scoring, self.networks = rules, scoring_of(rules), networks
        self.tables = tables = block_tables_of(rules)
        self.claims, self._roles = Claims(rules), _roles_in(tables)
        side_points = tables.side_points * bool(self.scoring.paid_to_losers)
        counts = [tables.whole, tables.lone, tables.parts, tables.points / 4]
        counts += [side_points / 4, tables.size / 4]
        shapes = np.eye(ROWS // COUNTS**SLOTS).repeat(COUNTS**SLOTS, axis=0)
        self._counts = np.column_stack([*counts, shapes]).astype(np.float32)

    def value(self, features: Features) -> Array:
        blocks = np.maximum(self.networks.block(features.blocks), 0)
        hands = blocks[features.block_index].sum(0)
        value: Array = self.networks.value(np.hstack([hands, features.table]))[:, 0]
        return value * self.scoring.swing

    def value_of_win(self, payment: Any, seats: int) -> Any:
        return (payment + USUAL_BONUS * self.scoring.bonus_per_copy) * (seats - 1)

    def features(
        self, observation: Observation, predictions: Array, afterstates: Afterstates
    ) -> Features:
        decision, claim = afterstates.decision, afterstates.claim
        by_card = _card_features(observation, predictions)
        pengs = (observation.marks[:, 0, Mark.PENG] @ _PENG_BIT[:-1])[decision]
        pengs += self.claims.pengs[claim, None] * _PENG_BIT[self.claims.kind[claim]]
        pengs *= self.rules.peng_to_kai
        sizes = (len(observation.hand), len(BLOCKS), ROWS, _PENG_SETS)
        parts = (decision[:, None], np.arange(len(BLOCKS)), afterstates.rows, pengs)
        distinct, inverse = np.unique(np.ravel_multi_index(parts, sizes), return_inverse=True)
        blocks, sums = self._blocks(by_card, *np.unravel_index(distinct, sizes))
        block_index = inverse.reshape(-1, len(BLOCKS)).T
        tallies = observation.tallies[decision, 0] + self.claims.tallies[claim]
        declines = afterstates.discard == NO_CARD
        on_offer = np.where(declines, observation.offered[decision], afterstates.discard)
        table = [
            _hand_features(self.rules, sums[block_index].sum(0), tallies),
            _table_features(observation, predictions)[decision],
            _offer_features(observation)[decision] * declines[:, None],
            _risks(predictions)[decision, on_offer]
            * (~declines | observation.in_window[decision])[:, None],
        ]
        return Features(blocks, block_index, np.hstack(table, dtype=np.float32))

    def _blocks(
        self, by_card: Array, decision: Array, block: Array, row: Array, pengs: Array
    ) -> tuple[Array, Array]:
        """Each role's card features, summed over the block so that order cannot matter."""
        roles, whole = self._roles[row], self.tables.whole[row, None]
        roles[:, _Role.MAKES_KAI] += _HAS_PENG[pengs]
        wins = roles[:, : _Role.MAKES_KAI]
        np.maximum(wins, (_HAS_PENG[pengs] * whole)[:, None], out=wins)
        summed = roles @ by_card[decision[:, None], KIND_IN[block]]
        outs = summed[:, : _Role.MAKES_KAI, :3].reshape(len(row), -1)
        counts = self._counts[row]
        features = np.hstack([summed.reshape(len(row), -1), counts])
        return features, np.hstack([counts[:, :5], outs * whole, outs * ~whole])


def _roles_in(tables: BlockTables) -> Array:
    roles = [
        np.maximum(tables.small_win, tables.big_win) >= 0,
        tables.big_win >= 0,
        tables.held >= 3,
        tables.held == 2,
        tables.held == 1,
        tables.discard_gain > 0,
        tables.chi_gain >= 0,
        np.maximum(tables.chi_gain, 0),
        np.maximum(tables.peng_gain + 1, 0),
        tables.point_gain / 3,
    ]
    return np.stack(roles, axis=1, dtype=np.float32)


def _card_features(observation: Observation, predictions: Array) -> Array:
    """By decision and kind: first three ways for a card to come, and then what else it does."""
    in_deck = observation.unseen * np.maximum(1 - predictions[Prediction.SHARE].sum(1), 0)
    by_card = [
        observation.unseen / 3,
        in_deck,
        predictions[Prediction.LOOSE].sum(1) * 2,
        predictions[Prediction.LOOSE, :, -1] * 4,
        predictions[Prediction.WINS].sum(1) * 3,
        predictions[Prediction.KAI].sum(1) * 3,
        (observation.unseen > 0) / 2,
        np.full(in_deck.shape, 0.5),
    ]
    return with_no_card(np.stack(by_card, axis=-1, dtype=np.float32))


def _hand_features(rules: Rules, sums: Array, tallies: Array) -> Array:
    whole, lone, parts, points, side_points = sums[:, :5].T
    unfinished, cost = len(BLOCKS) - whole, lone + PART_COST * parts
    outs_if_whole, outs_if_not = np.hsplit(sums[:, 5:], 2)
    outs = outs_if_whole * (unfinished == 0)[:, None] + outs_if_not * (unfinished == 1)[:, None]
    big = tallies[:, Tally.DOUBLING_MELDS] > 0
    points = tallies[:, Tally.POINTS] + 4 * points
    payment = (base_payment_of(rules) + points) * (1 + big) / (0.7 * scoring_of(rules).swing)
    nearness = 0.6**cost
    return np.column_stack(
        [
            outs,
            np.sqrt(outs[:, :3]),
            cost[:, None] < (0.5, 1.1, 1.5, 2.1, 2.5, 3.5),
            points[:, None] < (5.5, 6.5, 7.5, 8.5, 9.5),
            *(cost / 4, lone / 3, parts / 2, nearness, nearness * payment, payment, big),
            side_points + tallies[:, Tally.SIDE_POINTS] / 4,
        ]
    )


def _table_features(observation: Observation, predictions: Array) -> Array:
    chances = [predictions[Prediction.READY].mean(2), predictions[Prediction.WINS].sum(2) / 3]
    opponents = _three_opponents(np.dstack([*chances, observation.tallies[:, 1:] / _TALLY_UNITS]))
    flips = observation.flips_left
    return np.column_stack([opponents.reshape(len(flips), -1), flips / 15, 0.7**flips])


def _three_opponents(by_opponent: Array) -> Array:
    """With zeros along the second axis for the seats that a smaller table lacks."""
    missing = MOST_SEATS - 1 - by_opponent.shape[1]
    return np.concatenate([by_opponent, *[np.zeros_like(by_opponent[:, :1])] * missing], axis=1)


def _offer_features(observation: Observation) -> Array:
    offerer = observation.offerer[:, None] == np.arange(MOST_SEATS)
    window = observation.in_window
    return np.column_stack([offerer, observation.flipped & window, window]).astype(np.float32)


def _risks(predictions: Array) -> Array:
    """By decision and kind, what may come of offering the card."""
    claimed = _three_opponents(
        predictions[[Prediction.WINS, Prediction.KAI]].transpose(1, 2, 3, 0) * 4
    )
    others = [predictions[Prediction.PAIR].sum(1), predictions[Prediction.CHI, :, 0] * 2]
    others.append(np.broadcast_to(STANDS_ALONE, others[0].shape))
    return np.dstack([*claimed.swapaxes(0, 1), *others])

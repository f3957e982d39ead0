"""The points that a seat can expect from the round, after each of its prospects.

One network sums each block up, and another turns the sum and the state of the table into points.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from cardhall.games.four_color.cards import BLOCKS, MOST_SEATS
from cardhall.games.four_color.judgement.block_tables import (
    COUNTS,
    PART_COST,
    ROWS,
    BlockTables,
)
from cardhall.games.four_color.judgement.claims import Claims
from cardhall.games.four_color.judgement.kinds import (
    BLOCK,
    KIND_IN,
    NO_CARD,
    SLOT,
    SLOTS,
    STANDS_ALONE,
    Array,
    with_no_card,
)
from cardhall.games.four_color.judgement.network import Networks
from cardhall.games.four_color.judgement.prospects import Prospects
from cardhall.games.four_color.judgement.rivals import Guess
from cardhall.games.four_color.judgement.sight import Mark, Sight, Tally
from cardhall.games.four_color.rules import Rules, Scoring, scoring_of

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
    """A row for each distinct block. Most prospects of a decision share most of theirs."""
    block_index: Array
    """By block and prospect."""
    table: Array


class Appraiser:
    def __init__(self, rules: Rules, networks: Networks) -> None:
        self.rules, self.scoring, self.networks = rules, scoring_of(rules), networks
        self.tables = tables = BlockTables(rules)
        self.claims = Claims(rules)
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
        self._roles = np.stack(roles, axis=1, dtype=np.float32)
        counts = [tables.whole, tables.lone, tables.parts, tables.points / 4]
        counts += [tables.side_points / 4, tables.size / 4]
        shapes = np.eye(ROWS // COUNTS**SLOTS).repeat(COUNTS**SLOTS, axis=0)
        self._counts = np.column_stack([*counts, shapes]).astype(np.float32)

    def worth(self, features: Features) -> Array:
        blocks = np.maximum(self.networks.block(features.blocks), 0)
        hands = blocks[features.block_index].sum(0)
        worth: Array = self.networks.worth(np.hstack([hands, features.table]))[:, 0]
        return worth * self.scoring.swing

    def worth_of_win(self, payment: Any, seats: int) -> Any:
        return (payment + USUAL_BONUS * self.scoring.turns_bonus_card) * (seats - 1)

    def features(self, sight: Sight, guesses: Array, prospects: Prospects) -> Features:
        decision, claim = prospects.decision, prospects.claim
        outlook = _outlook(sight, guesses)
        pengs = (sight.marks[:, 0, Mark.PENG] @ _PENG_BIT[:-1])[decision]
        pengs += self.claims.pengs[claim, None] * _PENG_BIT[self.claims.kind[claim]]
        pengs *= self.rules.peng_to_kai
        sizes = (len(sight.hand), len(BLOCKS), ROWS, _PENG_SETS)
        parts = (decision[:, None], np.arange(len(BLOCKS)), prospects.rows, pengs)
        distinct, inverse = np.unique(np.ravel_multi_index(parts, sizes), return_inverse=True)
        blocks, sums = self._blocks(outlook, *np.unravel_index(distinct, sizes))
        block_index = inverse.reshape(-1, len(BLOCKS)).T
        tallies = sight.tallies[decision, 0] + self.claims.tallies[claim]
        declines = prospects.discard == NO_CARD
        on_offer = np.where(declines, sight.offered[decision], prospects.discard)
        table = [
            _hand_features(self.scoring, sums[block_index].sum(0), tallies),
            _table_features(sight, guesses)[decision],
            _offer_features(sight)[decision] * declines[:, None],
            _risks(guesses)[decision, on_offer] * (~declines | sight.in_window[decision])[:, None],
        ]
        return Features(blocks, block_index, np.hstack(table, dtype=np.float32))

    def _blocks(
        self, outlook: Array, decision: Array, block: Array, row: Array, pengs: Array
    ) -> tuple[Array, Array]:
        """Each role's outlook summed over the block's kinds, whose order so cannot matter."""
        roles, whole = self._roles[row], self.tables.whole[row, None]
        roles[:, _Role.MAKES_KAI] += _HAS_PENG[pengs]
        wins = roles[:, : _Role.MAKES_KAI]
        np.maximum(wins, (_HAS_PENG[pengs] * whole)[:, None], out=wins)
        summed = roles @ outlook[decision[:, None], KIND_IN[block]]
        outs = summed[:, : _Role.MAKES_KAI, :3].reshape(len(row), -1)
        counts = self._counts[row]
        features = np.hstack([summed.reshape(len(row), -1), counts])
        return features, np.hstack([counts[:, :5], outs * whole, outs * ~whole])


def _outlook(sight: Sight, guesses: Array) -> Array:
    """By decision and kind: first three ways for a card to come, and then what else it does."""
    in_deck = sight.unseen * np.maximum(1 - guesses[Guess.SHARE].sum(1), 0)
    outlook = [
        sight.unseen / 3,
        in_deck,
        guesses[Guess.LOOSE].sum(1) * 2,
        guesses[Guess.LOOSE, :, -1] * 4,
        guesses[Guess.WINS].sum(1) * 3,
        guesses[Guess.KAI].sum(1) * 3,
        (sight.unseen > 0) / 2,
        np.full(in_deck.shape, 0.5),
    ]
    return with_no_card(np.stack(outlook, axis=-1, dtype=np.float32))


def _hand_features(scoring: Scoring, sums: Array, tallies: Array) -> Array:
    whole, lone, parts, points, side_points = sums[:, :5].T
    unfinished, cost = len(BLOCKS) - whole, lone + PART_COST * parts
    outs_if_whole, outs_if_not = np.hsplit(sums[:, 5:], 2)
    outs = outs_if_whole * (unfinished == 0)[:, None] + outs_if_not * (unfinished == 1)[:, None]
    big = tallies[:, Tally.DOUBLING_MELDS] > 0
    points = tallies[:, Tally.POINTS] + 4 * points
    payment = (scoring.base + points) * (1 + big) / (0.7 * scoring.swing)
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


def _table_features(sight: Sight, guesses: Array) -> Array:
    chances = [guesses[Guess.READY].mean(2), guesses[Guess.WINS].sum(2) / 3]
    rivals = _three_rivals(np.dstack([*chances, sight.tallies[:, 1:] / _TALLY_UNITS]))
    flips = sight.flips_left
    return np.column_stack([rivals.reshape(len(flips), -1), flips / 15, 0.7**flips])


def _three_rivals(by_rival: Array) -> Array:
    """With zeros along the second axis for the seats that a smaller table lacks."""
    missing = MOST_SEATS - 1 - by_rival.shape[1]
    return np.concatenate([by_rival, *[np.zeros_like(by_rival[:, :1])] * missing], axis=1)


def _offer_features(sight: Sight) -> Array:
    offerer = sight.offerer[:, None] == np.arange(MOST_SEATS)
    window = sight.in_window
    return np.column_stack([offerer, sight.flipped & window, window]).astype(np.float32)


def _risks(guesses: Array) -> Array:
    """By decision and kind, what may come of offering the card."""
    claimed = _three_rivals(guesses[[Guess.WINS, Guess.KAI]].transpose(1, 2, 3, 0) * 4)
    others = [guesses[Guess.PAIR].sum(1), guesses[Guess.CHI, :, 0] * 2]
    others.append(np.broadcast_to(STANDS_ALONE, others[0].shape))
    return np.dstack([*claimed.swapaxes(0, 1), *others])

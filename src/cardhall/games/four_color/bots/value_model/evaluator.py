"""The points that a seat can expect from the round, after each of its afterstates.

One network gives each card its traits, which are whatever training found useful. The next sums each
block up, and the last turns the sum and the state of the table into points.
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
    Array,
    with_no_card,
)
from cardhall.games.four_color.bots.value_model.network import Network, Networks, rectify
from cardhall.games.four_color.bots.value_model.observation import Mark, Observation, Tally
from cardhall.games.four_color.bots.value_model.opponent_model import Beliefs
from cardhall.games.four_color.bots.value_model.outlook import Outlook
from cardhall.games.four_color.rules.cards import BLOCKS
from cardhall.games.four_color.rules.rule_set import base_payment_of, scoring_of
from cardhall.games.four_color.rules.switches import Rules

USUAL_BONUS = 0.6
"""What a bonus card adds to a payment on average."""
PENG_SETS = 2**SLOTS
_PENG_BIT = np.zeros((NO_CARD + 1, len(BLOCKS)), np.int32)
_PENG_BIT[np.arange(NO_CARD), BLOCK] = 2**SLOT
_HAS_PENG = (np.arange(PENG_SETS)[:, None] >> np.arange(SLOTS) & 1).astype(np.float32)


class Role(IntEnum):
    """What a kind of card can be to a hand."""

    COMPLETES = 0
    COMPLETES_BIG = 1
    MAKES_KAI = 2
    PAIRED = 3
    SINGLE = 4
    LOOSE = 5
    MAKES_CHI = 6
    CHI_GAIN = 7
    PENG_GAIN = 8
    POINT_GAIN = 9


@dataclass(frozen=True)
class Features:
    """The last columns of `blocks` and of `table` come from the cards' traits."""

    cards: Array
    """What the traits are made from, by decision and kind."""
    blocks: Array
    """A row for each distinct block. Most afterstates of a decision share most of theirs."""
    roles: Array
    """By distinct block, slot and `Role`."""
    block_index: Array
    """By afterstate and block."""
    at_risk: Array
    """The kind that each afterstate leaves for the others to claim, or `NO_CARD`."""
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
        hands = self.pooled(rectify(self.networks.block(features.blocks)), features.block_index)
        value: Array = self.networks.value(np.hstack([hands, features.table]))[:, 0]
        return value * self.scoring.swing

    def value_of_win(self, payment: Any, seats: int) -> Any:
        return (payment + USUAL_BONUS * self.scoring.bonus_per_copy) * (seats - 1)

    def features(
        self, observation: Observation, beliefs: Beliefs, afterstates: Afterstates
    ) -> Features:
        decision, claim = afterstates.decision, afterstates.claim
        outlook = Outlook(self.rules, observation, beliefs.chances)
        cards = np.dstack([beliefs.hidden / 3, observation.marks[:, 0].swapaxes(1, 2)])
        traits = traits_of(self.networks.card, cards)
        pengs = (observation.marks[:, 0, Mark.PENG] @ _PENG_BIT[:-1])[decision]
        pengs += self.claims.pengs[claim, None] * _PENG_BIT[self.claims.kind[claim]]
        pengs *= self.rules.peng_to_kai
        distinct, block_index = self.distinct(decision, afterstates.rows * PENG_SETS + pengs)
        blocks, roles, sums = self._blocks(np.dstack([outlook.cards(), traits]), *distinct)
        tallies = observation.tallies[decision, 0] + self.claims.tallies[claim]
        declines = afterstates.discard == NO_CARD
        on_offer = np.where(declines, observation.offered[decision], afterstates.discard)
        at_risk = np.where(declines & ~observation.in_window[decision], NO_CARD, on_offer)
        risks = outlook.risks(decision, on_offer) * (at_risk != NO_CARD)[:, None]
        race = outlook.deck[decision], outlook.flips[decision], outlook.hazard[decision]
        hands = self.pooled(sums, block_index)
        dangers = risks[:, 0], outlook.forfeit()[decision]
        table = [
            _hand_features(self.rules, hands, tallies, race, dangers).T,
            outlook.table().astype(np.float32)[decision],
            outlook.offer()[decision] * declines[:, None],
            risks[:, 1:],
            traits[decision, at_risk],
        ]
        return Features(cards, blocks, roles, block_index, at_risk, np.hstack(table))

    def _blocks(
        self, by_card: Array, decision: Array, block: Array, content: Array
    ) -> tuple[Array, Array, Array]:
        """Each block's features, its roles, and the features that are added up over the hand."""
        row, pengs = np.divmod(content, PENG_SETS)
        roles, whole = self._roles[row], self.tables.whole[row, None]
        at = np.flatnonzero(pengs)
        grows = _HAS_PENG[pengs[at]]
        roles[at, :, Role.MAKES_KAI] += grows
        wins = roles[at, :, : Role.MAKES_KAI]
        roles[at, :, : Role.MAKES_KAI] = np.maximum(wins, (grows * whole[at])[..., None])
        summed, counts = self.by_role(by_card, decision, block, roles), self._counts[row]
        flat = summed.reshape(len(row), -1)
        taken = flat[:, _ADDED_UP]
        outs = taken[:, :6]
        return np.hstack([counts, flat]), roles, np.hstack([counts[:, :5], outs * whole, taken])

    # Training replaces these three with compiled loops, so they know nothing of the features.

    @staticmethod
    def distinct(decision: Array, contents: Array) -> tuple[tuple[Array, ...], Array]:
        """The decision, block and content of each distinct block, and where each one went."""
        sizes = (decision[-1] + 1, len(BLOCKS), ROWS * PENG_SETS)
        keys = np.ravel_multi_index((decision[:, None], np.arange(len(BLOCKS)), contents), sizes)
        distinct, inverse = np.unique(keys, return_inverse=True)
        return np.unravel_index(distinct, sizes), inverse.reshape(keys.shape)

    @staticmethod
    def by_role(by_card: Array, decision: Array, block: Array, roles: Array) -> Array:
        """Each card feature for each role, summed over the block so that order cannot matter."""
        summed: Array = by_card[decision[:, None], KIND_IN[block]].swapaxes(1, 2) @ roles
        return summed

    @staticmethod
    def pooled(by_block: Array, block_index: Array) -> Array:
        summed: Array = by_block[block_index].sum(1)
        return summed


_ADDED_UP = [
    column * len(Role) + role
    for role, columns in (
        (Role.COMPLETES, (0, 1, 2)),
        (Role.COMPLETES_BIG, (0, 1, 2)),
        (Role.MAKES_KAI, (1, 2)),
        (Role.CHI_GAIN, (8,)),
        (Role.PENG_GAIN, (1,)),
    )
    for column in columns  # Of `Outlook.cards`.
]


def traits_of(network: Network, cards: Array) -> Array:
    """By decision, kind or `NO_CARD`, and trait."""
    traits = network.activations(cards.reshape(-1, cards.shape[2]))[-1]
    return with_no_card(traits.reshape(*cards.shape[:2], traits.shape[1]))


def nearness(cost: Array) -> Array:
    """1 for a hand with no loose piece, and falling towards 0."""
    near: Array = 0.6**cost
    return near


def _roles_in(tables: BlockTables) -> Array:
    """By row, slot and `Role`."""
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
    return np.stack(roles, axis=2, dtype=np.float32)


def _hand_features(
    rules: Rules, sums: Array, tallies: Array, race: tuple[Array, ...], dangers: tuple[Array, ...]
) -> Array:
    """By feature and afterstate."""
    sums, tallies = np.ascontiguousarray(sums.T), np.ascontiguousarray(tallies.T, np.float32)
    (whole, lone, parts, points, side_points), (deck, flips, hazard) = sums[:5], race
    kai_in_deck, kai_loose, chi_outs, peng_outs = sums[17:]
    unfinished, cost = len(BLOCKS) - whole, lone + PART_COST * parts
    outs_if_not = np.maximum(sums[11:17] - sums[5:11], 0)
    outs = sums[5:11] * (unfinished == 0) + outs_if_not * (unfinished == 1)
    big = tallies[Tally.DOUBLING_MELDS] > 0
    points = tallies[Tally.POINTS] + 4 * points
    plain = (base_payment_of(rules) + points) / (0.7 * scoring_of(rules).swing)
    payment, near = plain + plain * big, nearness(cost)
    # A race at steady rates for each flip, between this hand and the opponents'.
    rate, big_rate = outs[1] / deck + outs[2] / 40, outs[4] / deck + outs[5] / 40
    ending = rate + hazard + 0.03
    length = (1 - np.exp(-ending * (flips + 0.5))) / ending
    prize = (rate * payment + big_rate * (2 * plain + 0.6 - payment)) * length
    kai_chance = 1 - np.exp(-(kai_in_deck / deck + kai_loose / 60) * length)
    progress = (chi_outs / 40 + peng_outs / deck / 2) * length
    features = [
        *outs,
        *np.sqrt(outs[:3]),
        *(cost < limit for limit in (0.5, 1.1, 1.5, 2.1, 2.5, 3.5)),
        *(points < limit for limit in (5.5, 6.5, 7.5, 8.5, 9.5)),
        *(cost / 4, lone / 3, parts / 2, near, near * payment, payment, big),
        side_points + tallies[Tally.SIDE_POINTS] / 4,
        *(rate * length * 2, prize * 2, length / 10, kai_chance * 2),
        kai_chance * near * plain * ~big * 6,
        *(progress / 2, progress * near * payment, near * length * payment / 5),
        *(danger * stake * 10 for danger in dangers for stake in (prize, near * payment)),
        *(lone < 0.5, parts < 0.5, tallies[Tally.HELD] / 10),
    ]
    return np.array(features, np.float32)

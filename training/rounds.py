"""Thousands of Four Colour rounds as arrays, a hundred times as fast as the reducer.

Its tables come from the real rules, and a test plays the same deals on both.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from cardhall.games.four_color.bots.value_model.block_tables import NO_WIN, BlockTables, rows_of
from cardhall.games.four_color.bots.value_model.claims import Claims, tallies_of
from cardhall.games.four_color.bots.value_model.kinds import (
    BLOCK,
    KIND_OF,
    KINDS,
    NO_CARD,
    SLOT,
    Array,
    counted,
)
from cardhall.games.four_color.bots.value_model.observation import Mark, Observation, Tally
from cardhall.games.four_color.rules.rule_set import rule_set_of, scoring_of
from cardhall.games.four_color.rules.state import State
from training.limits import Limits

limits_of = cache(Limits)


class Rounds:
    """Each method takes the numbers of some rounds, and beside each a seat or a card."""

    def __init__(self, tables: BlockTables, claims: Claims, starts: Sequence[State]) -> None:
        self.tables, self.claims, count = tables, claims, len(starts)
        self.rules, self.seats = starts[0].rules, starts[0].seats
        self.scoring = scoring_of(self.rules)
        self.limits = limits_of(self.rules, claims)
        self._pack = counted(rule_set_of(self.rules).pack)
        self.hands = np.array([[counted(hand) for hand in start.hands] for start in starts])
        self.decks = np.array([[KIND_OF[card] for card in start.deck] for start in starts])
        self._growth = np.zeros(len(KINDS), int)
        """The points that a 碰 of each kind gains as a 开."""
        self._growth[claims.kind[claims.pengs < 0]] = claims.tallies[claims.pengs < 0, Tally.POINTS]
        self.flips = np.zeros(count, int)
        self.most_flips = len(starts[0].deck) - starts[0].rules.cards_left_at_draw
        self.dealers = np.array([start.dealer_index for start in starts])
        self.marks = np.zeros((count, self.seats, len(Mark), len(KINDS)), np.int8)
        self.tallies = np.zeros((count, self.seats, len(Tally)), np.int16)
        self.tallies[..., Tally.HELD] = self.hands.sum(2)
        self.tallies[..., Tally.OWED] = (self.hands >= 3).sum(2) * self.scoring.limits_kan
        for number, start in enumerate(starts):
            if start.revealed_card:
                shown = self.marks[number, start.dealer_index, Mark.SHOWN]
                shown[KIND_OF[start.revealed_card]] = start.revealed_card_held
            for seat, melds in enumerate(start.melds):
                if melds:
                    self.tallies[number, seat] += tallies_of(self.scoring, melds, 0)
                    cards = (card for meld in melds for card in meld.cards)
                    self.marks[number, seat, Mark.EXPOSED] = counted(cards)
        self.seen = self.marks[:, :, Mark.EXPOSED].sum(1, dtype=np.int8)
        self.unclaimed = np.zeros((count, len(KINDS)), bool)
        self.offered = np.full(count, NO_CARD)
        self.offerer = np.zeros(count, int)
        self.flipped, self.in_window, self.over = np.zeros((3, count), bool)
        self.deltas = np.zeros((count, self.seats), int)
        self.winners, self.dealt_in_by = np.full((2, count), -1)

    def observation(self, rounds: Array, seats: Array) -> Observation:
        around = rounds[:, None], (seats[:, None] + np.arange(self.seats)) % self.seats
        hand = self.hands[rounds, seats]
        return Observation(
            hand=hand,
            unseen=self._pack - self.seen[rounds] - hand,
            unclaimed=self.unclaimed[rounds],
            marks=self.marks[around],
            tallies=self.tallies[around],
            flips_left=self.most_flips - self.flips[rounds],
            offered=self.offered[rounds],
            offerer=(self.offerer[rounds] - seats) % self.seats,
            flipped=self.flipped[rounds],
            in_window=self.in_window[rounds],
        )

    def payments(self, rounds: Array, seats: Array, cards: Array | None) -> Array:
        """What each would pay a seat that won on the card, or as it stands; 0 if it cannot."""
        rows, tallies = rows_of(self.hands[rounds, seats]), self.tallies[rounds, seats]
        by_block = np.where(self.tables.whole[rows], self.tables.points[rows], NO_WIN)
        small = tallies[:, Tally.POINTS] + by_block.sum(1)
        big = np.full_like(small, NO_WIN)
        if cards is not None:
            home = np.arange(len(rounds)), BLOCK[cards]
            elsewhere, slot = small - by_block[home], (rows[home], SLOT[cards])
            big = elsewhere + self.tables.big_win[slot]
            if self.rules.peng_to_kai:
                has_peng = self.marks[rounds, seats, Mark.PENG, cards] > 0
                big = np.where(has_peng, np.maximum(big, small + self._growth[cards]), big)
            small = elsewhere + self.tables.small_win[slot]
        base, multiplier = self.scoring.base, self.scoring.big_multiplier
        small = (base + small) * np.where(tallies[:, Tally.DOUBLING_MELDS], multiplier, 1)
        payments: Array = np.maximum(small, (base + big) * multiplier).clip(0)
        return payments

    def discard(self, rounds: Array, seats: Array, cards: Array) -> None:
        self.hands[rounds, seats, cards] -= 1
        self.tallies[rounds, seats, Tally.HELD] -= 1
        self.marks[rounds, seats, Mark.DISCARDED, cards] += 1
        self.marks[rounds, seats, Mark.SHOWN, cards] = 0
        self.marks[rounds, seats, Mark.LET_GO] = 0
        self._offer(rounds, seats, cards, flipped=False)

    def flip(self, rounds: Array, seats: Array) -> None:
        drawn = self.flips[rounds] == self.most_flips
        self.finish(rounds[drawn], None, 0)
        rounds, seats = rounds[~drawn], seats[~drawn]
        self._offer(rounds, seats, self.decks[rounds, self.flips[rounds]], flipped=True)
        self.flips[rounds] += 1

    def _offer(self, rounds: Array, seats: Array, cards: Array, *, flipped: bool) -> None:
        self.offered[rounds], self.offerer[rounds] = cards, seats
        self.flipped[rounds], self.in_window[rounds] = flipped, True
        self.seen[rounds, cards] += 1

    def close_unclaimed(self, rounds: Array) -> None:
        cards = self.offered[rounds]
        self.in_window[rounds] = False
        self.unclaimed[rounds, cards] = True
        self.marks[rounds, :, Mark.LET_GO, cards] = 1

    def decline(self, rounds: Array, seats: Array) -> None:
        self.marks[rounds, seats, Mark.DECLINED, self.offered[rounds]] = 1

    def lay_down(self, rounds: Array, seats: Array, claims: Array) -> None:
        cards, taken = self.offered[rounds], self.claims.taken[claims]
        self.hands[rounds, seats] -= taken
        self.seen[rounds] += taken
        self.tallies[rounds, seats] += self.claims.tallies[claims]
        self.marks[rounds, seats, Mark.EXPOSED] += taken
        self.marks[rounds, seats, Mark.EXPOSED, cards] += 1
        self.marks[rounds, seats, Mark.PENG, cards] += self.claims.pengs[claims]
        self.marks[rounds, seats, Mark.SHOWN] *= self.marks[rounds, seats, Mark.EXPOSED] == 0
        self.offered[rounds], self.in_window[rounds] = NO_CARD, False

    def win(self, rounds: Array, seats: Array, payments: Array) -> None:
        self.winners[rounds] = seats
        by_discard = rounds[self.in_window[rounds] & ~self.flipped[rounds]]
        self.dealt_in_by[by_discard] = self.offerer[by_discard]
        if self.scoring.bonus_per_copy:
            top = self.decks[rounds, self.flips[rounds]]
            owned = self.hands[rounds, seats, top] + self.marks[rounds, seats, Mark.EXPOSED, top]
            payments = (
                payments + (owned + (self.offered[rounds] == top)) * self.scoring.bonus_per_copy
            )
        self.finish(rounds, seats, payments)

    def finish(self, rounds: Array, payees: Array | None, payments: Array | int) -> None:
        side = self.tables.side_points[rows_of(self.hands[rounds])].sum(2)
        side += self.tallies[rounds, :, Tally.SIDE_POINTS]
        loses = np.ones_like(side, bool)
        if payees is not None:
            loses[np.arange(len(rounds)), payees] = False
        losers, paid = loses.sum(1, keepdims=True), np.reshape(payments, (-1, 1))
        among_losers = side * losers - (side * loses).sum(1, keepdims=True)
        self.deltas[rounds] = np.where(loses, among_losers - paid, paid * losers)
        self.over[rounds] = True

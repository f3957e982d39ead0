"""The order of play, for every round at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from cardhall.games.four_color.bots.value_model.block_tables import rows_of
from cardhall.games.four_color.bots.value_model.claims import DECLINE, ONLY_DISCARD
from cardhall.games.four_color.bots.value_model.kinds import KINDS, NO_CARD, STANDS_ALONE, Array
from cardhall.games.four_color.bots.value_model.observation import Mark
from training.rounds import Rounds

WIN = -1


@dataclass(frozen=True)
class Decisions:
    """The first axis is the decision."""

    rounds: Array
    seats: Array
    claims: Array
    """The numbers of the legal ones, filled out with -1."""
    payments: Array
    """What a win would collect from each, or 0."""

    def __getitem__(self, which: Array) -> "Decisions":
        return Decisions(*(each[which] for each in vars(self).values()))


class Player(Protocol):
    def decide(self, table: Rounds, decisions: Decisions) -> tuple[Array, Array]:
        """For each decision a claim or `WIN`, and the card to discard after it."""


class Turns:
    def __init__(self, table: Rounds, players: Sequence[Player], seating: Array) -> None:
        """`seating` has the index of a player for each round and seat."""
        self._table, self._players, self._seating = table, players, seating
        self._turn = table.dealers.copy()
        on_kind = [np.flatnonzero(table.claims.kind == kind) for kind in range(len(KINDS))]
        most = max(map(len, on_kind))
        self._claims_on = np.array([[*each, *[-1] * (most - len(each))] for each in on_kind])

    def play(self) -> None:
        table = self._table
        while not table.over.all():
            self._discard(np.flatnonzero(~table.over & (table.offered == NO_CARD)))
            unclaimed = self._window(np.flatnonzero(~table.over))
            self._offer_chi(unclaimed[table.flipped[unclaimed]], after_offerer=0)
            declined = self._offer_chi(unclaimed[table.offered[unclaimed] != NO_CARD], 1)
            table.flip(declined, self._turn[declined])

    def _discard(self, rounds: Array) -> None:
        table, seats = self._table, self._turn[rounds]
        payments, rows = table.payments(rounds, seats, None), rows_of(table.hands[rounds, seats])
        stuck = (payments == 0) & ~table.tables.playable[rows].any((1, 2))
        table.finish(rounds[stuck], seats[stuck], -table.scoring.stuck_payment)
        rounds, seats, payments = rounds[~stuck], seats[~stuck], payments[~stuck]
        only_discard = np.full((len(rounds), 1), ONLY_DISCARD)
        claims, cards = self._ask(Decisions(rounds, seats, only_discard, payments))
        won = claims == WIN
        table.win(rounds[won], seats[won], payments[won])
        table.discard(rounds[~won], seats[~won], cards[~won])

    def _window(self, open_rounds: Array) -> Array:
        """Returns the rounds in which nobody claimed."""
        table = self._table
        rounds, places = (
            open_rounds.repeat(table.seats),
            np.tile(np.arange(table.seats), len(open_rounds)),
        )
        seats, asked = (
            (table.offerer[rounds] + places) % table.seats,
            (places > 0) | table.flipped[rounds],
        )
        payments = table.payments(rounds, seats, table.offered[rounds]) * asked
        legal = self._legal_claims(rounds, seats)
        is_chi = table.claims.action_type[legal] == "chi"
        asked &= (payments > 0) | ((legal > DECLINE) & ~is_chi).any(1)
        # The seat that could 吃 the card next weighs that too, and passes in order to do it.
        legal[is_chi & (places != ~table.flipped[rounds])[:, None]] = -1
        compelled = asked.copy()
        hands, offered = table.hands[rounds[asked], seats[asked]], table.offered[rounds[asked]]
        compelled[asked] = ~table.limits.may_pass(hands, offered)
        legal[compelled[:, None] & (is_chi | (legal == DECLINE))] = -1
        claims = np.full(len(rounds), DECLINE)
        claims[asked] = self._ask(Decisions(rounds, seats, legal, payments)[asked])[0]
        types = table.claims.action_type[claims]
        priority = np.select([claims == WIN, types == "kai", types == "peng"], [3, 2, 1])
        first = np.arange(0, len(rounds), table.seats) + priority.reshape(-1, table.seats).argmax(1)
        won, laid = first[priority[first] == 3], first[np.isin(priority[first], (1, 2))]
        table.win(rounds[won], seats[won], payments[won])
        table.lay_down(rounds[laid], seats[laid], claims[laid])
        self._turn[rounds[laid]] = seats[laid]
        unclaimed: Array = open_rounds[priority[first] == 0]
        table.close_unclaimed(unclaimed)
        return unclaimed

    def _offer_chi(self, rounds: Array, after_offerer: int) -> Array:
        """Returns the rounds in which it was declined."""
        table = self._table
        self._turn[rounds] = seats = (table.offerer[rounds] + after_offerer) % table.seats
        legal = self._legal_claims(rounds, seats)
        legal[np.isin(table.claims.action_type[legal], ("peng", "kai"))] = -1
        asked, claims = legal.max(1) > DECLINE, np.full(len(rounds), DECLINE)
        claims[asked] = self._ask(Decisions(rounds, seats, legal, np.zeros_like(seats))[asked])[0]
        takes = claims != DECLINE
        table.lay_down(rounds[takes], seats[takes], claims[takes])
        table.decline(rounds[~takes], seats[~takes])
        declined: Array = rounds[~takes]
        return declined

    def _legal_claims(self, rounds: Array, seats: Array) -> Array:
        table, cards = self._table, self._table.offered[rounds]
        claims = self._claims_on[cards]
        hands, taken = table.hands[rounds, seats, None], table.claims.taken[claims]
        legal = (hands >= taken).all(2)
        if table.scoring.limits_kan:
            legal &= ~((hands == 3) & (taken % 3 > 0)).any(2)
        legal &= (
            table.marks[rounds, seats, Mark.PENG, cards, None] + table.claims.pengs[claims] >= 0
        )
        own_flip = table.flipped[rounds] & (table.offerer[rounds] == seats)
        must_take = own_flip & STANDS_ALONE[cards] & table.rules.keep_generals
        allowed = table.limits.allowed_claims(hands[:, 0], np.where(legal, claims, -1))
        return np.column_stack([np.where(must_take, -1, DECLINE), allowed])

    def _ask(self, decisions: Decisions) -> tuple[Array, Array]:
        claims, cards = np.zeros((2, len(decisions.rounds)), int)
        for index, player in enumerate(self._players):
            own = self._seating[decisions.rounds, decisions.seats] == index
            if own.any():
                claims[own], cards[own] = player.decide(self._table, decisions[own])
        # With no afterstate and no win, a seat can only take a general and be stuck.
        is_chi = self._table.claims.action_type[decisions.claims] == "chi"
        forced = np.where(is_chi, decisions.claims, -1).max(1)
        return np.where((claims == WIN) & (decisions.payments == 0), forced, claims), cards


def best_of_each(scores: Array, decision: Array, decisions: int) -> Array:
    """The index of each decision's first highest score. `decision` is in order.

    A decision with no score gets another's index.
    """
    order = np.lexsort((-scores, decision))
    first: Array = order[np.searchsorted(decision, np.arange(decisions)).clip(max=len(order) - 1)]
    return first

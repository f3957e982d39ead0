"""Thousands of rounds on the batch kernel, among players that decide for many rounds at once."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol, Self

import numpy as np

from cardhall.games.four_color.batch.deals import write_deal
from cardhall.games.four_color.batch.layout import HU, NONE, ROUND
from cardhall.games.four_color.batch.tables import tables_of
from cardhall.games.four_color.bots.value_model.claims import Claims
from cardhall.games.four_color.bots.value_model.kinds import KINDS, Array
from cardhall.games.four_color.rules.config import Deal
from cardhall.games.four_color.rules.switches import Rules
from training.decisions import (
    MOST_WAYS,
    SIGHT,
    WAY,
    Decisions,
    claim_numbers,
    read_decisions,
    read_opponents,
)
from training.stepping import NOTES, advance, shuffle_all, shuffle_decks, start_all

AT_ONCE = 192
"""Decisions. More would not fit the processor's cache."""
WIN = -1
"""In place of an afterstate."""

_tables_of = cache(tables_of)


class Player(Protocol):
    keeps_plans: bool
    """Whether it makes the discard that it had in mind for a claim, which saves a decision."""

    def decide(self, simulation: "Simulation", decisions: Decisions) -> Array:
        """For each decision, the index of an afterstate or `WIN`."""


class Simulation:
    def __init__(self, rules: Rules, seats: int, states: Array, notes: Array) -> None:
        self.rules, self.seats, self.states, self.notes = rules, seats, states, notes
        self.tables = _tables_of(rules, seats)

    @classmethod
    def shuffled(cls, rules: Rules, seats: int, seeds: Array) -> Self:
        """A round for each seed. Equal seeds give equal deals."""
        states = np.zeros(len(seeds), ROUND)
        states["random"] = seeds
        shuffle_all(states, _tables_of(rules, seats))
        return cls._started(rules, seats, states)

    @classmethod
    def dealt(cls, rules: Rules, deals: Sequence[Deal]) -> Self:
        states = np.zeros(len(deals), ROUND)
        for state, deal in zip(states, deals, strict=True):
            write_deal(state, deal)
        return cls._started(rules, len(deals[0].hands), states)

    @classmethod
    def _started(cls, rules: Rules, seats: int, states: Array) -> Self:
        start_all(states, _tables_of(rules, seats))
        notes = np.zeros(len(states), NOTES)
        notes["action"] = notes["plans"] = NONE
        return cls(rules, seats, states, notes)

    @property
    def rewards(self) -> Array:
        return self.states["rewards"][:, : self.seats]

    def shuffle_decks(self, seeds: Array) -> None:
        self.states["random"] = seeds
        shuffle_decks(self.states, self.tables)

    def play(self, players: Sequence[Player], seating: Array) -> Self:
        """To the end. `seating` has the index of a player for each round and seat."""
        states, notes, tables = self.states, self.notes, self.tables
        notes["players"][:, : self.seats] = seating
        spare, asked = np.zeros(1, ROUND)[0], np.zeros(len(states), np.int64)
        sights, ways = np.zeros(AT_ONCE, SIGHT), np.zeros(AT_ONCE * MOST_WAYS, WAY)
        numbers = _claim_numbers(self.rules)
        while (asked != NONE).any():
            advance(states, notes, tables, spare, asked)
            for index, player in enumerate(players):
                own = np.flatnonzero(asked == index)
                for rounds in np.array_split(own, -(-len(own) // AT_ONCE)) if len(own) else ():
                    seen = sights[: len(rounds)]
                    count = read_decisions(
                        states, notes, tables, spare, numbers, rounds, seen, ways
                    )
                    self._ask(player, Decisions.of(rounds, self.seats, seen, ways[:count]))
        return self

    def opponents(self, rounds: Array) -> tuple[Array, Array]:
        """Their hands, and what each would be paid for a win on each kind, or 0."""
        hands, payments = np.zeros((2, len(rounds), self.seats - 1, len(KINDS)), np.int64)
        read_opponents(self.states, self.tables, rounds, hands, payments)
        return hands, payments

    def _ask(self, player: Player, decisions: Decisions) -> None:
        rounds, seats = decisions.rounds, decisions.seats
        # With no afterstate and no win, a seat can only make a claim that leaves it stuck.
        last = self.states["legal"][rounds, self.states["legal_count"][rounds] - 1]
        self.notes["action"][rounds] = np.where(decisions.observation.can_win, HU, last)
        if not len(decisions.actions):
            return
        chosen = player.decide(self, decisions)
        goes_on = chosen != WIN
        rounds, seats, chosen = rounds[goes_on], seats[goes_on], chosen[goes_on]
        self.notes["action"][rounds] = decisions.actions[chosen]
        if player.keeps_plans:
            self.notes["plans"][rounds, seats] = decisions.ways.discard[chosen]


@cache
def _claim_numbers(rules: Rules) -> Array:
    return claim_numbers(Claims(rules))

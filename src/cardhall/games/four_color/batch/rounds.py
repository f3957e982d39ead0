"""An array of rounds, as `cardhall.rl.batch` drives it."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from msgspec.structs import replace

from cardhall.engine.batched import Array, Step
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.values import Json, to_json
from cardhall.games.four_color.batch.compiler import entry_point, prefetch_record
from cardhall.games.four_color.batch.dealing import below, shuffle, start
from cardhall.games.four_color.batch.deals import read_deal, write_deal
from cardhall.games.four_color.batch.layout import ACTIONS, NONE, OVER, ROUND, record
from cardhall.games.four_color.batch.legal import is_legal
from cardhall.games.four_color.batch.observing import observation_size, observe, write_mask
from cardhall.games.four_color.batch.play import step
from cardhall.games.four_color.batch.tables import tables_of
from cardhall.games.four_color.rules.config import Deal, completed, read_config

_GENERATOR = record(random=np.uint64)


class FourColorRounds:
    actions = ACTIONS

    def __init__(self, config: Json, seats: int, count: int) -> None:
        self._given, self._seats = config, seats
        self._config, self._rules = read_config(config)
        dealer, flipper = self._config.dealer_index, self._config.flipper_index
        self.tables = tables_of(self._rules, seats, dealer, flipper)
        # Numba takes an array from Python a hundred times as fast as it takes a bare record.
        self._boxed = np.array([self.tables])
        self.states = np.zeros(count, ROUND)
        self.observation_size = observation_size(seats)
        self._chooser = np.zeros(1, _GENERATOR)

    def reset(self, rng: Random, deals: Sequence[Json] | None, into: Step) -> None:
        fixed = [self._checked(n, deal) for n, deal in enumerate(deals or ())]
        if self._config.deal:
            fixed = [self._config.deal] * len(self.states)
        self._chooser["random"] = rng.getrandbits(64)
        self.states["random"] = np.frombuffer(rng.randbytes(8 * len(self.states)), "<u8")
        for state, deal in zip(self.states, fixed, strict=False):
            write_deal(state, deal)
        self.states["phase"] = OVER
        _advance(self.states, self._boxed, np.zeros(len(self.states), np.int64), not fixed, *into)

    def first_illegal(self, actions: Array) -> int | None:
        number = _first_illegal(self.states, self._boxed, actions)
        return None if number == NONE else number

    def step(self, part: slice, actions: Array, into: Step) -> None:
        _advance(self.states[part], self._boxed, actions, self._config.deal is None, *into)

    def random_actions(self, into: Array) -> None:
        _choose_at_random(self.states, self._boxed, self._chooser, into)

    def config_of(self, number: int) -> Json:
        dealt = replace(self._config, deal=read_deal(self.states[number], self.tables))
        config: Json = to_json(completed(dealt, self._rules, self._seats, Random()))
        return config

    def _checked(self, number: int, deal: Json) -> Deal:
        try:
            if self._config.deal:
                raise InvalidConfig("The config fixes a deal already.")
            config, rules = read_config(self._given | {"deal": deal})
            if config.deal is None:
                raise InvalidConfig("It is null.")
            completed(config, rules, self._seats, Random())
        except InvalidConfig as error:
            raise InvalidConfig(f"The deal of round {number} cannot be played. {error}") from None
        return config.deal


# Each takes the tables even if it reads none, as `entry_point` asks.


@entry_point
def _advance(
    states: Any,
    boxed: Any,
    actions: Array,
    shuffles: bool,
    turns: Array,
    observations: Array,
    masks: Array,
    done: Array,
    rewards: Array,
) -> None:
    """A round that is over already takes no action, and only starts again."""
    tables = boxed[0]
    for number in range(len(states)):
        prefetch_record(states[min(number + 1, len(states) - 1)])
        state, ends = states[number], False
        if state.phase != OVER:
            step(state, tables, actions[number])
            ends = state.phase == OVER
        done[number] = ends
        for seat in range(tables.seat_count):
            rewards[number, seat] = state.rewards[seat] if ends else 0
        if state.phase == OVER:
            if shuffles:
                shuffle(state, tables)
            start(state, tables)
        turns[number] = state.turn
        observe(state, tables, observations[number])
        write_mask(state, masks[number])


@entry_point
def _first_illegal(states: Any, boxed: Any, actions: Array) -> int:
    for number in range(len(states)):
        if not is_legal(states[number], actions[number]):
            return number
    return NONE


@entry_point
def _choose_at_random(states: Any, boxed: Any, chooser: Any, actions: Array) -> None:
    for number in range(len(states)):
        state = states[number]
        actions[number] = state.legal[below(chooser[0], state.legal_count)]

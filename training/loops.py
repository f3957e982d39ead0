"""Compiled loops for the steps that NumPy does slowly."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit

from cardhall.games.four_color.bots.value_model.evaluator import Evaluator, Role
from cardhall.games.four_color.bots.value_model.kinds import KIND_IN, SLOTS, Array
from cardhall.games.four_color.rules.cards import BLOCKS

Function = TypeVar("Function", bound=Callable[..., Any])
_BLOCKS, _ROLES = len(BLOCKS), len(Role)


def _loop(function: Function) -> Function:
    return cast(Function, njit(cache=True, error_model="numpy")(function))


@_loop
def best_of_each(scores: Array, bounds: Array) -> Array:
    """The index of each decision's first highest score, or -1 if it has none."""
    best = np.full(len(bounds) - 1, -1)
    for decision in range(len(best)):
        for index in range(bounds[decision], bounds[decision + 1]):
            if best[decision] < 0 or scores[index] > scores[best[decision]]:
                best[decision] = index
    return best


@_loop
def _distinct(decision: Array, contents: Array) -> tuple[tuple[Array, ...], Array]:
    found, index = np.empty((3, contents.size), np.int64), np.empty(contents.shape, np.int64)
    count = first = 0
    for way in range(len(contents)):
        if decision[way] != decision[first]:
            first = way
        for block in range(_BLOCKS):
            earlier = way - 1
            while earlier >= first and contents[earlier, block] != contents[way, block]:
                earlier -= 1
            if earlier >= first:
                index[way, block] = index[earlier, block]
            else:
                found[0, count], found[1, count] = decision[way], block
                found[2, count], index[way, block] = contents[way, block], count
                count += 1
    return (found[0, :count], found[1, :count], found[2, :count]), index


@_loop
def _by_role(by_card: Array, decision: Array, block: Array, roles: Array) -> Array:
    summed = np.empty((len(roles), by_card.shape[2], _ROLES), np.float32)
    for row in range(len(roles)):
        cards, kinds, own = by_card[decision[row]], KIND_IN[block[row]], roles[row]
        for column in range(by_card.shape[2]):
            a, b = cards[kinds[0], column], cards[kinds[1], column]
            c, d = cards[kinds[2], column], cards[kinds[SLOTS - 1], column]
            for role in range(_ROLES):
                summed[row, column, role] = (
                    a * own[0, role] + b * own[1, role] + c * own[2, role] + d * own[3, role]
                )
    return summed


@_loop
def _pooled(by_block: Array, block_index: Array) -> Array:
    summed = np.zeros((len(block_index), by_block.shape[1]), by_block.dtype)
    for way in range(len(block_index)):
        total = summed[way]
        for block in range(_BLOCKS):
            own = by_block[block_index[way, block]]
            for column in range(len(total)):
                total[column] += own[column]
    return summed


class CompiledEvaluator(Evaluator):
    distinct = staticmethod(_distinct)
    by_role = staticmethod(_by_role)
    pooled = staticmethod(_pooled)

"""A sparring partner that plays as the baseline does: for the fewest loose pieces."""

from functools import cache

import numpy as np

from cardhall.games.four_color.bots.value_model.block_tables import ROWS, holdings
from cardhall.games.four_color.bots.value_model.claims import DECLINE, ONLY_DISCARD, Claims
from cardhall.games.four_color.bots.value_model.kinds import (
    KIND_IN,
    NO_CARD,
    SLOTS,
    STANDS_ALONE,
    Array,
    with_no_card,
)
from cardhall.games.four_color.rules.cards import Cards, without
from cardhall.games.four_color.rules.groups import ways_to_group
from cardhall.games.four_color.rules.holding import Holding, sets_of
from cardhall.games.four_color.rules.rule_set import scoring_of
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.switches import Rules
from training.decisions import Decisions
from training.loops import best_of_each
from training.simulation import WIN, Simulation

LONE, PART, NEVER = 100, 120, 10_000
_GOLD = NO_CARD - 1


class Greedy:
    keeps_plans = False

    def __init__(self, rules: Rules, *, always_pengs: bool = False, noise: float = 0) -> None:
        """One that `always_pengs` is much like the normal bot. `noise` is in lone cards."""
        self._costs, self._types = _costs(rules), Claims(rules).action_type
        self._always_pengs, self._noise = always_pengs, noise
        self._rng = np.random.default_rng(0)

    def decide(self, simulation: Simulation, decisions: Decisions) -> Array:
        observation, ways = decisions.observation, decisions.ways
        live = (with_no_card(observation.unseen) > 0)[:, KIND_IN] @ 2 ** np.arange(SLOTS)
        costs = self._costs[ways.rows, live[ways.decision]].sum(1) - (ways.claim == DECLINE)
        chi, peng, kai = ((self._types == name)[ways.claim] for name in ("chi", "peng", "kai"))
        costs -= 2 * NEVER * kai
        costs += NEVER * chi * observation.in_window[ways.decision]
        if self._always_pengs:
            costs -= NEVER * peng
        else:
            costs += NEVER * peng * (observation.offered[ways.decision] == _GOLD)
        costs += LONE * (ways.claim != ONLY_DISCARD) * np.append(STANDS_ALONE, 0)[ways.discard]
        scores = self._noise * LONE * self._rng.gumbel(size=len(costs)) - costs
        return np.where(observation.can_win, WIN, best_of_each(scores, decisions.bounds))


@cache
def _costs(rules: Rules) -> Array:
    """By a block's row, and by which of its kinds have a copy unseen."""
    costs = np.zeros((ROWS, 2**SLOTS), int)
    for row, block, held in holdings():
        free = Holding(rules, held, owed=len(sets_of(3, held))).unlocked
        for bits in range(2 ** min(SLOTS, len(block))):
            live = tuple(card for slot, card in enumerate(block) if bits >> slot & 1)
            costs[row, bits] = _cost(scoring_of(rules), free, live)
    return costs


@cache
def _cost(scoring: Scoring, held: Cards, live: Cards) -> int:
    if not held:
        return 0
    first, others = held[0], held[1:]
    pieces = [(gone, 0) for _, gone in ways_to_group(scoring, first, others, claimed=False)]
    pieces += [((other,), PART) for other in set(others) - {first} if set(live) - {first, other}]
    pieces.append(((), LONE))
    return min(cost + _cost(scoring, without(others, gone), live) for gone, cost in pieces)

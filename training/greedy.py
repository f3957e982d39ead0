"""A sparring partner that plays as the baseline does: for the fewest loose pieces."""

from functools import cache

import numpy as np

from cardhall.games.four_color.bots.value_model.afterstates import afterstates_of
from cardhall.games.four_color.bots.value_model.block_tables import ROWS, holdings
from cardhall.games.four_color.bots.value_model.claims import DECLINE, ONLY_DISCARD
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
from training.rounds import Rounds
from training.turns import WIN, Decisions, best_of_each

LONE, PART, NEVER = 100, 120, 10_000
_GOLD = NO_CARD - 1


class Greedy:
    def __init__(self, rules: Rules) -> None:
        self._costs = np.zeros((ROWS, 2**SLOTS), int)
        for row, block, held in holdings():
            free = Holding(rules, held, owed=len(sets_of(3, held))).unlocked
            for bits in range(2**SLOTS):
                live = tuple(card for slot, card in enumerate(block) if bits >> slot & 1)
                self._costs[row, bits] = _cost(scoring_of(rules), free, live)

    def decide(self, table: Rounds, decisions: Decisions) -> tuple[Array, Array]:
        observation = table.observation(decisions.rounds, decisions.seats)
        decision, column = np.nonzero(decisions.claims >= 0)
        ways = afterstates_of(
            table.tables, table.claims, observation, decision, decisions.claims[decision, column]
        )
        ways = table.limits.allowed_afterstates(ways)
        if not len(ways.claim):
            return np.full_like(decisions.seats, WIN), np.full_like(decisions.seats, NO_CARD)
        live = (with_no_card(observation.unseen) > 0)[:, KIND_IN] @ 2 ** np.arange(SLOTS)
        costs = self._costs[ways.rows, live[ways.decision]].sum(1) - (ways.claim == DECLINE)
        types = table.claims.action_type[ways.claim]
        costs -= NEVER * (types == "kai")
        costs += NEVER * (types == "chi") * observation.in_window[ways.decision]
        costs += NEVER * (types == "peng") * (observation.offered[ways.decision] == _GOLD)
        costs += LONE * (ways.claim != ONLY_DISCARD) * np.append(STANDS_ALONE, 0)[ways.discard]
        best = best_of_each(-costs, ways.decision, len(observation.hand))
        return np.where(decisions.payments > 0, WIN, ways.claim[best]), ways.discard[best]


@cache
def _cost(scoring: Scoring, held: Cards, live: Cards) -> int:
    if not held:
        return 0
    first, others = held[0], held[1:]
    pieces = [(gone, 0) for _, gone in ways_to_group(scoring, first, others, claimed=False)]
    pieces += [((other,), PART) for other in set(others) - {first} if set(live) - {first, other}]
    pieces.append(((), LONE))
    return min(cost + _cost(scoring, without(others, gone), live) for gone, cost in pieces)

"""A rule set's own limits on moves, for arrays of rounds.

A discard or a claim is judged on the card's block alone, and the answer is kept. So these are the
real rules only for limits that look no further. A pass is judged on the whole hand.
"""

from collections.abc import Callable

import numpy as np

from cardhall.games.four_color.bots.value_model.afterstates import Afterstates
from cardhall.games.four_color.bots.value_model.block_tables import COUNTS, ROWS, STEP, rows_of
from cardhall.games.four_color.bots.value_model.claims import DECLINE, Claims
from cardhall.games.four_color.bots.value_model.kinds import BLOCK, KINDS, NO_CARD, SLOT, Array
from cardhall.games.four_color.rules.holding import Holding, sets_of
from cardhall.games.four_color.rules.legal import claims as claims_on
from cardhall.games.four_color.rules.rule_set import rule_set_of, scoring_of
from cardhall.games.four_color.rules.switches import Rules

_NOT_ASKED = -1


class Limits:
    def __init__(self, rules: Rules, claims: Claims) -> None:
        self._rules, self._limits = rules, rule_set_of(rules).limits
        self._kind_claimed = claims.kind
        self._claims = {number: claim for claim, number in claims.numbers.items()}
        self._discard_answers = np.full((ROWS, len(KINDS)), _NOT_ASKED, np.int8)
        self._claim_answers = np.full((ROWS, len(claims.kind)), _NOT_ASKED, np.int8)

    def allowed_afterstates(self, ways: Afterstates) -> Afterstates:
        if not self._limits:
            return ways
        at = np.flatnonzero(ways.discard != NO_CARD)
        kinds, allowed = ways.discard[at], np.ones(len(ways.discard), bool)
        rows = ways.rows[at, BLOCK[kinds]] + STEP[kinds, BLOCK[kinds]]
        allowed[at] = _answers(self._discard_answers, rows, kinds, self._allows_discard)
        return Afterstates(*(each[allowed] for each in vars(ways).values()))

    def allowed_claims(self, hands: Array, claims: Array) -> Array:
        """`claims` has a row of numbers for each hand. Those that are forbidden become -1."""
        if not self._limits:
            return claims
        hand, column = np.nonzero(claims > DECLINE)
        numbers, allowed = claims[hand, column], claims.copy()
        rows = rows_of(hands)[hand, BLOCK[self._kind_claimed[numbers]]]
        answers = _answers(self._claim_answers, rows, numbers, self._allows_claim)
        allowed[hand, column] = np.where(answers, numbers, -1)
        return allowed

    def may_pass(self, hands: Array, offered: Array) -> Array:
        if not self._limits:
            return np.ones(len(hands), bool)
        return np.array(list(map(self._allows_pass, hands, offered)), bool)

    def _allows_discard(self, row: int, kind: int) -> bool:
        holding = self._block(row, kind)
        return all(limit.allows_discard(holding, KINDS[kind]) for limit in self._limits)

    def _allows_claim(self, row: int, number: int) -> bool:
        claim, holding = self._claims[number], self._block(row, self._kind_claimed[number])
        asked = holding, claim.kind, claim.card, claim.partners
        return all(limit.allows_claim(*asked) for limit in self._limits)

    def _allows_pass(self, hand: Array, kind: int) -> bool:
        holding, card = self._holding(hand), KINDS[kind]
        open_to_it = tuple(claim.action_type for claim in claims_on(holding, card))
        return all(limit.allows_pass(holding, card, open_to_it) for limit in self._limits)

    def _block(self, row: int, kind: int) -> Holding:
        """The cards that a row stands for, in the block of this kind."""
        return self._holding(row // COUNTS**SLOT % COUNTS * (BLOCK[kind] == BLOCK))

    def _holding(self, counts: Array) -> Holding:
        hand = tuple(card for card, n in zip(KINDS, counts.tolist(), strict=True) for _ in range(n))
        owed = len(sets_of(3, hand)) * scoring_of(self._rules).limits_kan
        return Holding(self._rules, hand, owed=owed)


def _answers(kept: Array, rows: Array, columns: Array, ask: Callable[[int, int], bool]) -> Array:
    is_new = kept[rows, columns] == _NOT_ASKED
    for row, column in set(zip(rows[is_new].tolist(), columns[is_new].tolist(), strict=True)):
        kept[row, column] = ask(row, column)
    answers: Array = kept[rows, columns] > 0
    return answers

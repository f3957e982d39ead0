"""Each thing that a seat can do about an offered card, numbered, with what it changes."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
from msgspec import Struct

from cardhall.games.four_color.bots.value_model.kinds import KIND_OF, KINDS, NO_CARD, Array, counted
from cardhall.games.four_color.bots.value_model.observation import Tally
from cardhall.games.four_color.rules.cards import BLOCK_OF, BLOCKS, Card, Cards
from cardhall.games.four_color.rules.groups import (
    DOUBLING_KINDS,
    Meld,
    chi_partners,
    joined,
    meld_group,
)
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.rule_set import scoring_of
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.switches import Rules

ONLY_DISCARD, DECLINE = 0, 1


class Claim(Struct, frozen=True):
    kind: Literal["chi", "peng", "kai"]
    card: Card
    partners: Cards
    """From the hand. A 开 has none if it grows from a 碰."""

    @property
    def grows_a_peng(self) -> bool:
        return self.kind == "kai" and not self.partners

    def tallies(self, rules: Rules) -> Array:
        scoring = scoring_of(rules)
        before = [Meld("peng", (self.card,) * 3)] * self.grows_a_peng
        after = [Meld(self.kind, joined(self.card, before[0].cards if before else self.partners))]
        change = tallies_of(scoring, after, -len(self.partners)) - tallies_of(scoring, before, 0)
        change[Tally.OWED] = -(scoring.limits_kan and self.kind == "kai" and not before)
        return change


class Claims:
    """The first two numbers lay nothing down."""

    def __init__(self, rules: Rules) -> None:
        claims = [claim for card in KINDS for claim in _claims_on(rules, card)]
        self.numbers = {claim: number for number, claim in enumerate(claims, DECLINE + 1)}
        self.action_type = np.array(["play", "pass", *(claim.kind for claim in claims)])
        self.kind = np.array([NO_CARD] * 2 + [KIND_OF[claim.card] for claim in claims])
        self.taken = np.array([counted(())] * 2 + [counted(claim.partners) for claim in claims])
        self.tallies = np.array(
            [np.zeros(len(Tally), np.int16)] * 2 + [c.tallies(rules) for c in claims]
        )
        self.pengs = np.array([0, 0, *((c.kind == "peng") - c.grows_a_peng for c in claims)])


def tallies_of(scoring: Scoring, melds: Sequence[Meld], held: int) -> Array:
    tallies = [0] * len(Tally)
    tallies[Tally.HELD], tallies[Tally.MELDS] = held, len(melds)
    for each in (meld_group(scoring, meld) for meld in melds):
        paid_in_a_loss = each.kind in scoring.paid_to_losers
        tallies[Tally.POINTS] += each.points
        tallies[Tally.SIDE_POINTS] += each.points * paid_in_a_loss
        tallies[Tally.DOUBLING_MELDS] += scoring.big_multiplier > 1 and each.kind in DOUBLING_KINDS
    return np.array(tallies, np.int16)


def _claims_on(rules: Rules, card: Card) -> Iterator[Claim]:
    for partners in chi_partners(rules, card, BLOCKS[BLOCK_OF[card]]):
        yield Claim("chi", card, partners)
    yield Claim("kai", card, (card,) * 3)
    if Holding(rules, (card,) * 2).can_peng(card):
        yield Claim("peng", card, (card,) * 2)
        if rules.peng_to_kai:
            yield Claim("kai", card, ())

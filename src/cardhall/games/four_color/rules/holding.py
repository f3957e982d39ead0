"""One seat's cards, and what the switches let it part with.

A rule set's own limits are applied in `legal`, since a holding may be only a part of a hand.
"""

from itertools import chain

from msgspec import Struct

from cardhall.games.four_color.rules.cards import (
    BLOCK_OF,
    Card,
    Cards,
    by_block,
    identical,
    stands_alone,
    without,
)
from cardhall.games.four_color.rules.groups import Meld, MeldKind, chi_partners, joined
from cardhall.games.four_color.rules.rule_set import RULE_SETS, RuleSet, scoring_of
from cardhall.games.four_color.rules.scoring import Scoring
from cardhall.games.four_color.rules.switches import Rules


class Holding(Struct, frozen=True):
    rules: Rules
    hand: Cards
    melds: tuple[Meld, ...] = ()
    owed: int = 0
    """How many declared 坎 must still be in the hand."""

    @property
    def scoring(self) -> Scoring:
        return scoring_of(self.rules)

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules.name]

    @property
    def locked(self) -> list[Cards]:
        """Its 坎, under rules that lock them."""
        return sets_of(3, self.hand) if self.owed and self.scoring.locks_kan else []

    @property
    def unlocked(self) -> Cards:
        return without(self.hand, chain(*self.locked)) if self.owed else self.hand

    def playable(self) -> list[Card]:
        cards = list(dict.fromkeys(self.hand))
        if self.rules.keep_generals:
            cards = [card for card in cards if not stands_alone(card)]
        return [card for card in cards if self._can_spare((card,))] if self.owed else cards

    def chi_choices(self, card: Card) -> list[Cards]:
        choices = chi_partners(self.rules, card, by_block(self.hand)[BLOCK_OF[card]])
        return list(filter(self._can_spare, choices))

    def can_peng(self, card: Card) -> bool:
        same = identical(self.hand, card)
        allowed = len(same) >= 2 and (self.rules.peng_generals or not stands_alone(card))
        return allowed and self._can_spare(same[:2])

    def can_kai(self, card: Card) -> bool:
        return len(identical(self.hand, card)) >= 3 or self.peng_to_grow(card) is not None

    def peng_to_grow(self, card: Card) -> Meld | None:
        """The exposed 碰 that `card` would make a 开."""
        if self.rules.peng_to_kai:
            for meld in self.melds:
                if meld.kind == "peng" and identical(meld.cards, card):
                    return meld
        return None

    def discarding(self, card: Card) -> "Holding":
        return Holding(self.rules, without(self.hand, (card,)), self.melds, self.owed)

    def claiming(self, kind: MeldKind, card: Card, partners: Cards = ()) -> "Holding":
        """After a legal claim. Only 吃 has a choice of `partners`."""
        if kind == "kai" and (peng := self.peng_to_grow(card)):
            grown = Meld(kind, joined(card, peng.cards))
            melds = tuple(grown if meld is peng else meld for meld in self.melds)
            return Holding(self.rules, self.hand, melds, self.owed)
        if kind != "chi":
            partners = identical(self.hand, card)[: 3 if kind == "kai" else 2]
        melds = (*self.melds, Meld(kind, joined(card, partners)))
        owed = max(0, self.owed - (kind == "kai"))
        return Holding(self.rules, without(self.hand, partners), melds, owed)

    def _can_spare(self, cards: Cards) -> bool:
        return not self.owed or len(sets_of(3, without(self.hand, cards))) >= self.owed


def dealt(rules: Rules, hand: Cards, melds: tuple[Meld, ...] = ()) -> Holding:
    """With each 鱼 laid down and each 坎 locked, where the rules say so."""
    scoring = scoring_of(rules)
    quads = sets_of(4, hand) if scoring.lays_down_yu else []
    rest = without(hand, (card for quad in quads for card in quad))
    owed = len(sets_of(3, rest)) if scoring.locks_kan else 0
    return Holding(rules, rest, (*melds, *(Meld("yu", quad) for quad in quads)), owed)


def sets_of(least: int, hand: Cards) -> list[Cards]:
    """All the identical cards of each kind of which an ordered hand has `least` or more."""
    ends = zip(hand, hand[least - 1 :], strict=False)
    firsts = (first for first, last in ends if first == last or first[0] == "J")
    return list(dict.fromkeys(identical(hand, first) for first in firsts))

"""What Tứ Sắc forbids, and what it compels."""

from cardhall.games.four_color.rule_sets.tusac.trash import count_trash
from cardhall.games.four_color.rules.cards import Card, Cards
from cardhall.games.four_color.rules.groups import MeldKind
from cardhall.games.four_color.rules.hand_solver import winning_cards
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.rule_set import MoveLimit


class MustKai(MoveLimit):
    """A seat with the khạp of the offered card must khui, or win."""

    reason = "must_kai"
    tabular = True

    def allows_pass(self, holding: Holding, card: Card, claims: tuple[str, ...]) -> bool:
        return "kai" not in claims


class MustPeng(MoveLimit):
    """A legal 碰 (ăn đôi) is compulsory, unless the seat is waiting to win."""

    reason = "must_peng"
    tabular = True

    def allows_pass(self, holding: Holding, card: Card, claims: tuple[str, ...]) -> bool:
        return not (holding.rules.must_peng and "peng" in claims) or bool(winning_cards(holding))


class TrashGuard(MoveLimit):
    """A discard must lower the trash, and a claim may not raise it."""

    reason = "guard_trash"
    tabular = True

    def allows_discard(self, holding: Holding, card: Card) -> bool:
        if not holding.rules.guard_trash:
            return True
        return count_trash(holding.discarding(card)) < count_trash(holding)

    def allows_claim(self, holding: Holding, kind: MeldKind, card: Card, partners: Cards) -> bool:
        if not holding.rules.guard_trash:
            return True
        return count_trash(holding.claiming(kind, card, partners)) <= count_trash(holding)

"""The cards that would complete a hand (听牌), and how many of each a seat has not seen."""

from collections.abc import Iterable
from itertools import chain

from msgspec import Struct

from cardhall.engine.values import Json
from cardhall.games.four_color.rules.cards import (
    COPIES,
    GOLD,
    Card,
    Cards,
    identical,
    is_gold,
)
from cardhall.games.four_color.rules.hand_solver import unfinished_blocks, winning_cards
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.legal import discards
from cardhall.games.four_color.rules.view import FourColorView


class Wait(Struct, frozen=True):
    card: Card
    """`J1` stands for any gold bar."""
    unseen: int


class FourColorAids(Struct, frozen=True):
    waits: list[Wait]
    waits_after: dict[Card, list[Wait]]
    """While the seat is to discard: for each discard that leaves it waiting."""


def aids_for(view: FourColorView) -> FourColorAids:
    holding = view.holding
    if view.phase != "discard" or view.current_player_index != view.seat:
        dealers_extra = view.phase == "declare" and view.seat == view.dealer_index
        return FourColorAids([] if view.result or dealers_extra else waits_of(holding, view), {})
    if len(unfinished_blocks(holding.scoring, holding.hand)) > 2:  # No one discard is enough.
        return FourColorAids([], {})
    after = {card: waits_of(holding.discarding(card), view) for card in discards(holding)}
    return FourColorAids([], {card: waits for card, waits in after.items() if waits})


def waits_of(holding: Holding, view: FourColorView) -> list[Wait]:
    cards = winning_cards(holding)
    seen = _seen(view) if cards else ()
    return [Wait(card, _unseen(card, seen)) for card in cards]


def live_waits(holding: Holding, view: FourColorView) -> Json:
    """A reason's `cards` and `unseen`. Empty if no card that may still come would win."""
    live = [wait for wait in waits_of(holding, view) if wait.unseen]
    return {"cards": [w.card for w in live], "unseen": sum(w.unseen for w in live)} if live else {}


def on_the_table(view: FourColorView) -> Cards:
    """The cards that are dead or laid down."""
    return tuple(chain(*view.discards, *[meld.cards for melds in view.melds for meld in melds]))


def unseen_of(cards: Iterable[Card], view: FourColorView) -> int:
    seen = _seen(view)
    return sum(_unseen(card, seen) for card in cards)


def _seen(view: FourColorView) -> Cards:
    with_the_dealer = view.revealed_card_held and view.seat != view.dealer_index
    shown = (view.revealed_card if with_the_dealer else None, view.offered_card)
    return (*view.hand, *on_the_table(view), *filter(None, shown))


def _unseen(card: Card, seen: Cards) -> int:
    return (len(GOLD) if is_gold(card) else COPIES) - len(identical(seen, card))

"""The cards that would complete a hand (听牌), and how many of each a seat has not seen."""

from collections import Counter
from functools import lru_cache
from itertools import chain

from msgspec import Struct

from cardhall.games.four_color.cards import COLOURED, COPIES, GOLD, Card, Cards, is_gold
from cardhall.games.four_color.holding import Holding
from cardhall.games.four_color.reading import unfinished_blocks, wins
from cardhall.games.four_color.view import FourColorView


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
    after = {card: waits_of(holding.discarding(card), view) for card in holding.playable()}
    return FourColorAids([], {card: waits for card, waits in after.items() if waits})


def waits_of(holding: Holding, view: FourColorView) -> list[Wait]:
    cards = _winning_cards(holding)
    unseen = unseen_in(view) if cards else {}
    return [Wait(card, unseen[card]) for card in cards]


def on_the_table(view: FourColorView) -> Counter[Card]:
    """The cards that are dead or laid down."""
    return Counter(chain(*view.discards, *(meld.cards for meld in chain(*view.melds))))


def unseen_in(view: FourColorView) -> dict[Card, int]:
    seen = on_the_table(view) + Counter(view.hand)
    seen.update([view.offered.card] if view.offered else [])
    seen[view.revealed_card] += view.revealed_card_held and view.seat != view.dealer_index
    gold = len(GOLD) - sum(count for card, count in seen.items() if is_gold(card))
    return {card: COPIES - seen[card] for card in COLOURED} | dict.fromkeys(GOLD, gold)


@lru_cache(maxsize=4096)
def _winning_cards(holding: Holding) -> Cards:
    if len(unfinished_blocks(holding.scoring, holding.hand)) > 1:
        return ()
    kinds = (card for card in (*COLOURED, GOLD[0]) if card in holding.scoring.pack)
    return tuple(card for card in kinds if wins(holding, card))

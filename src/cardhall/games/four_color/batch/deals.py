"""Between a config's deal and a round's record."""

from itertools import chain

from cardhall.games.four_color.batch.layout import Record
from cardhall.games.four_color.encoder import FACES
from cardhall.games.four_color.rules.cards import place_of, without
from cardhall.games.four_color.rules.config import HAND_SIZE, Deal


def write_deal(state: Record, deal: Deal) -> None:
    """For `start`. The deal must have been checked."""
    hands, dealer = list(deal.hands), deal.dealer_index
    extra = deal.revealed_card or hands[dealer][-1]
    hands[dealer] = without(hands[dealer], [extra])
    cards = list(map(place_of, chain(*hands, [extra], deal.deck)))
    state["cards"][: len(cards)], state["dealer"] = cards, dealer


def read_deal(state: Record, tables: Record) -> Deal:
    cards = tuple(FACES[card] for card in state["cards"][: tables["pack_size"]])
    dealt, dealer = tables["seat_count"] * HAND_SIZE, int(state["dealer"])
    hands = [cards[first : first + HAND_SIZE] for first in range(0, dealt, HAND_SIZE)]
    hands[dealer] += (cards[dealt],)
    return Deal(
        dealer_index=dealer,
        revealed_card=cards[dealt] if tables["reveals_card"] else None,
        hands=tuple(hands),
        deck=cards[dealt + 1 :],
    )

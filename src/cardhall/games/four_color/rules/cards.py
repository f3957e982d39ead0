"""The 117 cards, and the ten blocks that they fall into.

A card is its code: a colour and a rank (`RK`, the red general), or `J1` to `J5` for a gold bar.
"""

from collections.abc import Iterable
from functools import lru_cache

Card = str
Cards = tuple[Card, ...]

MOST_SEATS = 4
COLOURS = "YRGW"  # 黄 红 绿 白
RANKS = "KAERHCP"  # 将 士 象 车 马 炮 卒
COPIES = 4

GOLD: Cards = ("J1", "J2", "J3", "J4", "J5")  # 金条: 公 侯 伯 子 男
COLOURED: Cards = tuple(colour + rank for colour in COLOURS for rank in RANKS)
PACK_WITHOUT_GOLD: Cards = tuple(card for card in COLOURED for _ in range(COPIES))
DECK: Cards = PACK_WITHOUT_GOLD + GOLD

RUNS: tuple[Cards, ...] = tuple(
    tuple(colour + rank for rank in ranks) for colour in COLOURS for ranks in ("KAE", "RHC")
)
SOLDIERS: Cards = tuple(colour + "P" for colour in COLOURS)
BLOCKS: tuple[Cards, ...] = (*RUNS, SOLDIERS, GOLD)
"""No group has cards of two blocks, so each block of a hand is read, and cached, on its own."""
BLOCK_OF = {card: index for index, block in enumerate(BLOCKS) for card in block}

FAMILY = {
    card: {"K": "generals", "P": "soldiers"}.get(card[1], "others") for card in COLOURED
} | dict.fromkeys(GOLD, "gold")
"""What a scoring table calls each card's sort."""

place_of = {card: place for place, card in enumerate(COLOURED + GOLD)}.__getitem__


def is_gold(card: Card) -> bool:
    return card[0] == "J"


def stands_alone(card: Card) -> bool:
    """Whether the card is a group by itself: a general (将) or a gold bar."""
    return card[1] == "K" or card[0] == "J"


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=place_of))


def identical(cards: Cards, card: Card) -> Cards:
    """Those of `cards` that count as `card`. All gold bars count as one another."""
    if card in GOLD:
        return tuple(filter(GOLD.__contains__, cards))
    return (card,) * cards.count(card)


def without(cards: Cards, removed: Iterable[Card]) -> Cards:
    rest = list(cards)
    for card in removed:
        rest.remove(card)
    return tuple(rest)


# A hand is asked about at every offered card, and changes far less often.
@lru_cache(maxsize=4096)
def by_block(hand: Cards) -> tuple[Cards, ...]:
    """The cards of an ordered hand, one tuple for each of `BLOCKS`."""
    blocks: list[list[Card]] = [[] for _ in BLOCKS]
    for card in hand:
        blocks[BLOCK_OF[card]].append(card)
    return tuple(map(tuple, blocks))

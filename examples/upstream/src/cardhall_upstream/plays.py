"""The cards, and every way of playing some of them together."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from msgspec import Struct

from cardhall.authoring import Action, Json

STAR = "★"
RANKS, SUITS, COPIES = range(1, 10), "♠♥", 2
CARDS = (*(f"{rank}{suit}" for rank in RANKS for suit in SUITS), STAR)
"""Each kind of card, from the lowest."""
STAR_ALONE = 10
SET_SIZES, RUN_SIZES = range(2, 5), range(3, 6)
KINDS = ("single", "set", "run")


class Play(Struct, frozen=True):
    kind: str
    cards: tuple[str, ...]
    high: int
    """The rank by which it is compared."""

    def action(self) -> Action:
        # 4♠ 5♠ ★ is a run to 5 or a run to 6, so a run must say which.
        high = {"high": self.high} if self.kind == "run" else {}
        return Action(self.kind, {"cards": list(self.cards), **high})

    def beats(self, other: "Play") -> bool:
        is_alike = self.kind == other.kind and len(self.cards) == len(other.cards)
        return is_alike and self.high > other.high


def rank_of(card: str) -> int:
    return STAR_ALONE if card == STAR else int(card[0])


def _all_plays() -> Iterator[Play]:
    for card in CARDS:
        yield Play("single", (card,), rank_of(card))
    for size, rank in product(SET_SIZES, RANKS):
        alike = [f"{rank}{suit}" for suit in SUITS for _ in range(COPIES)]
        for cards in dict.fromkeys(combinations([*alike, STAR], size)):
            yield Play("set", cards, rank)
    for size, suit in product(RUN_SIZES, SUITS):
        for high in RANKS[size - 1 :]:
            run = tuple(f"{rank}{suit}" for rank in range(high - size + 1, high + 1))
            yield Play("run", run, high)
            for place in range(size):
                yield Play("run", (*run[:place], STAR, *run[place + 1 :]), high)


PLAYS = tuple(_all_plays())
_NEEDS = [(play, Counter(play.cards).items()) for play in PLAYS]


def plays_from(hand: Sequence[str], to_beat: Play | None = None) -> list[Play]:
    held = Counter(hand)
    return [
        play
        for play, needs in _NEEDS
        if play.cards[0] in held
        and (to_beat is None or play.beats(to_beat))
        and all(held[card] >= count for card, count in needs)
    ]


def shown_play(last: Json | None) -> Play | None:
    """The play that a view's `last_play` stands for."""
    if last is None:
        return None
    cards = tuple(last["cards"])
    return Play(last["action_type"], cards, last.get("high") or rank_of(cards[0]))


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=CARDS.index))


def without(hand: Sequence[str], cards: Sequence[str]) -> tuple[str, ...]:
    return in_order((Counter(hand) - Counter(cards)).elements())

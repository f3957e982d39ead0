"""Four Colour hands by brute force, written from the rules. It imports nothing from Cardhall.

Every gold bar is `J` here, since they count as identical.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import combinations

FACES = [colour + rank for colour in "YRGW" for rank in "KAERHCP"]


@dataclass(frozen=True)
class Rules:
    ten_to_win: bool
    """The scoring of 十胡."""
    has_gold: bool
    counts_kan: bool
    """Its 坎 are declared, or locked by the deal."""
    chi_pair: bool
    keep_generals: bool
    peng_generals: bool
    peng_to_kai: bool
    gold_kai_points: int | None
    four_soldiers_points: int | None
    base_payment: int | None
    guard_trash: bool | None

    @classmethod
    def of(cls, switches):
        ten_to_win, has_gold, locks_kan = {
            "standard": (False, True, False),
            "putian": (False, True, False),
            "shihu": (True, False, False),
            "tusac": (False, False, True),
        }[switches["name"]]
        own = ten_to_win, has_gold, locks_kan or switches["declare_kan"]
        return cls(*own, *(switches[name] for name in cls.__match_args__[len(own) :]))

    @property
    def pack(self):
        return Counter(FACES * 4 + ["J"] * (5 if self.has_gold else 0))


def faces(cards):
    return tuple(sorted("J" if card[0] == "J" else card for card in cards))


def less(cards, taken):
    assert not Counter(taken) - Counter(cards), f"{taken} are not all among {cards}"
    return tuple(sorted((Counter(cards) - Counter(taken)).elements()))


def scores_alone(card):
    return card == "J" or card[1] == "K"


def family(card):
    """The faces that can be in a group with this one."""
    if card == "J":
        return ("J",)
    if card[1] == "P":
        return ("GP", "RP", "WP", "YP")
    return tuple(card[0] + rank for rank in ("AEK" if card[1] in "KAE" else "CHR"))


@cache
def worth(rules, cards, claimed):
    """The points of these cards as one group, or `None` if they are not one."""
    first, size, ten = cards[0], len(cards), rules.ten_to_win
    if len(set(cards)) > 1:
        if len(set(cards)) < size or size < 3 or not set(cards) <= set(family(first)):
            return None
        if first[1] == "P":
            return {3: 3, 4: 5}[size] if ten else {3: 1, 4: rules.four_soldiers_points}[size]
        return 2 if ten and any(map(scores_alone, cards)) else 1
    is_gold, alone = first == "J", scores_alone(first)
    if size == 1:
        return (3 if is_gold else 1) if alone else None
    if size == 2:
        return None if alone or (ten and first[1] == "P") else 0
    if size == 3 and claimed:
        return None if alone and not rules.peng_generals else 1
    if size == 3:
        return None if alone and ten else 9 if is_gold else 3
    if ten:
        return 8 if claimed == alone else 6
    return (rules.gold_kai_points if is_gold else 6) if claimed else 24 if is_gold else 8


def selections(cards):
    """Each choice of up to three of the cards."""
    return sorted({some for size in range(4) for some in combinations(cards, size)})


@cache
def _groupings(rules, cards):
    """Every way to group one family: its loose cards, its declared 坎 and its points."""
    if not cards:
        return {((), 0, 0)}
    first, others = cards[0], cards[1:]
    found = {((first, *loose), kans, n) for loose, kans, n in _groupings(rules, others)}
    for partners in selections(others):
        group = (first, *partners)
        if (points := worth(rules, group, False)) is None:
            continue
        counted = [(0, points)]
        if rules.counts_kan and group == (first,) * 3:
            counted = [(1, points)] if scores_alone(first) else [(1, points), (0, 1)]
        rest = _groupings(rules, less(others, partners))
        found |= {(loose, kans + k, n + p) for loose, kans, n in rest for k, p in counted}
    return _fewest_loose(found)


def _fewest_loose(groupings):
    """For each number of declared 坎."""
    fewest = {}
    for loose, kans, _ in groupings:
        fewest[kans] = min(len(loose), fewest.get(kans, len(loose)))
    return {each for each in groupings if len(each[0]) == fewest[each[1]]}


@lru_cache(maxsize=50_000)
def _best_groupings(rules, cards, owed):
    found = {((), 0, 0)}
    for kin in {family(card) for card in cards}:
        more = _groupings(rules, tuple(card for card in cards if card in kin))
        found = _fewest_loose({(a + b, j + k, m + n) for a, j, m in found for b, k, n in more})
    return [(tuple(sorted(loose)), points) for loose, kans, points in found if kans == owed]


@dataclass(frozen=True)
class Hand:
    rules: Rules
    cards: tuple[str, ...]
    melds: tuple[tuple[str, tuple[str, ...]], ...]
    owed: int

    @property
    def leftovers(self):
        """The loose cards of each grouping that leaves the fewest."""
        return {loose for loose, _ in _best_groupings(self.rules, self.cards, self.owed)}

    @property
    def loose(self):
        return len(min(self.leftovers))

    @property
    def points(self):
        laid = sum(worth(self.rules, cards, kind != "yu") for kind, cards in self.melds)
        return laid + max(n for _, n in _best_groupings(self.rules, self.cards, self.owed))

    @property
    def triplets(self):
        return [card for card in set(self.cards) if self.cards.count(card) >= 3]

    @property
    def keeps_its_kans(self):
        return len(self.triplets) >= self.owed

    def related(self, card):
        return tuple(each for each in self.cards if each in family(card))

    def without(self, *cards):
        return replace(self, cards=less(self.cards, cards))

    def discards(self):
        free = {c for c in self.cards if not (self.rules.keep_generals and scores_alone(c))}
        spare = sorted(card for card in free if self.without(card).keeps_its_kans)
        return [
            c for c in spare if not self.rules.guard_trash or self.without(c).loose < self.loose
        ]

    def laying(self, kind, card, partners):
        melds = (*self.melds, (kind, faces((card, *partners))))
        owed = max(0, self.owed - (kind == "kai"))
        return Hand(self.rules, less(self.cards, partners), melds, owed)

    def growing(self, card):
        """With its 碰 of the card made a 开, if it has one that may be."""
        peng = ("peng", (card,) * 3)
        if not self.rules.peng_to_kai or peng not in self.melds:
            return None
        melds = tuple(("kai", (card,) * 4) if meld == peng else meld for meld in self.melds)
        return replace(self, melds=melds)

    def takings(self, card):
        """Each group that an offered card can complete: its kind, its other cards, and the hand."""
        if grown := self.growing(card):
            yield "kai", (), grown
        for partners in selections(self.related(card)):
            if worth(self.rules, faces((card, *partners)), True) is not None:
                alike = {(card,): "pair", (card,) * 2: "peng", (card,) * 3: "kai"}
                after = self.laying(kind := alike.get(partners, "chi"), card, partners)
                if after.keeps_its_kans:
                    yield kind, partners, after

    def chis(self, card):
        kinds = ("chi", "pair") if self.rules.chi_pair else ("chi",)
        return {
            partners: after
            for kind, partners, after in self.takings(card)
            if kind in kinds and not (self.rules.guard_trash and after.loose > self.loose)
        }

    def win(self, card=None):
        """The payment and whether it is big, or `None`."""
        if card:
            wins = [after.win() for _, _, after in self.takings(card)]
            return max(filter(None, wins), default=None)
        if self.loose:
            return None
        if self.rules.ten_to_win:
            return (1 + self.points - 10, False) if self.points >= 10 else None
        big = any(kind in ("kai", "yu") for kind, _ in self.melds)
        return (self.rules.base_payment + self.points) * (2 if big else 1), big

    def waits(self):
        if self.loose > 3:  # One more card joins at most three others.
            return []
        return [card for card in self.rules.pack if self.win(card)]

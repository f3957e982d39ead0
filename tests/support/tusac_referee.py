"""A round of Tứ Sắc by brute force, written from the manual. It imports nothing from Cardhall.

`referee` is a generator. It yields each question as `(seat, phase, choices)`, is sent the choice,
and returns the result. Actions are spelled as in `support.four_color.action`.
"""

from collections import Counter
from functools import cache
from itertools import combinations

FACES = [colour + rank for colour in "YRGW" for rank in "KAERHCP"]
DEFAULTS = {
    "cards_left_at_draw": 7,
    "four_soldiers_points": 4,
    "base_payment": 3,
    "losers_settle": True,
    "guard_trash": True,
    "must_peng": True,
}
SOLDIERS = [face for face in FACES if face[1] == "P"]
GROUPS = [
    *((face,) if face[1] == "K" else (face, face) for face in FACES),
    *(tuple(colour + rank for rank in ranks) for colour in "YRGW" for ranks in ("KAE", "RHC")),
    *combinations(SOLDIERS, 3),
    tuple(SOLDIERS),
]


def less(cards, taken):
    """None if they are not all there."""
    if Counter(taken) - Counter(cards):
        return None
    return tuple(sorted((Counter(cards) - Counter(taken)).elements()))


def groups_with(card, cards):
    """Each group that the card makes with some of `cards`: its partners, and what is left."""
    for group in (each for each in GROUPS if card in each):
        partners = list(group)
        partners.remove(card)
        if (rest := less(cards, partners)) is not None:
            yield partners, rest


def worth(partners, four_soldiers):
    return (1, 0, 1, four_soldiers)[len(partners)]


@cache
def trash(cards):
    if not cards:
        return 0
    ways = [trash(rest) for _, rest in groups_with(cards[0], cards[1:])]
    return min([*ways, 1 + trash(cards[1:])])


@cache
def most_points(cards, four_soldiers):
    """Of cards with no trash."""
    if not cards:
        return 0
    return max(
        worth(partners, four_soldiers) + most_points(rest, four_soldiers)
        for partners, rest in groups_with(cards[0], cards[1:])
        if not trash(rest)
    )


class Seat:
    def __init__(self, hand, rules):
        held = Counter(hand)
        self.rules, self.khap = rules, {face for face in held if held[face] == 3}
        self.free = tuple(sorted(card for card in hand if held[card] < 3))
        self.fours, self.laid = [8 for face in held if held[face] == 4], 0

    @property
    def side_points(self):
        return 3 * len(self.khap) + sum(self.fours)

    def win(self, card=None):
        """The payment and whether it is doubled, or None."""
        four = self.rules["four_soldiers_points"]
        ways = [(self.free, 0, False)]
        if card:
            ways = [(rest, worth(p, four), False) for p, rest in groups_with(card, self.free)]
            ways += [(self.free, 6 - 3, True)] * (card in self.khap)
            ways += [(rest, 1, False) for rest in self._after_peng(card)]
        wins = []
        for rest, gain, khui in ways:
            if not trash(rest):
                points = gain + most_points(rest, four) + self.laid + self.side_points
                assert points % 2
                big = khui or bool(self.fours)
                wins.append(((self.rules["base_payment"] + points) * (1 + big), big))
        return max(wins, default=None)

    def _after_peng(self, card):
        rest = less(self.free, (card, card))
        return [] if rest is None or card[1] == "K" else [rest]

    def _may_leave(self, rest):
        return not self.rules["guard_trash"] or trash(rest) <= trash(self.free)

    def discards(self):
        cards = {card for card in self.free if card[1] != "K"}
        if self.rules["guard_trash"]:
            cards = {card for card in cards if trash(less(self.free, [card])) < trash(self.free)}
        return [f"play {card}" for card in cards] + ["hu"] * bool(self.win())

    def answers(self, card):
        peng = any(map(self._may_leave, self._after_peng(card)))
        found = ["hu"] * bool(self.win(card)) + ["kai"] * (card in self.khap) + ["peng"] * peng
        must_peng = peng and self.rules["must_peng"] and not any(map(self.win, FACES))
        return found + ["pass"] * (bool(found) and card not in self.khap and not must_peng)

    def chis(self, card):
        ways = groups_with(card, self.free)
        return [" ".join(["chi", *partners]) for partners, rest in ways if self._may_leave(rest)]

    def take(self, card, choice):
        kind, *partners = choice.split()
        if kind == "kai":
            self.khap.remove(card)
            self.fours.append(6)
        else:
            self.laid += (
                1 if kind == "peng" else worth(partners, self.rules["four_soldiers_points"])
            )
            self.free = less(self.free, [card, card] if kind == "peng" else partners)


def referee(deal, **switches):
    rules, deck = DEFAULTS | switches, list(deal["deck"])
    seats = [Seat(hand, rules) for hand in deal["hands"]]
    turn, count = deal["dealer_index"], len(seats)
    while True:
        choice = yield turn, "discard", seats[turn].discards()
        if choice == "hu":
            return _result(seats, turn, seats[turn].win(), deal)
        card, is_flip = choice.split()[1], False
        seats[turn].free = less(seats[turn].free, [card])
        while True:
            claims = []
            for seat in ((turn + places) % count for places in range(not is_flip, count)):
                if answers := seats[seat].answers(card):
                    claims.append((seat, (yield seat, "claim", answers)))
            order = ["hu", "kai", "peng", "pass"].index
            seat, choice = min(claims, key=lambda claim: order(claim[1]), default=(turn, "pass"))
            if choice == "hu":
                return _result(seats, seat, seats[seat].win(card), deal)
            if choice == "pass" and is_flip:
                seat = turn
                choice = yield seat, "own", seats[seat].chis(card) + ["pass"] * (card[1] != "K")
            if choice == "pass":
                seat = (turn + 1) % count
                choice = yield seat, "offer", [*seats[seat].chis(card), "draw"]
            turn = seat
            if choice != "draw":
                seats[turn].take(card, choice)
                break
            if len(deck) <= rules["cards_left_at_draw"]:
                return _result(seats, None, (0, False), deal)
            card, is_flip = deck.pop(0), True


def _result(seats, winner, win, deal):
    (payment, big), deltas = win, [0] * len(seats)
    losers = [seat for seat in range(len(seats)) if seat != winner]
    debts = [(loser, winner, payment) for loser in losers if winner is not None]
    if seats[0].rules["losers_settle"]:
        debts += [(a, b, seats[b].side_points) for a in losers for b in losers]
    for payer, payee, points in debts:
        deltas[payer] -= points
        deltas[payee] += points
    dealer = deal["dealer_index"] if winner is None else winner
    return {"winner": winner, "big": big, "deltas": deltas, "next_dealer_index": dealer}

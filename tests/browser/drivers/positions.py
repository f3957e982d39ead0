"""Positions that show the table at its fullest, and at each kind of decision. Seat 0 is ours."""

from functools import cache
from random import Random

import cardhall
from support.four_color import action, deal, match_of, match_under, play_out, positions


def opening():
    """All 21 cards, in as many stacks as a hand can take, and ours to discard."""
    return match_of("RK RA RE YR YH YC GE GE GE YP RP GP WP WA WA J2 GK YA RH GC WR")


def choice_of_chi():
    """Four ways to take a soldier, or a flip."""
    ours = "RP GP WP RK RA RE YR YH YC GE GE WA WA J2 GK YA RH GC WR WH"
    return _after(match_of(ours, "", "", "YP", dealer=3), (3, "play YP"))


def choice_of_claims():
    """A discard that we may take by 胡, 开 or 碰."""
    ours = "WC WC WC GE GE GE YR YH YC RK RA RE GH GH YP RP GP J2 WA WA"
    match = match_of(ours, "WC YE YE YE", "RR RR RR RR", dealer=1)
    match.act(1, action("play WC"))
    return match


def big_win():
    return _after(choice_of_claims(), (0, "hu"))


def useless_flip():
    """We are to flip, and can do nothing with the card that will come."""
    ours = "YA YA YE YE YR YR YH YH GA GA GE GE GR GR GH GH WA WA WR RA"
    return _after(match_of(ours, "", "", "RC", deck="WP", dealer=3), (3, "play RC"))


def one_discard_from_ready():
    """Without the white horse, we wait for a red cannon."""
    return match_of("WH RR RH RK RA RE YR YH YC GE GE GE YP RP GP WP WA WA J2 GK YK")


def win_declined():
    """A finished round in which we refuse a big win, and then discard at random."""
    match = choice_of_claims()
    match.act(0, action("pass"))
    return play_out(match, [_Hoarder(Random(0))] * 4)


def declaring():
    """Under putian, with two 坎, a pair and a general. We deal."""
    ours = "GE GE GE WC WC WC RK YA YA YR YH YC YP RP GP WA RH GC WR GH RE"
    return cardhall.Match("four_color", {"rules": "putian", "deal": deal(ours)})


def shihu(ours, *others, deck=""):
    """We deal, to as many seats as there are hands."""
    dealt, seats = deal(ours, *others, deck=deck), 1 + len(others)
    spare = [card for card in sum(dealt["hands"][seats:], dealt["deck"]) if card[0] != "J"]
    hands = [[spare.pop() if c[0] == "J" else c for c in hand] for hand in dealt["hands"][:seats]]
    config = {"rules": "shihu", "deal": dealt | {"hands": hands, "deck": spare}}
    return cardhall.Match("four_color", config, seats=seats)


def shihu_win_in_hand():
    """At three seats, 17 points with a quad, and a bonus card that we hold three of."""
    ours = "RR RR RR RR GE GE GE YP RP GP YR YH YC WK WA WA GH GH WR WH WC"
    return shihu(ours, "", "", deck="GE")


def shihu_late():
    """Our last decision at two seats, with most of the pack dead."""
    match = cardhall.Match("four_color", {"rules": "shihu"}, seats=2, seed=1)
    players = [_Hoarder(Random(1), ("kai", "peng", "play", "draw", "pass", "chi", "hu"))] * 2
    late = [m.copy() for m in positions(match, players) if m.waiting_for() == [0]][-1]
    assert sum(map(len, late.view(0)["discards"])) > 50
    return late


def tusac_opening(seats):
    """Ours to discard, with two khạp, a general, a pair, and 6 rác, one a run's spare card."""
    ours = "GE GE GE WC WC WC YK YA YA RR RR RH RC YP RP GP WA GR YH WR WE"
    return match_under("tusac", ours, *[""] * (seats - 1), seats=seats)


def tusac_one_discard_from_ready():
    """Without the white horse, our one rác, seven cards would win."""
    return match_under("tusac", "WH GE GE GE WC WC WC RR RH RC YR YH YC WA WA YK YK RK GK GK WK")


def tusac_khui():
    """At three seats, we are offered the fourth of a khạp, and may not pass."""
    ours = "GE GE GE WC WC WC YK YA YA RR RR RH RC YP RP GP WA GR YH WR RE"
    match = match_under("tusac", ours, "", "", deck="GE", seats=3)
    _after(match, (0, "play RE")).act(1, action("draw"))
    return match


def tusac_barred_peng():
    """The next seat has flipped a chariot. Ăn đôi would leave our horse and cannon as rác."""
    match = match_under("tusac", "WA RR RR RH RC", "WA", "WA", deck="RR", seats=3)
    return _after(_after(match, (0, "play WA")), (1, "draw"))


def crowded():
    """Late in a round where everyone has taken all that they could, and nobody has won."""
    return _hoarded_round()[0][-1].copy()


def lone_card_with_dead_twins():
    """Ours to discard, where the hint speaks of a card in the hand and of its dead copies."""
    ours = "RR RH RK RA RE YR YH YC GE GE GE YP RP GP WH GR GC YA YE J2"
    match = _after(match_of(ours, "", "", "WH", deck="RC", dealer=3), (3, "play WH"))
    return _after(_after(match, (0, "draw")), (0, "chi RR RH"))


def nearly_over():
    """Ours to act, with just enough flips left for everyone to have a turn."""
    return [m for m in _hoarded_round()[0] if m.view(0)["flips_left"] > 4][-1].copy()


def drawn():
    return _hoarded_round()[1].copy()


class _Hoarder:
    """Lays down every group that it can, and wins only when it must, unless given other `likes`."""

    def __init__(self, rng, likes=("kai", "peng", "chi", "play", "draw", "pass", "hu")):
        self.rng = rng
        self.likes = likes

    def observe(self, view):
        pass

    def choose(self, view):
        for wanted in self.likes:
            if actions := [a for a in view["legal_actions"] if a["action_type"] == wanted]:
                return self.rng.choice(actions)
        raise AssertionError("asked to choose from nothing")


@cache
def _hoarded_round():
    """Our decisions in a drawn round with eight groups at a side seat, and that round's end."""
    for seed in range(1000):
        match = cardhall.Match("four_color", seed=seed)
        players = [_Hoarder(Random(seed))] * 4
        ours = [m.copy() for m in positions(match, players) if m.waiting_for() == [0]]
        view = ours[-1].view(0)
        if match.result["winner"] is None and len(view["melds"][1]) >= 8:
            return ours, match
    raise AssertionError("no seed gives such a round")


def _after(match, *moves):
    """Makes the moves; everyone else declines, until the round ends or it is our turn."""
    for seat, text in moves:
        match.act(seat, action(text))
    while match.view(0)["phase"] == "claim":
        if seats := match.waiting_for():
            match.act(seats[0], action("pass"))
        else:
            match.tick()
    return match

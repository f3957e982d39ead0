"""Four Colour positions that are as full as the rules allow. Seat 0 is ours."""

from collections import Counter

import cardhall
from cardhall.games.four_color.rules.cards import DECK, PACK_WITHOUT_GOLD
from support.four_color import action, hand, legal, match_of

RUNS = {colour: f"{colour}R {colour}H {colour}C" for colour in "YRGW"}


def eight_groups_each():
    """Every seat has laid down 19 cards in eight groups, and the deck is nearly out."""
    groups = [[*RUNS.values(), "YP RP GP WP", "YK", "RK", "GK"]] * 4
    turns = [(seat, groups[seat][n].split()) for n in range(8) for seat in (1, 2, 3, 0)]
    hands = [["YA"], ["RA"], ["GA"], ["WA"]]
    for seat, (taken, *own) in turns:
        hands[seat - 1].append(taken)
        hands[seat] += own
    hands[0].append("YE")
    match = _dealt(hands, [], dealer=0)
    for seat, (taken, *own) in turns:
        _move(match, (seat - 1) % 4, f"play {taken}")
        _chi(match, seat, own)
    _move(match, 0, "play YE")
    return _flip_until(match, flips_left=1)


def six_calls():
    """The others have eight groups each and many cards are dead. We hold 20, and have six calls."""
    ours = hand("YP RP GP WP YR YH YC YR YH YC YA YA YE YE YK J1 J2 GA GE WA")
    groups = {
        seat: [*map(RUNS.get, f"RGW{c}"), f"{c}K {c}A {c}E", "RK", "GK", "WK"]
        for seat, c in enumerate("RGW", start=1)
    }
    spare = hand("YR YR YH YH YC YC YK YK")
    hands = [ours, ["RP", "RA"], ["GP", "WE"], ["WP", "RE", *spare, "YK"]]
    flips = _share_out(groups, hands)
    match = _dealt(hands, flips, dealer=3, last_flips=["YP"], chi_pair=True)
    return _lay_down(match, groups, "YK", spare)


def tusac_six_calls():
    """As `six_calls`, with two khạp and some rác of ours. Only looser switches allow so much."""
    ours = hand("YK YK YK RK RK RK GK GK WK YP RP GP WP YR YH YC WR WH GC WE")
    pairs = [f"{face} {face}" for face in hand("YA YE RA RE GA GE WA WE") * 2]
    groups = {seat: [*map(RUNS.get, "YRG"), *pairs[5 * seat - 5 : 5 * seat]] for seat in (1, 2, 3)}
    spare = hand("RR RH RC GR GH WR WH WC")
    hands = [ours, ["RP"], ["GP"], ["WP", "WC", *spare]]
    flips = _share_out(groups, hands)
    left = Counter(PACK_WITHOUT_GOLD) - Counter(sum(hands, [*flips, "YP"]))
    rest = sorted(left.elements(), key=lambda card: card[1] == "K")
    deck = [*flips, *rest[:-7], "YP", *rest[-7:]]
    deal = {"dealer_index": 3, "revealed_card": None, "hands": hands, "deck": deck}
    config = {"rules": "tusac", "guard_trash": False, "must_peng": False, "deal": deal}
    return _lay_down(cardhall.Match("four_color", config), groups, "WC", spare)


def many_waits():
    """Ours to flip. Any general, gold bar or third of our ten pairs would win."""
    pairs = "YA YE YR RH RC RE GA GC WR WH"
    match = match_of(f"{pairs} {pairs}", "", "", "WP", dealer=3)
    _move(match, 3, "play WP")
    _settle(match)
    return match


def fullest_win():
    """We win with nine groups, at a table where everyone has eight to show."""
    match = eight_groups_each()
    _move(match, 0, "draw")
    match.act(0, action("hu"))
    _decline_claims(match)
    return match


def _share_out(groups, hands):
    """Deals each group's first card to the seat before its own. Gives those that we must flip."""
    for seat, laid in groups.items():
        for taken, *own in map(str.split, laid):
            hands[seat] += own
            if seat > 1:
                hands[seat - 1].append(taken)
    return [group.split()[0] for group in groups[1]]


def _lay_down(match, groups, opening, spare):
    """The others lay down their groups, and the deck is flipped until we have six calls."""
    _move(match, 3, f"play {opening}")
    for n, discard in enumerate(spare):
        _move(match, 0, "draw")
        for seat in (1, 2, 3):
            _chi(match, seat, groups[seat][n].split()[1:])
            _move(match, seat, f"play {groups[seat + 1][n][:2] if seat < 3 else discard}")
    _flip_until(match, flips_left=0)
    assert len(legal(match, 0)) == 6, legal(match, 0)
    return match


def _dealt(hands, flips, *, dealer, last_flips=("YA",), **switches):
    """The deck starts with `flips`, and `last_flips` are the last that may be turned."""
    named = Counter(card for cards in (*hands, flips, last_flips) for card in cards)
    assert not named - Counter(DECK)
    left = Counter(DECK) - named
    rest = [card for copy in range(4) for card in left if left[card] > copy]
    deal = {
        "dealer_index": dealer,
        "revealed_card": hands[dealer][0],
        "hands": hands,
        "deck": [*flips, *rest[:-8], *last_flips, *rest[-8:]],
    }
    return cardhall.Match("four_color", {"deal": deal, **switches})


def _decline_claims(match):
    while match.view(0)["phase"] == "claim":
        if seats := match.waiting_for():
            match.act(seats[0], action("pass"))
        else:
            match.tick()


def _settle(match):
    """Nobody claims the offered card, and whoever flipped it passes it on."""
    _decline_claims(match)
    if match.view(0)["phase"] == "own":
        match.act(match.waiting_for()[0], action("pass"))


def _move(match, seat, text):
    _settle(match)
    match.act(seat, action(text))


def _chi(match, seat, cards):
    _settle(match)
    text = next(t for t in legal(match, seat) if sorted(t.split()) == sorted(["chi", *cards]))
    match.act(seat, action(text))


def _flip_until(match, *, flips_left):
    _settle(match)
    while match.view(0)["flips_left"] > flips_left:
        match.act(match.waiting_for()[0], action("draw"))
        _settle(match)
    return match

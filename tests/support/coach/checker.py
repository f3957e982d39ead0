"""Holds each reason to what docs/coach.md says of it. It imports nothing from Cardhall."""

from collections import Counter
from itertools import chain

from support.coach.hands import Hand, Rules, faces, family, less, scores_alone, selections, worth

CHECKS = {}


def check(view, advice):
    """Fails unless the advice, for a seat with this view, says only what is so."""
    assert advice["action"] in view["legal_actions"]
    assert advice["reason"] in CHECKS, f"nothing checks the reason {advice['reason']!r}"
    moves, is_true = CHECKS[advice["reason"]]
    assert advice["action"]["action_type"] in moves
    details = {name: plain(value) for name, value in advice["details"].items()}
    at = Position(view, advice["action"])
    if advice["reason"] not in ("declare", "hold_out"):
        assert details.pop("card") == at.card
    is_true(at, **details)  # So a detail that nothing checks is an error too.


def plain(value):
    if isinstance(value, list):
        return faces(value)
    return faces([value])[0] if isinstance(value, str) else value


class Position:
    """What a seat sees, and the move that it is advised to make."""

    def __init__(self, view, action):
        seat, offered = view["seat"], view["offered"]
        self.view, self.rules = view, Rules.of(view["house_rules"])
        melds = tuple((meld["kind"], faces(meld["cards"])) for meld in view["melds"][seat])
        self.hand = Hand(self.rules, faces(view["hand"]), melds, view["owed"][seat])
        self.offered = plain(offered and offered["card"])
        self.action, self.move = action, action["action_type"]
        self.card = self.offered or plain(action["action_data"].get("card"))
        self.after = self.after_action(action)
        self.dead = Counter(faces(chain(*view["discards"])))
        laid = faces(card for meld in chain(*view["melds"]) for card in meld["cards"])
        self.gone = self.dead + Counter(laid)
        self.unseen = self.rules.pack - self.gone - Counter([*self.hand.cards, self.offered])
        if view["revealed_card_held"] and seat != view["dealer_index"]:
            self.unseen[plain(view["revealed_card"])] -= 1

    def after_action(self, action):
        hand, card, data = self.hand, self.offered, action["action_data"]
        match action["action_type"]:
            case "play":
                return hand.without(plain(data["card"]))
            case "chi":
                return hand.chis(card)[faces(data["cards"])]
            case "peng":
                return hand.laying("peng", card, (card,) * 2)
            case "kai":
                return hand.growing(card) or hand.laying("kai", card, (card,) * 3)
        return hand

    @property
    def legal(self):
        return {action["action_type"] for action in self.view["legal_actions"]}

    def claims(self):
        """The hand after each way to take the card now."""
        takes = [
            a for a in self.view["legal_actions"] if a["action_type"] in ("chi", "peng", "kai")
        ]
        return [self.after_action(action) for action in takes]

    def later_chis(self):
        view, offered = self.view, self.view["offered"]
        places_on = (view["seat"] - offered["seat"]) % len(view["melds"])
        is_next = places_on == {"flip": 0, "discard": 1}[offered["source"]]
        return self.hand.chis(self.offered) if view["phase"] == "claim" and is_next else {}

    def ends(self):
        """The hand after each way to take the card, now or next, and each discard after it."""
        taken = [*self.claims(), *self.later_chis().values()]
        assert taken
        assert not any(hand.win() for hand in taken)
        return [end for hand in taken for end in [*map(hand.without, hand.discards())] or [hand]]

    def taking(self, held, discard=None):
        assert held == less(self.hand.cards, self.after.cards)
        if discard is None:
            return self.after
        assert discard in self.after.discards()
        return self.after.without(discard)

    def scores(self, *partners):
        return worth(self.rules, faces((self.card, *partners)), False)

    def count(self, cards):
        return sum(self.unseen[card] for card in cards)

    def check_waits(self, hand, cards, unseen):
        assert cards == faces(card for card in hand.waits() if self.unseen[card])
        assert unseen == self.count(cards) > 0


def reason(*moves):
    def register(is_true):
        CHECKS[is_true.__name__] = moves, is_true
        return is_true

    return register


@reason("play")
def lone(at, gone):
    assert at.hand.related(at.card) == (at.card,)
    assert not scores_alone(at.card)
    assert gone == at.gone[at.card]


@reason("play")
def weak_part(at, held, cards, unseen):
    assert len(held) == 1
    [partner] = held
    others = less(at.hand.cards, (at.card, partner))
    for loose in at.hand.leftovers:
        less(loose, [at.card] if scores_alone(partner) else [at.card, partner])
    groups = {third: faces((at.card, partner, third)) for third in at.rules.pack}
    assert cards == faces(third for third in groups if worth(at.rules, groups[third], True))
    assert cards
    assert not set(cards) & set(others)
    assert unseen == at.count(cards)


@reason("play")
def regroup(at, held):
    kin = set(family(at.card))
    assert held == at.after.related(at.card) != ()
    assert all(kin & set(loose) for loose in at.hand.leftovers)
    assert not any(kin & set(loose) for loose in at.after.leftovers)


@reason("play")
def spare(at, held):
    regroup(at, held)
    for loose in at.hand.leftovers:
        assert [card for card in loose if card in family(at.card)] == [at.card]


@reason("play")
def ready(at, cards, unseen):
    at.check_waits(at.after, cards, unseen)


@reason("play")
def safer(at, risky, dead):
    assert risky in at.hand.discards()
    assert dead == at.dead[at.card] > at.dead[risky] == 0


@reason("play")
def needs_points(at, short):
    assert at.rules.ten_to_win
    assert at.hand.loose == 0
    assert short == 10 - at.hand.points > 0


@reason("play")
def least_harm(at):
    def is_worse(hand, than):
        return (hand.loose, -hand.points) > (than.loose, -than.points)

    others = [at.hand.without(card) for card in at.hand.discards() if card != at.card]
    assert others
    assert is_worse(at.after, at.hand)
    assert all(is_worse(other, at.after) for other in others)


@reason("play")
def bare_pair(at, gone):
    groups = [
        partners
        for partners in selections(at.after.related(at.card))
        if at.scores(*partners) is not None
    ]
    assert groups == [(at.card,)]
    assert at.scores(at.card) == 0
    assert gone == at.gone[at.card]


@reason("hu")
def win(at, payment, big):
    assert at.hand.win(at.offered) == (payment, big)


@reason("play", "peng", "kai", "pass")
def hold_out(at, card, payment, big, discard, cards, unseen, bigger):
    assert card == at.offered
    win(at, payment, big)
    if at.move in ("peng", "kai"):
        assert discard in at.after.discards()
        rest = at.after.without(discard)
    else:
        assert discard == (at.card if at.move == "play" else None)
        rest = at.after
    assert cards
    assert all(at.unseen[each] and rest.win(each) for each in cards)
    assert bigger == min(rest.win(each)[0] for each in cards) > payment
    assert unseen == at.count(cards)


@reason("kai")
def kai(at, held, points):
    at.taking(held)
    assert points == worth(at.rules, (at.card,) * 4, True)


@reason("chi", "peng")
def claim_ready(at, held, discard, cards, unseen):
    at.check_waits(at.taking(held, discard), cards, unseen)


@reason("chi", "peng")
def nearer(at, held, discard):
    assert held
    assert at.taking(held, discard).loose < at.hand.loose


@reason("chi")
def single(at, held, discard):
    at.taking(held, discard)
    assert held == ()
    assert scores_alone(at.card)


@reason("chi", "peng")
def claim_points(at, held, discard, points):
    assert points == at.taking(held, discard).points - at.hand.points > 0


@reason("chi")
def completes(at, held):
    assert at.taking(held).win()


@reason("chi", "peng")
def must_take(at, held):
    at.taking(held)
    assert at.legal == {at.move}


@reason("pass")
def chi_instead(at, held):
    assert held in at.later_chis()
    assert at.later_chis()[held].loose < min(hand.loose for hand in at.claims())


@reason("pass")
def chi_scores(at, held):
    assert held in at.later_chis()
    assert at.later_chis()[held].points > max(hand.points for hand in at.claims())


@reason("pass", "draw")
def keep_wait(at, cards, unseen):
    at.check_waits(at.hand, cards, unseen)
    assert all(at.count(end.waits()) < unseen for end in at.ends())


@reason("pass", "draw")
def keep_hand(at, held):
    assert held == at.hand.related(at.card)
    assert all(end.loose > at.hand.loose for end in at.ends())


@reason("pass", "draw")
def keep_points(at, held):
    assert held == at.hand.related(at.card)
    assert all(end.points < at.hand.points for end in at.ends())


@reason("pass", "draw")
def no_nearer(at, held):
    assert held == at.hand.related(at.card)
    assert all(end.loose >= at.hand.loose for end in at.ends())


@reason("pass", "draw")
def no_points(at, held):
    assert held == at.hand.related(at.card)
    assert all(end.points <= at.hand.points for end in at.ends())


@reason("pass", "draw")
def no_use(at):
    assert at.legal == {at.move}
    assert not at.hand.chis(at.card)


@reason("declare")
def declare(at, count, held):
    assert count == at.action["action_data"]["count"] == len(at.hand.triplets)
    assert held == faces(at.hand.triplets * 3)


@reason("play", "chi", "peng", "kai", "pass", "draw")
def on_balance(at):
    """It claims only that there was a choice."""
    assert len(at.view["legal_actions"]) > 1

"""Four Colour positions and actions written as text, and ways to play a round out."""

from collections import Counter
from functools import cache

import cardhall
from cardhall.games.four_color.rules.cards import DECK
from cardhall.games.four_color.rules.rule_set import RULE_SETS
from cardhall.games.four_color.rules.switches import SWITCHES
from support import four_color_greedy


def hand(text):
    return text.split()


def action(text):
    """`play RK`, `chi RR RH`, `chi`, `pass`, `declare 2`."""
    action_type, *cards = text.split()
    if action_type == "declare":
        return {"action_type": action_type, "action_data": {"count": int(cards[0])}}
    data = {"chi": {"cards": cards}, "play": {"card": "".join(cards)}}.get(action_type, {})
    return {"action_type": action_type, "action_data": data}


def spelled(legal_action):
    data = legal_action["action_data"]
    cards = data.get("cards", map(str, data.values()))
    return " ".join([legal_action["action_type"], *cards])


def legal(match, seat):
    return sorted(map(spelled, match.view(seat)["legal_actions"]))


def deal(*hands, deck="", dealer=0, seats=4, pack=DECK):
    """A deal with these cards in the hands and on top of the deck.

    Hands are filled with other faces than those named, as few alike as can be. The dealer's first
    card is the revealed one.
    """
    held = [hand(text) for text in (*hands, "", "", "", "")[:seats]]
    named = Counter(card for cards in (*held, hand(deck)) for card in cards)
    spare = list((Counter(pack) - named).elements())
    for turn in range(21):
        for seat, cards in enumerate(held):
            if len(cards) == turn < 20 + (seat == dealer):
                cards.append(min(spare, key=lambda c: (c in named, c[0] == "J", cards.count(c))))
                spare.remove(cards[-1])
    return {
        "dealer_index": dealer,
        "revealed_card": held[dealer][0],
        "hands": held,
        "deck": hand(deck) + spare,
    }


def match_of(*hands, **options):
    return cardhall.Match("four_color", {"deal": deal(*hands, **options)})


def match_under(rules, *hands, deck="", seats=4, **switches):
    dealt = deal(*hands, deck=deck, seats=seats, pack=RULE_SETS[rules].pack)
    if not RULE_SETS[rules].reveals_card:
        dealt["revealed_card"] = None
    return cardhall.Match("four_color", {"rules": rules, "deal": dealt, **switches}, seats)


def random_switches(rules, rng):
    """A setting of every switch that the rule set has."""
    choices = {switch: RULE_SETS[rules].values_of(switch) for switch in SWITCHES}
    return {switch: rng.choice(values) for switch, values in choices.items() if values}


class Greedy:
    """The fixed baseline, as a bot."""

    def choose(self, view):
        first, *others = view["legal_actions"]
        return four_color_greedy.choose(view) if others else first

    def observe(self, view):
        pass


class RandomPlayer(Greedy):
    def __init__(self, rng):
        self.choose = lambda view: rng.choice(view["legal_actions"])


def positions(match, players):
    """Plays the round out, stopping at every position, the first and the last too."""
    yield match
    while match.result is None:
        for seat, player in enumerate(players):
            if type(player) not in (Greedy, RandomPlayer):
                player.observe(match.view(seat))
        if seats := match.waiting_for():
            match.act(seats[0], players[seats[0]].choose(match.view(seats[0])))
        else:
            match.tick()
        yield match


def play_out(match, players):
    for _ in positions(match, players):
        pass
    return match


@cache
def hard_round(rules, seats, seed):
    """The record of a round among new hard bots. Tests share it, so none may change it."""
    bots = [cardhall.bot("four_color", "hard") for _ in range(seats)]
    return play_out(cardhall.Match("four_color", {"rules": rules}, seats, seed), bots).record()


def decisions(record):
    """Plays a record again. Before each action it gives the match, the seat and that action."""
    match = cardhall.Match("four_color", record["config"], record["seats"])
    for event in record["events"]:
        if event["seat"] is None:
            match.tick()
            continue
        taken = {name: event[name] for name in ("action_type", "action_data")}
        yield match, event["seat"], taken
        match.act(event["seat"], taken)

"""What Cardhall asks of a game. The entry point in pyproject.toml names this class."""

import json
from importlib.resources import files
from random import Random

from msgspec import to_builtins
from msgspec.structs import replace

from cardhall import InvalidConfig
from cardhall.authoring import Action, Event, Json, Option, Timer
from cardhall_upstream import bots, rules
from cardhall_upstream.encoder import Encoder
from cardhall_upstream.plays import in_order, without
from cardhall_upstream.rules import State


class Game:
    name = "upstream"
    default_seats = 3
    deal_keys = frozenset({"hands"})
    state_type = State
    view_type = rules.View

    cards_in_any_order = True
    table_options = (
        Option("hand_size", default=9, least=5, most=rules.LARGEST_HAND),
        Option("stars", default=True),
        Option("scoring", default="each_card", choices=("each_card", "each_round")),
    )
    words_by_language = json.loads(files("cardhall_upstream").joinpath("words.json").read_bytes())
    encoder = Encoder

    init = staticmethod(rules.init)
    dispatch = staticmethod(rules.dispatch)
    get_state = staticmethod(rules.get_state)
    result = staticmethod(rules.result)
    bot = bots.Bot

    def prepare(self, config: Json, seats: int, rng: Random) -> Json:
        given = rules.read_config(config)
        if seats not in rules.SEATS or (given.hands and len(given.hands) != seats):
            raise InvalidConfig("It takes two to four seats, and a hand for each.")
        hands = given.hands or _deal(rules.pack(given.stars), seats, given.hand_size, rng)
        prepared = config | {"hands": [list(hand) for hand in hands], "leader": given.leader}
        rules.init(prepared)  # A bad config is refused now, and not when everyone has sat down.
        return prepared

    def waiting_for(self, state: State) -> list[int]:
        seat = rules.seat_on_turn(state)
        return [] if seat is None else [seat]

    def answers_in_secret(self, state: State) -> bool:
        return False

    def timers(self, state: State) -> list[Timer]:
        return []

    def score_changes(self, state: State) -> list[int]:
        result = rules.result(state)
        return result.points_by_seat if result else [0] * len(state.hands)

    def next_config(self, config: Json, state: State) -> Json:
        """The seat after the winner leads the next round."""
        return config | {"leader": state.turn}

    def default_action(self, state: State, seat: int) -> Action:
        return rules.legal_actions(state, seat)[0]

    def hint(self, state: State, seat: int) -> Action:
        return bots.best_action(to_builtins(rules.get_state(state, seat)))

    def public_move(self, before: rules.View, after: rules.View) -> Event:
        seat, play = before.current_player_index, after.last_play
        if play and play.seat == seat:
            return Event(play.action_type, {"cards": list(play.cards)}, seat)
        return Event("pass", {}, seat)

    def redeal_unseen(self, state: State, seat: int | None, rng: Random) -> State:
        """From the whole pack, or at a table of two the other hand would stay as it is."""
        own = () if seat is None else state.hands[seat]
        unseen = list(without(rules.pack(stars=True), own))
        rng.shuffle(unseen)
        hands = tuple(
            hand if other == seat else in_order(unseen.pop() for _ in hand)
            for other, hand in enumerate(state.hands)
        )
        return replace(state, hands=hands)


def _deal(pack: list[str], seats: int, size: int, rng: Random) -> list[tuple[str, ...]]:
    if seats * size > len(pack):
        # The form shows this sentence, in its translation from words.json.
        raise InvalidConfig("The pack is too small for that. Choose fewer cards or fewer seats.")
    cards = rng.sample(pack, seats * size)
    return [in_order(cards[seat::seats]) for seat in range(seats)]

"""The toy game of `boardgame-io/server.js` as a plug-in, with the same state and views.

Four seats take turns to discard one of 20 cards and draw another. A round never ends. Cardhall's
contract adds two things: each view lists its legal actions, and chance comes from a seed.
"""

from random import Random

from msgspec import Struct

from cardhall import IllegalAction
from cardhall.authoring import Action, BotLevel, Event, Json, Timer

HAND, DISCARDS = 20, 20
MULTIPLIER, MODULUS = 48271, 2**31 - 1
"""Park and Miller's generator."""


class Card(Struct, frozen=True):
    id: int
    s: str
    r: int


DECK = tuple(Card(n, "CDHS"[n % 4], n % 13 + 1) for n in range(104))
PLAYS = tuple(Action("play", {"index": index}) for index in range(HAND))


class State(Struct, frozen=True):
    hands: tuple[tuple[Card, ...], ...]
    discards: tuple[Card, ...]
    turn: int
    seed: int


class View(Struct, frozen=True):
    seat: int | None
    hand: tuple[Card, ...]
    counts: list[int]
    discards: tuple[Card, ...]
    legal_actions: tuple[Action, ...]
    result: None = None


class Bot:
    def observe(self, view: Json) -> None:
        pass

    def choose(self, view: Json) -> Json:
        choice: Json = view["legal_actions"][0]
        return choice


class Game:
    name, default_seats, deal_keys = "toy", 4, frozenset({"seed"})
    state_type, view_type = State, View

    def prepare(self, config: Json, seats: int, rng: Random) -> Json:
        return {"seats": seats, "seed": config.get("seed") or rng.randrange(1, MODULUS)}

    def init(self, config: Json) -> State:
        rng = Random(config["seed"])
        hands = tuple(tuple(rng.choices(DECK, k=HAND)) for _ in range(config["seats"]))
        return State(hands, tuple(rng.choices(DECK, k=DISCARDS)), 0, config["seed"])

    def dispatch(self, state: State, event: Event) -> State:
        index, seat = event.action_data.get("index"), state.turn
        if event.action_type != "play" or type(index) is not int or not 0 <= index < HAND:
            raise IllegalAction(f"Play the card at an index from 0 to {HAND - 1}.")
        seed, hands, hand = state.seed * MULTIPLIER % MODULUS, list(state.hands), state.hands[seat]
        hands[seat] = (*hand[:index], DECK[seed % len(DECK)], *hand[index + 1 :])
        return State(
            tuple(hands), (*state.discards[1:], hand[index]), (seat + 1) % len(hands), seed
        )

    def get_state(self, state: State, seat: int | None) -> View:
        hand, legal = () if seat is None else state.hands[seat], PLAYS if seat == state.turn else ()
        return View(seat, hand, list(map(len, state.hands)), state.discards, legal)

    def waiting_for(self, state: State) -> list[int]:
        return [state.turn]

    def answers_in_secret(self, state: State) -> bool:
        return False

    def timers(self, state: State) -> list[Timer]:
        return []

    def result(self, state: State) -> None:
        return None

    def score_changes(self, state: State) -> list[int]:
        return [0] * len(state.hands)

    def next_config(self, config: Json, state: State) -> Json:
        return config

    def default_action(self, state: State, seat: int) -> Action:
        return PLAYS[0]

    hint = default_action

    def bot(self, level: BotLevel, rng: Random) -> Bot:
        return Bot()

"""A plug-in with 5,000 legal actions in every turn, for `generic.py`."""

from itertools import chain, combinations, islice
from random import Random

from msgspec import Struct

from cardhall import IllegalAction
from cardhall.authoring import Action, BotLevel, Event, Json, Timer

ACTIONS, HAND_SIZE, TURNS = 5000, 16, 60
SIZES = range(1, 6)
PLACES = list(
    islice(chain.from_iterable(combinations(range(HAND_SIZE), size) for size in SIZES), ACTIONS)
)


class State(Struct, frozen=True):
    seats: int
    moves: int = 0


class Bot:
    def observe(self, view: Json) -> None:
        pass

    def choose(self, view: Json) -> Json:
        choice: Json = view["legal_actions"][-1]
        return choice


class Game:
    """The hand changes with each move, and the rules list every action to check one."""

    name, default_seats, deal_keys = "many_actions", 1, frozenset[str]()
    state_type, view_type = State, dict
    cards_in_any_order = hides_nothing = True

    def prepare(self, config: Json, seats: int, rng: Random) -> Json:
        return {"seats": seats}

    def init(self, config: Json) -> State:
        return State(config["seats"])

    def hand(self, state: State) -> list[int]:
        return list(range(state.moves + 1, state.moves + 1 + HAND_SIZE))

    def legal(self, state: State, seat: int | None) -> list[Action]:
        hand, all_places = self.hand(state), PLACES if seat in self.waiting_for(state) else ()
        return [Action("play", {"cards": [hand[n] for n in places]}) for places in all_places]

    def dispatch(self, state: State, event: Event) -> State:
        if Action(event.action_type, event.action_data) not in self.legal(state, event.seat):
            raise IllegalAction("Play up to five of your cards.")
        return State(state.seats, state.moves + 1)

    def get_state(self, state: State, seat: int | None) -> Json:
        actions, result = self.legal(state, seat), self.result(state)
        return {"hand": self.hand(state), "legal_actions": actions, "result": result}

    def waiting_for(self, state: State) -> list[int]:
        return [state.moves % state.seats] if state.moves < TURNS else []

    def answers_in_secret(self, state: State) -> bool:
        return False

    def timers(self, state: State) -> list[Timer]:
        return []

    def result(self, state: State) -> Json | None:
        return None if state.moves < TURNS else {"winner": 0}

    def score_changes(self, state: State) -> list[int]:
        return [0] * state.seats

    def next_config(self, config: Json, state: State) -> Json:
        return config

    def default_action(self, state: State, seat: int) -> Action:
        return self.legal(state, seat)[0]

    hint = default_action

    def bot(self, level: BotLevel, rng: Random) -> Bot:
        return Bot()

"""The contract between a game and everything that runs it."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from cardhall.engine.events import Action, Event, Timer
from cardhall.engine.values import Json

State = TypeVar("State")
BotLevel = Literal["easy", "normal", "hard"]
"""One of the strings `easy`, `normal` and `hard`."""
Thinking = Literal["long", "short", "minimal"]
"""How long a bot at a table seems to think. The table's pace turns it into seconds."""

MOST_SEATS = 16


class Bot(Protocol):
    """A player of one seat. It knows only the views that it is shown.

    A bot that needs no earlier views may set `has_memory = False`. A table then asks it to choose
    without showing them.
    """

    def observe(self, view: Json) -> None:
        """Takes note of a position. Observing the same view twice is harmless."""

    def choose(self, view: Json) -> Json:
        """Returns one of the view's `legal_actions`."""


class Game(Protocol[State]):
    """The contract that a game keeps, as a protocol. "Writing a game" describes its members.

    A game is pure rules over an immutable state, with no clock, I/O or randomness of its own.
    States, views and results may be of any type that msgspec encodes as a JSON object. Besides the
    members of the protocol, a game has either `hint` or `advise`.
    """

    name: str
    default_seats: int
    deal_keys: frozenset[str]
    """The config keys that fix hidden cards. A table with several seats refuses them."""

    @property
    def state_type(self) -> type[State]: ...

    @property
    def view_type(self) -> type[Any]: ...

    def prepare(self, config: Json, seats: int, rng: Random) -> Json:
        """`config` with every default filled in and the deal made. Raises `InvalidConfig`."""

    def init(self, config: Json) -> State:
        """The first position of a prepared config. Raises `InvalidConfig`."""

    def dispatch(self, state: State, event: Event) -> State:
        """The next position, given a waiting seat's action or a running timer's tick.

        Raises `IllegalAction` for an action that is not among the seat's legal ones.
        """

    def get_state(self, state: State, seat: int | None) -> object:
        """What `seat` may know, with `legal_actions` and `result`. `None` is a spectator."""

    def waiting_for(self, state: State) -> Sequence[int]:
        """The seats that have a legal action."""

    def answers_in_secret(self, state: State) -> bool:
        """Whether it is a secret just now which seats are being waited for."""

    def timers(self, state: State) -> Sequence[Timer]:
        """The running timers. One keeps its deadline for as long as its name stays listed."""

    def result(self, state: State) -> object | None:
        """How the round ended, or `None` while it goes on."""

    def score_changes(self, state: State) -> Sequence[int]:
        """What a finished round adds to each seat's running total."""

    def next_config(self, config: Json, state: State) -> Json:
        """The config to prepare after a finished round, at a table whose own is `config`."""

    def default_action(self, state: State, seat: int) -> Action:
        """What a waiting seat does when its clock runs out or its bot fails."""

    def bot(self, level: BotLevel, rng: Random) -> Bot: ...


class Advice(Struct, frozen=True):
    """A recommended action, with the reason for it."""

    action: Action
    reason: str
    """One of the game's own codes, which a client puts into words."""
    details: Json = {}
    """The facts that go with the reason, such as a card."""


class ReviewFinding(Struct, frozen=True):
    """A decision at which the player had a clearly better move."""

    event_index: int
    """The place of the decision among the record's events."""
    played: Action
    """The action that the player took."""
    advice: Advice
    """The better action, and the reason for it."""
    gain: float
    """How many more points the better action was expected to bring."""


class Encoder(Protocol):
    """Turns one seat's views of one round into numbers, for learning programs.

    An encoder that needs no earlier views may set `remembers = False`. It is then given only those
    that are asked for.
    """

    @property
    def actions(self) -> Sequence[Action]:
        """Every action that could be legal under the round's config."""

    @property
    def highest(self) -> int:
        """The highest number that `encode` can give."""

    def encode(self, view: Json) -> Sequence[int]:
        """Returns the view as numbers from 0 to `highest`, and always equally many.

        It is given every view of its seat, and may remember them.
        """

    def reward(self, view: Json) -> int:
        """Returns the seat's reward, given the view of the finished round."""

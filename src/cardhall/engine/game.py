"""The contract between a game and everything that runs it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Literal, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from cardhall.engine.events import Action, Event, Timer
from cardhall.engine.values import Json

State = TypeVar("State")
Given = TypeVar("Given", contravariant=True)
BotLevel = Literal["easy", "normal", "hard"]

MOST_SEATS = 16


class Bot(Protocol):
    """A player of one seat, which knows only the views that it is shown."""

    def observe(self, view: Json) -> None:
        """Take note of a position. Observing the same view twice is harmless."""

    def choose(self, view: Json) -> Json:
        """One of the view's `legal_actions`."""


class Game(Protocol[State]):
    """Pure rules over an immutable `State`: no clock, I/O or randomness of their own.

    States, views and results may be of any type that msgspec encodes as a JSON object. An optional
    `title` names it in the lobby. A built-in game's `wire_types` lists the types of its other
    replies, for the OpenAPI schema.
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

    def hint(self, state: State, seat: int) -> Action:
        """A good action for a waiting seat, chosen from what that seat may know."""

    def bot(self, level: BotLevel, rng: Random) -> Bot: ...


@runtime_checkable
class Redealable(Protocol[State]):
    """The optional part of a game that serves search, and proves that views keep secrets."""

    def redeal_unseen(self, state: State, seat: int | None, rng: Random) -> State:
        """A position that `seat` cannot tell from this one, with all that is hidden drawn anew."""


@runtime_checkable
class LeavesToChance(Protocol[Given]):
    """The optional part of a game in which an action's outcome is drawn after the deal."""

    def draw_outcome(self, state: Given, event: Event) -> Json | None:
        """What chance makes of the event, from a secret in the state; `None` for most events.

        The outcome is recorded with the event, and `dispatch` goes by that alone.
        """


class Advice(Struct, frozen=True):
    """A hint, and why."""

    action: Action
    reason: str
    """One of the game's own codes, for a client to put into words."""
    details: Json = {}


@runtime_checkable
class Advises(Protocol[Given]):
    """The optional part of a game that gives reasons for its hints."""

    def advise(self, state: Given, seat: int, earlier: Iterable[Given]) -> Advice:
        """It takes the place of `hint`. `earlier` is the round's positions, from the deal."""


class Lesson(Struct, frozen=True):
    """A decision at which there was a clearly better move."""

    event_index: int
    played: Action
    advice: Advice
    gain: float
    """In expected points."""


@runtime_checkable
class Coaches(Protocol[Given]):
    """The optional part of a game that helps a player to improve."""

    def aids(self, view: Any) -> object:
        """What a seat could work out from its view, for a client to show beside it."""

    def review(self, steps: Iterable[tuple[Given, Event]], seat: int) -> Sequence[Lesson]:
        """Judged by what the seat knew then. A step is a position and the event that followed."""


@runtime_checkable
class HasRuleSets(Protocol):
    """The optional part of a game that is played in more than one way."""

    def rule_sets(self) -> Sequence[object]:
        """For a client to offer."""

    def rules_of(self, config: Json) -> object:
        """The rules that a config puts in force, with no secret among them."""


@runtime_checkable
class Scores(Protocol):
    """The optional part of a game that settles a round played with real cards."""

    def score(self, sheet: Json) -> object:
        """Raises `InvalidHand` or `InvalidConfig`."""


@runtime_checkable
class Teaches(Protocol):
    """The optional part of a game that has a tutorial."""

    def lesson_config(self, name: str) -> Json | None:
        """With a deal for a learner at seat 0 and `normal` bots. `None` for an unknown name."""


@runtime_checkable
class HasFeats(Protocol[Given]):
    """The optional part of a game whose rounds have more to count than points."""

    def feats(self, state: Given) -> Mapping[str, int | None]:
        """Of a finished round, by name, the seat that did it, if one did."""


class Encoder(Protocol):
    """One seat's views of one round, as numbers."""

    @property
    def actions(self) -> Sequence[Action]:
        """Every one that could be legal under the round's config."""

    @property
    def highest(self) -> int: ...

    def encode(self, view: Json) -> Sequence[int]:
        """Always as many, from 0 to `highest`. It is given every view, and may remember them."""

    def reward(self, view: Json) -> int:
        """For the finished round."""


@runtime_checkable
class Encodable(Protocol):
    """The optional part of a game that serves learning programs."""

    def encoder(self, view: Json) -> Encoder:
        """For the round that starts with `view`."""


@runtime_checkable
class Timed(Protocol[Given]):
    """The optional part of a game that a table times, and whose best lone results it keeps."""

    def variant(self, state: Given) -> str:
        """The same for rounds whose results can be compared."""

    def cost(self, state: Given) -> int | None:
        """What a finished round took, such as moves; less is better. `None` if it was lost."""


class SkippedLine(Struct, frozen=True):
    line: int
    text: str


class Deck(Struct, frozen=True):
    pairs: list[tuple[str, str]]
    encoding: str
    skipped: list[SkippedLine]
    """Titles and headers, so that the reader can see what was left out."""


@runtime_checkable
class ReadsDecks(Protocol):
    """The optional part of a game that takes its faces from people's own files."""

    def read_deck(self, content: bytes, encoding: str | None = None) -> Deck:
        """Raises `InvalidDeck`."""

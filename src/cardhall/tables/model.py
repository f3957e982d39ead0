"""A table and its round, as immutable values."""

from typing import Any, Literal

from msgspec import Struct

from cardhall.engine.events import Event
from cardhall.engine.game import BotLevel
from cardhall.engine.proof import Proof
from cardhall.engine.values import Json
from cardhall.tables.stopwatch import Stopwatch

Status = Literal["waiting", "playing", "finished"]
Pace = Literal["natural", "brisk", "instant"]

Phrase = Literal[
    "hello", "good_luck", "your_turn", "one_moment", "well_played", "oops", "thanks", "goodbye",
    "thumbs_up", "laugh", "surprise", "cry", "tea", "applause",
]  # fmt: skip

DEAL = "deal"
DELETED_NAME = ""
"""What is left of the name of someone who has deleted their account."""
TURN_SECONDS_IN_COMPANY = 30


class User(Struct, frozen=True):
    id: str
    username: str
    is_bot: bool
    bot_level: BotLevel | None
    avatar: str | None


def bot_user(level: BotLevel, seat: int) -> User:
    """Bots are users too. Every table shares them, one for each level and seat."""
    return User(f"bot-{level}-{seat}", f"{level.title()} bot {seat + 1}", True, level, None)


class Remark(Struct, frozen=True):
    phrase: Phrase
    number: int
    """Rises with each remark of a seat, so that the same phrase can be said twice."""


class SeatRequest(Struct, frozen=True):
    """Someone says that a seat is theirs, and that they have lost their sign-in."""

    seat_index: int
    user: User


class Seat(Struct, frozen=True):
    user: User | None = None
    score: int = 0
    ready: bool = False
    autoplay: bool = False
    """A bot plays for the person (托管)."""
    left: bool = False
    """The person has left during play. The seat is kept for them."""
    connected: bool = False
    seen_at: float = 0
    """When the person last made a request, or last disconnected."""
    displaced_id: str | None = None
    """Who had the seat before it was handed over as lost. They can take it back."""
    missed_turns: int = 0
    said: Remark | None = None

    @property
    def person(self) -> User | None:
        """The person who sits here now, if it is a person."""
        return None if self.user is None or self.user.is_bot or self.left else self.user

    @property
    def bot_level(self) -> BotLevel | None:
        """The level of the bot that plays this seat, if one does."""
        if self.autoplay:
            return "normal"
        return self.user.bot_level if self.user else None


class Settings(Struct, frozen=True, kw_only=True):
    game: str
    name: str = ""
    config: Json = {}
    rules_name: str = ""
    """What its owner calls the config. By default, the name of its rule set."""
    rounds: int | None = None
    is_private: bool = False
    turn_seconds: int | None = None
    pace: Pace = "natural"
    password_hash: str | None = None
    hints: bool = True
    """Whether players may have hints, and aids beside their views."""


class Table(Struct, frozen=True, kw_only=True):
    id: str
    settings: Settings
    owner_id: str
    seats: tuple[Seat, ...]
    created_at: float
    attended_at: float
    """When a person last did something here."""
    code: str | None
    """Short enough to read aloud. A finished table gives it up."""
    admitted: frozenset[str] = frozenset()
    """The users who have given the password."""
    seat_requests: tuple[SeatRequest, ...] = ()
    rematch_id: str | None = None
    paused: bool = False
    status: Status = "waiting"
    round_number: int = 0
    rounds_finished: int = 0
    """Fewer than were dealt, if some were restarted."""
    assisted: bool = False
    """A hint, a bot or the clock has played a part for a person in this round."""
    stopwatch: Stopwatch = Stopwatch()
    sequence_number: int = 0
    step: int = 0
    revision: int = 0
    secret_revisions: dict[str, int] = {}
    """For each user, how many changes only they have seen."""

    @property
    def people(self) -> list[User]:
        return [seat.person for seat in self.seats if seat.person]

    @property
    def in_company(self) -> bool:
        return len(self.people) > 1

    @property
    def turn_seconds(self) -> int:
        if self.settings.turn_seconds is not None:
            return self.settings.turn_seconds
        return TURN_SECONDS_IN_COMPANY if self.in_company else 0

    def seat_of(self, user_id: str) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.user and seat.user.id == user_id and seat.person:
                return index
        return None

    def seat_kept_for(self, user_id: str) -> int | None:
        """The user's seat, even if they have left it or it was handed over."""
        for index, seat in enumerate(self.seats):
            if seat.user and user_id in (seat.user.id, seat.displaced_id):
                return index
        return None

    def admits(self, user_id: str) -> bool:
        return self.settings.password_hash is None or user_id in self.admitted

    def revision_for(self, user_id: str) -> int:
        return self.revision + self.secret_revisions.get(user_id, 0)


class Round(Struct, frozen=True):
    config: Json
    proof: Proof
    events: tuple[Event, ...]
    state: Any
    views: dict[int | None, object] = {}
    """Those of `state` that have been built."""


class StoredRound(Struct, frozen=True):
    config: Json
    proof: Proof
    events: tuple[Event, ...]
    result: Any
    elapsed_seconds: float | None


class RoundResult(Struct, frozen=True):
    round_number: int
    result: Any
    elapsed_seconds: float | None


class Best(Struct, frozen=True):
    game: str
    variant: str
    cost: int
    seconds: float


class LogEntry(Struct, frozen=True, kw_only=True):
    sequence_number: int
    round_number: int
    step: int
    """The step at which the event happened."""
    event: Event
    created_at: float
    user_id: str | None = None
    request_id: str | None = None

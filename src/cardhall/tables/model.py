"""A table and its round, as immutable values."""

from typing import Any, Literal

from msgspec import Struct

from cardhall.common.user import User
from cardhall.engine.deal_commitment import Proof
from cardhall.engine.events import Event
from cardhall.engine.game import BotLevel
from cardhall.engine.values import Json
from cardhall.tables.stopwatch import Stopwatch

Status = Literal["waiting", "playing", "finished"]
Pace = Literal["natural", "brisk", "instant"]

Phrase = Literal[
    "hello", "good_luck", "your_turn", "one_moment", "well_played", "oops", "thanks", "goodbye",
    "thumbs_up", "laugh", "surprise", "cry", "tea", "applause",
]  # fmt: skip

DEAL = "deal"
MULTIPLAYER_TURN_SECONDS = 30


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
    approved_by: tuple[str, ...] = ()
    """The ids of the players who have agreed."""
    at_next_deal: bool = False
    """It is granted, and waits only because the hand in play must stay unseen."""

    @property
    def is_return(self) -> bool:
        """The seat is the user's by right, so nobody is asked."""
        return self.at_next_deal and not self.approved_by


class BotRequest(Struct, frozen=True):
    """An outside bot asks the owner for a seat."""

    user: User
    seat_index: int | None = None
    """Once the owner has agreed, the seat that it is to have at the next deal."""
    replaces_id: str | None = None
    """Who had that seat then."""


class Handover(Struct, frozen=True):
    seat_index: int
    from_user_id: str
    at_deal: bool
    """If so, that user never saw this round's hand."""


class Waiter(Struct, frozen=True):
    """Someone who wants a seat at the next deal."""

    user: User
    seat_index: int | None = None
    """The seat that they would like best."""


class FormerPlayer(Struct, frozen=True):
    """A person or a bot who has given a seat up. Their points went with them."""

    user: User
    score: int
    seat_index: int
    last_round: int
    """The last round whose points went to them in that seat, or 0."""
    extra_seconds: int
    """A slow player's longer clock waits for their return."""


class CircleMembers(Struct, frozen=True):
    """A copy of who may see a circle's table. Of two copies, the higher revision counts."""

    revision: int = 0
    user_ids: frozenset[str] = frozenset()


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
    """For a person who is not connected: when they last made a request, or disconnected."""
    displaced_id: str | None = None
    """Who had the seat before it was handed over as lost. They can take it back."""
    missed_turns: int = 0
    said: Remark | None = None
    withheld_round: int = 0
    """In this round, nobody gets the hand back merely by signing in as its holder."""
    extra_seconds: int = 0
    """Added to the turn clock for a slow player."""
    since_round: int = 0
    """The round before the first that this user was dealt here. The earliest rotates out first."""
    is_hidden: bool = False
    """The person's page is in the background, so their turn is worth a notification."""
    skips_waits: bool = False
    """The person, alone with bots, does not want to wait until they are next asked to act."""

    @property
    def person(self) -> User | None:
        """The person who sits here now, if it is a person."""
        return None if self.user is None or self.user.is_bot or self.left else self.user

    @property
    def outside_bot(self) -> User | None:
        return self.user if self.user and self.user.is_outside_bot and not self.left else None

    @property
    def player(self) -> User | None:
        """Whoever is sent this seat's view and makes its moves: a person or an outside bot."""
        return None if self.user is None or self.user.bot_level or self.left else self.user

    @property
    def bot_level(self) -> BotLevel | None:
        """The level of the server's bot that plays this seat, if one does."""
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
    is_private: bool = True
    turn_seconds: int | None = None
    pace: Pace = "natural"
    password_hash: str | None = None
    hints: bool = True
    """Whether players may have hints, and aids beside their views."""
    circle_id: str | None = None
    rotates: bool = False
    """With every seat taken by a person, someone who waits replaces one of them at each deal."""
    spectators_may_talk: bool = False
    """Whether spectators' words reach the players during play."""
    call_url: str | None = None
    """The family's own video call."""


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
    bot_requests: tuple[BotRequest, ...] = ()
    owner_watches: bool = False
    """The owner has given their seat to an outside bot, and keeps the table."""
    handovers: tuple[Handover, ...] = ()
    """Those of this round, and of its deal."""
    removed: tuple[User, ...] = ()
    """Sent away by the owner. They may not even watch."""
    queue: tuple[Waiter, ...] = ()
    former_players: tuple[FormerPlayer, ...] = ()
    members: CircleMembers = CircleMembers()
    ended_by_admin: bool = False
    rematch_id: str | None = None
    paused: bool = False
    status: Status = "waiting"
    round_number: int = 0
    rounds_finished: int = 0
    """Fewer than were dealt, if some were restarted."""
    assisted: bool = False
    """A hint, a bot or the clock has played a part for a person in this round."""
    bot_helped: frozenset[int] = frozenset()
    """The people's seats for which a bot has moved in this round. No snapshot shows it."""
    hint_used: frozenset[int] = frozenset()
    """Likewise, those that asked for a hint."""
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
    def awaited_seats(self) -> list[Seat]:
        """Whose word deals the next round. Outside bots have a say only where no person plays."""
        people = [seat for seat in self.seats if seat.person]
        if people or not self.owner_watches:
            return people
        return [seat for seat in self.seats if seat.outside_bot]

    @property
    def is_multiplayer(self) -> bool:
        return len(self.people) > 1

    @property
    def is_one_person_with_bots(self) -> bool:
        return len(self.people) == 1 < len(self.seats)

    @property
    def turn_seconds(self) -> int:
        if self.settings.turn_seconds is not None:
            return self.settings.turn_seconds
        return MULTIPLAYER_TURN_SECONDS if self.is_multiplayer else 0

    def seat_of(self, user_id: str) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.user and seat.user.id == user_id and seat.player:
                return index
        return None

    def seat_kept_for(self, user_id: str) -> int | None:
        """The user's seat, even if they have left it or it was handed over."""
        for index, seat in enumerate(self.seats):
            if seat.user and user_id in (seat.user.id, seat.displaced_id):
                return index
        return None

    @property
    def ids_with_kept_seats(self) -> frozenset[str]:
        held = ((seat.user.id, seat.displaced_id) for seat in self.seats if seat.user)
        return frozenset(user_id for pair in held for user_id in pair if user_id)

    def seats_held_by(self, user_id: str) -> set[int]:
        """The seats whose hands the user may have seen in this round."""
        held = {h.seat_index for h in self.handovers if h.from_user_id == user_id and not h.at_deal}
        return held | {i for i, s in enumerate(self.seats) if s.user and s.user.id == user_id}

    def players_with(self, people: dict[int, User]) -> list[User | None]:
        """A past round's, given its players by seat. The server's bots had the other seats."""
        bots = {each.seat_index: each.user for each in self.former_players if each.user.bot_level}
        return [people.get(i) or bots.get(i, seat.user) for i, seat in enumerate(self.seats)]

    def request_of(self, user_id: str) -> SeatRequest | None:
        return next((each for each in self.seat_requests if each.user.id == user_id), None)

    def bot_request_of(self, user_id: str) -> BotRequest | None:
        return next((each for each in self.bot_requests if each.user.id == user_id), None)

    def is_watching_owner(self, user_id: str) -> bool:
        return self.owner_watches and user_id == self.owner_id

    def is_queued(self, user_id: str) -> bool:
        return any(each.user.id == user_id for each in self.queue)

    @property
    def users_shown(self) -> list[User]:
        """Everyone whose name a snapshot has."""
        others: list[SeatRequest | BotRequest | Waiter | FormerPlayer] = [
            *self.seat_requests,
            *self.bot_requests,
            *self.queue,
            *self.former_players,
        ]
        seated = (seat.user for seat in self.seats if seat.user)
        return [*seated, *self.removed, *(each.user for each in others)]

    def has_removed(self, user_id: str) -> bool:
        return bool(self.removed) and any(user.id == user_id for user in self.removed)

    def revision_for(self, user_id: str) -> int:
        return self.revision + self.secret_revisions.get(user_id, 0)


class Round(Struct, frozen=True):
    config: Json
    proof: Proof
    events: tuple[Event, ...]
    state: Any
    recent_moves: tuple[Event, ...] = ()
    views: dict[int | None, object] = {}
    """Those of `state` that have been built."""
    encoded_views: dict[int | None, bytes] = {}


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
    players: list[User | None]
    """Who had each seat when the round ended."""
    on_device: bool
    """It was played on a device, whose word its time is."""


class DeviceResult(Struct, frozen=True):
    """Of a round that was played on a device."""

    result: Any
    elapsed_seconds: float


class Best(Struct, frozen=True):
    game: str
    variant: str
    cost: int
    seconds: float


class RoundSeat(Struct, frozen=True, kw_only=True):
    """What one finished round came to for one person or outside bot."""

    seat_index: int
    user_id: str
    score_change: int
    won: bool
    bot_helped: bool
    hint_used: bool


class LogEntry(Struct, frozen=True, kw_only=True):
    sequence_number: int
    round_number: int
    step: int
    """The step at which the event happened."""
    event: Event
    created_at: float
    user_id: str | None = None
    request_id: str | None = None

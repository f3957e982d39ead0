"""What clients send to these routes."""

from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from msgspec import Meta, field

from cardhall.accounts.names import as_shown, shows_as_nothing
from cardhall.api.http.bodies import (
    MOST_PARTS,
    Body,
    CallUrl,
    Id,
    Name,
    Rounds,
    SeatCount,
    TurnSeconds,
    UserBody,
    check_depth,
    check_length,
    one_line,
    tidy_name,
)
from cardhall.circles.model import Role
from cardhall.engine.game import MOST_SEATS
from cardhall.engine.values import Json
from cardhall.tables.model import Pace

MOST_POINTS = 1_000_000
MOST_TEXT_CHARACTERS = 1000
LAST_NUMBER = 2**31 - 1

Number = Annotated[int, Meta(ge=0, le=LAST_NUMBER)]
TimeOfDay = Annotated[str, Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", max_length=5)]
_zones = cache(available_timezones)


class CircleNameBody(Body):
    name: Name

    def __post_init__(self) -> None:
        self.name = as_shown(tidy_name(self.name, "name"))
        if shows_as_nothing(self.name):
            raise ValueError("`name` is empty, or shows as nothing")


class InviteBody(Body):
    invite: Id


class RoleBody(UserBody):
    role: Role


class MergeBody(UserBody):
    into_user_id: Id


class SeasonBody(Body):
    number: Number
    name: Name = ""

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name, "name")


class TableSetupBody(Body):
    game: Id
    config: Json = field(default_factory=dict)
    rules_name: Name = ""
    seats: SeatCount | None = None
    rounds: Rounds | None = None
    pace: Pace = "natural"
    turn_seconds: TurnSeconds | None = None
    hints: bool = True
    call_url: CallUrl | None = None

    def __post_init__(self) -> None:
        self.rules_name = tidy_name(self.rules_name, "rules_name")
        check_depth(self.config, "config")


class WeeklyFields(Body):
    weekday: Annotated[int, Meta(ge=0, le=6)]
    time: TimeOfDay
    zone: Id

    def __post_init__(self) -> None:
        check_zone(self.zone)


class WeeklyBody(Body):
    weekly: WeeklyFields | None


class AnswerBody(Body):
    is_coming: bool | None


class ScoreFields(UserBody):
    points: Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]
    won: bool | None = None
    """If nobody is said to have won or not, it is whoever gained the most."""


class ScoresBody(Body):
    scores: Annotated[list[ScoreFields], Meta(min_length=1, max_length=MOST_SEATS)]


class RealRoundBody(ScoresBody, kw_only=True):
    game: Id | None = None
    config: Json | None = None
    request_id: Id | None = None

    def __post_init__(self) -> None:
        check_depth(self.config, "config")


class TextBody(Body):
    text: Annotated[str, Meta(max_length=MOST_PARTS * MOST_TEXT_CHARACTERS)]
    request_id: Id | None = None

    def __post_init__(self) -> None:
        check_length(self.text, "text", MOST_TEXT_CHARACTERS)
        one_line(self.text.replace("\n", "").replace("\r", "").replace("\t", ""), "text")
        if not self.text.strip():
            raise ValueError("`text` is empty")


class CallBody(Body):
    request_id: Id | None = None


class MessageBody(Body):
    id: Number


class MuteBody(UserBody):
    muted: bool


class QuietHoursFields(Body):
    start: TimeOfDay
    end: TimeOfDay
    zone: Id

    def __post_init__(self) -> None:
        check_zone(self.zone)


class PushBody(Body):
    endpoint: Annotated[str, Meta(max_length=2000)]
    p256dh: Id
    auth: Id
    language: Annotated[str, Meta(pattern=r"^[A-Za-z-]+$", max_length=20)] = "en"
    quiet_hours: QuietHoursFields | None = None


def check_zone(zone: str) -> None:
    if zone not in _zones():
        raise ValueError("`zone` is not a time zone such as Asia/Shanghai")

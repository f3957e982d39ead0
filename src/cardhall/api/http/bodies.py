"""What clients send, and how it is read: strictly, so that a slip is refused and not guessed at."""

import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, cast

import msgspec
from litestar import Request
from litestar.exceptions import InternalServerException
from msgspec import Meta, Struct

from cardhall.accounts.marks import composed
from cardhall.common.refusals import Invalid
from cardhall.common.user import User
from cardhall.engine.events import Action
from cardhall.engine.game import MOST_SEATS, BotLevel
from cardhall.engine.values import Json
from cardhall.tables.commands.play import Act
from cardhall.tables.model import Pace, Phrase

T = TypeVar("T")

MOST_BODY_BYTES = 64 * 1024
MOST_DEPTH = 32
MOST_NAME_CHARACTERS = 100
MOST_PASSWORD_CHARACTERS = 200
MOST_PARTS = 4
"""Of one character, when its marks are typed separately. Limits count it as one."""

Name = Annotated[str, Meta(max_length=MOST_PARTS * MOST_NAME_CHARACTERS)]
Password = Annotated[str, Meta(max_length=MOST_PARTS * MOST_PASSWORD_CHARACTERS)]
Id = Annotated[str, Meta(min_length=1, max_length=100)]

Secret = Annotated[str, Meta(max_length=200)]
TurnSeconds = Annotated[int, Meta(ge=0, le=86_400)]
Rounds = Annotated[int, Meta(ge=1, le=1_000_000)]
SeatCount = Annotated[int, Meta(ge=1, le=MOST_SEATS)]
CallUrl = Annotated[str, Meta(max_length=500, pattern=r"^https://[A-Za-z0-9][!-~]*$")]


class Body(Struct, forbid_unknown_fields=True, kw_only=True):
    """Also the body of a route that needs none: `{}`."""


class HeartbeatBody(Body):
    link: Id


class CreateTableBody(Body):
    game: Id
    name: Name | None = None
    config: Json | None = None
    seats: SeatCount | None = None
    rounds: Rounds | None = None
    is_private: bool = True
    turn_seconds: TurnSeconds | None = None
    password: Password | None = None
    pace: Pace = "natural"
    hints: bool = True
    rules_name: Name | None = None
    circle_id: Id | None = None

    def __post_init__(self) -> None:
        if self.circle_id and (self.password or not self.is_private):
            raise ValueError("a circle's table has no password, and is not listed")
        check_length(self.password or "", "password", MOST_PASSWORD_CHARACTERS)
        self.name = tidy_name(self.name or "", "name")
        self.rules_name = tidy_name(self.rules_name or "", "rules_name")
        check_depth(self.config, "config")


class ConfigBody(Body):
    config: Json

    def __post_init__(self) -> None:
        check_depth(self.config, "config")


class SavedConfigBody(Body):
    game: Id
    name: Name
    config: Json

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name, "name")
        check_depth(self.config, "config")


class WatchBody(Body):
    password: Password | None = None


class JoinBody(WatchBody):
    seat_index: int | None = None


class SeatBody(Body):
    seat_index: int


class AddBotBody(SeatBody):
    level: BotLevel


class SeatAnswerBody(Body):
    user_id: Id
    accept: bool


class BotAnswerBody(SeatAnswerBody):
    seat_index: int | None = None


class UserBody(Body):
    user_id: Id


class PrivacyBody(Body):
    is_private: bool


class ReadyBody(Body):
    ready: bool = True


class ClockBody(Body):
    turn_seconds: TurnSeconds


class PaceBody(Body):
    pace: Pace


class SwitchBody(Body):
    on: bool


class QueueBody(Body):
    on: bool = True
    seat_index: int | None = None


class ExtraTimeBody(SeatBody):
    extra_seconds: Annotated[int, Meta(ge=0, le=600)]


class CallUrlBody(Body):
    call_url: CallUrl | None


class RoundsBody(Body):
    rounds: Rounds | None


class RulesBody(Body):
    config: Json | None = None
    rules_name: Name | None = None
    seats: SeatCount | None = None

    def __post_init__(self) -> None:
        check_depth(self.config, "config")
        self.rules_name = tidy_name(self.rules_name or "", "rules_name")


class SayBody(Body):
    phrase: Phrase


class ActionFields(Body, kw_only=True):
    step: int
    request_id: Id
    action_type: Id
    action_data: Json = {}

    def __post_init__(self) -> None:
        one_line(self.request_id, "request_id")
        check_depth(self.action_data, "action_data")

    def command(self, table_id: str, user: User) -> Act:
        action = Action(self.action_type, self.action_data)
        return Act(table_id, user, self.step, self.request_id, action)


class ActionBody(ActionFields):
    table_id: Id


_decoder: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)
"""Working a union out takes longer than decoding a message."""


def decode(raw: bytes | str, shape: type[T]) -> T:
    try:
        return cast(T, _decoder(shape).decode(raw))
    except msgspec.ValidationError as error:
        raise Invalid("invalid_request", str(error)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Invalid("malformed_json", f"The body is not valid JSON: {error}") from None


class StrictRequest(Request[Any, Any, Any]):
    """Litestar's own decoding would read `"3"` as 3, and word its refusals differently."""

    async def body(self) -> bytes:
        try:
            return await super().body()
        except InternalServerException:  # How Litestar says that the client went away.
            raise Invalid("invalid_request", "The body was cut short.") from None

    async def json(self) -> Any:
        shape = self.route_handler.parsed_fn_signature.parameters["data"].annotation
        return decode(await self.body(), shape)


def one_line(text: str, field: str) -> str:
    if not text.isprintable() and any(unicodedata.category(each) == "Cc" for each in text):
        raise ValueError(f"`{field}` has a control character in it")
    return text.strip()


def tidy_name(text: str, field: str) -> str:
    check_length(text, field, MOST_NAME_CHARACTERS)
    return composed(one_line(text, field))


def check_length(text: str, field: str, most: int, least: int = 0) -> None:
    """A letter with its marks counts as one. The refusal reads like msgspec's own."""
    if not least <= (length := len(composed(text))) <= most:
        bound = f"<= {most}" if length > most else f">= {least}"
        raise ValueError(f"Expected `str` of length {bound} - at `$.{field}`")


def check_depth(value: Json | None, field: str) -> None:
    level: list[Any] = [value or {}]
    for _ in range(MOST_DEPTH):
        insides = (each.values() if type(each) is dict else each for each in level)
        level = [each for part in insides for each in part if each and type(each) in (dict, list)]
        if not level:
            return
    raise ValueError(f"`{field}` is nested more than {MOST_DEPTH} deep")

"""What clients send, and how it is read: strictly, so that a slip is refused and not guessed at."""

import unicodedata
from typing import Annotated, Any, TypeVar

import msgspec
from litestar import Request
from litestar.exceptions import InternalServerException
from msgspec import Meta, Struct

from cardhall.engine.events import Action
from cardhall.engine.game import MOST_SEATS, BotLevel
from cardhall.engine.values import Json
from cardhall.tables.flow import ActionRequest
from cardhall.tables.model import Pace, Phrase
from cardhall.tables.refusals import Invalid

T = TypeVar("T")

MOST_BODY_BYTES = 64 * 1024
MOST_DEPTH = 32

Name = Annotated[str, Meta(max_length=100)]
Id = Annotated[str, Meta(min_length=1, max_length=100)]

Secret = Annotated[str, Meta(max_length=200)]
NewPassword = Annotated[str, Meta(min_length=8, max_length=200)]
TurnSeconds = Annotated[int, Meta(ge=0, le=86_400)]


class Body(Struct, forbid_unknown_fields=True, kw_only=True):
    """Also the body of a route that needs none: `{}`."""


class NameBody(Body):
    username: Name

    def __post_init__(self) -> None:
        self.username = one_line(self.username, "username")
        if all(unicodedata.category(character) in ("Cf", "Zs") for character in self.username):
            raise ValueError("`username` is empty")


class SignInBody(NameBody):
    password: Secret


class RegisterBody(NameBody):
    password: NewPassword


class PasswordBody(Body):
    old_password: Secret
    new_password: NewPassword


class DeletionBody(Body):
    password: Secret = ""


class BanBody(Body):
    banned: bool


class SignUpsBody(Body):
    open: bool


class CodeBody(Body):
    code: Id


class HeartbeatBody(Body):
    link: Id


class CreateTableBody(Body):
    game: Id
    name: Name | None = None
    config: Json | None = None
    seats: Annotated[int, Meta(ge=1, le=MOST_SEATS)] | None = None
    rounds: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    is_private: bool = False
    turn_seconds: TurnSeconds | None = None
    password: Secret | None = None
    pace: Pace = "natural"
    hints: bool = True
    rules_name: Name | None = None

    def __post_init__(self) -> None:
        self.name = one_line(self.name or "", "name")
        self.rules_name = one_line(self.rules_name or "", "rules_name")


class RuleSetBody(Body):
    game: Id
    name: Name
    config: Json

    def __post_init__(self) -> None:
        self.name = one_line(self.name, "name")


class WatchBody(Body):
    password: Secret | None = None


class JoinBody(WatchBody):
    seat_index: int | None = None


class SeatBody(Body):
    seat_index: int


class AddBotBody(SeatBody):
    level: BotLevel


class SeatAnswerBody(Body):
    user_id: Id
    accept: bool


class ReadyBody(Body):
    ready: bool = True


class AutoplayBody(Body):
    on: bool


class HintsBody(Body):
    on: bool


class ClockBody(Body):
    turn_seconds: TurnSeconds


class SayBody(Body):
    phrase: Phrase


class ActionFields(Body, kw_only=True):
    step: int
    request_id: Id
    action_type: Id
    action_data: Json = {}

    def __post_init__(self) -> None:
        one_line(self.request_id, "request_id")
        if _is_deeper(self.action_data, MOST_DEPTH):
            raise ValueError(f"`action_data` is nested more than {MOST_DEPTH} deep")

    def request(self) -> ActionRequest:
        return ActionRequest(self.step, self.request_id, Action(self.action_type, self.action_data))


class ActionBody(ActionFields):
    table_id: Id


def decode(raw: bytes | str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(raw, type=shape)
    except msgspec.ValidationError as error:
        raise Invalid("invalid_request", f"{error!s:.300}") from None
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


def _is_deeper(value: object, depth: int) -> bool:
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return bool(inside) and (depth == 0 or any(_is_deeper(each, depth - 1) for each in inside))

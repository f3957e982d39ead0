"""A circle, as an immutable value."""

from typing import Literal

from msgspec import Struct

from cardhall.circles.weekly import Weekly
from cardhall.common.refusals import NotFound, not_member
from cardhall.common.user import User
from cardhall.engine.values import Json

Role = Literal["owner", "co_owner", "member"]


class Member(Struct, frozen=True, kw_only=True):
    user: User
    joined_at: float
    role: Role = "member"
    has_phone: bool = True
    """Otherwise the user is only a name in the ledger, which nobody signs in as."""
    has_left: bool = False
    """Such a member is kept for their rounds in the ledger, and has no rights."""
    merged_into: str | None = None
    """The user who has this one's rounds, even those that finish later."""
    seen_at: float = 0
    answered_for: float | None = None
    """The evening to which `is_coming` refers."""
    is_coming: bool = False
    recovery_hash: str | None = None
    recovery_expires_at: float | None = None


class TableSetup(Struct, frozen=True, kw_only=True):
    """What the circle's large button starts."""

    game: str = "four_color"
    config: Json = {}
    rules_name: str = ""
    seats: int | None = None
    rounds: int | None = None
    pace: Literal["natural", "brisk", "instant"] = "natural"
    turn_seconds: int | None = None
    hints: bool = True
    call_url: str | None = None


class Season(Struct, frozen=True):
    number: int
    name: str
    started_at: float


class Circle(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    invite: str
    created_at: float
    seasons: tuple[Season, ...]
    everyone: tuple[Member, ...]
    """Those who have left too."""
    table_setup: TableSetup = TableSetup()
    weekly: Weekly | None = None
    remind_at: float | None = None
    revision: int = 1

    @property
    def members(self) -> list[Member]:
        return [each for each in self.everyone if not each.has_left]

    def find(self, user_id: str) -> Member | None:
        return next((each for each in self.members if each.user.id == user_id), None)

    def caller(self, user_id: str) -> Member:
        if (member := self.find(user_id)) is None:
            raise not_member()
        return member

    def member(self, user_id: str, *, even_if_left: bool = False) -> Member:
        for each in self.everyone if even_if_left else self.members:
            if each.user.id == user_id and not each.merged_into:
                return each
        raise NotFound("member_not_found", "That person is not in this circle.")

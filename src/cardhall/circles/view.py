"""What a member is told about a circle."""

from msgspec import Struct

from cardhall.circles.model import Circle, Member, Role, Season, TableSetup
from cardhall.circles.weekly import Weekly
from cardhall.common.user import User

HERE_SECONDS = 75
"""An open page says that it is there every 30 s."""


class MemberView(Struct, frozen=True):
    user: User
    role: Role
    has_phone: bool
    joined_at: float
    is_here: bool
    is_coming: bool | None
    """To the next evening, if they have said."""


class CircleView(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    invite: str
    members: list[MemberView]
    role: Role
    """The caller's."""
    table_setup: TableSetup
    seasons: tuple[Season, ...]
    weekly: Weekly | None
    next_evening: float | None


def view_of(circle: Circle, user_id: str, now: float) -> CircleView:
    evening = circle.weekly.next_evening(now) if circle.weekly else None

    def shown(member: Member) -> MemberView:
        has_answered = evening is not None and member.answered_for == evening
        is_coming = member.is_coming if has_answered else None
        return MemberView(
            member.user,
            member.role,
            member.has_phone,
            member.joined_at,
            is_here(member, now),
            is_coming,
        )

    return CircleView(
        id=circle.id,
        name=circle.name,
        invite=circle.invite,
        members=list(map(shown, sorted(circle.members, key=lambda each: each.joined_at))),
        role=circle.caller(user_id).role,
        table_setup=circle.table_setup,
        seasons=circle.seasons,
        weekly=circle.weekly,
        next_evening=evening,
    )


def is_here(member: Member, now: float) -> bool:
    return now - member.seen_at < HERE_SECONDS

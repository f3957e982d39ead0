"""Every change to a circle, as a pure function from the circle and the member who asks."""

from typing import Any

from msgspec.structs import replace

from cardhall.accounts.names import name_key
from cardhall.circles.model import Circle, Member, Role, Season, TableSetup
from cardhall.circles.weekly import Weekly
from cardhall.common.refusals import Conflict, Forbidden
from cardhall.common.user import User

MOST_MEMBERS = 200
MOST_SEASONS = 200
RECOVERY_SECONDS = 2 * 24 * 3600
_RANKS: dict[Role, int] = {"member": 0, "co_owner": 1, "owner": 2}
_NO_RECOVERY = {"recovery_hash": None, "recovery_expires_at": None}


def found(circle_id: str, name: str, invite: str, owner: User, now: float) -> Circle:
    first = Member(user=owner, joined_at=now, role="owner")
    return Circle(
        id=circle_id,
        name=name,
        invite=invite,
        created_at=now,
        seasons=(Season(1, "", now),),
        everyone=(first,),
    )


def join(circle: Circle, user: User, now: float, *, has_phone: bool = True) -> Circle:
    if circle.find(user.id):
        return circle
    if len(circle.members) >= MOST_MEMBERS:
        raise Conflict("circle_full", f"A circle can have {MOST_MEMBERS} members.")
    others = (each for each in circle.everyone if each.user.id != user.id)
    return replace(
        circle, everyone=(*others, Member(user=user, joined_at=now, has_phone=has_phone))
    )


def add_relative(circle: Circle, _by: Member, relative: User, now: float) -> Circle:
    """Any member may, since anyone may enter a round of real cards. Asking twice adds one."""
    names = (name_key(each.user.username) for each in circle.members if not each.has_phone)
    if name_key(relative.username) in names:
        return circle
    return join(circle, relative, now, has_phone=False)


def leave(circle: Circle, by: Member) -> Circle:
    if by.role == "owner" and _heir(circle) is None:
        raise Conflict("last_member", "You are the last member. Delete the circle instead.")
    return without(circle, by.user.id)


def without(circle: Circle, user_id: str) -> Circle:
    """An owner's place goes to a co-owner, or else to whoever joined first."""
    if circle.member(user_id).role == "owner" and (heir := _heir(circle)):
        circle = _with(circle, heir, role="owner")
    return _with(circle, circle.member(user_id), has_left=True, role="member", **_NO_RECOVERY)


def remove_member(circle: Circle, by: Member, user_id: str, new_invite: str) -> Circle:
    _require_above(by, target := circle.member(user_id))
    circle = without(circle, user_id)
    return change_invite(circle, by, new_invite) if target.has_phone else circle


def change_invite(circle: Circle, by: Member, new_invite: str) -> Circle:
    """Links that give back a place go too, since the person who is shut out may have made one."""
    require_role(by, "co_owner")
    return replace(_without_recovery_links(circle), invite=new_invite)


def set_role(circle: Circle, by: Member, user_id: str, role: Role) -> Circle:
    """An owner who hands the circle over becomes a co-owner."""
    require_role(by, "owner")
    _require_above(by, target := circle.member(user_id))
    if not target.has_phone:
        raise Conflict("no_phone", "That member has no phone, so they cannot look after a circle.")
    circle = _with(circle, target, role=role)
    return _with(circle, by, role="co_owner") if role == "owner" else circle


def merge(circle: Circle, by: Member, user_id: str, into_user_id: str) -> Circle:
    """The first user leaves, and the second gets their rounds."""
    old, kept = circle.member(user_id, even_if_left=True), circle.member(into_user_id)
    _require_above(by, old)
    if old is kept:
        raise Conflict("same_member", "Choose two different members.")
    if old.has_phone and not old.has_left and not kept.has_phone:
        raise Conflict("no_phone", "Keep the one who has a phone.")
    return _merged(circle, old, kept)


def offer_recovery(circle: Circle, by: Member, user_id: str, code_hash: str, now: float) -> Circle:
    _require_above(by, target := circle.member(user_id))
    return _with(
        circle, target, recovery_hash=code_hash, recovery_expires_at=now + RECOVERY_SECONDS
    )


def recover(circle: Circle, lost_id: str, user: User, now: float) -> Circle:
    """The user takes the lost member's place in this circle, and nothing else of theirs."""
    if user.id == lost_id:
        return circle
    if (present := circle.find(user.id)) and present.role != "member":
        raise Conflict("same_member", "That link is for someone else. Send it to them.")
    lost = circle.member(lost_id)
    circle = join(without(circle, lost_id), user, now)
    return _merged(circle, lost, circle.member(user.id))


def rename(circle: Circle, by: Member, name: str) -> Circle:
    require_role(by, "co_owner")
    return replace(circle, name=name)


def set_table_setup(circle: Circle, by: Member, setup: TableSetup) -> Circle:
    require_role(by, "co_owner")
    return replace(circle, table_setup=setup)


def set_weekly(circle: Circle, by: Member, weekly: Weekly | None, now: float) -> Circle:
    require_role(by, "co_owner")
    return replace(circle, weekly=weekly, remind_at=weekly and weekly.next_reminder(now))


def answer(circle: Circle, by: Member, is_coming: bool | None, now: float) -> Circle:
    if circle.weekly is None:
        raise Conflict("no_evening", "The circle has no weekly time.")
    evening = None if is_coming is None else circle.weekly.next_evening(now)
    return _with(circle, by, answered_for=evening, is_coming=bool(is_coming))


def start_season(circle: Circle, by: Member, number: int, name: str, now: float) -> Circle:
    """With its number, so that asking twice starts one."""
    require_role(by, "co_owner")
    if number <= len(circle.seasons):
        return circle
    if len(circle.seasons) >= MOST_SEASONS:
        raise Conflict("circle_full", f"A circle can have {MOST_SEASONS} seasons.")
    return replace(circle, seasons=(*circle.seasons, Season(len(circle.seasons) + 1, name, now)))


def has_role(member: Member, least: Role) -> bool:
    return _RANKS[member.role] >= _RANKS[least]


def outranks(by: Member, target: Member) -> bool:
    return _RANKS[by.role] > _RANKS[target.role]


def require_role(member: Member, least: Role) -> None:
    if not has_role(member, least):
        who = "the circle's owner" if least == "owner" else "an owner of the circle"
        raise Forbidden("not_circle_owner", f"Only {who} can do that.")


def _require_above(by: Member, target: Member) -> None:
    require_role(by, "co_owner")
    if not outranks(by, target):
        raise Forbidden("not_circle_owner", "That member's role is as high as yours.")


def _heir(circle: Circle) -> Member | None:
    others = (each for each in circle.members if each.has_phone and each.role != "owner")
    return min(others, key=lambda each: (-_RANKS[each.role], each.joined_at), default=None)


def _merged(circle: Circle, old: Member, kept: Member) -> Circle:
    role = max(old.role, kept.role, key=_RANKS.__getitem__) if kept.has_phone else kept.role
    circle = _with(circle, kept, role=role, joined_at=min(old.joined_at, kept.joined_at))
    gone = {"has_left": True, "role": "member", "merged_into": kept.user.id, **_NO_RECOVERY}
    for each in circle.everyone:
        if old.user.id in (each.user.id, each.merged_into):
            circle = _with(circle, each, **gone)
    return circle


def _without_recovery_links(circle: Circle) -> Circle:
    everyone = tuple(replace(each, **_NO_RECOVERY) for each in circle.everyone)
    return replace(circle, everyone=everyone)


def _with(circle: Circle, member: Member, **fields: Any) -> Circle:
    """A recovery link must not outlast its maker's role, or give a higher one than it did."""
    had, has = (_RANKS[role] for role in (member.role, fields.get("role", member.role)))
    if has < had:
        circle = _without_recovery_links(circle)
    elif has > had:
        fields |= _NO_RECOVERY
    everyone = (
        replace(each, **fields) if each.user.id == member.user.id else each
        for each in circle.everyone
    )
    return replace(circle, everyone=tuple(everyone))

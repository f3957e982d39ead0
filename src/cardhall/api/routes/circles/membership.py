"""Making and joining a circle, and looking after its members."""

import secrets

from litestar import get, post
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from cardhall.accounts.model import Transfer
from cardhall.api.http.account_bodies import NameBody
from cardhall.api.http.auth import Address, App, Caller, SignedIn
from cardhall.api.http.bodies import Body, UserBody
from cardhall.api.routes.circles import bodies
from cardhall.api.routes.circles.changing import changed
from cardhall.circles import changes
from cardhall.circles.service import invite_not_found, new_code
from cardhall.circles.view import CircleView, view_of
from cardhall.common.user import User
from cardhall.store.circles.store import CircleSummary


class Preview(Struct):
    id: str
    name: str
    member_count: int
    restores: str | None
    """The name of the member whose place the link gives back."""


@get("/circles")
async def my_circles(caller: Caller, services: App) -> list[CircleSummary]:
    """The last visited first."""
    return await services.circle_store.of_user(caller.id)


@post("/circles", status_code=200)
async def create_circle(
    data: JSONBody[bodies.CircleNameBody], identity: SignedIn, services: App
) -> CircleView:
    await services.limits.circle_changes_by_user.spend(identity.user.id)
    circle = await services.circles.create(identity, data.name)
    return view_of(circle, identity.user.id, services.clock.now())


@post("/circles/preview", status_code=200)
async def preview_circle(
    data: JSONBody[bodies.InviteBody], address: Address, services: App
) -> Preview:
    """What a link leads to, for someone who may have no name yet."""
    await services.limits.sign_ins_by_address.spend(address)
    invitation = await services.circle_store.find_invitation(data.invite)
    if not (invitation and (circle := await services.circle_store.load(invitation.circle_id))):
        raise invite_not_found()
    lost = circle.find(invitation.lost_id or "")
    restores = lost.user.username if lost else None
    return Preview(circle.id, circle.name, len(circle.members), restores)


@post("/circles/join", status_code=200)
async def join_circle(
    data: JSONBody[bodies.InviteBody], identity: SignedIn, services: App
) -> CircleView:
    await services.limits.circle_changes_by_user.spend(identity.user.id)
    circle = await services.circles.join(identity, data.invite)
    return view_of(circle, identity.user.id, services.clock.now())


@get("/circles/{circle_id:str}")
async def find_circle(circle_id: FromPath[str], caller: Caller, services: App) -> CircleView:
    return view_of(await services.circles.find(circle_id, caller), caller.id, services.clock.now())


@post("/circles/{circle_id:str}/rename", status_code=200)
async def rename_circle(
    circle_id: FromPath[str],
    data: JSONBody[bodies.CircleNameBody],
    identity: SignedIn,
    services: App,
) -> CircleView:
    return await changed(services, identity, circle_id, changes.rename, data.name)


@post("/circles/{circle_id:str}/new-invite", status_code=200)
async def new_invite(
    circle_id: FromPath[str], identity: SignedIn, services: App, data: JSONBody[Body | None] = None
) -> CircleView:
    return await changed(services, identity, circle_id, changes.change_invite, new_code())


@post("/circles/{circle_id:str}/add-relative", status_code=200)
async def add_relative(
    circle_id: FromPath[str], data: JSONBody[NameBody], identity: SignedIn, services: App
) -> CircleView:
    """Someone with no phone, who plays with real cards."""
    relative = User(secrets.token_hex(12), data.username, False, None, None)
    return await changed(
        services, identity, circle_id, changes.add_relative, relative, services.clock.now()
    )


@post("/circles/{circle_id:str}/remove-member", status_code=200)
async def remove_member(
    circle_id: FromPath[str], data: JSONBody[UserBody], identity: SignedIn, services: App
) -> CircleView:
    return await changed(
        services, identity, circle_id, changes.remove_member, data.user_id, new_code()
    )


@post("/circles/{circle_id:str}/role", status_code=200)
async def set_role(
    circle_id: FromPath[str], data: JSONBody[bodies.RoleBody], identity: SignedIn, services: App
) -> CircleView:
    return await changed(services, identity, circle_id, changes.set_role, data.user_id, data.role)


@post("/circles/{circle_id:str}/merge", status_code=200)
async def merge_members(
    circle_id: FromPath[str], data: JSONBody[bodies.MergeBody], identity: SignedIn, services: App
) -> CircleView:
    return await changed(
        services, identity, circle_id, changes.merge, data.user_id, data.into_user_id
    )


@post("/circles/{circle_id:str}/recovery-link", status_code=200)
async def recovery_link(
    circle_id: FromPath[str], data: JSONBody[UserBody], identity: SignedIn, services: App
) -> Transfer:
    """Whoever joins by its code gets that member's place and scores, and nothing else."""
    await services.limits.circle_changes_by_user.spend(identity.user.id)
    return await services.circles.offer_recovery(identity, circle_id, data.user_id)


@post("/circles/{circle_id:str}/leave", status_code=200)
async def leave_circle(
    circle_id: FromPath[str], identity: SignedIn, services: App, data: JSONBody[Body | None] = None
) -> Body:
    await services.circles.change(identity, circle_id, changes.leave)
    return Body()


@post("/circles/{circle_id:str}/delete", status_code=200)
async def delete_circle(
    circle_id: FromPath[str], identity: SignedIn, services: App, data: JSONBody[Body | None] = None
) -> Body:
    await services.circles.delete(identity, circle_id)
    return Body()


ROUTES = (
    my_circles,
    create_circle,
    preview_circle,
    join_circle,
    find_circle,
    rename_circle,
    new_invite,
    add_relative,
    remove_member,
    set_role,
    merge_members,
    recovery_link,
    leave_circle,
    delete_circle,
)

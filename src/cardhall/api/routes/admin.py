"""What an admin can see and do."""

from typing import Annotated

import structlog
from litestar import get, post
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec import Struct

from cardhall.accounts import moderation
from cardhall.accounts.model import Member, Transfer
from cardhall.api.http.account_bodies import BanBody, SignUpsBody
from cardhall.api.http.auth import Admin, App
from cardhall.api.http.bodies import MOST_NAME_CHARACTERS, MOST_PARTS, Body
from cardhall.api.routes.paging import END_OF_TIME, PAGE, Before
from cardhall.api.routes.site import Site, site_of
from cardhall.common.user import User
from cardhall.tables.views.lobby import TableSummary, summary

log = structlog.get_logger()


class UserSummary(Struct):
    user: User
    has_password: bool
    is_admin: bool
    banned: bool
    created_at: float
    seen_at: float
    """To within a day."""


class NewPassword(Struct):
    password: str


@get("/admin/tables")
async def tables(admin: Admin, services: App, before: Before = END_OF_TIME) -> list[TableSummary]:
    """The unfinished ones, private ones too: fifty at a time, newest first."""
    return list(map(summary, await services.tables.unfinished_tables(before, PAGE)))


@post("/admin/tables/{table_id:str}/end", status_code=200)
async def end_table(
    table_id: FromPath[str], admin: Admin, services: App, data: JSONBody[Body | None] = None
) -> TableSummary:
    ended = await services.hall.end_by_admin(table_id)
    log.info("table_ended", admin=admin.user.id, table=table_id)
    return summary(ended)


@get("/admin/users")
async def users(
    admin: Admin,
    services: App,
    search: Annotated[str, QueryParameter(max_length=MOST_PARTS * MOST_NAME_CHARACTERS)] = "",
    before: Before = END_OF_TIME,
) -> list[UserSummary]:
    """Fifty at a time, newest first. `search` is part of a name."""
    return list(map(_summary, await services.users.search(search.strip(), before, PAGE)))


@post("/admin/users/{user_id:str}/ban", status_code=200)
async def ban(
    user_id: FromPath[str], data: JSONBody[BanBody], admin: Admin, services: App
) -> UserSummary:
    """Their tokens are kept, since a guest has no other way back if the ban is lifted."""
    member = await moderation.set_ban(services.accounts, admin, user_id, banned=data.banned)
    log.info("ban_set", admin=admin.user.id, user=user_id, banned=data.banned)
    return _summary(member)


@post("/admin/users/{user_id:str}/reset-password", status_code=200)
async def reset_password(
    user_id: FromPath[str], admin: Admin, services: App, data: JSONBody[Body | None] = None
) -> NewPassword:
    """For the admin to pass on. Every device of the user's is signed out."""
    password = await moderation.reset_password(services.accounts, admin, user_id)
    log.info("password_reset", admin=admin.user.id, user=user_id)
    return NewPassword(password)


@post("/admin/users/{user_id:str}/sign-in-link", status_code=200)
async def sign_in_link(
    user_id: FromPath[str], admin: Admin, services: App, data: JSONBody[Body | None] = None
) -> Transfer:
    """A code for a guest who lost their phone. Redeeming it signs that phone out."""
    transfer = await services.transfers.offer(
        admin.permit(as_admin=True), user_id, admin_id=admin.user.id
    )
    log.info("sign_in_link_made", admin=admin.user.id, user=user_id)
    return transfer


@post("/admin/sign-ups", status_code=200)
async def set_sign_ups(data: JSONBody[SignUpsBody], admin: Admin, services: App) -> Site:
    await services.site.set_sign_ups(admin.permit(as_admin=True), data.choice)
    log.info("sign_ups_set", admin=admin.user.id, sign_ups=data.choice)
    return await site_of(services)


def _summary(member: Member) -> UserSummary:
    return UserSummary(
        user=member.user,
        has_password=member.password_hash is not None,
        is_admin=member.is_admin,
        banned=member.banned,
        created_at=member.created_at,
        seen_at=member.seen_at,
    )


ROUTES = (tables, end_table, users, ban, reset_password, sign_in_link, set_sign_ups)

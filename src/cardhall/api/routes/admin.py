"""What an admin can see and do."""

import secrets
from typing import Annotated

import structlog
from litestar import get, post
from litestar.params import FromPath, QueryParameter
from msgspec import Struct

from cardhall.api.auth import Admin, App
from cardhall.api.bodies import BanBody, Body, SignUpsBody
from cardhall.api.routes.paging import END_OF_TIME, PAGE, Before
from cardhall.api.routes.site import Site, site_of
from cardhall.api.services import Services
from cardhall.store.users import Member
from cardhall.tables.lobby import TableSummary, summary
from cardhall.tables.model import User
from cardhall.tables.refusals import Conflict, NotFound

PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None is mistaken for another when it is read out or copied by hand."""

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
    table_id: FromPath[str], admin: Admin, services: App, data: Body | None = None
) -> TableSummary:
    ended = await services.hall.end(table_id)
    log.info("table_ended", admin=admin.id, table=table_id)
    return summary(ended)


@get("/admin/users")
async def users(
    admin: Admin,
    services: App,
    search: Annotated[str, QueryParameter(max_length=100)] = "",
    before: Before = END_OF_TIME,
) -> list[UserSummary]:
    """Fifty at a time, newest first. `search` is part of a name."""
    return list(map(_summary, await services.users.search(search.strip(), before, PAGE)))


@post("/admin/users/{user_id:str}/ban", status_code=200)
async def ban(user_id: FromPath[str], data: BanBody, admin: Admin, services: App) -> UserSummary:
    """Their tokens are kept, since a guest has no other way back if the ban is lifted."""
    await _ordinary_member(services, user_id)
    member = await services.users.set_standing(user_id, banned=data.banned)
    log.info("ban_set", admin=admin.id, user=user_id, banned=data.banned)
    if data.banned:
        services.links.cut(user_id)
        await services.hall.dismiss(member.user)
    return _summary(member)


@post("/admin/users/{user_id:str}/reset-password", status_code=200)
async def reset_password(
    user_id: FromPath[str], admin: Admin, services: App, data: Body | None = None
) -> NewPassword:
    """For the admin to pass on. Every device of the user's is signed out."""
    member = await _ordinary_member(services, user_id)
    if member.password_hash is None:
        raise Conflict("no_password", "A guest has no password to reset.")
    groups = ("".join(secrets.choice(PASSWORD_LETTERS) for _ in range(4)) for _ in range(3))
    password = "-".join(groups)
    password_hash = await services.heavy.hash_password(password)
    await services.users.update(user_id, member.user.username, password_hash)
    await services.tokens.revoke_all(user_id)
    services.links.cut(user_id)
    log.info("password_reset", admin=admin.id, user=user_id)
    return NewPassword(password)


@post("/admin/sign-ups", status_code=200)
async def set_sign_ups(data: SignUpsBody, admin: Admin, services: App) -> Site:
    await services.site.set_sign_ups(data.open)
    log.info("sign_ups_set", admin=admin.id, open=data.open)
    return await site_of(services)


async def _ordinary_member(services: Services, user_id: str) -> Member:
    member = await services.users.find(user_id)
    if member is None:
        raise NotFound("not_found", "There is no such user.")
    require_no_admin(member)
    return member


def require_no_admin(member: Member) -> None:
    if member.is_admin:
        raise Conflict("is_admin", "That is an admin. First run `cardhall admin remove`.")


def _summary(member: Member) -> UserSummary:
    return UserSummary(
        user=member.user,
        has_password=member.password_hash is not None,
        is_admin=member.is_admin,
        banned=member.banned,
        created_at=member.created_at,
        seen_at=member.seen_at,
    )


ROUTES = (tables, end_table, users, ban, reset_password, set_sign_ups)

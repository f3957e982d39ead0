"""Taking a copy of one's data, and deleting it."""

from collections.abc import AsyncIterator
from contextlib import suppress

import structlog
from litestar import get, post
from litestar.response import Stream
from msgspec.json import encode
from msgspec.structs import replace

from cardhall.api.auth import App, SignedIn, require_own_password
from cardhall.api.bodies import Body, DeletionBody
from cardhall.api.routes.accounts import account_of
from cardhall.api.routes.admin import require_no_admin
from cardhall.api.routes.paging import END_OF_TIME, PAGE
from cardhall.api.services import Services
from cardhall.store import erasure
from cardhall.store.users import Member
from cardhall.tables import history
from cardhall.tables.lobby import summary
from cardhall.tables.model import DELETED_NAME, Table
from cardhall.tables.refusals import Conflict

EXPORT_VERSION = 1


@get("/auth/export", media_type="application/json")
async def export(identity: SignedIn, services: App) -> Stream:
    """Your account, picture and best results, and your tables with each finished round."""
    services.limits.costly_by_user.spend(identity.user.id)
    headers = {"Content-Disposition": 'attachment; filename="cardhall-export.json"'}
    return Stream(
        _pieces(services, identity.member), media_type="application/json", headers=headers
    )


@post("/auth/delete", status_code=200)
async def delete_account(
    identity: SignedIn, services: App, data: DeletionBody | None = None
) -> Body:
    """Tables that you shared with other people stay, with an empty name at your seat."""
    user = identity.user
    require_no_admin(identity.member)
    if identity.member.password_hash:
        await require_own_password(services, identity, data.password if data else "")
    await services.hall.dismiss(user)
    lone = await erasure.lone_table_ids(services.database, user.id)
    await services.hall.let_go(lone)
    await erasure.erase(services.database, user.id, lone)
    services.links.cut(user.id)
    await services.hall.wipe_name(replace(user, username=DELETED_NAME, avatar=None))
    structlog.get_logger().info("account_deleted", user=user.id)
    return Body()


async def _pieces(services: Services, member: Member) -> AsyncIterator[bytes]:
    """A round at a time, since years of play would not fit in memory."""
    user = member.user
    head = {
        "format": "cardhall-export",
        "version": EXPORT_VERSION,
        "account": account_of(member),
        "created_at": member.created_at,
        "seen_at": member.seen_at,
        "picture": user.avatar and await services.users.avatar(user.avatar),
        "bests": await services.bests.of_user(user.id),
    }
    yield encode(head)[:-1] + b',"tables":['
    before, comma = END_OF_TIME, b""
    while tables := await services.tables.played_tables_of(user.id, before, PAGE):
        for table in tables:
            yield comma + encode(summary(table))[:-1] + b',"records":['
            async for piece in _records(services, table):
                yield piece
            yield b"]}"
            before, comma = table.created_at, b","
    yield b"]}"


async def _records(services: Services, table: Table) -> AsyncIterator[bytes]:
    comma = b""
    for number in range(1, table.round_number + 1):
        with suppress(Conflict):  # A round that is not over keeps its secrets.
            yield comma + encode(await history.record_of(services.tables, table, number))
            comma = b","


ROUTES = (export, delete_account)

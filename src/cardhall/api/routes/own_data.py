"""Taking a copy of one's data, and deleting it."""

import structlog
from litestar import get, post
from litestar.params import JSONBody
from litestar.response import Stream

from cardhall.accounts import profile
from cardhall.api.http.account_bodies import DeletionBody
from cardhall.api.http.auth import App, SignedInEvenIfBanned
from cardhall.api.http.bodies import Body
from cardhall.store.user_data.export import export


@get("/auth/export", media_type="application/json")
async def export_account(subject: SignedInEvenIfBanned, services: App) -> Stream:
    """Your account and all that you saved, and your tables with each finished round."""
    await services.limits.costly_by_user.spend(subject.user.id)
    headers = {"Content-Disposition": 'attachment; filename="cardhall-export.json"'}
    pieces = export(services.database, subject)
    return Stream(pieces, media_type="application/json", headers=headers)


@post("/auth/delete", status_code=200)
async def delete_account(
    subject: SignedInEvenIfBanned, services: App, data: JSONBody[DeletionBody | None] = None
) -> Body:
    """Tables that you shared with other people stay, with an empty name at your seat."""
    await profile.delete(services.accounts, subject, data.password if data else "")
    structlog.get_logger().info("account_deleted", user=subject.user.id)
    return Body()


ROUTES = (export_account, delete_account)

"""Checks a permit, in the transaction that writes."""

import hashlib
import time

from sqlalchemy import Connection, bindparam, select

from cardhall.accounts.errors import banned, not_admin, unknown_token
from cardhall.accounts.model import SignUps
from cardhall.accounts.permits import ByNewcomer, ByUser, Permit
from cardhall.common.refusals import Forbidden
from cardhall.common.user import DELETED_NAME
from cardhall.store.circles.rows import find_invitation
from cardhall.store.db.schema import site_settings, tokens, users
from cardhall.store.tables.load import AnyRow, read_table

SIGN_UPS = "sign_ups"
_LOCKED_USER = select(users).filter_by(id=bindparam("id")).with_for_update(key_share=True)
_HOLDER = select(tokens.c.user_id).filter_by(token_hash=bindparam("token_hash"))


def require(connection: Connection, permit: Permit) -> None:
    match permit:
        case ByNewcomer():
            _require_welcome(connection, permit.invitation)
        case ByUser():
            user = lock_user(connection, permit.user_id, even_if_banned=permit.even_if_banned)
            if not connection.scalar(_HOLDER, {"token_hash": digest(permit.token)}):
                raise unknown_token()
            if permit.as_admin and not user.is_admin:
                raise not_admin()


def lock_user(connection: Connection, user_id: str, *, even_if_banned: bool = False) -> AnyRow:
    """The user's row, which no other node can change until this transaction ends."""
    user = connection.execute(_LOCKED_USER, {"id": user_id}).first()
    if user is None or user.username == DELETED_NAME:
        raise unknown_token()
    if user.banned and not even_if_banned:
        raise banned()
    return user


def chosen_sign_ups(connection: Connection) -> SignUps | None:
    """`None` if nobody has chosen, which leaves them open."""
    chosen: SignUps | None = connection.scalar(
        select(site_settings.c.value).filter_by(name=SIGN_UPS)
    )
    return chosen


def _require_welcome(connection: Connection, invitation: str | None) -> None:
    sign_ups = chosen_sign_ups(connection)
    if sign_ups == "closed":
        raise Forbidden("sign_ups_closed", "This server is not taking new players.")
    if sign_ups == "invited" and not (invitation and _is_invitation(connection, invitation)):
        raise Forbidden("invitation_required", "New players need a circle's or a table's link.")


def _is_invitation(connection: Connection, code: str) -> bool:
    """A table invites only while someone sits at it, which nobody who is banned does."""
    if find_invitation(connection, code, digest(code), time.time()):
        return True
    table = read_table(connection, code)
    if table is None or table.status == "finished" or table.settings.circle_id:
        return False
    return bool(table.people) or table.owner_watches


def digest(secret: str) -> str:
    # Tokens and codes are long and random, so a fast hash is enough.
    return hashlib.sha256(secret.encode()).hexdigest()

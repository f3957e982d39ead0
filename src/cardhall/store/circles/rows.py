"""Reading and writing a circle inside a transaction."""

from typing import NamedTuple

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, select

from cardhall.circles.model import Circle, Member, Role
from cardhall.common.refusals import not_member
from cardhall.engine.values import Json
from cardhall.store.db.schema import circle_members, circles, users
from cardhall.store.db.upsert import upsert
from cardhall.store.tables.load import fields_of, user_from

# Building one of these takes longer than running it.
_CIRCLE = select(circles).filter_by(id=bindparam("id"))
_LOCKED = _CIRCLE.with_only_columns(circles.c.id).with_for_update(key_share=True)
_IN_CIRCLE = circle_members.c.circle_id == bindparam("id")
_EVERYONE = (
    select(circle_members, *users.c["id", "username", "is_bot", "bot_level", "avatar"])
    .join(users, users.c.id == circle_members.c.user_id)
    .where(_IN_CIRCLE)
    .order_by("joined_at", "id")
)
_ROLE = (
    select(circle_members.c.role)
    .where(_IN_CIRCLE, ~circle_members.c.has_left)
    .filter_by(user_id=bindparam("user_id"))
)


class Invitation(NamedTuple):
    circle_id: str
    lost_id: str | None


def lock_circle(connection: Connection, circle_id: str) -> bool:
    """Whether it exists. Until the transaction ends, nobody else can change it or its ledger."""
    return connection.scalar(_LOCKED, {"id": circle_id}) is not None


def role_in(connection: Connection, circle_id: str, user_id: str) -> Role | None:
    role: Role | None = connection.scalar(_ROLE, {"id": circle_id, "user_id": user_id})
    return role


def require_member(connection: Connection, circle_id: str, user_id: str) -> None:
    lock_circle(connection, circle_id)
    if not role_in(connection, circle_id, user_id):
        raise not_member()


def read_circle(connection: Connection, circle_id: str) -> Circle | None:
    row = connection.execute(_CIRCLE, {"id": circle_id}).first()
    if row is None:
        return None
    found = connection.execute(_EVERYONE, {"id": circle_id})
    everyone = [fields_of(each) | {"user": user_from(each)} for each in found]
    return msgspec.convert(fields_of(row) | {"everyone": everyone}, Circle)


def write_circle(connection: Connection, before: Circle | None, circle: Circle) -> None:
    row = {name: value for name, value in asdict(circle).items() if name != "everyone"}
    if before is None:
        connection.execute(circles.insert(), row)
    else:
        del row["id"]  # Even to the same value, SQLite would check every row that refers to it.
        connection.execute(circles.update().filter_by(id=circle.id).values(row))
    for member in set(circle.everyone).difference(before.everyone if before else ()):
        insert = upsert(connection, circle_members).values(circle_id=circle.id, **_row_of(member))
        keys = circle_members.primary_key.columns
        connection.execute(insert.on_conflict_do_update(index_elements=keys, set_=_row_of(member)))


def find_invitation(
    connection: Connection, code: str, code_hash: str, now: float
) -> Invitation | None:
    if circle_id := connection.scalar(select(circles.c.id).filter_by(invite=code)):
        return Invitation(circle_id, None)
    query = select(circle_members.c.circle_id, circle_members.c.user_id).filter_by(
        recovery_hash=code_hash
    )
    row = connection.execute(query.where(circle_members.c.recovery_expires_at > now)).first()
    return Invitation(*row) if row else None


def _row_of(member: Member) -> Json:
    fields = {name: value for name, value in asdict(member).items() if name != "user"}
    return fields | {"user_id": member.user.id}

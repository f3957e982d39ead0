"""The circles' `Store`, in SQL."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, func, select

from cardhall.accounts.permits import Permit
from cardhall.circles.model import Circle, Role
from cardhall.common.refusals import Conflict, not_member
from cardhall.common.user import DELETED_NAME
from cardhall.store.accounts.permits import digest, require
from cardhall.store.accounts.users import name_columns, user_row
from cardhall.store.circles import rows
from cardhall.store.circles.ledger_writes import move_scores
from cardhall.store.db.database import Database
from cardhall.store.db.schema import circle_members, circles, users

MOST_CIRCLES_A_USER = 50


class CircleSummary(Struct, frozen=True):
    id: str
    name: str


class CircleStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def load(self, circle_id: str) -> Circle | None:
        return await self._database.read(partial(rows.read_circle, circle_id=circle_id))

    async def role_in(self, circle_id: str, user_id: str) -> Role | None:
        return await self._database.read(lambda c: rows.role_in(c, circle_id, user_id))

    async def of_user(self, user_id: str) -> list[CircleSummary]:
        """The last visited first."""
        query = select(circles.c.id, circles.c.name).join(circle_members)
        query = query.filter_by(user_id=user_id, has_left=False)
        query = query.order_by(circle_members.c.seen_at.desc(), circle_members.c.joined_at.desc())
        return await self._database.read(
            lambda c: [CircleSummary(*row) for row in c.execute(query)]
        )

    async def ids_to_remind(self) -> list[str]:
        query = select(circles.c.id).where(circles.c.remind_at <= self._now())
        return await self._database.read(lambda c: list(c.scalars(query)))

    async def find_invitation(self, code: str) -> rows.Invitation | None:
        return await self._database.read(
            lambda c: rows.find_invitation(c, code, digest(code), self._now())
        )

    def digest(self, code: str) -> str:
        return digest(code)

    async def insert(self, permit: Permit, circle: Circle) -> None:
        def work(connection: Connection) -> None:
            require(connection, permit)
            _require_room(connection, circle.members[0].user.id)
            rows.write_circle(connection, None, circle)

        await self._database.write(work)

    async def change(
        self, permit: Permit, circle_id: str, change: Callable[[Circle], Circle | None]
    ) -> tuple[Circle, Circle | None]:
        def work(connection: Connection) -> tuple[Circle, Circle | None]:
            require(connection, permit)
            return change_circle(connection, circle_id, change, self._now())

        before, after = await self._database.write(work)
        if after is None:
            await self._database.truncate_log()
        return before, after

    async def note_seen(self, circle_id: str, user_id: str) -> None:
        update = circle_members.update().filter_by(circle_id=circle_id, user_id=user_id)
        await self._database.write(lambda c: c.execute(update.values(seen_at=self._now())))


def change_circle(
    connection: Connection, circle_id: str, change: Callable[[Circle], Circle | None], now: float
) -> tuple[Circle, Circle | None]:
    rows.lock_circle(connection, circle_id)
    if (before := rows.read_circle(connection, circle_id)) is None:
        raise not_member()
    if (after := change(before)) is None:
        connection.execute(circles.delete().filter_by(id=circle_id))
        _blank_names(connection, [each.user.id for each in before.everyone if not each.has_phone])
        return before, None
    if after == before:
        return before, after
    earlier = {each.user.id: each for each in before.everyone}
    for member in after.everyone:
        was = earlier.get(member.user.id)
        if not (was or member.has_phone):
            connection.execute(users.insert(), user_row(member.user, now))
        elif not member.has_left and (was is None or was.has_left):
            _require_room(connection, member.user.id)
        if member.merged_into and not (was and was.merged_into):
            move_scores(connection, circle_id, member.user.id, member.merged_into)
    rows.write_circle(connection, before, after := replace(after, revision=before.revision + 1))
    return before, after


def _require_room(connection: Connection, user_id: str) -> None:
    own = (
        select(func.count()).select_from(circle_members).filter_by(user_id=user_id, has_left=False)
    )
    if connection.execute(own).scalar_one() >= MOST_CIRCLES_A_USER:
        raise Conflict("too_many_circles", f"A person can be in {MOST_CIRCLES_A_USER} circles.")


def _blank_names(connection: Connection, user_ids: list[str]) -> None:
    relatives = users.update().where(users.c.id.in_(user_ids))
    connection.execute(relatives.values(name_columns(DELETED_NAME)))
